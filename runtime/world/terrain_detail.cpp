#include "runtime/world/terrain_detail.h"

namespace kiln {

glm::uvec2 TerrainPatch::sampleAt(const TerrainInfo& info, glm::uvec2 vertex) const {
    const glm::uvec2 exact = firstSample + (vertex << level);
    glm::uvec2 sample = exact;
    for (int axis = 0; axis < 2; ++axis) {
        const int along = 1 - axis;
        if (vertex[axis] % kTileCells != 0 || exact[along] >= info.cells()[along]) continue;
        const uint32_t shift = edgeLevels[axis * 2 + int(vertex[axis] / kTileCells)];
        sample[along] = exact[along] >> shift << shift;
    }
    return glm::min(sample, info.cells());
}

TerrainDetail::TerrainDetail(const TerrainView& terrain, glm::vec3 eye, float tolerance)
    : terrain_(terrain), eye_(eye), tolerance_(tolerance), altitude_(eye.y - terrainBounds(terrain).max.y) {}

bool TerrainDetail::splits(uint32_t level, glm::uvec2 tile) const {
    if (level == 0) return false;
    const Bounds box = tileBounds(terrain_, level, tile);
    const glm::vec3 gap = eye_ - glm::clamp(eye_, box.min, box.max);
    // These limits ignore the tile's own heights. That keeps neighbours within four levels of each other, so
    // a tile's corners are always vertices of its neighbours.
    const float reach = std::max(glm::length(glm::vec2(gap.x, gap.z)), altitude_);
    const float size = float(kTileCells << level) * terrain_.info.spacing;
    return reach < size ||
           (reach < 8 * size && terrain_.tile(level, tile).error > tolerance_ * glm::length(gap));
}

uint32_t TerrainDetail::levelBeside(uint32_t level, glm::uvec2 tile, glm::ivec2 direction) const {
    const glm::uvec2 neighbour = tile + glm::uvec2(direction);
    if (glm::any(glm::greaterThanEqual(neighbour, terrain_.info.tilesAt(level)))) return level;
    uint32_t found = terrain_.info.levelCount() - 1;
    while (found > level && splits(found, neighbour >> (found - level))) --found;
    return found;
}

void TerrainDetail::forEachPatch(FunctionRef<bool(const Bounds&)> wanted,
                                 FunctionRef<void(const TerrainPatch&)> visit) const {
    const auto descend = [&](const auto& self, uint32_t level, glm::uvec2 tile) -> void {
        if (glm::any(glm::greaterThanEqual(tile, terrain_.info.tilesAt(level)))) return;
        const Bounds bounds = tileBounds(terrain_, level, tile);
        if (!wanted(bounds)) return;
        if (splits(level, tile)) {
            for (uint32_t child = 0; child < 4; ++child)
                self(self, level - 1, tile * 2U + glm::uvec2(child & 1, child >> 1));
            return;
        }
        visit({tile * (kTileCells << level),
               level,
               {levelBeside(level, tile, {-1, 0}), levelBeside(level, tile, {1, 0}),
                levelBeside(level, tile, {0, -1}), levelBeside(level, tile, {0, 1})},
               bounds});
    };
    descend(descend, terrain_.info.levelCount() - 1, {0, 0});
}

} // namespace kiln
