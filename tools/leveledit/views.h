#pragma once

#include "tools/leveledit/gizmo.h"
#include "tools/leveledit/scene_renderer.h"
#include "tools/leveledit/terrain_tool.h"

namespace kiln::leveledit {

/// It turns about the point `distance` ahead.
OrbitCamera cameraLookingAlong(glm::vec3 eye, glm::vec3 ahead, float distance, float fieldOfView);

/// Lets the mouse and keys fly, orbit, pan and zoom. It makes the view's own button, so call it after all
/// handles.
Pointer steerCamera(OrbitCamera& camera, const Sketch& sketch, const Scene& scene, bool isFromAbove,
                    float seconds);

/// The views of the level, and the tools that work in them.
class Views {
public:
    explicit Views(Workbench& bench)
        : renderer(bench), pointerTool(bench), terrainTool(bench), bench_(bench), gizmo_(bench) {}

    /// Fills the pane.
    void draw(float seconds);

    bool showsPerspective = true;
    bool showsAbove = false;
    SceneRenderer renderer;
    PointerTool pointerTool;
    TerrainTool terrainTool;

private:
    void drawView(Viewport& viewport, bool isFromAbove, float seconds);
    OrbitCamera cameraFor(bool isFromAbove) const;
    void drawHint(const Viewport& viewport) const;
    void cancelDragOnEscape();

    Workbench& bench_;
    Gizmo gizmo_;
    Viewport perspective_;
    Viewport above_;
    uint64_t stateBeforeDrag_ = 0;
    bool hasPointer_ = false;
};

} // namespace kiln::leveledit
