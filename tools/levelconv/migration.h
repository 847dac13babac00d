#pragma once

#include <map>

#include "tools/common/diagnostics.h"

namespace kiln {

/// The rewriting of old class, field and enum names in levels and prefab files.
struct Migration {
    struct File {
        std::string before;
        std::string after;
    };

    /// Writes every file beside its original before it replaces any. Throws InputError.
    void apply() const;

    std::vector<std::string> changes; ///< A line each, for people.
    std::map<std::string, File> files;
};

/// The levels and prefab files in a folder, or the one file that `path` is.
std::vector<std::string> findLevelFiles(const std::string& path);

/// `paths` are levels, prefab files, and folders to look for those in. A value that no longer fits its class
/// gives a warning, and stays as it is.
Migration planMigration(std::span<const std::string> paths, Diagnostics& diagnostics);

} // namespace kiln
