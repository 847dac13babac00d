#pragma once

#include "runtime/player/content.h"
#include "runtime/player/model_viewer.h"

namespace kiln {

/// Shows a model, texture or level, and follows it as it changes. Needs a current GL context.
class Viewer {
public:
    Viewer(ContentRequest request, std::unique_ptr<Content> content, ViewSettings settings);

    /// Null unless a model is shown.
    ModelViewer* modelViewer() { return dynamic_cast<ModelViewer*>(subject_.get()); }

    void handle(const InputEvent& event, glm::vec2 picture);
    void advance(double seconds);
    /// Whether the picture changes with time alone.
    bool isMoving() const { return noticeLeft_ > 0 || subject_->isMoving(); }
    /// Returns whether the file had changed. If the new one is broken, the old one stays and the error shows.
    bool reloadIfChanged();
    void draw(const Frame& frame);
    /// Fails if something that has been drawn lacked an asset.
    const Status& status() const { return assets_->status(); }

    bool showsKeys = false;

private:
    void show(std::unique_ptr<Content> content);
    void addMessages(glm::vec2 picture);

    ContentRequest request_;
    ContentStamp stamp_;
    ViewSettings settings_;
    Renderer renderer_;
    Overlay overlay_;
    std::unique_ptr<Content> content_;
    std::unique_ptr<GpuAssets> assets_;
    std::unique_ptr<Subject> subject_;
    std::string error_;
    double noticeLeft_ = 0;
};

} // namespace kiln
