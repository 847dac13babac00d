#pragma once

#include "runtime/input/controls.h"

namespace kiln {

/// GLFW's triggers rest at -1, but it gives exactly 0 for one that the pad lacks.
constexpr float travelOfTrigger(float axis) {
    return axis == 0 ? 0 : (axis + 1) / 2;
}

/// Tells Controls of the first four of GLFW's joysticks that are gamepads.
class GlfwPads {
public:
    /// Once a frame, after GLFW's events.
    void poll(Controls& controls);

private:
    /// A pad keeps its number while it is plugged in, whatever the others do.
    std::array<std::optional<int>, kMaxPads> joysticks_;
};

} // namespace kiln
