#pragma once

#include "runtime/player/fly_camera.h"
#include "runtime/player/orbit_camera.h"
#include "runtime/player/panels.h"
#include "runtime/render/renderer.h"

namespace kiln {

/// What the user has chosen. It outlasts a reload of the file.
struct ViewSettings {
    OrbitCamera camera;
    bool needsFraming = true;
    bool skeleton = false;
    bool attachments = false; ///< In a level: entities and paths.
    bool wireframe = false;
    bool ground = true;
    bool text = true;
    std::optional<Quality> quality;
    std::optional<uint32_t> level = 0; ///< Of detail, or of a texture's mips. If unset, it goes by distance.

    FlyCamera flyer;
    bool startsWithOverview = false;
    std::string cameraEntity; ///< The id of the one that the view rides on, until the user flies off.
    uint32_t navmesh = kNone;
    bool rooms = false;
    bool collision = false;
    bool levelPaused = false;
    double levelTime = 0; ///< Also an effect's.
    uint64_t seed = 1;
};

/// One kind of baked file on screen.
class Subject {
public:
    virtual ~Subject() = default;

    virtual void handle(const InputEvent& event, glm::vec2 picture) = 0;
    virtual void advance(double seconds) = 0;
    /// Whether the picture changes with time alone.
    virtual bool isMoving() const = 0;
    /// Draws it, and adds its lines and text to `overlay`. Returns the matrix for those lines.
    virtual glm::mat4 draw(const Frame& frame, Renderer& renderer, Overlay& overlay,
                           const std::string& title) = 0;
    virtual std::vector<PanelRow> keys() const = 0;
};

} // namespace kiln
