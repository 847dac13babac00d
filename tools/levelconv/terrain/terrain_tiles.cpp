#include "tools/levelconv/terrain/terrain_tiles.h"

#include <cstring>

#include "tools/common/parallel.h"

namespace kiln {
namespace {

TerrainTile measureFinest(const TerrainView& terrain, glm::uvec2 tile) {
    const glm::uvec2 first = tile * kTileCells;
    const glm::uvec2 last = glm::min(first + kTileCells, terrain.info.cells());
    TerrainTile measured{terrain.sample(first), terrain.sample(first)};
    for (uint32_t row = first.y; row <= last.y; ++row) {
        for (uint32_t column = first.x; column <= last.x; ++column) {
            const float height = terrain.sample({column, row});
            measured.lowest = std::min(measured.lowest, height);
            measured.highest = std::max(measured.highest, height);
        }
    }
    return measured;
}

/// How far the samples from `low` to `high`, `step` apart, lie from the two triangles between those corners.
float cellError(const TerrainView& terrain, glm::uvec2 low, glm::uvec2 high, uint32_t step) {
    const float first = terrain.sample(low);
    const float last = terrain.sample(high);
    const float sides[] = {terrain.sample({low.x, high.y}), terrain.sample({high.x, low.y})};
    float error = 0;
    for (uint32_t row = low.y; row <= high.y; row += step) {
        for (uint32_t column = low.x; column <= high.x; column += step) {
            const glm::vec2 share = glm::vec2(column - low.x, row - low.y) / glm::vec2(high - low);
            const float side = sides[int(share.x >= share.y)];
            const float flat = first + (side - first) * std::max(share.x, share.y) +
                               (last - side) * std::min(share.x, share.y);
            error = std::max(error, std::abs(terrain.sample({column, row}) - flat));
        }
    }
    return error;
}

TerrainTile mergeChildren(const TerrainView& terrain, uint32_t level, glm::uvec2 tile) {
    TerrainTile measured = terrain.tile(level - 1, tile * 2U);
    for (uint32_t quarter = 1; quarter < 4; ++quarter) {
        const TerrainTile& child =
            terrain.tile(level - 1, glm::min(tile * 2U + glm::uvec2(quarter & 1, quarter >> 1),
                                             terrain.info.tilesAt(level - 1) - 1U));
        measured = {std::min(measured.lowest, child.lowest), std::max(measured.highest, child.highest),
                    std::max(measured.error, child.error)};
    }
    return measured;
}

TerrainTile measureCoarse(const TerrainView& terrain, uint32_t level, glm::uvec2 tile) {
    TerrainTile measured = mergeChildren(terrain, level, tile);
    const float childError = measured.error;
    const uint32_t step = 1 << level;
    const glm::uvec2 first = tile * (kTileCells << level);
    const glm::uvec2 last = glm::min(first + (kTileCells << level), terrain.info.cells());
    for (uint32_t row = first.y; row < last.y; row += step) {
        for (uint32_t column = first.x; column < last.x; column += step) {
            const glm::uvec2 low(column, row);
            const glm::uvec2 high = glm::min(low + step, last);
            // A whole cell is made of its children's triangles, so their corners bound it. A cut one is not.
            const float error = high == low + step ? childError + cellError(terrain, low, high, step / 2)
                                                   : cellError(terrain, low, high, 1);
            measured.error = std::max(measured.error, error);
        }
    }
    return measured;
}

/// Calls `visit(level, place, tile)` for those that hold any of the samples, the finest first.
template <class Visit>
void forEachTileOver(const TerrainInfo& info, std::span<TerrainTile> tiles, glm::uvec2 first, glm::uvec2 last,
                     Visit visit) {
    for (uint32_t level = 0; level < info.levelCount(); ++level) {
        const glm::uvec2 count = info.tilesAt(level);
        const glm::uvec2 low = (glm::max(first, 1U) - 1U) / (kTileCells << level);
        const glm::uvec2 high = glm::min(last / (kTileCells << level), count - 1U);
        for (uint32_t row = low.y; row <= high.y; ++row) {
            for (uint32_t column = low.x; column <= high.x; ++column)
                visit(level, glm::uvec2(column, row),
                      tiles[info.firstTileAt(level) + size_t(row) * count.x + column]);
        }
    }
}

} // namespace

void updateTerrainBounds(const TerrainView& terrain, std::span<TerrainTile> tiles, glm::uvec2 first,
                         glm::uvec2 last) {
    forEachTileOver(terrain.info, tiles, first, last,
                    [&](uint32_t level, glm::uvec2 place, TerrainTile& tile) {
                        const TerrainTile measured =
                            level == 0 ? measureFinest(terrain, place) : mergeChildren(terrain, level, place);
                        tile = {measured.lowest, measured.highest, tile.error};
                    });
}

void updateTerrainErrors(const TerrainView& terrain, std::span<TerrainTile> tiles, glm::uvec2 first,
                         glm::uvec2 last) {
    forEachTileOver(terrain.info, tiles, first, last,
                    [&](uint32_t level, glm::uvec2 place, TerrainTile& tile) {
                        if (level > 0) tile = measureCoarse(terrain, level, place);
                    });
}

std::vector<TerrainTile> buildTerrainTiles(const TerrainView& terrain) {
    const TerrainInfo& info = terrain.info;
    std::vector<TerrainTile> tiles(info.firstTileAt(info.levelCount()));
    for (uint32_t level = 0; level < info.levelCount(); ++level) {
        const glm::uvec2 count = info.tilesAt(level);
        parallelFor(count.y, [&](size_t row) {
            // Each thread has its own, since every sample reads it and the caller's stack is being written.
            const TerrainView growing{info, tiles, terrain.heights};
            for (uint32_t column = 0; column < count.x; ++column) {
                tiles[info.firstTileAt(level) + row * count.x + column] =
                    level == 0 ? measureFinest(growing, {column, row})
                               : measureCoarse(growing, level, {column, row});
            }
        });
    }
    return tiles;
}

std::vector<TerrainTile> rebuildTerrainTiles(const TerrainView& terrain, const TerrainView& earlier) {
    const TerrainInfo& info = terrain.info;
    const auto scaleOf = [](const TerrainInfo& own) {
        return std::tuple(own.samples, own.flags, own.origin.y, own.heightScale);
    };
    if (scaleOf(info) != scaleOf(earlier.info)) return buildTerrainTiles(terrain);
    const size_t rowSize = terrain.heights.size() / info.samples.y;
    const size_t sampleSize = rowSize / info.samples.x;
    glm::uvec2 first = info.samples;
    glm::uvec2 last(0);
    for (uint32_t row = 0; row < info.samples.y; ++row) {
        const Bytes now = terrain.heights.subspan(row * rowSize, rowSize);
        const Bytes before = earlier.heights.subspan(row * rowSize, rowSize);
        if (std::memcmp(now.data(), before.data(), rowSize) == 0) continue;
        const auto start = size_t(std::ranges::mismatch(now, before).in1 - now.begin());
        const auto end = size_t(now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first);
        first = glm::min(first, {start / sampleSize, row});
        last = glm::max(last, {(end - 1) / sampleSize, row});
    }
    std::vector<TerrainTile> tiles(earlier.tiles.begin(), earlier.tiles.end());
    if (first.y > last.y) return tiles;
    // That uses every core.
    if (4 * uint64_t{last.x - first.x} * (last.y - first.y) > uint64_t{info.samples.x} * info.samples.y)
        return buildTerrainTiles(terrain);
    updateTerrainBounds({info, tiles, terrain.heights}, tiles, first, last);
    updateTerrainErrors({info, tiles, terrain.heights}, tiles, first, last);
    return tiles;
}

} // namespace kiln
