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
        for (size_t seat = 0; seat < seats_.size(); ++seat) {
            const Actions given = seat < players.size() ? players[seat] : Actions();
            seats_[seat].before = std::exchange(seats_[seat].now, driven_[seat].value_or(given));
        }
    }

    /// While it has a value, that is fed to the seat in place of its player's actions. `seat` counts from 1.
    std::optional<Actions>& driven(int32_t seat) { return driven_[size_t(seat - 1)]; }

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
    void saveShared(PlainWriter& out) override {
        for (uint32_t seat = 0; seat < kMaxSeats; ++seat) {
            if (const std::optional<Actions>& actions = driven_[seat]) out.write(seat, *actions);
        }
    }
    void loadShared(PlainReader& in) override {
        while (in.hasMore()) {
            const auto seat = in.read<uint32_t>();
            const auto actions = in.read<Actions>();
            if (in.require(seat < kMaxSeats)) driven_[seat] = actions;
        }
    }

private:
    World& world_;
    std::array<HeldActions, kMaxSeats> seats_;
    std::array<std::optional<Actions>, kMaxSeats> driven_;
    HeldActions idle_;
};

} // namespace kiln
