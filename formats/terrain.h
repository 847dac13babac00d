#pragma once

#include <glm/glm.hpp>

#include "formats/container.h"

// A grid of heights. Sample (column, row) lies at x = column, z = row, and each cell is cut from its lowest
// column and row to its highest.
namespace kiln {

constexpr uint32_t kMaxTerrainSamples = 8193;
constexpr uint32_t kTerrainLayerCount = 5;
/// A tile has this many cells a side. At level n, a cell is 2^n samples wide.
constexpr uint32_t kTileCells = 32;

enum TerrainFlag : uint32_t {
    kTerrainFloatHeights = 1, ///< Otherwise 16 bits, read as 0 to 1.
};

struct TerrainLayer {
    glm::vec3 color{1};       ///< Linear. It multiplies the texture.
    uint32_t texture = kNone; ///< In ASST.
    float tileSize = 0;       ///< The metres after which the texture repeats. 0 if there is no such layer.
};
KILN_ASSERT_LAYOUT(TerrainLayer, 20, color, 0, texture, 12, tileSize, 16);

struct TerrainInfo {
    glm::uvec2 samples{2};
    glm::vec3 origin{0};
    float spacing = 1;
    float heightScale = 1; ///< y = origin.y + heightScale * stored.
    uint32_t flags = 0;
    uint32_t blendMap = kNone; ///< Its channels weigh layers 1 to 4, and layer 0 has the rest.
    uint32_t normalMap = kNone;
    TerrainLayer layers[kTerrainLayerCount];

    glm::uvec2 cells() const { return samples - 1U; }
    glm::uvec2 tilesAt(uint32_t level) const { return (cells() - 1U) / (kTileCells << level) + 1U; }
    /// The last level is one tile.
    uint32_t levelCount() const { return std::bit_width(glm::max(tilesAt(0).x, tilesAt(0).y) - 1) + 1; }
    uint32_t holeRowBytes() const { return (cells().x + 7) / 8; }
    size_t firstTileAt(uint32_t level) const {
        return level == 0 ? 0 : firstTileAt(level - 1) + size_t(tilesAt(level - 1).x) * tilesAt(level - 1).y;
    }
};
KILN_ASSERT_LAYOUT(TerrainInfo, 140, samples, 0, origin, 8, spacing, 20, heightScale, 24, flags, 28, blendMap,
                   32, normalMap, 36, layers, 40);

/// A node of the quadtree. They lie level by level from the finest, and row by row.
struct TerrainTile {
    float lowest = 0;
    float highest = 0;
    float error = 0; ///< The most that its triangles stray from the finest ones.
};
KILN_ASSERT_LAYOUT(TerrainTile, 12, lowest, 0, highest, 4, error, 8);

constexpr ChunkId<TerrainInfo> kTerrainChunk{fourCc("TERR")};
constexpr ChunkId<TerrainTile> kTerrainTileChunk{fourCc("TTIL")};
constexpr ChunkId<std::byte> kHeightChunk{fourCc("THGT")};
constexpr ChunkId<uint8_t> kHoleChunk{fourCc("THOL")};

/// A terrain, read in place.
struct TerrainView {
    float sample(glm::uvec2 at) const {
        const size_t index = size_t(at.y) * info.samples.x + at.x;
        const float stored = info.flags & kTerrainFloatHeights
                                 ? viewAs<float>(heights)[index]
                                 : float(viewAs<uint16_t>(heights)[index]) / 65535;
        return info.origin.y + info.heightScale * stored;
    }
    glm::vec3 position(glm::uvec2 at) const {
        return {info.origin.x + float(at.x) * info.spacing, sample(at),
                info.origin.z + float(at.y) * info.spacing};
    }
    bool isHole(glm::uvec2 cell) const {
        return !holes.empty() && (holes[size_t(cell.y) * info.holeRowBytes() + cell.x / 8] >> cell.x % 8 & 1);
    }
    const TerrainTile& tile(uint32_t level, glm::uvec2 at) const {
        return tiles[info.firstTileAt(level) + size_t(at.y) * info.tilesAt(level).x + at.x];
    }

    TerrainInfo info;
    std::span<const TerrainTile> tiles;
    Bytes heights;
    std::span<const uint8_t> holes; ///< Empty, or a bit for each cell.
};

} // namespace kiln
