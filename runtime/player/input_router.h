#pragma once

#include <bitset>

#include "runtime/input/controls.h"
#include "runtime/player/device_event.h"
#include "runtime/ui/interface.h"

namespace kiln {

/// What a key means to a screen. While someone types, letters and Space mean only themselves.
std::optional<MenuKey> menuKeyFor(const DeviceEvent& event, bool isTyping);

/// Gives each event either to the screens or to the game's controls.
class InputRouter {
public:
    explicit InputRouter(Interface& interface) : interface_(interface) {}

    void handle(const DeviceEvent& event, Controls& controls);
    /// Once a frame, after the controls have heard the pads. `wasCapturing` is from before that.
    void followPads(const Controls& controls, bool wasCapturing, float seconds);
    /// A seat that is in a menu asks for nothing. After that, a button counts once it has been let go.
    void mask(int32_t seat, Actions& actions);

private:
    int32_t keyboardSeat(const Controls& controls) const;
    bool offer(const DeviceEvent& event, const Controls& controls);

    Interface& interface_;
    /// For each pad and each of its keys: the seconds until it repeats, while it is held.
    std::array<std::array<std::optional<float>, 8>, kMaxPads> held_;
    std::array<std::bitset<kMaxActionValues>, kLocalSeats> stale_;
    // Of the last key that went down.
    bool beganInMenu_ = false;
    bool beganInField_ = false;
    bool skipsLetter_ = false;
};

} // namespace kiln
