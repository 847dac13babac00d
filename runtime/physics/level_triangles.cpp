#include "runtime/physics/level_triangles.h"

#include <glm/gtc/matrix_inverse.hpp>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

bool mayTouch(const Triangle& corners, const Bounds& box) {
    return overlaps(box, {glm::min(corners[0], glm::min(corners[1], corners[2])),
                          glm::max(corners[0], glm::max(corners[1], corners[2]))});
}

} // namespace

void forEachTriangle(const TerrainView& terrain, const Bounds& box, TriangleVisitor visit) {
    const TerrainInfo& info = terrain.info;
    if (!overlaps(box, terrainBounds(terrain))) return;
    const auto cellAt = [&](glm::vec3 point) {
        const glm::vec2 cell = glm::vec2(point.x - info.origin.x, point.z - info.origin.z) / info.spacing;
        return glm::uvec2(glm::clamp(cell, glm::vec2(0), glm::vec2(info.cells() - 1U)));
    };
    const glm::uvec2 low = cellAt(box.min);
    const glm::uvec2 high = cellAt(box.max);
    for (uint32_t row = low.y; row <= high.y; ++row) {
        for (uint32_t column = low.x; column <= high.x; ++column) {
            if (terrain.isHole({column, row})) continue;
            uint32_t number = 2 * (row * info.samples.x + column);
            for (const Triangle& corners : cellTriangles(terrain, {column, row})) {
                if (mayTouch(corners, box)) visit(corners, number);
                ++number;
            }
        }
    }
}

void forEachTriangle(const LevelView& level, Range shapes, const glm::mat4& toWorld, const Bounds& box,
                     TriangleVisitor visit) {
    const Bounds local = transformBounds(glm::affineInverse(toWorld), box);
    for (const Shape& shape : slice(level.shapes, shapes)) {
        const std::span<const glm::vec3> points = slice(level.shapePoints, shape.points);
        searchBoxTree(
            slice(level.shapeTrees, shape.nodes), [&](const Bounds& node) { return overlaps(node, local); },
            [&](uint32_t triangle) {
                const glm::uvec3 at = level.shapeTriangles[shape.triangles.first + triangle];
                if (!mayTouch({points[at.x], points[at.y], points[at.z]}, local)) return;
                visit({transformPoint(toWorld, points[at.x]), transformPoint(toWorld, points[at.y]),
                       transformPoint(toWorld, points[at.z])},
                      shape.triangles.first + triangle);
            });
    }
}

} // namespace kiln
