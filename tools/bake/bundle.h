#pragma once

#include "tools/bake/bake.h"

namespace kiln {

/// Fills a folder that a player can unpack anywhere and start: kiln-play under the game's name, the pack, the
/// libraries that a desktop may lack, and the licences of those and of the system's fonts in the pack.
/// Returns the program's path. Throws InputError.
std::string writeBundle(const std::string& folder, const std::string& pack, const BakeResult& baked);

} // namespace kiln
