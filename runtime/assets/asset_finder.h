#pragma once

#include "formats/asset_table.h"

namespace kiln {

/// Where assets that are not embedded are found: a pack.
class AssetFinder {
public:
    virtual ~AssetFinder() = default;
    /// The file has passed its checksum, and lasts as long as the finder.
    virtual Result<ChunkFile> find(uint64_t nameHash) = 0;
    /// Whether these bytes lie in a file that it has mapped read-only.
    virtual bool isMapped(Bytes) const { return false; }
};

/// `data` is the ADAT chunk of the file that lists `entry`. `finder` may be null.
inline Result<ChunkFile> openAsset(const AssetEntry& entry, Bytes data, AssetFinder* finder) {
    return entry.embedded() || finder == nullptr ? openEmbedded(entry, data) : finder->find(entry.name.hash);
}

} // namespace kiln
