#pragma once

#include "tools/leveledit/sketch.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// The arrows, rings and knobs that move, turn and scale the selection.
class Gizmo {
public:
    explicit Gizmo(Workbench& bench) : bench_(bench) {}

    void draw(const Sketch& sketch);

private:
    void drawArrow(const Sketch& sketch, glm::vec3 pivot, int axis);
    void drawRing(const Sketch& sketch, glm::vec3 pivot, int axis);
    /// Axis 3 scales evenly.
    void drawScaler(const Sketch& sketch, glm::vec3 pivot, int axis);
    /// Returns whether the grip is being dragged.
    bool follow(Sketch::Grip grip, float measure);

    Workbench& bench_;
    std::optional<Gesture> gesture_;
    float startMeasure_ = 0;
};

} // namespace kiln::leveledit
