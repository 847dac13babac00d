#include "runtime/input/pad_seats.h"

#include <algorithm>

#include "formats/input.h"

namespace kiln {
namespace {

/// Rises from 0 at the zone's edge, so that small movements stay possible. 0 for NaN.
float beyondDeadZone(float travel, float deadZone) {
    return travel > deadZone ? (std::min(travel, 1.0F) - deadZone) / (1 - deadZone) : 0;
}

/// The zone is round, so that it does not pull a stick towards its axes.
float stickPush(glm::vec2 stick, uint32_t direction, float deadZone) {
    const float travel = glm::length(stick);
    const float along = stick[int(direction / 2)] * (direction % 2 == 0 ? 1.0F : -1.0F);
    const float push = beyondDeadZone(travel, deadZone) * along / travel;
    return push > 0 ? push : 0;
}

} // namespace

float PadState::push(Control control, float deadZone) const {
    if (control >= kFirstRightStick) return stickPush(rightStick, control - kFirstRightStick, deadZone);
    if (control >= kFirstLeftStick) return stickPush(leftStick, control - kFirstLeftStick, deadZone);
    if (control >= kLeftTrigger)
        return beyondDeadZone(control == kLeftTrigger ? leftTrigger : rightTrigger, deadZone);
    return buttons[control - kFirstPadButton] ? 1 : 0;
}

void PadSeats::setPlayerCount(uint32_t count) {
    count = std::clamp(count, 1U, kLocalSeats);
    if (count == playerCount_) return;
    playerCount_ = count;
    lastGuids_ = {};
    const auto plugged = std::ranges::count_if(pads_, [](const Pad& pad) { return pad.state.connected; });
    uint32_t seat = plugged < count ? 1 : 0;
    for (Pad& pad : pads_) pad.seat = pad.state.connected && seat < count ? seat++ : kNone;
}

void PadSeats::set(uint32_t pad, const PadState& state) {
    Pad& changed = pads_[pad];
    const bool stays = changed.state.connected && state.connected && changed.state.guid == state.guid;
    if (!stays && changed.seat != kNone) {
        lastGuids_[changed.seat] = changed.state.guid;
        lastPads_[changed.seat] = pad;
        changed.seat = kNone;
    }
    changed.state = state.connected ? state : PadState();
    if (!state.connected || changed.seat != kNone) return;
    // A spare pad waits for a button, so that it does not take the seat of one whose cable slipped.
    if (!stays || std::ranges::count(state.buttons, true) > 0) changed.seat = seatForNew(pad);
}

uint32_t PadSeats::seatOf(uint32_t pad) const {
    return playerCount_ == 1 && pads_[pad].state.connected ? 0 : pads_[pad].seat;
}

void PadSeats::give(uint32_t pad, uint32_t seat) {
    if (pad >= kMaxPads || seat >= playerCount_ || !pads_[pad].state.connected) return;
    if (const uint32_t other = padAt(seat); other != kNone) pads_[other].seat = pads_[pad].seat;
    pads_[pad].seat = seat;
}

uint32_t PadSeats::padAt(uint32_t seat) const {
    const auto found = std::ranges::find(pads_, seat, &Pad::seat);
    return found != pads_.end() ? uint32_t(found - pads_.begin()) : kNone;
}

uint32_t PadSeats::seatForNew(uint32_t pad) const {
    uint32_t best = kNone;
    int bestClaim = -1;
    for (uint32_t turn = 1; turn <= playerCount_; ++turn) {
        const uint32_t seat = turn % playerCount_;
        // Pads of one make can be told apart only by their numbers.
        const int claim = lastGuids_[seat] == pads_[pad].state.guid ? 1 + int(lastPads_[seat] == pad) : 0;
        if (padAt(seat) != kNone || claim <= bestClaim) continue;
        best = seat;
        bestClaim = claim;
    }
    return best;
}

} // namespace kiln
