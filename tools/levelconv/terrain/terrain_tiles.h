#pragma once

#include <vector>

#include "formats/terrain.h"

namespace kiln {

/// The quadtree of a terrain that has its heights already.
std::vector<TerrainTile> buildTerrainTiles(const TerrainView& terrain);
/// The same, but it measures only where the two differ.
std::vector<TerrainTile> rebuildTerrainTiles(const TerrainView& terrain, const TerrainView& earlier);

// For an editor that has changed the samples from `first` to `last`. `tiles` are the terrain's own.
/// The tiles' lowest and highest, which is all that queries need.
void updateTerrainBounds(const TerrainView& terrain, std::span<TerrainTile> tiles, glm::uvec2 first,
                         glm::uvec2 last);
/// Their errors, once their bounds are right.
void updateTerrainErrors(const TerrainView& terrain, std::span<TerrainTile> tiles, glm::uvec2 first,
                         glm::uvec2 last);

} // namespace kiln
