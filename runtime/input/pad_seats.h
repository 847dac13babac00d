#pragma once

#include <array>
#include <glm/glm.hpp>

#include "formats/input_controls.h"

namespace kiln {

constexpr uint32_t kMaxPads = 4;
/// Players at one machine. Seats count from 0.
constexpr uint32_t kLocalSeats = 4;

/// SDL's and GLFW's 32 hexadecimal digits for a make of pad.
using PadGuid = std::array<char, 32>;

struct PadState {
    bool connected = false;
    PadGuid guid{};
    std::array<bool, kPadButtonCount> buttons{}; ///< In GLFW's order.
    glm::vec2 leftStick{0};                      ///< Right and up, from -1 to 1.
    glm::vec2 rightStick{0};
    float leftTrigger = 0; ///< From 0 to 1.
    float rightTrigger = 0;

    /// How far one of a pad's controls is pushed, from 0 to 1.
    float push(Control control, float deadZone) const;
};

/// The pads that are plugged in, and whose each is.
class PadSeats {
public:
    /// A lone player has every pad. When there are fewer pads than players, the first, who has the keyboard
    /// and mouse, goes without.
    void setPlayerCount(uint32_t count);
    uint32_t playerCount() const { return playerCount_; }

    void set(uint32_t pad, const PadState& state);
    const PadState& state(uint32_t pad) const { return pads_[pad].state; }
    /// kNone for a pad that is unplugged or spare.
    uint32_t seatOf(uint32_t pad) const;
    /// A pad that has the seat gets this one's in exchange.
    void give(uint32_t pad, uint32_t seat);

private:
    struct Pad {
        PadState state;
        uint32_t seat = kNone;
    };

    uint32_t padAt(uint32_t seat) const;
    uint32_t seatForNew(uint32_t pad) const;

    std::array<Pad, kMaxPads> pads_;
    /// What each seat held last.
    std::array<PadGuid, kLocalSeats> lastGuids_{};
    std::array<uint32_t, kLocalSeats> lastPads_{};
    uint32_t playerCount_ = 1;
};

} // namespace kiln
