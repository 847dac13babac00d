#pragma once

#include "formats/level_view.h"
#include "runtime/core/function_ref.h"
#include "runtime/world/terrain.h"

// The collision triangles in a box, read in place. Some just outside it may come too.
namespace kiln {

/// Whether a point lies over the triangle, looking along `axis`.
inline bool liesWithin(const Triangle& corners, glm::vec3 point, glm::vec3 axis) {
    int sides = 0;
    for (size_t at = 0; at < 3; ++at) {
        const float side =
            glm::dot(glm::cross(corners[(at + 1) % 3] - corners[at], point - corners[at]), axis);
        sides |= int(side > 0) | int(side < 0) << 1;
    }
    return sides != 3;
}

/// Gets the corners, and a number that no other triangle of the same thing has.
using TriangleVisitor = FunctionRef<void(const Triangle&, uint32_t)>;

void forEachTriangle(const TerrainView& terrain, const Bounds& box, TriangleVisitor visit);

/// `box` and the corners are in the space that `toWorld` leads to.
void forEachTriangle(const LevelView& level, Range shapes, const glm::mat4& toWorld, const Bounds& box,
                     TriangleVisitor visit);

} // namespace kiln
