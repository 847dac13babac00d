#pragma once

#include <vector>

#include "formats/level.h"

// Simple shapes as triangles, counter-clockwise from outside.
namespace kiln {

struct Triangles {
    std::vector<glm::vec3> points;
    std::vector<glm::uvec3> corners;
};

/// `outline` runs counter-clockwise seen from above.
Triangles makePrism(std::span<const glm::vec2> outline, float bottom, float top);

/// A box, or the smallest sphere, capsule or cylinder that reaches all sides of one.
Triangles makePrimitive(ShapeKind kind, const Bounds& box);

/// The convex hull, of at most 70 of the points.
Triangles makeHull(std::span<const glm::vec3> points);

} // namespace kiln
