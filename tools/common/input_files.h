#pragma once

#include <filesystem>
#include <set>

#include "runtime/core/mapped_file.h"

namespace kiln {

/// How a converter reaches the disk, so that every file that it depends on is recorded.
class InputFiles {
public:
    /// Throws InputError.
    MappedFile read(const std::filesystem::path& path);

    /// The file that a person meant by `written`, taken from `folder`: backslashes count as slashes, and
    /// letter case is ignored where nothing matches exactly.
    std::optional<std::filesystem::path> find(const std::filesystem::path& folder, std::string_view written);

    const std::set<std::filesystem::path>& filesRead() const { return read_; }
    const std::set<std::filesystem::path>& filesNotFound() const { return notFound_; }

    /// A rule for Make or Ninja that makes `output` depend on every file read.
    std::string depfile(const std::filesystem::path& output) const;

private:
    std::set<std::filesystem::path> read_;
    std::set<std::filesystem::path> notFound_;
};

} // namespace kiln
