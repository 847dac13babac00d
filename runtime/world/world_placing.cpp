#include "runtime/core/transform_math.h"
#include "runtime/world/world.h"

namespace kiln {
namespace {

uint32_t generationsBelow(const LiveEntity& entity) {
    uint32_t most = 0;
    for (const LiveEntity* child = entity.firstChild; child != nullptr; child = child->siblings.next)
        most = std::max(most, generationsBelow(*child) + 1);
    return most;
}

} // namespace

void World::move(LiveEntity& entity, const Transform& place) {
    if (std::exchange(entity.movedIn, stepCount_) != stepCount_) {
        entity.positionBefore = entity.position();
        entity.rotationBefore = entity.place.rotation;
    }
    entity.place = place;
    ++entity.moveCount;
    const glm::vec3 at = place.translation;
    const bool mayHaveLeft = !entity.isAwake() || grid_.update(entity) || hasFallen(entity) ||
                             (entity.room != kNone && !overlaps(level_.rooms[entity.room].bounds, {at, at}));
    if (mayHaveLeft && entity.mount == nullptr) strayed_.push_back(entity.id);
    for (LiveEntity* child = entity.firstChild; child != nullptr; child = child->siblings.next) {
        if (child->mount != nullptr) move(*child, place * child->mount->socket * child->mount->local);
    }
}

void World::place(LiveEntity& entity, const Transform& place) {
    entity.flags |= kLivePlaced;
    if (entity.mount != nullptr)
        entity.mount->local = relativeTo(entity.parent->place * entity.mount->socket, place);
    move(entity, place);
}

void World::teleport(LiveEntity& entity, const Transform& place) {
    this->place(entity, place);
    jump(entity);
}

void World::jump(LiveEntity& entity) {
    entity.positionBefore = entity.position();
    entity.rotationBefore = entity.place.rotation;
    for (System* system : systems_) system->onTeleport(entity);
    for (LiveEntity* child = entity.firstChild; child != nullptr; child = child->siblings.next) {
        if (child->mount != nullptr) jump(*child);
    }
}

void World::setLocal(LiveEntity& entity, const Transform& local) {
    entity.flags |= kLivePlaced;
    entity.mount->local = local;
    setSocket(entity, entity.mount->socket);
}

void World::setSocket(LiveEntity& entity, const Transform& socket) {
    entity.mount->socket = socket;
    move(entity, entity.parent->place * socket * entity.mount->local);
}

void World::adopt(LiveEntity& entity, LiveEntity* parent, bool carried) {
    if (entity.parent != nullptr) unlinkEntity(entity.parent->firstChild, entity, &LiveEntity::siblings);
    if (entity.mount != nullptr) memory_.destroy(std::exchange(entity.mount, nullptr));
    entity.parent = parent;
    if (parent != nullptr) linkEntity(parent->firstChild, entity, &LiveEntity::siblings);
    if (parent == nullptr || !carried) return;
    entity.mount = memory_.make<Mount>(Transform(), relativeTo(parent->place, entity.place));
    rooms_.house(entity, kNone);
}

bool World::attach(LiveEntity& entity, LiveEntity* parent) {
    uint32_t chain = generationsBelow(entity);
    for (const LiveEntity* above = parent; above != nullptr; above = above->parent) {
        if (above == &entity || ++chain > kMaxCarryDepth) return false;
    }
    adopt(entity, parent, true);
    entity.flags |= kLivePlaced;
    updateRole(entity);
    for (System* system : systems_) system->onAttach(entity);
    return true;
}

Transform World::placeWithinStep(const LiveEntity& entity, float share) const {
    if (entity.movedIn != stepCount_) return entity.place;
    // A pose is drawn as the step left it, so what rides on a socket must be too.
    if (entity.mount != nullptr && entity.mount->socket.translation != glm::vec3(0))
        return placeWithinStep(*entity.parent, share) * entity.mount->socket * entity.mount->local;
    return {nlerp(entity.rotationBefore, entity.place.rotation, share),
            glm::mix(entity.positionBefore, entity.position(), share), entity.place.scale};
}

} // namespace kiln
