#include "runtime/world/rays.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// Keeps the nearest hit. Doubles keep a long ray from slipping between small triangles.
class RaySearch {
public:
    explicit RaySearch(const Ray& ray) : origin_(ray.origin), direction_(ray.direction), reach_(ray.reach) {}

    bool enters(const Bounds& box) const {
        constexpr double kSlack = 1e-4;
        double from = 0;
        double to = reach_;
        for (int axis = 0; axis < 3; ++axis) {
            const double low = box.min[axis] - kSlack - origin_[axis];
            const double high = box.max[axis] + kSlack - origin_[axis];
            if (direction_[axis] == 0) {
                if (low > 0 || high < 0) return false;
                continue;
            }
            from = std::max(from, (direction_[axis] > 0 ? low : high) / direction_[axis]);
            to = std::min(to, (direction_[axis] > 0 ? high : low) / direction_[axis]);
        }
        return from <= to;
    }

    void test(const Triangle& corners) {
        constexpr double kSlack = 1e-9;
        const glm::dvec3 first(corners[0]);
        const glm::dvec3 toSecond = glm::dvec3(corners[1]) - first;
        const glm::dvec3 toThird = glm::dvec3(corners[2]) - first;
        const glm::dvec3 normal = glm::cross(toSecond, toThird);
        const double facing = -glm::dot(direction_, normal);
        if (facing == 0) return;
        const glm::dvec3 sweep = glm::cross(origin_ - first, direction_) / facing;
        const double u = glm::dot(toThird, sweep);
        const double v = -glm::dot(toSecond, sweep);
        const double distance = glm::dot(origin_ - first, normal) / facing;
        const bool inside = u >= -kSlack && v >= -kSlack && u + v <= 1 + kSlack;
        if (!inside || !(distance >= 0 && distance <= reach_)) return;
        reach_ = distance;
        hit = RayHit{float(distance), glm::normalize(facing > 0 ? normal : -normal)};
    }

    /// Searches a square of 2^shift cells a side, nearest quarter first.
    void searchTerrain(const TerrainView& terrain, uint32_t shift, glm::uvec2 square) {
        constexpr uint32_t kTileShift = std::countr_zero(kTileCells);
        const TerrainInfo& info = terrain.info;
        const glm::uvec2 first = square << shift;
        if (glm::any(glm::greaterThanEqual(first, info.cells()))) return;
        const uint32_t level = std::max(shift, kTileShift) - kTileShift;
        const TerrainTile& tile = terrain.tile(level, first >> (level + kTileShift));
        const glm::vec2 low = glm::vec2(first) * info.spacing;
        const glm::vec2 high = glm::vec2(first + (1U << shift)) * info.spacing;
        if (!enters({{info.origin.x + low.x, tile.lowest, info.origin.z + low.y},
                     {info.origin.x + high.x, tile.highest, info.origin.z + high.y}})) {
            return;
        }
        if (shift == 0 && !terrain.isHole(first)) {
            for (const Triangle& triangle : cellTriangles(terrain, first)) test(triangle);
        }
        const uint32_t nearest = uint32_t(direction_.x < 0) | uint32_t(direction_.z < 0) << 1;
        for (uint32_t place = 0; place < 4 && shift > 0; ++place) {
            const uint32_t quarter = place ^ nearest;
            searchTerrain(terrain, shift - 1, square * 2U + glm::uvec2(quarter & 1, quarter >> 1));
        }
    }

    std::optional<RayHit> hit;

private:
    glm::dvec3 origin_;
    glm::dvec3 direction_;
    double reach_;
};

std::optional<RayHit> castAtPlacement(const LevelView& level, const Placement& placement, const Ray& ray) {
    const glm::mat4 toModel = glm::inverse(glm::mat4(placement.toWorld));
    RaySearch search({transformPoint(toModel, ray.origin), glm::mat3(toModel) * ray.direction, ray.reach});
    for (const Shape& shape : slice(level.shapes, placement.shapes)) {
        const std::span<const glm::vec3> points = slice(level.shapePoints, shape.points);
        searchBoxTree(
            slice(level.shapeTrees, shape.nodes), [&](const Bounds& box) { return search.enters(box); },
            [&](uint32_t triangle) {
                const glm::uvec3 corners = level.shapeTriangles[shape.triangles.first + triangle];
                search.test({points[corners.x], points[corners.y], points[corners.z]});
            });
    }
    if (search.hit) search.hit->normal = glm::normalize(search.hit->normal * glm::mat3(toModel));
    return search.hit;
}

} // namespace

std::optional<RayHit> castRay(const TerrainView& terrain, Ray ray) {
    RaySearch search(ray);
    search.searchTerrain(terrain, terrain.info.levelCount() - 1 + std::countr_zero(kTileCells), {0, 0});
    return search.hit;
}

std::optional<RayHit> castRayAtPlacements(const LevelView& level, Ray ray,
                                          FunctionRef<bool(const Placement&)> counts) {
    std::optional<RayHit> nearest;
    const auto enters = [&](const Bounds& box) { return RaySearch(ray).enters(box); };
    searchBoxTree(level.placementTree, enters, [&](uint32_t index) {
        const Placement& placement = level.placements[index];
        if (placement.shapes.count == 0 || !enters(placement.bounds) || !counts(placement)) return;
        if (const std::optional<RayHit> hit = castAtPlacement(level, placement, ray)) {
            nearest = {hit->distance, hit->normal, index};
            ray.reach = hit->distance;
        }
    });
    return nearest;
}

std::optional<RayHit> castRay(const LevelView& level, Ray ray) {
    const std::optional<RayHit> ground = level.terrain() ? castRay(*level.terrain(), ray) : std::nullopt;
    if (ground) ray.reach = ground->distance;
    const std::optional<RayHit> nearer =
        castRayAtPlacements(level, ray, [](const Placement&) { return true; });
    return nearer ? nearer : ground;
}

} // namespace kiln
