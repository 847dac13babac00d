#pragma once

#include <array>
#include <optional>

#include "formats/mesh.h"
#include "formats/terrain.h"

// Questions about a terrain. The answers come from the triangles of its finest level.
namespace kiln {

using Triangle = std::array<glm::vec3, 3>;

struct Surface {
    float height = 0;
    glm::vec3 normal{0, 1, 0};
};

/// The ground at (x, z). Nothing over a hole, or beyond the edge.
std::optional<Surface> terrainSurface(const TerrainView& terrain, glm::vec2 point);

/// The same as if the holes were filled.
std::optional<Surface> terrainSurfaceIgnoringHoles(const TerrainView& terrain, glm::vec2 point);

/// Both triangles of a cell, counter-clockwise from above.
std::array<Triangle, 2> cellTriangles(const TerrainView& terrain, glm::uvec2 cell);

Bounds tileBounds(const TerrainView& terrain, uint32_t level, glm::uvec2 tile);

inline Bounds terrainBounds(const TerrainView& terrain) {
    return tileBounds(terrain, terrain.info.levelCount() - 1, {0, 0});
}

} // namespace kiln
