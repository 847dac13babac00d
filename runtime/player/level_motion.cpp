#include "runtime/player/level_motion.h"

#include <numeric>

#include "runtime/core/transform_math.h"
#include "runtime/world/paths.h"

namespace kiln {

LevelMotion::LevelMotion(const LevelView& level) : level_(level) {
    std::vector<uint32_t> parentsFirst(level.entities.size());
    std::iota(parentsFirst.begin(), parentsFirst.end(), 0);
    std::ranges::stable_sort(parentsFirst, {}, [&](uint32_t entity) { return level.entities[entity].depth; });
    std::vector<bool> moves(level.entities.size());
    for (const uint32_t index : parentsFirst) {
        const Entity& entity = level.entities[index];
        const auto path = level.value(entity.type, entity.record, "path", kNone);
        const bool follows = path < level.paths.size() && level.paths[path].kind == PathKind::Timed;
        moves[index] = follows || (entity.parent != kNone && moves[entity.parent]);
        if (moves[index]) movers_.push_back({index, follows ? path : kNone});
    }
    for (const Entity& entity : level.entities) matrices_.push_back(entity.toWorld);
    setTime(0);
}

void LevelMotion::setTime(double seconds) {
    for (const auto& [index, path] : movers_) {
        const Entity& entity = level_.entities[index];
        if (path == kNone) {
            matrices_[index] = toWorld(entity.parent) * toMatrix(entity.local);
            continue;
        }
        const std::span<const PathPoint> points = slice(level_.pathPoints, level_.paths[path].points);
        const Transform onPath = sampleTimedPath(level_.paths[path], points, seconds);
        Transform place = toTransform(entity.toWorld);
        place.translation = onPath.translation;
        if (points[0].flags & kPointHasRotation) place.rotation = onPath.rotation;
        matrices_[index] = toMatrix(place);
    }
}

} // namespace kiln
