#pragma once

#include "runtime/assets/asset_file.h"
#include "runtime/assets/asset_finder.h"

namespace kiln {

using ContentStamp = std::optional<FileStamp>;

struct ContentRequest {
    /// Differs after the content has changed.
    ContentStamp stamp() const { return FileStamp::of(path); }

    std::filesystem::path path;
    bool mayChange = true;
};

/// A verified model, texture or level, and what keeps it in memory.
class Content {
public:
    static Result<std::unique_ptr<Content>> open(const ContentRequest& request);

    ContentStamp stamp; ///< From before it was opened.
    ChunkFile shown;
    std::string title;
    AssetFinder* finder = nullptr;

private:
    AssetFile file_;
};

} // namespace kiln
