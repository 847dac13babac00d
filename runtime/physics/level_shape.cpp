#include "runtime/core/transform_math.h"
#include "runtime/physics/solid_world.h"

namespace kiln {
namespace {

constexpr float kSurfaceSlack = 0.002F;

} // namespace

LevelShape::LevelShape(const SolidWorld& solids)
    : InPlaceShape(
          {solids.world.level().info().bounds.min - 1.0F, solids.world.level().info().bounds.max + 1.0F}),
      solids_(solids) {}

void LevelShape::processAllTriangles(btTriangleCallback* callback, const btVector3& low,
                                     const btVector3& high) const {
    solids_.forEachLevelTriangle({fromBullet(low), fromBullet(high)}, filter,
                                 [&](const Triangle& corners, uint32_t placement, uint32_t number) {
                                     pass(*callback, corners, placement, number);
                                 });
}

std::optional<uint32_t> LevelShape::findSurface(glm::vec3 point, glm::vec3 normal) const {
    std::optional<uint32_t> found;
    solids_.forEachLevelTriangle(
        {point - kSurfaceSlack, point + kSurfaceSlack}, filter,
        [&](const Triangle& corners, uint32_t placement, uint32_t) {
            const auto liesInPlane = [&](glm::vec3 corner) {
                return std::abs(glm::dot(corner - point, normal)) <=
                       kSurfaceSlack * (1 + glm::distance(corner, point));
            };
            if (std::ranges::all_of(corners, liesInPlane) && liesWithin(corners, point, normal))
                found = placement;
        });
    return found;
}

std::optional<glm::vec3> LevelShape::findSeam(glm::vec3 point, glm::vec3 normal, glm::vec3 above) const {
    constexpr float kBeyondEdge = 0.01F;
    glm::vec3 nearest(0);
    solids_.forEachLevelTriangle(
        {point - kSurfaceSlack, point + kSurfaceSlack}, filter,
        [&](const Triangle& corners, uint32_t, uint32_t) {
            glm::vec3 face =
                normalizeOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), glm::vec3(0));
            if (glm::dot(face, above - point) < 0) face = -face;
            const bool touches = std::abs(glm::dot(point - corners[0], face)) <= kSurfaceSlack;
            if (touches && (nearest == glm::vec3(0) || glm::dot(face, normal) > glm::dot(nearest, normal)))
                nearest = face;
        });
    if (nearest == glm::vec3(0) || glm::dot(nearest, normal) > kSameDirection) return std::nullopt;
    const glm::vec3 outward = normalizeOr(normal - nearest * glm::dot(nearest, normal), glm::vec3(0));
    return findSurface(point + outward * kBeyondEdge, nearest) ? std::optional(nearest) : std::nullopt;
}

} // namespace kiln
