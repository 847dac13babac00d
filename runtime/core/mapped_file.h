#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <memory>
#include <optional>

#include "formats/layout.h"
#include "formats/result.h"

namespace kiln {

/// A file's bytes in memory, page-aligned. Moving it keeps views of them valid.
class MappedFile {
public:
    enum class Mode {
        Map,  ///< Costs nothing until read. Kiln's tools replace files whole, which leaves a mapping intact.
        Copy, ///< For files that another program may overwrite in place while they are in use.
    };

    static Result<MappedFile> open(const std::filesystem::path& path, Mode mode = Mode::Map);

    Bytes bytes() const { return {memory_.get(), memory_.get_deleter().size}; }

    /// Maps every page in one call, which is quicker than a fault for each.
    void prefault() const;

private:
    struct Unmap {
        void operator()(std::byte* memory) const;
        size_t size;
    };

    std::unique_ptr<std::byte, Unmap> memory_{nullptr, Unmap{0}};
};

/// Differs after a file has been changed or replaced.
struct FileStamp {
    static std::optional<FileStamp> of(const std::filesystem::path& path);
    static FileStamp of(const struct stat& status);
    bool operator==(const FileStamp&) const = default;

    uint64_t inode = 0;
    int64_t size = 0;
    int64_t changedNanoseconds = 0;
    int64_t modifiedNanoseconds = 0;
};

} // namespace kiln
