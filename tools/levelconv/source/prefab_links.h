#pragma once

#include "tools/common/asset_collector.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

struct PrefabUse {
    size_t entityCount = 0; ///< In the level, with every prefab expanded.
    std::vector<const SourcePrefab*> unused;
    std::vector<const SourcePrefab*> spawnable; ///< Those that a game cannot spawn are reported and left out.
};

/// Points each entity at its prefab, and makes prefabs of scenes. What is unknown or would go round in a
/// circle is reported and left unlinked.
PrefabUse linkPrefabs(LevelSource& level, AssetCollector& assets, Diagnostics& diagnostics);

} // namespace kiln
