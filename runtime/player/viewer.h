#pragma once

#include "runtime/assets/asset_file.h"
#include "runtime/player/model_viewer.h"
#include "runtime/render/texture_preview.h"

namespace kiln {

/// Shows one baked file of any kind, and follows it as it changes. Needs a current GL context.
class Viewer {
public:
    /// `stamp` is the file's from before it was opened.
    Viewer(std::filesystem::path path, std::optional<FileStamp> stamp, AssetFile file,
           const ViewSettings& settings);

    /// Null unless the file is a model.
    ModelViewer* modelViewer() { return model_.get(); }

    void handle(const InputEvent& event, glm::vec2 picture);
    void advance(double seconds);
    /// Whether the picture changes with time alone.
    bool isMoving() const { return noticeLeft_ > 0 || (model_ && model_->player().isMoving()); }
    /// Returns whether the file had changed. If the new one is broken, the old one stays and the error shows.
    bool reloadIfChanged();
    void draw(const Frame& frame);

    bool showsKeys = false;

private:
    void show(AssetFile file);
    void drawTexture(const Frame& frame);
    void addMessages(glm::vec2 picture);

    std::filesystem::path path_;
    std::optional<FileStamp> stamp_;
    AssetFile file_;
    ViewSettings settings_;
    Renderer renderer_;
    Overlay overlay_;
    std::unique_ptr<ModelViewer> model_;
    std::unique_ptr<TexturePreview> texture_;
    std::string error_;
    double noticeLeft_ = 0;
};

} // namespace kiln
