#pragma once

#include "formats/terrain.h"
#include "tools/common/asset_collector.h"
#include "tools/levelconv/nav_tile_cache.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// For editors, which bake a level over and over.
struct LevelOptions {
    NavTileCache* navTiles = nullptr;
    /// A level with errors is then fit only for its paths, NavMesh and AirSpace, and may fail the verifier.
    bool finishesWithErrors = false;
    const Heightmap* heights = nullptr;          ///< In place of the terrain's file.
    std::optional<TerrainView> earlierTerrain{}; ///< Its tiles are kept wherever the heights are the same.
};

/// Checks a level and bakes it. Every error is reported before it throws ErrorsReported.
ByteVector buildLevel(LevelSource& source, AssetBaker& baker, Conversion& conversion,
                      const LevelOptions& options = {});

ByteVector convertLevel(const std::string& path, AssetBaker& baker, Conversion& conversion);

} // namespace kiln
