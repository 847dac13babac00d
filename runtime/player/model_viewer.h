#pragma once

#include "runtime/player/clip_player.h"
#include "runtime/player/input_event.h"
#include "runtime/player/orbit_camera.h"
#include "runtime/player/panels.h"

namespace kiln {

/// What the user has chosen. It outlasts a reload of the file.
struct ViewSettings {
    OrbitCamera camera;
    bool needsFraming = true;
    bool skeleton = false;
    bool attachments = false;
    bool wireframe = false;
    bool ground = true;
    bool text = true;
    std::optional<uint32_t> level = 0; ///< Of detail, or of a texture's mips. If unset, it goes by distance.
};

class ModelViewer {
public:
    /// The file that `model` refers to must outlive the viewer.
    ModelViewer(const ModelView& model, ViewSettings& settings);

    const ModelView& model() const { return gpu_.model; }
    ClipPlayer& player() { return player_; }

    void handle(const InputEvent& event, glm::vec2 picture);
    /// Draws the model, and adds its lines and text to `overlay`. Returns the matrix for those lines.
    glm::mat4 draw(const Frame& frame, Renderer& renderer, Overlay& overlay, const std::string& title);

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
