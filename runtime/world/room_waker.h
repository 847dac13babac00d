#pragma once

#include <vector>

#include "runtime/core/memory_pool.h"
#include "runtime/world/live_entity.h"

namespace kiln {

class World;

/// Wakes the rooms around the players and puts the rest to sleep, a few entities a step. What is awake
/// follows from the simulation alone, never from what has been read from disk.
class RoomWaker {
public:
    explicit RoomWaker(World& world);

    /// Wakes what is wanted at once: with no entity that wakes rooms, everything.
    void start();
    void step();

    /// Those that are awake, or on the way in or out.
    std::span<const uint32_t> openRooms() const { return open_; }
    /// Whether its room has been woken as far as this entity.
    bool hasWoken(const LiveEntity& entity) const;
    /// Moves it to the room that it is in. Outside all of them it keeps the one that it has.
    void rehouse(LiveEntity& entity);
    /// `room` may be kNone.
    void house(LiveEntity& entity, uint32_t room);

private:
    /// Waking is a row of jobs: the guests, the room's own entities, then strangers. Sleeping undoes them.
    struct State {
        uint32_t jobsDone;
        uint32_t wantedUntil;
        bool isOpen;
        LiveEntity* strangers;
    };

    uint32_t jobCount(uint32_t room) const;
    void want(uint32_t room);
    void wantSurroundings();
    void finishWaking(uint32_t room);
    void doJob(uint32_t room, bool wakes);

    World& world_;
    LazyTable<State> states_;
    std::pmr::vector<uint32_t> open_;
};

} // namespace kiln
