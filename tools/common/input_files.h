#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <unordered_map>

#include "runtime/core/mapped_file.h"
#include "tools/common/digest.h"

namespace kiln {

/// Finds files as people name them. It remembers folders, or looking for 10,000 absent settings files in
/// one would take quadratic time.
class FileFinder {
public:
    /// The file that a person meant by `written`, taken from `folder`: backslashes count as slashes, and
    /// letter case is ignored where nothing matches exactly.
    std::optional<std::filesystem::path> find(const std::filesystem::path& folder, std::string_view written);

private:
    struct Listing {
        std::optional<FileStamp> stamp;
        std::unordered_map<std::string, std::string> byFoldedName;
    };

    std::optional<std::filesystem::path> findEntry(const std::filesystem::path& folder,
                                                   const std::filesystem::path& name);

    std::unordered_map<std::string, Listing> listings_;
};

/// How a converter reaches the disk, so that every file that it depends on is recorded.
class InputFiles {
public:
    struct Search {
        auto operator<=>(const Search&) const = default;

        std::string folder;
        std::string written;
        std::string found; ///< Empty if there was none.
    };

    /// Throws InputError.
    MappedFile read(const std::filesystem::path& path);
    /// As FileFinder::find.
    std::optional<std::filesystem::path> find(const std::filesystem::path& folder, std::string_view written);

    const std::set<std::filesystem::path>& filesRead() const { return read_; }
    const std::set<std::filesystem::path>& filesNotFound() const { return notFound_; }
    const std::set<Search>& searches() const { return searches_; }

    /// If set, files are copied and hashed as they are read, so that a change in mid-conversion cannot get a
    /// result filed under content that it did not come from.
    std::optional<std::set<std::pair<std::string, Digest>>> contents;
    /// Paths that stand for the output of another program, and where that really is. They are not recorded.
    std::map<std::filesystem::path, std::filesystem::path> standIns;
    std::shared_ptr<FileFinder> finder = std::make_shared<FileFinder>();

private:
    std::set<std::filesystem::path> read_;
    std::set<std::filesystem::path> notFound_;
    std::set<Search> searches_;
};

} // namespace kiln
