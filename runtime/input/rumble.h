#pragma once

#include "formats/input_view.h"
#include "runtime/input/pad_seats.h"

namespace kiln {

/// From 0 to 1.
struct MotorSpeeds {
    bool operator==(const MotorSpeeds&) const = default;

    float strong = 0;
    float weak = 0;
};

/// What shakes the pads. EvdevMotors is the one for Linux.
class Motors {
public:
    virtual ~Motors() = default;
    virtual void connect(uint32_t pad, const PadGuid& guid) = 0;
    virtual void disconnect(uint32_t pad) = 0;
    /// Called every frame while the pad shakes, and once with zeros when it stops.
    virtual void drive(uint32_t pad, MotorSpeeds speeds) = 0;
};

/// Plays rumble effects, and adds up those of each seat. It never allocates.
class Rumble {
public:
    /// `motors` and the file that `input` views must outlive it.
    Rumble(const InputView& input, Motors& motors) : input_(input), motors_(motors) {}

    /// False if there is no such effect or seat. A seat plays eight at once; one more replaces the oldest.
    bool play(uint32_t seat, uint64_t nameHash, float strength = 1);
    /// For a pause or a change of level.
    void stopAll() { playing_ = {}; }
    /// The player's choice: a factor on every effect, and 0 for none.
    void setStrength(float strength) { strength_ = strength; }
    /// Once a frame, with Controls::pads().
    void update(float seconds, const PadSeats& pads);

private:
    struct Playing {
        std::span<const RumbleKey> keys;
        float time = 0;
        float strength = 0;
    };

    struct Pad {
        std::optional<PadGuid> guid;
        MotorSpeeds speeds;
    };

    MotorSpeeds advance(uint32_t seat, float seconds);

    InputView input_;
    Motors& motors_;
    std::array<std::array<Playing, 8>, kLocalSeats> playing_;
    std::array<Pad, kMaxPads> pads_;
    float strength_ = 1;
};

} // namespace kiln
