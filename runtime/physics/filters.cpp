#include "runtime/physics/solid_world.h"

// What collides with what.
namespace kiln {
namespace {

const LiveEntity& carrierOf(const LiveEntity& entity) {
    return entity.mount != nullptr ? carrierOf(*entity.parent) : entity;
}

} // namespace

bool SolidWorld::passes(const Filter& filter, std::string_view layer, std::string_view ignores) const {
    if (hasWord(filter.layers, layer)) return true;
    return filter.asker != nullptr &&
           ((!layer.empty() && hasWord(world.text(*filter.asker, ignores_), layer)) ||
            (!ignores.empty() && hasWord(ignores, world.text(*filter.asker, layer_))));
}

bool SolidWorld::accepts(const Filter& filter, const Solid& solid) const {
    const LiveEntity& entity = *solid.entity;
    if (entity.has(kLiveDead) || entity.id == filter.other ||
        (filter.characters && solid.kind == kSolidCharacter) || (filter.bodies && solid.kind == kSolidFree))
        return false;
    if (filter.asker != nullptr && &carrierOf(entity) == &carrierOf(*filter.asker)) return false;
    return !passes(filter, world.text(entity, layer_), world.text(entity, ignores_));
}

bool SolidWorld::acceptsLevel(const Filter& filter) const {
    return !passes(filter, "level", {});
}

bool SolidWorld::accepts(const Filter& filter, const Placement& placement) const {
    if (placement.entity == kNone) return !filter.scenery;
    if (placement.entity == filter.other) return false;
    if (const LiveEntity* entity = world.findKnown(placement.entity)) {
        return !entity->has(kLiveDead) && entity != filter.asker &&
               !passes(filter, world.text(*entity, layer_), world.text(*entity, ignores_));
    }
    return !passes(filter, world.bakedText(placement.entity, layer_),
                   world.bakedText(placement.entity, ignores_));
}

bool SolidWorld::needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const {
    if (first->m_collisionFilterGroup != kSolidFree) std::swap(first, second);
    if (first->m_collisionFilterGroup != kSolidFree) return false;
    const Filter filter{solidOf(first)->entity};
    return solidOf(second) != nullptr ? accepts(filter, *solidOf(second)) : acceptsLevel(filter);
}

void SolidWorld::forEachLevelTriangle(const Bounds& box, const Filter& filter,
                                      FunctionRef<void(const Triangle&, uint32_t, uint32_t)> visit) const {
    const LevelView& level = world.level();
    if (!level.terrainInfos.empty() && !filter.scenery) {
        forEachTriangle(*level.terrain(), box,
                        [&](const Triangle& corners, uint32_t number) { visit(corners, kNone, number); });
    }
    searchBoxTree(
        level.placementTree, [&](const Bounds& node) { return overlaps(node, box); },
        [&](uint32_t index) {
            const Placement& placement = level.placements[index];
            if (placement.shapes.count == 0 || !overlaps(placement.bounds, box) ||
                !accepts(filter, placement))
                return;
            forEachTriangle(level, placement.shapes, placement.toWorld, box,
                            [&](const Triangle& corners, uint32_t number) { visit(corners, index, number); });
        });
}

EntityId SolidWorld::entityOf(const btCollisionObject* object, int part) const {
    if (const Solid* solid = solidOf(object)) return solid->entity->id;
    return uint32_t(part) < world.level().placements.size() ? world.level().placements[size_t(part)].entity
                                                            : kNone;
}

} // namespace kiln
