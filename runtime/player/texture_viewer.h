#pragma once

#include "runtime/player/subject.h"
#include "runtime/render/texture_preview.h"

namespace kiln {

class TextureViewer : public Subject {
public:
    TextureViewer(const TextureView& texture, ViewSettings& settings)
        : info_(texture.info), preview_(texture), settings_(settings) {}

    void handle(const InputEvent& event, glm::vec2 picture) override;
    void advance(double) override {}
    bool isMoving() const override { return false; }
    glm::mat4 draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                   const std::string& title) override;
    std::vector<PanelRow> keys() const override { return {{"L", "mip level"}}; }

private:
    TextureInfo info_;
    TexturePreview preview_;
    ViewSettings& settings_;
};

} // namespace kiln
