#include "runtime/player/glfw_pads.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>

namespace kiln {
namespace {

static_assert(kPadButtonCount == GLFW_GAMEPAD_BUTTON_LAST + 1 && kLastKey == GLFW_KEY_LAST &&
              kMouseButtonCount == GLFW_MOUSE_BUTTON_LAST + 1);

PadState stateOfJoystick(int joystick) {
    GLFWgamepadstate read;
    if (glfwGetGamepadState(joystick, &read) == GLFW_FALSE) return {};
    const char* guid = glfwGetJoystickGUID(joystick);
    if (guid == nullptr) return {};
    PadState state{
        .connected = true,
        .leftStick = {read.axes[GLFW_GAMEPAD_AXIS_LEFT_X], -read.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .rightStick = {read.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], -read.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        .leftTrigger = travelOfTrigger(read.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER]),
        .rightTrigger = travelOfTrigger(read.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER])};
    std::string_view(guid).copy(state.guid.data(), state.guid.size());
    std::ranges::copy(read.buttons, state.buttons.begin());
    return state;
}

} // namespace

void GlfwPads::poll(Controls& controls) {
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (glfwJoystickIsGamepad(joystick) == GLFW_FALSE || std::ranges::count(joysticks_, joystick) > 0)
            continue;
        const auto free = std::ranges::find(joysticks_, std::optional<int>());
        if (free != joysticks_.end()) *free = joystick;
    }
    for (uint32_t pad = 0; pad < kMaxPads; ++pad) {
        const PadState state = joysticks_[pad] ? stateOfJoystick(*joysticks_[pad]) : PadState();
        if (!state.connected) joysticks_[pad].reset();
        controls.onPad(pad, state);
    }
}

} // namespace kiln
