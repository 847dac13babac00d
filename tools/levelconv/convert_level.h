#pragma once

#include "tools/common/asset_collector.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// Checks a level and bakes it. Every error is reported before it throws ErrorsReported.
ByteVector buildLevel(LevelSource& source, AssetBaker& baker, Conversion& conversion);

ByteVector convertLevel(const std::string& path, AssetBaker& baker, Conversion& conversion);

} // namespace kiln
