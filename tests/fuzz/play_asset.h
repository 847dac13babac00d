#pragma once

#include "runtime/assets/asset_finder.h"

namespace kiln::fuzz {

/// Does with a verified file what a game or chunkdump would, short of drawing it. `finder` may be null.
void playAsset(const ChunkFile& file, AssetFinder* finder);

} // namespace kiln::fuzz
