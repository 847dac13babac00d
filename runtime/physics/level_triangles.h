#pragma once

#include "formats/level_view.h"
#include "runtime/core/function_ref.h"
#include "runtime/world/terrain.h"

// The collision triangles in a box, read in place. Some just outside it may come too.
namespace kiln {

/// Gets the corners, and a number that no other triangle of the same thing has.
using TriangleVisitor = FunctionRef<void(const Triangle&, uint32_t)>;

void forEachTriangle(const TerrainView& terrain, const Bounds& box, TriangleVisitor visit);

/// `box` and the corners are in the space that `toWorld` leads to.
void forEachTriangle(const LevelView& level, Range shapes, const glm::mat4& toWorld, const Bounds& box,
                     TriangleVisitor visit);

} // namespace kiln
