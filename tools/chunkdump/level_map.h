#pragma once

#include "formats/level_view.h"
#include "runtime/assets/asset_finder.h"
#include "tools/textureconv/image.h"

namespace kiln {

/// The level from above, with +X to the right and +Z down. `longestSide` is in pixels, without the legend.
Image drawLevelMap(const LevelView& level, int longestSide, uint32_t walker, AssetFinder* finder = nullptr);

} // namespace kiln
