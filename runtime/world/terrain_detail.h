#pragma once

#include "runtime/core/function_ref.h"
#include "runtime/world/terrain.h"

namespace kiln {

/// A tile to draw as a grid of 32 by 32 cells.
struct TerrainPatch {
    /// The sample under a vertex of the grid. Along an edge with a coarser neighbour, vertices move onto that
    /// neighbour's, which leaves no crack. The vertex shader does the same.
    glm::uvec2 sampleAt(const TerrainInfo& info, glm::uvec2 vertex) const;

    glm::uvec2 firstSample{0};
    uint32_t level = 0;
    glm::uvec4 edgeLevels{0}; ///< Toward -x, +x, -z and +z: the coarser of its own and its neighbour's.
    Bounds bounds;
};

/// Chooses the levels of detail for one viewpoint.
class TerrainDetail {
public:
    /// A tile is split while its error, seen from `eye`, is more than `tolerance` radians.
    TerrainDetail(const TerrainView& terrain, glm::vec3 eye, float tolerance);

    /// Calls `visit` for each patch in a box that `wanted` accepts.
    void forEachPatch(FunctionRef<bool(const Bounds&)> wanted,
                      FunctionRef<void(const TerrainPatch&)> visit) const;

private:
    bool splits(uint32_t level, glm::uvec2 tile) const;
    uint32_t levelBeside(uint32_t level, glm::uvec2 tile, glm::ivec2 direction) const;

    const TerrainView& terrain_;
    glm::vec3 eye_;
    float tolerance_;
    float altitude_; ///< Above the highest point.
};

} // namespace kiln
