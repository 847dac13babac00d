#pragma once

#include "formats/actions.h"
#include "runtime/world/world.h"

namespace kiln {

/// The actions of this step and the one before.
struct HeldActions {
    bool wasPressed(uint32_t value) const { return now.isDown(value) && !before.isDown(value); }
    bool wasReleased(uint32_t value) const { return !now.isDown(value) && before.isDown(value); }

    Actions now;
    Actions before;
};

struct OwnActions : Part, HeldActions {};

/// Says what each entity is asked to do: by the player in its seat, or else by a script or the AI.
class Seats : public PartSystem<OwnActions> {
public:
    explicit Seats(World& world)
        : PartSystem(fourCc("ACTS"), world.capacity(), world.memory()), world_(world) {}

    /// Before a step. The first is for seat 1.
    void feed(std::span<const Actions> players) {
        for (size_t seat = 0; seat < std::min(players.size(), seats_.size()); ++seat)
            seats_[seat].before = std::exchange(seats_[seat].now, players[seat]);
    }

    /// `seat` counts from 1. Any other holds nothing.
    const HeldActions& ofSeat(int32_t seat) const {
        return uint32_t(seat - 1) < kMaxSeats ? seats_[size_t(seat - 1)] : idle_;
    }
    const HeldActions& of(const LiveEntity& entity) const {
        const OwnActions* own = world_.seatOf(entity) == 0 ? parts.find(entity) : nullptr;
        return own != nullptr ? *own : ofSeat(world_.seatOf(entity));
    }
    /// They hold until they are changed, and count only while it has no seat.
    Actions& own(LiveEntity& entity) { return parts.obtain(entity).now; }

    /// It steps after all systems that obey actions, so each of them sees a press once.
    void step() override {
        parts.forEachAwake([](OwnActions& own) { own.before = own.now; });
    }
    void save(const LiveEntity& entity, PlainWriter& out) override {
        if (const OwnActions* own = parts.find(entity)) out.write(own->now, own->before);
    }
    void load(LiveEntity& entity, PlainReader& in) override {
        OwnActions& own = parts.obtain(entity);
        own.now = in.read<Actions>();
        own.before = in.read<Actions>();
    }

private:
    World& world_;
    std::array<HeldActions, kMaxSeats> seats_;
    HeldActions idle_;
};

} // namespace kiln
