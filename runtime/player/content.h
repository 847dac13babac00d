#pragma once

#include "runtime/assets/pack.h"

namespace kiln {

using ContentStamp = std::array<std::optional<FileStamp>, 2>;

struct ContentRequest {
    /// Differs after the content has changed.
    ContentStamp stamp() const { return {FileStamp::of(path), FileStamp::of(livePath)}; }

    std::filesystem::path path;
    bool mayChange = true;
    std::string level; ///< In a pack. With neither this nor `asset`, the one that it starts with.
    std::string asset;
    std::filesystem::path livePath = path.native() + std::string(kLiveSuffix);
};

/// Something that can be shown, and what keeps it in memory.
class Content {
public:
    static Result<std::unique_ptr<Content>> open(const ContentRequest& request);

    /// Null unless it lies in one.
    Pack* pack() { return finder != nullptr ? &pack_ : nullptr; }

    ContentStamp stamp; ///< From before it was opened.
    ChunkFile shown;
    std::string title;
    AssetFinder* finder = nullptr;

private:
    Result<ChunkFile> openAlone(const ContentRequest& request);
    Result<ChunkFile> openInPack(const ContentRequest& request);

    AssetFile file_;
    Pack pack_;
};

} // namespace kiln
