#include "runtime/input/controls.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kiln {
namespace {

/// More would make a step act on presses from long ago.
constexpr uint8_t kMostQueuedChanges = 6;
/// A worn trigger trembles, so it lets go lower than it takes hold.
constexpr float kPressTravel = 0.5F;
constexpr float kReleaseTravel = 0.4F;
/// In one step, this takes an axis to its end.
constexpr float kFullMotionPixels = 20;
constexpr float kCapturedMotionPixels = 100;
/// A notch turns the look as much as a key held for this long.
constexpr float kNotchSeconds = 0.05F;

using Pushes = std::array<float, 4>;

/// No longer than 1, so that two keys are no faster than one.
glm::vec2 vectorOf(const Pushes& pushes) {
    const glm::vec2 vector(pushes[kPositive] - pushes[kNegative], pushes[kUpward] - pushes[kDownward]);
    return vector / std::max(glm::length(vector), 1.0F);
}

Pushes pushesOf(glm::vec2 rightAndUp) {
    const glm::vec2 forth = glm::max(rightAndUp, 0.0F);
    const glm::vec2 back = glm::max(-rightAndUp, 0.0F);
    return {forth.x, back.x, forth.y, back.y};
}

bool isFiniteVector(glm::vec2 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y);
}

} // namespace

void Controls::Switch::set(bool down) {
    if (down == isDown()) return;
    changes = changes < kMostQueuedChanges ? changes + 1 : changes - 1;
}

Controls::Controls(const InputView& input) : input_(input), bindings_(input) {}

void Controls::setPlayerCount(uint32_t count) {
    pads_.setPlayerCount(count);
    hearPads();
}

void Controls::givePad(uint32_t pad, uint32_t seat) {
    pads_.give(pad, seat);
    hearPads();
}

void Controls::onKey(int key, bool down) {
    if (key > 0 && key <= kLastKey && !controlName(Control(key)).empty()) onDeskControl(Control(key), down);
}

void Controls::onMouseButton(int button, bool down) {
    if (uint32_t(button) < kMouseButtonCount) onDeskControl(Control(kFirstMouseButton + button), down);
}

void Controls::onMouseMotion(glm::vec2 pixels) {
    if (!focused_ || !isFiniteVector(pixels)) return;
    const glm::vec2 rightAndUp(pixels.x, -pixels.y);
    if (capture_) {
        // A hand on the mouse always moves it a little, and that is never meant as a button.
        if (input_.actions[capture_->action].kind == ActionKind::Button) return;
        const Pushes sum = pushesOf(capturedMotion_ += rightAndUp);
        const auto most = std::ranges::max_element(sum);
        if (*most > kCapturedMotionPixels) captures(Control(kFirstMotion + (most - sum.begin())));
        return;
    }
    const Pushes pushes = pushesOf(rightAndUp);
    for (uint32_t way = 0; way < pushes.size(); ++way) {
        for (Seat& seat : seats_) seat.motion[way] += pushes[way];
        if (pushes[way] > 0) turnWith(Control(kFirstMotion + way), pushes[way] * input_.look.mouse);
    }
}

void Controls::onWheel(glm::vec2 notches) {
    if (!focused_ || !isFiniteVector(notches)) return;
    // Touch pads send parts of notches.
    wheel_ += notches;
    const Pushes whole = pushesOf(glm::trunc(wheel_));
    wheel_ -= glm::trunc(wheel_);
    for (uint32_t way = 0; way < whole.size(); ++way) {
        const auto control = Control(kFirstWheel + way);
        for (auto count = int(std::min<float>(whole[way], kMostQueuedChanges)); count > 0; --count) {
            if (!capture_) turnWith(control, input_.look.stick * kNotchSeconds);
            onDeskControl(control, true);
            onDeskControl(control, false);
        }
    }
}

void Controls::onPad(uint32_t pad, const PadState& state) {
    if (pad >= kMaxPads || (!state.connected && !pads_.state(pad).connected)) return;
    hasLostPad_ = hasLostPad_ || (!state.connected && pads_.seatOf(pad) != kNone);
    pads_.set(pad, state);
    hearPads();
}

void Controls::onFocus(bool focused) {
    focused_ = focused;
    if (focused) return;
    for (Seat& seat : seats_) {
        seat.switches = {};
        seat.swallowed = {};
        seat.motion = {};
    }
}

void Controls::onDeskControl(Control control, bool down) {
    if (!focused_) return;
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) setSwitch(seat, control, down);
}

void Controls::hearPads() {
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) {
        for (uint16_t control = kFirstPadButton; control < kControlEnd; ++control) {
            const bool held = seats_[seat].switches[control].isDown() || seats_[seat].swallowed[control];
            const float travel = padPush(seat, Control(control), 0);
            setSwitch(seat, Control(control), travel > (held ? kReleaseTravel : kPressTravel));
        }
    }
}

void Controls::setSwitch(uint32_t seat, Control control, bool down) {
    Seat& player = seats_[seat];
    if (!down) player.swallowed[control] = false;
    if (player.swallowed[control] || down == player.switches[control].isDown()) return;
    if (down && captures(control)) {
        for (Seat& each : seats_) {
            if (&each == &player || deviceOf(control) == InputDevice::Keyboard)
                each.swallowed[control] = true;
        }
        return;
    }
    player.switches[control].set(down);
    if (!down) return;
    for (const InputBinding& binding : bindings_.all()) {
        if (binding.seat != seat || binding.control != control || !isHeard(binding)) continue;
        player.lastDevice = deviceOf(control);
        pausePressed_ = pausePressed_ || binding.action == kPauseAction;
    }
}

bool Controls::isHeard(const InputBinding& binding) const {
    const uint32_t players = pads_.playerCount();
    if (binding.seat >= players) return false;
    if (players == 1 || binding.seat > 0 || deviceOf(binding.control) == InputDevice::Pad) return true;
    return std::ranges::none_of(bindings_.all(), [&](const InputBinding& other) {
        return other.control == binding.control && other.seat > 0 && other.seat < players;
    });
}

float Controls::padPush(uint32_t seat, Control control, float deadZone) const {
    float push = 0;
    for (uint32_t pad = 0; pad < kMaxPads && focused_; ++pad) {
        if (pads_.seatOf(pad) == seat) push = std::max(push, pads_.state(pad).push(control, deadZone));
    }
    return push;
}

template <class IsPressed>
glm::vec2 Controls::valueOf(uint32_t seat, uint32_t action, IsPressed isPressed) const {
    const Seat& player = seats_[seat];
    const InputAction& described = input_.actions[action];
    Pushes pushes{};
    for (const InputBinding& binding : bindings_.all()) {
        if (binding.seat != seat || binding.action != action || player.swallowed[binding.control]) continue;
        float push = isPressed(player.switches[binding.control]) ? 1 : 0;
        if (isMotion(binding.control) && action != kLookAction)
            push = player.motion[binding.control - kFirstMotion] / kFullMotionPixels;
        if (binding.control >= kLeftTrigger && described.kind != ActionKind::Button)
            push = padPush(seat, binding.control, described.deadZone);
        if (push > pushes[binding.direction] && isHeard(binding)) pushes[binding.direction] = push;
    }
    return vectorOf(pushes);
}

Actions Controls::take(uint32_t seat) {
    Actions actions;
    if (seat >= kLocalSeats) return actions;
    Seat& player = seats_[seat];
    for (Switch& each : player.switches) {
        if (each.changes > 0) each = {!each.shown, uint8_t(each.changes - 1)};
    }
    for (uint32_t index = 0; index < input_.actions.size(); ++index) {
        const InputAction& action = input_.actions[index];
        if (action.firstValue == kNone) continue;
        const glm::vec2 value = valueOf(seat, index, [](const Switch& each) { return each.shown; });
        actions.set(action.firstValue, action.kind == ActionKind::Button ? std::round(value.x) : value.x);
        if (action.kind == ActionKind::Vector) actions.set(action.firstValue + 1, value.y);
    }
    player.motion = {};
    actions.setLook(player.look);
    return actions;
}

bool Controls::takePause() {
    return std::exchange(pausePressed_, false);
}

void Controls::dropPresses() {
    for (Seat& seat : seats_) {
        for (Switch& each : seat.switches) each = {each.isDown()};
        seat.motion = {};
    }
}

void Controls::turnLooks(float seconds) {
    for (uint32_t seat = 0; seat < pads_.playerCount(); ++seat) {
        const glm::vec2 rate = valueOf(seat, kLookAction, [](const Switch& each) { return each.isDown(); });
        turn(seat, rate * input_.look.stick * seconds);
    }
}

void Controls::turnWith(Control control, float radians) {
    for (const InputBinding& binding : bindings_.all()) {
        if (binding.action != kLookAction || binding.control != control || !isHeard(binding)) continue;
        Pushes pushes{};
        pushes[binding.direction] = 1;
        turn(binding.seat, vectorOf(pushes) * radians);
    }
}

void Controls::turn(uint32_t seat, glm::vec2 rightAndUp) {
    const LookPreferences& preferences = seats_[seat].preferences;
    const bool inverted = preferences.inverted != (input_.look.inverted != 0);
    // Seen along +Z, +X is on the left.
    setLook(seat, look(seat) + rightAndUp * glm::vec2(-1, inverted ? -1 : 1) * preferences.sensitivity);
}

void Controls::setLook(uint32_t seat, glm::vec2 radians) {
    if (seat >= kLocalSeats || !isFiniteVector(radians)) return;
    const glm::vec2 limits = seats_[seat].pitchLimits;
    seats_[seat].look = {std::remainder(radians.x, 2 * std::numbers::pi_v<float>),
                         std::clamp(radians.y, limits.x, limits.y)};
}

void Controls::limitPitch(uint32_t seat, float least, float most) {
    if (seat >= kLocalSeats || !(least <= most)) return;
    seats_[seat].pitchLimits = {least, most};
    setLook(seat, look(seat));
}

} // namespace kiln
