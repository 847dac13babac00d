#pragma once

#include "formats/layout.h"

namespace kiln {

constexpr uint32_t kMouseButtonCount = 8;
constexpr uint32_t kPadButtonCount = 15;

/// Something that is pressed or pushed one way. Keys have GLFW's numbers, and buttons follow GLFW's order.
/// What moves freely is four controls, in the order of ActionDirection.
enum Control : uint16_t {
    kNoControl = 0,
    kLastKey = 348,
    kFirstMouseButton = 400,
    kFirstMotion = kFirstMouseButton + kMouseButtonCount,
    kFirstWheel = kFirstMotion + 4,
    kFirstPadButton = kFirstWheel + 4,
    kLeftTrigger = kFirstPadButton + kPadButtonCount,
    kRightTrigger,
    kFirstLeftStick,
    kFirstRightStick = kFirstLeftStick + 4,
    kControlEnd = kFirstRightStick + 4,
};

/// The mouse counts as part of the keyboard.
enum class InputDevice : uint32_t { Keyboard, Pad };

constexpr InputDevice deviceOf(Control control) {
    return control >= kFirstPadButton ? InputDevice::Pad : InputDevice::Keyboard;
}

constexpr bool isMotion(Control control) {
    return control >= kFirstMotion && control < kFirstWheel;
}

/// "Space", "Mouse-Left", "Pad-A", "Left-Stick-Up". Empty for a number that is no control.
std::string_view controlName(Control control);
/// Ignores letter case, hyphens and underscores. kNoControl if there is none of that name.
Control findControl(std::string_view name);

} // namespace kiln
