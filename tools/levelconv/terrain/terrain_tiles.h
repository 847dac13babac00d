#pragma once

#include <vector>

#include "formats/terrain.h"

namespace kiln {

/// The quadtree of a terrain that has its heights already.
std::vector<TerrainTile> buildTerrainTiles(const TerrainView& terrain);

} // namespace kiln
