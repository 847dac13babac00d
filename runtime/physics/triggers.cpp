#include "runtime/physics/triggers.h"

#include "runtime/physics/solid_world.h"
#include "runtime/world/snapshot.h"

namespace kiln {

Triggers::Triggers(World& world, Physics& physics, Characters& characters, Mailboxes& mailboxes,
                   MemoryPool& memory)
    : PartSystem(fourCc("TRIG"), world.capacity(), memory),
      world_(world),
      physics_(physics),
      characters_(characters),
      mailboxes_(mailboxes),
      memory_(memory) {}

std::span<const EntityId> Triggers::visitors(const LiveEntity& trigger) const {
    const Visitors* inside = parts.find(trigger);
    return inside != nullptr ? inside->ids : std::span<const EntityId>();
}

void Triggers::onWake(LiveEntity& entity) {
    if (world_.isA(entity, class_)) parts.obtain(entity, memory_);
}

void Triggers::onRemove(LiveEntity& entity) {
    for (const EntityId visitor : visitors(entity)) announce(entity, visitor, false);
    parts.remove(entity);
}

void Triggers::findLeapers() {
    leapers_.clear();
    physics_.solids().parts.forEachAwake([&](Solid& solid) {
        const LiveEntity& entity = *solid.entity;
        const float thickness = 2 * std::min({solid.own.half.x, solid.own.half.y, solid.own.half.z});
        if (entity.movedIn == world_.stepCount() &&
            glm::distance(entity.positionBefore, entity.position()) > thickness && physics_.mass(entity) > 0)
            leapers_.push_back(&solid);
    });
}

/// The box is swept instead of the solid, whose shape need not be convex.
bool Triggers::hasLeaptThrough(Solid& solid, const Probe& box) const {
    // What left by a hair in the step before must not count again.
    constexpr float kSpare = 0.005F;
    const glm::vec3 motion = solid.entity->position() - solid.entity->positionBefore;
    const float length = glm::length(motion);
    const btTransform& place = solid.body.getWorldTransform();
    if (length <= kSpare || glm::distance(fromBullet(place.getOrigin()), box.centre) >
                                length + glm::length(box.half) + 2 * glm::length(solid.own.half))
        return false;
    const BulletScope scope(physics_.solids().memory);
    const OwnShape own = makePrimitive(box.kind, box.half, {});
    const btTransform from = toBullet(box.rotation, box.centre);
    const btTransform to = toBullet(box.rotation, box.centre + motion * (1 - kSpare / length));
    btCollisionWorld::ClosestConvexResultCallback search(from.getOrigin(), to.getOrigin());
    btCollisionWorld::objectQuerySingle(static_cast<const btConvexShape*>(own.shape.get()), from, to,
                                        &solid.body, solid.body.getCollisionShape(), place, search, 0);
    return search.hasHit();
}

void Triggers::findVisitors(const LiveEntity& trigger, const Probe& box) {
    const std::string_view only = world_.text(trigger, only_);
    const auto counts = [&](const LiveEntity& entity) {
        return entity.isAwake() && physics_.mass(entity) > 0 &&
               (only.empty() || world_.hasTag(entity, only)) &&
               (trigger.get(playersOnly_) == 0 || world_.seatOf(entity) > 0);
    };
    const Filter filter{.asker = &trigger, .layers = "level"};
    const float reach = glm::length(box.half);
    bool isAnyNear = false;
    physics_.forEachSolid({box.centre - reach, box.centre + reach}, filter,
                          [&](LiveEntity& entity) { isAnyNear |= counts(entity); });
    found_.clear();
    if (isAnyNear) {
        physics_.overlap(box, filter, [&](const Contact& contact) {
            if (counts(*world_.findKnown(contact.entity))) found_.push_back(contact.entity);
        });
    }
    for (Solid* solid : leapers_) {
        const LiveEntity& entity = *solid->entity;
        if (hasLeaptThrough(*solid, box) && counts(entity) && physics_.solids().accepts(filter, *solid) &&
            !std::ranges::binary_search(visitors(trigger), entity.id))
            found_.push_back(entity.id);
    }
    // What has fallen asleep inside has not left.
    for (const EntityId id : visitors(trigger)) {
        if (const LiveEntity* entity = world_.find(id); entity != nullptr && !entity->isAwake())
            found_.push_back(id);
    }
    std::ranges::sort(found_);
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
}

void Triggers::announce(const LiveEntity& trigger, EntityId visitor, bool enters) {
    const EventKind kind = enters ? EventKind::Enter : EventKind::Leave;
    world_.post({kind, trigger.id, visitor});
    world_.post({kind, visitor, trigger.id});
    mailboxes_.add(mailboxes_.address(trigger, trigger.get(enters ? onEnter_ : onLeave_)), 1, visitor);
    mailboxes_.add(mailboxes_.address(trigger, trigger.get(occupied_)), enters ? 1 : -1, visitor);
}

void Triggers::actOn(LiveEntity& visitor, const LiveEntity& trigger, const Probe& box) {
    const glm::vec3 change = box.rotation * trigger.get(force_) * kSimulationStep;
    if (Character* character = characters_.find(visitor)) {
        character->wind += change;
        if (trigger.get(medium_) == enumNumber("water"))
            character->waterSurface = std::max(character->waterSurface, box.centre.y + box.half.y);
        if (trigger.get(medium_) == enumNumber("ladder")) character->ladder = trigger.id;
    } else if (change != glm::vec3(0) || (trigger.get(drag_) > 0 && !physics_.isResting(visitor))) {
        const float kept = 1 - trigger.get(drag_) * kSimulationStep;
        physics_.setVelocity(visitor, physics_.velocity(visitor) * kept + change);
        physics_.setSpin(visitor, physics_.spin(visitor) * kept);
    }
}

void Triggers::step() {
    bool isFirst = true;
    parts.forEachAwake([&](Visitors& inside) {
        if (std::exchange(isFirst, false)) findLeapers();
        const LiveEntity& trigger = *inside.entity;
        const Probe box{ShapeKind::Box, trigger.get(size_) * glm::abs(trigger.place.scale) / 2.0F,
                        trigger.position(), trigger.place.rotation};
        findVisitors(trigger, box);
        for (const EntityId id : inside.ids) {
            if (!std::ranges::binary_search(found_, id)) announce(trigger, id, false);
        }
        for (const EntityId id : found_) {
            if (!std::ranges::binary_search(inside.ids, id)) announce(trigger, id, true);
            if (LiveEntity& visitor = *world_.findKnown(id); visitor.isAwake()) actOn(visitor, trigger, box);
        }
        inside.ids = found_;
    });
}

void Triggers::save(const LiveEntity& entity, PlainWriter& out) {
    for (const EntityId id : visitors(entity)) out.write(savedId(world_, id));
}

void Triggers::load(LiveEntity& entity, PlainReader& in) {
    if (!world_.isA(entity, class_)) return;
    std::pmr::vector<EntityId>& ids = parts.obtain(entity, memory_).ids;
    while (in.hasMore()) ids.push_back(readSavedId(world_, in));
    std::ranges::sort(ids);
}

} // namespace kiln
