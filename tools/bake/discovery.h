#pragma once

#include "tools/bake/source_tree.h"

namespace kiln {

/// What the files of a project are, before any has been converted.
struct Discovery {
    std::vector<AssetId> documents; ///< Levels, banks, effects, and what the project says to keep.
    std::vector<AssetId> media;     ///< Models, sounds, and what the project's own converters take.
    /// Images and descriptions. One that another asset reads, as a level reads its heightmap, is only a part
    /// of that.
    std::vector<AssetId> parts;
    /// Prefabs, settings and XML of no known kind, which mean something only if an asset reads them.
    std::vector<const FileState*> others;
};

Discovery discoverAssets(const Project& project, SourceTree& tree);

/// Warns of an unread XML file that looks like a mistake.
void checkUnreadXml(const FileState& file, Diagnostics& diagnostics);

} // namespace kiln
