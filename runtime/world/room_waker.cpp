#include "runtime/world/room_waker.h"

#include "runtime/world/rooms.h"
#include "runtime/world/world.h"

namespace kiln {
namespace {

/// Pacing along a border would otherwise wake the same rooms over and over.
constexpr uint32_t kLingerSteps = 2 * kStepsPerSecond;
constexpr size_t kLeastJobsPerStep = 8;
constexpr size_t kAwakeEntitiesPerJob = 256;

} // namespace

RoomWaker::RoomWaker(World& world)
    : world_(world), states_(world.level().rooms.size()), open_(&world.memory()) {}

uint32_t RoomWaker::jobCount(uint32_t room) const {
    const Room& baked = world_.level().rooms[room];
    return baked.guests.count + baked.entities.count + 1;
}

void RoomWaker::start() {
    const bool wantsAll = world_.wakers().empty();
    for (uint32_t room = 0; wantsAll && room < world_.level().rooms.size(); ++room) want(room);
    wantSurroundings();
    forEachOfFirst(open_, [&](uint32_t room) { finishWaking(room); });
}

void RoomWaker::want(uint32_t room) {
    states_[room].wantedUntil = world_.stepCount() + kLingerSteps;
    if (!std::exchange(states_[room].isOpen, true)) open_.push_back(room);
}

void RoomWaker::wantSurroundings() {
    const LevelView& level = world_.level();
    // NOLINTNEXTLINE(modernize-loop-convert): waking may add more.
    for (size_t at = 0; at < world_.wakers().size(); ++at) {
        const LiveEntity& waker = *world_.wakers()[at];
        const uint32_t found = findRoom(level.rooms, level.roomTree, waker.position());
        const uint32_t room = found != kNone ? found : waker.room;
        if (room == kNone) continue;
        want(room);
        for (const uint32_t neighbour : slice(level.lists, level.rooms[room].neighbours)) want(neighbour);
        finishWaking(room);
    }
}

void RoomWaker::step() {
    if (world_.wakers().empty()) return;
    wantSurroundings();
    size_t quota = std::max(kLeastJobsPerStep, world_.awake().size() / kAwakeEntitiesPerJob);
    for (const bool wakes : {true, false}) {
        for (const uint32_t room : open_) {
            const State& state = states_[room];
            if ((world_.stepCount() < state.wantedUntil) != wakes) continue;
            for (; quota > 0 && state.jobsDone != (wakes ? jobCount(room) : 0); --quota) doJob(room, wakes);
        }
    }
    std::erase_if(open_, [&](uint32_t room) {
        State& state = states_[room];
        state.isOpen = state.jobsDone > 0 || world_.stepCount() < state.wantedUntil;
        return !state.isOpen;
    });
}

void RoomWaker::finishWaking(uint32_t room) {
    while (states_[room].jobsDone < jobCount(room)) doJob(room, true);
}

void RoomWaker::doJob(uint32_t room, bool wakes) {
    const Room& baked = world_.level().rooms[room];
    State& state = states_[room];
    const uint32_t job = wakes ? state.jobsDone++ : --state.jobsDone;
    if (job < baked.guests.count) {
        world_.hostGuest(world_.level().lists[baked.guests.first + job], wakes);
    } else if (job < baked.guests.count + baked.entities.count) {
        if (LiveEntity* entity = world_.find(baked.entities.first + job - baked.guests.count))
            world_.review(*entity);
    } else {
        for (LiveEntity* entity = state.strangers; entity != nullptr; entity = entity->roomMates.next)
            world_.review(*entity);
    }
}

bool RoomWaker::hasWoken(const LiveEntity& entity) const {
    const Room& baked = world_.level().rooms[entity.room];
    const uint32_t done = states_[entity.room].jobsDone;
    return entity.has(kLiveStranger) ? done == jobCount(entity.room)
                                     : done > baked.guests.count + entity.index - baked.entities.first;
}

void RoomWaker::rehouse(LiveEntity& entity) {
    const uint32_t room = findRoom(world_.level().rooms, world_.level().roomTree, entity.position());
    if (room == kNone || room == entity.room) return;
    house(entity, room);
    if (world_.stepCount() < states_[room].wantedUntil) finishWaking(room);
}

void RoomWaker::house(LiveEntity& entity, uint32_t room) {
    if (entity.has(kLiveStranger))
        unlinkEntity(states_[entity.room].strangers, entity, &LiveEntity::roomMates);
    entity.room = room;
    entity.flags &= ~kLiveStranger;
    if (room == kNone || (entity.id < kMaxEntities && world_.baked(entity).room == room)) return;
    entity.flags |= kLiveStranger;
    linkEntity(states_[room].strangers, entity, &LiveEntity::roomMates);
}

} // namespace kiln
