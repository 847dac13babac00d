#include "runtime/physics/hit_shapes.h"

#include "runtime/core/transform_math.h"
#include "runtime/physics/pieces.h"
#include "runtime/world/snapshot.h"

namespace kiln {

void HitShapes::onWake(LiveEntity& entity) {
    if (world_.isA(entity, class_)) parts.obtain(entity, memory_).last.reset();
}

void HitShapes::onChange(LiveEntity& entity, uint32_t word) {
    if (Swing* swing = parts.find(entity); swing != nullptr && word == active_.word) swing->victims.clear();
}

void HitShapes::onTeleport(LiveEntity& entity) {
    if (Swing* swing = parts.find(entity)) swing->last = entity.place;
}

void HitShapes::step() {
    parts.forEachAwake([&](Swing& swing) {
        const Transform from = std::exchange(swing.last, swing.entity->place).value_or(swing.entity->place);
        if (swing.entity->get(active_) == 0) return;
        std::erase_if(swing.victims, [&](EntityId id) { return id != kNone && world_.find(id) == nullptr; });
        sweep(swing, from);
    });
}

/// A sweep in a straight line would cut the corner of a swing, so it tries places along the arc that overlap.
void HitShapes::sweep(Swing& swing, const Transform& from) {
    const LiveEntity& entity = *swing.entity;
    const float radius = entity.get(radius_);
    const glm::vec3 tip(0, entity.get(length_), 0);
    const float travel = glm::distance(from.translation, entity.position()) +
                         1.6F * glm::distance(from.rotation * tip, entity.place.rotation * tip);
    const int count = countPieces(travel, 1.5F * radius, 1024);
    for (int index = 1; index <= count; ++index) {
        const float share = float(index) / float(count);
        const glm::quat rotation = nlerp(from.rotation, entity.place.rotation, share);
        const Probe capsule{ShapeKind::Capsule, radius + tip / 2.0F,
                            glm::mix(from.translation, entity.position(), share) + rotation * tip / 2.0F,
                            rotation};
        physics_.overlap(capsule, {&entity}, [&](const Contact& contact) { hit(swing, contact); });
    }
}

void HitShapes::hit(Swing& swing, const Contact& contact) {
    if (std::ranges::find(swing.victims, contact.entity) != swing.victims.end()) return;
    swing.victims.push_back(contact.entity);
    const LiveEntity* wielder = swing.entity;
    while (wielder->mount != nullptr) wielder = wielder->parent;
    const auto post = [&](EventKind kind, EntityId target, EntityId other) {
        if (target != kNone) world_.post({kind, target, other, {}, 0, contact.point, contact.normal});
    };
    post(EventKind::Hit, swing.entity->id, contact.entity);
    post(EventKind::Hit, wielder != swing.entity ? wielder->id : kNone, contact.entity);
    post(EventKind::Struck, contact.entity, swing.entity->id);
}

void HitShapes::save(const LiveEntity& entity, PlainWriter& out) {
    const Swing* swing = parts.find(entity);
    if (swing == nullptr) return;
    for (const EntityId id : swing->victims) out.write(savedId(world_, id));
}

void HitShapes::load(LiveEntity& entity, PlainReader& in) {
    while (in.hasMore() && world_.isA(entity, class_))
        parts.obtain(entity, memory_).victims.push_back(readSavedId(world_, in));
}

} // namespace kiln
