#pragma once

#include "runtime/world/terrain.h"
#include "tools/common/chunk_writer.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// How finely Recast looks at the ground for one walker.
struct NavGrid {
    static constexpr int kTileCells = 128;

    NavGrid(const SourceWalker& source, const Bounds& marked);

    float tileSize() const { return cell * kTileCells; }
    /// With the margin from which obstacles reach into the tile.
    Bounds reachOf(glm::ivec2 tile) const;

    const SourceWalker& walker;
    Bounds bounds;
    float cell;
    float cellHeight;
    int radiusCells;
    int border;
};

/// One tile in Detour's layout, or nothing if none of it can be walked on. It depends on its arguments alone.
ByteVector buildNavTile(const NavGrid& grid, glm::ivec2 tile, std::span<const Triangle> triangles);

} // namespace kiln
