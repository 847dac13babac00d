#pragma once

#include "runtime/player/clip_player.h"
#include "runtime/player/subject.h"
#include "runtime/render/gpu_assets.h"

namespace kiln {

class ModelViewer : public Subject {
public:
    /// The file that `model` refers to, and `assets`, must outlive the viewer.
    ModelViewer(const ModelView& model, GpuAssets& assets, ViewSettings& settings);

    const ModelView& model() const { return gpu_.model; }
    ClipPlayer& player() { return player_; }

    /// Carries on with the other's clip, from the same moment.
    void continueFrom(ModelViewer& other);

    void handle(const InputEvent& event, glm::vec2 picture) override;
    void advance(double seconds) override { player_.advance(seconds); }
    bool isMoving() const override { return player_.isMoving(); }
    glm::mat4 draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                   const std::string& title) override;
    std::vector<PanelRow> keys() const override;

private:
    void handleKey(char32_t key);
    void handleLeftDrag(const InputEvent& event, glm::vec2 picture);
    const Bounds& boundsOf(uint32_t clip);
    Environment environment();
    uint32_t levelCount() const;
    /// Its first row is for the clip `firstListedClip() - 1`, which wraps round to the saved pose.
    Panel clipList() const;
    uint32_t firstListedClip() const;
    void addText(Overlay& overlay, glm::vec2 picture, const std::string& title, size_t triangles);

    GpuModel gpu_;
    ViewSettings& settings_;
    ClipPlayer player_;
    std::vector<glm::mat4> matrices_;
    std::map<uint32_t, Bounds> boundsByClip_;
    glm::vec2 clipListCorner_{0};
};

} // namespace kiln
