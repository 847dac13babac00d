#include "runtime/world/checkpoints.h"

#include "runtime/world/snapshot.h"

namespace kiln {

Checkpoints::Checkpoints(World& world)
    : PartSystem(fourCc("CHCK"), world.capacity(), world.memory()), world_(world) {}

void Checkpoints::spawnPlayers(uint32_t playerCount, std::optional<glm::vec3> start) {
    const uint32_t spawnPoint = world_.findClass("SpawnPoint");
    const auto player = world_.attribute<uint32_t>("SpawnPoint", "player");
    const auto prefabName = world_.attribute<Range>("SpawnPoint", "prefab");
    const auto seat = world_.attribute<uint32_t>("Entity", "seat");
    uint64_t seated = 0;
    for (const EntityId id : slice(world_.level().lists, world_.level().info().starters)) {
        LiveEntity* entity = world_.find(id);
        if (world_.isA(*entity, spawnPoint)) {
            const uint32_t number = entity->get(player);
            const uint32_t prefab = findByName(world_.level().prefabs, world_.text(*entity, prefabName));
            if (prefab == kNone || number > playerCount || (seated >> number & 1)) continue;
            seated |= uint64_t{1} << number;
            entity = world_.spawn(prefab, {entity->place.rotation, entity->position()});
            if (entity == nullptr) continue;
            world_.setWords(*entity, seat.word, {&number, 1});
        }
        if (start && world_.seatOf(*entity) == 1 && entity->has(kLiveMoves))
            world_.teleport(*entity, {entity->place.rotation, *start, entity->place.scale});
    }
}

Checkpoints::Progress* Checkpoints::progressOf(const LiveEntity& player) {
    const auto seat = uint32_t(world_.seatOf(player) - 1);
    return seat < kMaxSeats ? &progress_[seat] : nullptr;
}

void Checkpoints::respawn(LiveEntity& player) {
    const Progress* progress = progressOf(player);
    if (progress == nullptr || !progress->start || !player.has(kLiveMoves)) return;
    const LiveEntity* checkpoint = world_.find(progress->checkpoint);
    Transform place = checkpoint != nullptr ? checkpoint->place : *progress->start;
    // One that can be bumped into is stood in front of.
    if (checkpoint != nullptr && world_.baked(*checkpoint).shapes.count > 0)
        place.translation += checkpoint->forward() * (checkpoint->get(radius_) / 2);
    place.scale = player.place.scale;
    world_.teleport(player, place);
}

void Checkpoints::onWake(LiveEntity& entity) {
    if (world_.isA(entity, class_)) parts.obtain(entity);
}

void Checkpoints::step() {
    for (const LiveEntity* player : world_.wakers()) {
        Progress* progress = progressOf(*player);
        if (progress == nullptr || player->has(kLiveDead)) continue;
        if (!progress->start) progress->start = player->place;
        parts.forEachAwake([&](const Part& part) {
            const LiveEntity& checkpoint = *part.entity;
            if (glm::distance(checkpoint.position(), player->position()) > checkpoint.get(radius_)) return;
            const LiveEntity* last = world_.find(progress->checkpoint);
            // Between two that overlap, it would otherwise change every step.
            if (last != nullptr &&
                (checkpoint.get(order_) < last->get(order_) ||
                 (checkpoint.get(order_) == last->get(order_) &&
                  glm::distance(last->position(), player->position()) <= last->get(radius_))))
                return;
            progress->checkpoint = checkpoint.id;
            world_.post({EventKind::Reached, checkpoint.id, player->id});
            world_.post({EventKind::Reached, player->id, checkpoint.id});
        });
    }
}

void Checkpoints::finishStep() {
    for (size_t at = 0; at < world_.wakers().size(); ++at) { // NOLINT(modernize-loop-convert): it may grow.
        if (LiveEntity& player = *world_.wakers()[at]; world_.hasFallen(player)) respawn(player);
    }
}

void Checkpoints::saveShared(PlainWriter& out) {
    for (uint32_t seat = 0; seat < kMaxSeats; ++seat) {
        if (progress_[seat].start)
            out.write(seat, savedId(world_, progress_[seat].checkpoint), *progress_[seat].start);
    }
}

void Checkpoints::loadShared(PlainReader& in) {
    while (in.hasMore()) {
        const auto seat = in.read<uint32_t>();
        const LiveEntity* checkpoint = world_.find(readSavedId(world_, in));
        const Transform start = readTransform(in);
        if (in.require(seat < kMaxSeats))
            progress_[seat] = {
                checkpoint != nullptr && world_.isA(*checkpoint, class_) ? checkpoint->id : kNone, start};
    }
}

} // namespace kiln
