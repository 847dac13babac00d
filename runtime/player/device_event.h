#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// GLFW's numbers, for the keys that work screens and kiln-play itself. Letters are capitals.
enum DeviceKey : int {
    kDeviceEscape = 256,
    kDeviceEnter,
    kDeviceTab,
    kDeviceBackspace,
    kDeviceDelete = 261,
    kDeviceRight,
    kDeviceLeft,
    kDeviceDown,
    kDeviceUp,
    kDevicePageUp,
    kDevicePageDown,
    kDeviceHome,
    kDeviceEnd,
    kDeviceF1 = 290,
    kDeviceKeypadEnter = 335,
};

/// What the keyboard or mouse did.
struct DeviceEvent {
    enum class Kind { Key, Letter, Button, Pointer, Motion, Wheel, Focus };

    bool isPressOf(int key) const { return kind == Kind::Key && code == key && down && !repeats; }

    Kind kind{};
    int code = 0; ///< A key by its place on a US keyboard, a character or a button.
    bool down = false;
    glm::vec2 amount{0}; ///< The pointer's place or its motion in pixels, or notches of the wheel.
    bool repeats = false;
    bool isShifted = false;
};

} // namespace kiln
