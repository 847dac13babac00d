#pragma once

#include "formats/level_view.h"
#include "runtime/assets/asset_finder.h"
#include "tools/chunkdump/export.h"

namespace kiln {

/// Every mesh at its finest level, with normals and the first UV set.
std::string exportObj(const PosedModel& posed);

/// The terrain's finest triangles, then every entity's and scattered model as it was saved.
std::string exportObj(const LevelView& level, const std::string& file, AssetFinder* finder = nullptr);

} // namespace kiln
