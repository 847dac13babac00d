#pragma once

#include <string>

namespace kiln {

/// Fills a folder that a player can unpack anywhere and start: kiln-play under the game's name, the pack, the
/// libraries that a desktop may lack, and their licences. Returns the program's path. Throws InputError.
std::string writeBundle(const std::string& folder, const std::string& pack, const std::string& title);

} // namespace kiln
