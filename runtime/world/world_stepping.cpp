#include "runtime/world/world.h"

// What is awake, and the order of a step.
namespace kiln {

void World::addSystem(System& system) {
    systems_.push_back(&system);
    forEachOfFirst(awake_, [&](LiveEntity* entity) { system.onWake(*entity); });
}

void World::start() {
    const auto placed = uint32_t(level_.entities.size());
    uint32_t firstAlwaysOn = placed;
    while (firstAlwaysOn > 0 && level_.entities[firstAlwaysOn - 1].room == kNone) --firstAlwaysOn;
    for (const EntityId id : slice(level_.lists, level_.info().starters)) {
        if (LiveEntity* entity = find(id)) updateRole(*entity);
    }
    started_ = true;
    rooms_.start();
    for (EntityId id = firstAlwaysOn; id < placed; ++id) find(id);
    // With what was spawned or loaded before the start.
    forEachOfFirst(known_, [&](uint32_t index) { review(table_[index]); });
    for (size_t index = placed; index < capacity() && spawnedCount_ > 0; ++index) {
        if (table_[index].has(kLiveKnown)) review(table_[index]);
    }
    settle();
}

void World::step() {
    ++stepCount_;
    posted_.erase(posted_.begin(), posted_.begin() + ptrdiff_t(eventsOfEarlierSteps_));
    firstEventNumber_ += std::exchange(eventsOfEarlierSteps_, posted_.size());
    const auto lap = [&](const System* system) {
        if (onLap) onLap(system);
    };
    rooms_.step();
    settle();
    lap(nullptr);
    for (System* system : systems_) system->step(), lap(system);
    followStrayed();
    lap(nullptr);
    for (System* system : systems_) system->finishStep(), lap(system);
    loseFallen();
    settle();
    lap(nullptr);
}

/// After a change to what decides whether it sleeps.
void World::updateRole(LiveEntity& entity) {
    const bool wakesRooms = seatOf(entity) > 0 || entity.get(wakesRooms_) != 0;
    if (wakesRooms && !entity.has(kLiveWakesRooms)) wakers_.push_back(&entity);
    if (!wakesRooms && entity.has(kLiveWakesRooms)) std::erase(wakers_, &entity);
    entity.flags = wakesRooms ? entity.flags | kLiveWakesRooms : entity.flags & ~kLiveWakesRooms;
    if (entity.mount != nullptr || entity.get(alwaysOn_) != 0) {
        rooms_.house(entity, kNone);
    } else {
        rooms_.rehouse(entity);
    }
    review(entity);
}

void World::hostGuest(EntityId id, bool arrives) {
    LiveEntity* guest = find(id);
    if (guest == nullptr) return;
    if (arrives) {
        for (System* system : systems_) system->onNeededAsFloor(*guest);
    }
    // Whoever waits for a lift, or rides on it, needs it to keep going.
    if (bakedValue(id, path_) == kNone) return;
    guest->pathHolds += arrives ? 1 : -1;
    review(*guest);
}

bool World::shouldBeAwake(const LiveEntity& entity) const {
    if (entity.has(kLiveDead) || !started_) return false;
    if (entity.has(kLiveWakesRooms)) return true;
    if (entity.mount != nullptr) return entity.parent->isAwake();
    return entity.room == kNone || entity.pathHolds > 0 || rooms_.hasWoken(entity);
}

void World::review(LiveEntity& entity) {
    if (shouldBeAwake(entity)) return setAwake(entity, true);
    if (entity.isAwake()) drowsy_.push_back(&entity);
}

void World::setAwake(LiveEntity& entity, bool awake) {
    if (entity.isAwake() == awake) return;
    entity.flags ^= kLiveAwake;
    if (awake) {
        entity.awakeSlot = uint32_t(awake_.size());
        awake_.push_back(&entity);
        grid_.add(entity);
    } else {
        awake_.back()->awakeSlot = entity.awakeSlot;
        awake_[entity.awakeSlot] = awake_.back();
        awake_.pop_back();
        grid_.remove(entity);
    }
    for (System* system : systems_) (system->*(awake ? &System::onWake : &System::onSleep))(entity);
    for (LiveEntity* child = entity.firstChild; child != nullptr; child = child->siblings.next) {
        if (child->mount != nullptr) setAwake(*child, shouldBeAwake(*child));
    }
}

void World::followStrayed() {
    for (size_t at = 0; at < strayed_.size(); ++at) { // NOLINT(modernize-loop-convert): waking may add more.
        LiveEntity* entity = find(strayed_[at]);
        if (entity == nullptr || entity->mount != nullptr) continue;
        if (entity->get(alwaysOn_) == 0) rooms_.rehouse(*entity);
        review(*entity);
        if (entity->position().y >= lowestHeight_ || entity->has(kLiveFallen)) continue;
        entity->flags |= kLiveFallen;
        fallen_.push_back(entity->id);
        post({EventKind::Fell, entity->id});
    }
    strayed_.clear();
}

/// Its script, or else a player's checkpoint, has had the chance to save it.
void World::loseFallen() {
    for (const EntityId id : fallen_) {
        LiveEntity* entity = find(id);
        if (entity != nullptr) entity->flags &= ~kLiveFallen;
        if (entity != nullptr && hasFallen(*entity)) destroy(*entity);
    }
    fallen_.clear();
}

} // namespace kiln
