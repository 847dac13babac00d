#include <algorithm>

#include "formats/level_view.h"
#include "formats/verify_classes.h"

namespace kiln {
namespace {

void verifyBoxTree(std::span<const BoxNode> nodes, size_t itemCount, Verifier& verifier) {
    uint64_t items = 0;
    for (size_t index = 0; index < nodes.size(); ++index) {
        const BoxNode& node = nodes[index];
        verifier.finite(node.bounds);
        verifier.require(
            node.count > 0 ? node.first == items : node.first > index && node.first <= nodes.size(),
            "a tree of boxes is broken");
        items += node.count;
    }
    verifier.require(items == itemCount, "a tree of boxes does not match its items");
}

void verifyList(const LevelView& level, Range list, size_t limit, Verifier& verifier) {
    if (!verifier.range(list, level.lists.size(), "lists")) return;
    verifier.require(
        std::ranges::all_of(slice(level.lists, list), [&](uint32_t index) { return index < limit; }),
        "it lists something that is missing");
}

/// Whether parent and children all lie in `family`, and know each other.
bool staysInFamily(const LevelView& level, uint32_t index, Range family) {
    const Entity& entity = level.entityOrPart(index);
    const auto isChild = [&](uint32_t child) {
        return child - family.first < family.count && level.entityOrPart(child).parent == index;
    };
    if (!std::ranges::all_of(slice(level.lists, entity.children), isChild)) return false;
    if (entity.parent == kNone) return !(entity.flags & kEntityCarried);
    uint32_t carriers = 0;
    for (uint32_t above = entity.parent;
         above != kNone && (level.entityOrPart(above).flags & kEntityMoves) && carriers <= kMaxCarryDepth;
         above = level.entityOrPart(above).parent)
        ++carriers;
    return entity.parent - family.first < family.count && carriers <= kMaxCarryDepth &&
           (carriers > 0 || !(entity.flags & kEntityCarried));
}

void verifyFamilies(const LevelView& level, Verifier& verifier) {
    const auto placed = uint32_t(level.entities.size());
    verifier.each("entity", level.entities, [&](const Entity& entity) {
        verifier.require(staysInFamily(level, uint32_t(&entity - level.entities.data()), {0, placed}),
                         "its family is broken");
    });
    verifier.each("prefab", level.prefabs, [&](const Prefab& prefab) {
        if (!verifier.range(prefab.parts, level.prefabParts.size(), "parts")) return;
        const Range family{placed + prefab.parts.first, prefab.parts.count};
        verifier.require(family.count > 0 && level.entityOrPart(family.first).parent == kNone,
                         "it has no entity of its own");
        for (uint32_t part = 0; part < family.count; ++part)
            verifier.require(staysInFamily(level, family.first + part, family), "its family is broken");
    });
}

void verifyEntities(const LevelView& level, ClassVerifier& classes, Verifier& verifier) {
    const size_t count = level.entities.size() + level.prefabParts.size();
    const auto check = [&](const Entity& entity) {
        classes.checkRecord(entity.type, entity.record);
        verifier.finite(entity.local, entity.toWorld);
        verifier.range(entity.shapes, level.shapes.size(), "shapes");
        verifyList(level, entity.children, count, verifier);
        verifier.require(entity.parent == kNone || (entity.parent < count &&
                                                    level.entityOrPart(entity.parent).depth < entity.depth),
                         "its parent is missing or is its own child");
        verifier.require((entity.room == kNone || entity.room < level.rooms.size()) &&
                             (entity.placement == kNone || entity.placement < level.placements.size()),
                         "its room or placement is missing");
    };
    verifier.each("entity", level.entities, check);
    verifier.each("prefab part", level.prefabParts, check);
    verifyFamilies(level, verifier);
    std::optional<uint64_t> previous;
    verifier.each("entity index", level.entitiesByHash, [&](uint32_t entity) {
        if (!verifier.require(entity < level.entities.size(), "it is out of range")) return;
        const uint64_t hash = level.entities[entity].name.hash;
        verifier.require(std::exchange(previous, hash) < hash, "it is out of order");
    });
}

void verifyPaths(const LevelView& level, Verifier& verifier) {
    verifier.each("path point", level.pathPoints, [&](const PathPoint& point) {
        verifier.name(point.action);
        verifier.finite(point.rotation, point.position, point.seconds);
        verifier.require(point.seconds >= 0, "its time is negative");
    });
    verifier.each("path", level.paths, [&](const Path& path) {
        verifier.require(path.kind <= PathKind::Timed && path.repeat <= PathRepeat::Bounce &&
                             path.points.count > 0 &&
                             (path.walker == kNone || path.walker < level.walkers.size()),
                         "its kind, walker or length is unusable");
        if (!verifier.range(path.points, level.pathPoints.size(), "points") || path.kind != PathKind::Timed)
            return;
        const std::span<const PathPoint> points = slice(level.pathPoints, path.points);
        verifier.require(
            std::ranges::adjacent_find(points, std::greater_equal(), &PathPoint::seconds) == points.end(),
            "its times do not rise");
    });
}

void verifyStatics(const LevelView& level, Verifier& verifier) {
    verifier.each("shape point", level.shapePoints, [&](const glm::vec3& point) { verifier.finite(point); });
    verifier.each("shape", level.shapes, [&](const Shape& shape) {
        if (!verifier.range(shape.points, level.shapePoints.size(), "points") ||
            !verifier.range(shape.triangles, level.shapeTriangles.size(), "triangles") ||
            !verifier.range(shape.nodes, level.shapeTrees.size(), "nodes")) {
            return;
        }
        verifier.require(shape.kind <= ShapeKind::Cylinder && shape.triangles.count > 0,
                         "it is empty, or its kind is unknown");
        verifyBoxTree(slice(level.shapeTrees, shape.nodes), shape.triangles.count, verifier);
        for (const glm::uvec3& corners : slice(level.shapeTriangles, shape.triangles))
            verifier.require(std::max({corners.x, corners.y, corners.z}) < shape.points.count,
                             "a corner is missing");
    });
    verifier.each("placement", level.placements, [&](const Placement& placement) {
        verifier.finite(placement.toWorld, placement.bounds, placement.drawDistance, placement.sway);
        verifier.range(placement.shapes, level.shapes.size(), "shapes");
        verifier.require(
            (placement.model == kNone || (placement.model < level.assets.size() &&
                                          level.assets[placement.model].kind == FileKind::Model)) &&
                (placement.entity == kNone || placement.entity < level.entities.size()),
            "its model or entity is missing");
    });
    verifier.each("fixture", level.fixtures, [&](const Fixture& fixture) {
        verifier.finite(fixture.bounds);
        verifier.require(fixture.entity < level.entities.size(), "its entity is missing");
    });
}

} // namespace

Status verifyLevel(const ChunkFile& file) {
    const Result<LevelView> opened = LevelView::open(file);
    if (!opened) return opened.error();
    const LevelView& level = *opened;
    Verifier verifier({level.strings.data(), level.strings.size()});
    ClassVerifier classes(level, verifier, level.entities.size() + level.prefabParts.size(),
                          level.paths.size());
    classes.checkTable();
    verifier.each("level", level.infos, [&](const LevelInfo& info) {
        verifier.finite(info.bounds);
        classes.checkRecord(info.settingsType, info.settings);
        verifyList(level, info.sharedAssets, level.assets.size(), verifier);
        verifyList(level, info.starters, level.entities.size(), verifier);
        verifier.require(
            info.budgets.spawned <= kMaxSpawned &&
                level.entities.size() + level.prefabParts.size() <= kMaxEntities &&
                std::ranges::all_of(kPoolBudgets,
                                    [&](auto pool) { return info.budgets.*pool.second <= kMaxPoolBytes; }),
            "it asks for too much memory");
        verifyBoxTree(level.roomTree, level.rooms.size(), verifier);
        verifyBoxTree(level.placementTree, level.placements.size(), verifier);
        verifyBoxTree(level.fixtureTree, level.fixtures.size(), verifier);
        verifyBoxTree(level.airTree, level.airCells.size(), verifier);
    });
    verifier.each("room", level.rooms, [&](const Room& room) {
        verifier.finite(room.bounds);
        verifier.range(room.entities, level.entities.size(), "entities");
        verifyList(level, room.neighbours, level.rooms.size(), verifier);
        verifyList(level, room.guests, level.entities.size(), verifier);
        verifyList(level, room.assets, level.assets.size(), verifier);
    });
    verifyEntities(level, classes, verifier);
    verifyBuiltIns(level, verifier);
    verifyPaths(level, verifier);
    verifyStatics(level, verifier);
    verifyNavmeshes(level, verifier);
    verifyRoles(level, verifier);
    verifyTerrain(level, verifier);
    return verifier.status();
}

} // namespace kiln
