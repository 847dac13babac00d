#pragma once

#include "formats/navmesh.h"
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

/// A box that blocks the way, holds a gate or changes the cost of its ground.
struct NavVolume {
    /// Whether an upright box may reach into it. With a negative half size, whether that lies wholly inside.
    bool reaches(glm::vec3 point, glm::vec3 halfSize) const;

    Bounds bounds;
    glm::vec3 middle{0};
    glm::vec3 half{0};
    glm::mat3 toOwnAxes{1};
    uint32_t area = kGroundNavArea;
    uint32_t gate = kNone;
    uint32_t blocks = 0;
};

struct NavLink {
    glm::vec3 from{0};
    glm::vec3 to{0};
    uint32_t kind = kNavJump;
    uint32_t bothWays = 0;
};

/// What reaches into one tile. The records have no padding, so that they can be hashed.
struct NavTileContent {
    std::vector<Triangle> triangles;
    std::vector<NavVolume> volumes;
    std::vector<NavLink> links;
};

/// One tile in Detour's layout, or nothing if none of it can be walked on. It depends on its arguments alone.
ByteVector buildNavTile(const NavGrid& grid, glm::ivec2 tile, const NavTileContent& content);

} // namespace kiln
