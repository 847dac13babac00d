#include "runtime/player/level_gizmos.h"

#include "runtime/core/transform_math.h"
#include "runtime/world/paths.h"
#include "runtime/world/terrain.h"

namespace kiln {
namespace {

constexpr glm::vec4 kEntityColor(1, 1, 1, 0.9F);
constexpr glm::vec4 kTriggerColor(1, 0.15F, 0.8F, 1);
constexpr glm::vec4 kLampColor(1, 0.8F, 0.15F, 1);
constexpr glm::vec4 kPatrolColor(1, 0.2F, 0.02F, 1);
constexpr glm::vec4 kTimedPathColor(0.1F, 0.9F, 1, 1);
constexpr glm::vec4 kRoomColor(1, 0.9F, 0.3F, 0.8F);
constexpr glm::vec4 kShapeColor(0.2F, 1, 0.25F, 0.7F);
constexpr glm::vec3 kNavmeshColor(0.02F, 0.3F, 1);
constexpr size_t kMostLabels = 40;

void addRing(Overlay& overlay, glm::vec3 centre, float radius, glm::vec4 color) {
    constexpr int kSides = 32;
    const auto point = [&](int side) {
        const float angle = float(side) * glm::two_pi<float>() / kSides;
        return centre + glm::vec3(std::cos(angle), 0, std::sin(angle)) * radius;
    };
    for (int side = 0; side < kSides; ++side) overlay.line(point(side), point(side + 1), color);
}

/// Places labels in the order given, and leaves out any that would cover an earlier one.
class Labels {
public:
    explicit Labels(const LevelGizmos& gizmos) : gizmos_(gizmos) {}

    void add(glm::vec3 point, std::string_view text, glm::vec4 color) {
        const glm::vec4 clip = gizmos_.view.worldToClip() * glm::vec4(point, 1);
        if (taken_.size() == kMostLabels || std::max(std::abs(clip.x), std::abs(clip.y)) >= clip.w) return;
        const glm::vec2 size(Overlay::textWidth(text) + 8, Overlay::kLineHeight);
        const glm::vec2 corner =
            (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * gizmos_.picture - size * glm::vec2(0.5F, 1);
        const Bounds box{{corner, 0}, {corner + size, 0}};
        if (std::ranges::any_of(taken_, [&](const Bounds& other) { return overlaps(box, other); })) return;
        taken_.push_back(box);
        gizmos_.overlay.box(corner, size, {0, 0, 0, 0.7F});
        gizmos_.overlay.text(corner + glm::vec2(4, 0), text, color);
    }

private:
    const LevelGizmos& gizmos_;
    std::vector<Bounds> taken_;
};

bool isNear(const LevelGizmos& gizmos, const Bounds& box, float share = 1) {
    return glm::distance(gizmos.view.eye, glm::clamp(gizmos.view.eye, box.min, box.max)) <
           gizmos.reach * share;
}

/// A patrol's leg lies on the terrain where both its ends do.
void addLeg(const LevelGizmos& gizmos, glm::vec3 from, glm::vec3 to) {
    const std::optional<TerrainView> terrain = gizmos.level.terrain();
    const auto groundAt = [&](glm::vec3 point) {
        const std::optional<Surface> ground =
            terrain ? terrainSurface(*terrain, {point.x, point.z}) : std::nullopt;
        return ground ? ground->height : point.y;
    };
    const bool drapes = std::abs(groundAt(from) - from.y) < 0.5F && std::abs(groundAt(to) - to.y) < 0.5F;
    constexpr int kPieces = 16;
    const auto point = [&](int piece) {
        const glm::vec3 straight = glm::mix(from, to, float(piece) / kPieces);
        return glm::vec3(straight.x, (drapes ? groundAt(straight) : straight.y) + 0.1F, straight.z);
    };
    for (int piece = 0; piece < kPieces; ++piece)
        gizmos.overlay.line(point(piece), point(piece + 1), kPatrolColor);
}

} // namespace

void addWireBox(Overlay& overlay, const glm::mat4& matrix, const Bounds& box, glm::vec4 color) {
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            if (corner & axis) continue;
            overlay.line(transformPoint(matrix, boxCorner(box, corner)),
                         transformPoint(matrix, boxCorner(box, corner | axis)), color);
        }
    }
}

void LevelGizmos::addEntities(const LevelMotion& motion) const {
    const uint32_t group = findByName(level.types, "Group");
    const uint32_t trigger = findByName(level.types, "Trigger");
    const uint32_t light = findByName(level.types, "Light");
    std::vector<std::pair<float, uint32_t>> near;
    for (uint32_t index = 0; index < level.entities.size(); ++index) {
        const float distance = glm::distance(view.eye, glm::vec3(motion.toWorld(index)[3]));
        if (distance < reach && distance > 0.5F && level.entities[index].type != group)
            near.emplace_back(distance, index);
    }
    std::ranges::sort(near);
    Labels labels(*this);
    for (const auto& [distance, index] : near) {
        const Entity& entity = level.entities[index];
        const glm::mat4 matrix = motion.toWorld(index);
        const glm::vec3 at = matrix[3];
        const glm::vec3 top = at + glm::vec3(0, 2, 0);
        overlay.line(at, top, kEntityColor);
        overlay.line(at, at + normalizeOr(matrix[2], {0, 0, 1}), kEntityColor);
        labels.add(top, level.text(entity.name), kEntityColor);
        if (level.isA(entity.type, light))
            addRing(overlay, at, level.value<float>(entity.type, entity.record, "outerRadius"), kLampColor);
        if (!level.isA(entity.type, trigger)) continue;
        const glm::vec3 half = level.value<glm::vec3>(entity.type, entity.record, "size") / 2.0F;
        addWireBox(overlay, matrix, {-half, half}, kTriggerColor);
    }
}

void LevelGizmos::addPaths() const {
    for (const Path& path : level.paths) {
        const std::span<const PathPoint> points = slice(level.pathPoints, path.points);
        const auto isClose = [&](const PathPoint& point) {
            return isNear(*this, {point.position, point.position}, 3);
        };
        if (std::ranges::none_of(points, isClose)) continue;
        if (path.kind == PathKind::Timed) {
            forEachPathLine(path, points,
                            [&](glm::vec3 from, glm::vec3 to) { overlay.line(from, to, kTimedPathColor); });
            continue;
        }
        for (const PathPoint& point : points)
            addRing(overlay, point.position + glm::vec3(0, 0.1F, 0), 0.4F, kPatrolColor);
        for (size_t index = path.kind == PathKind::Pace ? 1 : 0; index < points.size(); ++index)
            addLeg(*this, points[(index + points.size() - 1) % points.size()].position,
                   points[index].position);
    }
}

void LevelGizmos::addRooms() const {
    Labels labels(*this);
    const Bounds& whole = level.info().bounds;
    for (const Room& room : level.rooms) {
        // Cells reach from the depths to the sky.
        const bool isEndless = room.bounds.max.y - room.bounds.min.y > 1e9F;
        const Bounds box =
            isEndless ? Bounds{glm::max(room.bounds.min, whole.min), glm::min(room.bounds.max, whole.max)}
                      : room.bounds;
        if (!isNear(*this, box, isEndless ? 1 : 3)) continue;
        addWireBox(overlay, glm::mat4(1), box, kRoomColor);
        labels.add((box.min + box.max) / 2.0F, level.text(room.name), kRoomColor);
    }
}

void LevelGizmos::addNavmesh(const Walker& walker) const {
    const glm::vec3 lift(0, walker.step / 2, 0);
    for (const Range bytes : slice(level.navTiles, walker.tiles)) {
        const NavTileView tile = level.navTile(bytes);
        if (!isNear(*this, tile.header.bounds, 3)) continue;
        tile.forEachTriangle([&](const Triangle& corners, glm::bvec3 onOutline) {
            overlay.surface({corners[0] + lift, corners[1] + lift, corners[2] + lift}, {kNavmeshColor, 0.3F});
            for (int edge = 0; edge < 3; ++edge) {
                if (onOutline[edge])
                    overlay.surfaceLine(corners[edge] + lift, corners[(edge + 1) % 3] + lift,
                                        {kNavmeshColor * 0.3F, 0.6F});
            }
        });
    }
}

void LevelGizmos::addCollision() const {
    const auto isClose = [&](const Bounds& box) { return isNear(*this, box); };
    searchBoxTree(level.placementTree, isClose, [&](uint32_t index) {
        const Placement& placement = level.placements[index];
        for (const Shape& shape : slice(level.shapes, placement.shapes)) {
            const auto point = [&](uint32_t corner) {
                return placement.toWorld * glm::vec4(level.shapePoints[shape.points.first + corner], 1);
            };
            for (const glm::uvec3& corners : slice(level.shapeTriangles, shape.triangles)) {
                for (int edge = 0; edge < 3; ++edge)
                    overlay.surfaceLine(point(corners[edge]), point(corners[(edge + 1) % 3]), kShapeColor);
            }
        }
    });
}

} // namespace kiln
