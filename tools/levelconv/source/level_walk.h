#pragma once

#include "tools/levelconv/source/expansion.h"

namespace kiln {

/// Hears what a level stores. An entity is announced before its values; the level's settings have the id
/// "settings".
struct LevelListener {
    std::function<void(std::string_view id, uint32_t type, const SourceLine& line)> onEntity;
    RecordWriter::Listener onValue;
};

/// Checks every name, value and reference of a level and its prefabs, without the slow work of baking it.
/// Returns the old names that it met.
std::vector<Rename> walkLevel(LevelSource& level, AssetBaker& baker, Conversion& conversion,
                              const LevelListener& listener = {});

} // namespace kiln
