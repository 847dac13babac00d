#pragma once

#include "formats/asset_table.h"

// A pack is a table of assets, and an index to it. ADAT comes last, and the pack's checksum stops before it,
// since each asset has its own.
namespace kiln {

struct PackInfo {
    Name title;
    uint32_t startLevel = kNone; ///< In PLVL.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(PackInfo, 24, title, 0, startLevel, 16, reserved, 20);

/// A hash table with linear probing. It has a power of two of slots, and at least half are empty.
struct PackSlot {
    uint32_t check = 0;     ///< The low half of the name's hash.
    uint32_t asset = kNone; ///< kNone if the slot is empty.
};
KILN_ASSERT_LAYOUT(PackSlot, 8, check, 0, asset, 4);

constexpr size_t firstPackSlot(uint64_t nameHash, size_t slotCount) {
    return (nameHash * 0x9e3779b97f4a7c15 >> 32) & (slotCount - 1);
}

struct PackLevel {
    Name name; ///< Its file's name, without folder or extension.
    uint32_t asset = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(PackLevel, 24, name, 0, asset, 16, reserved, 20);

constexpr ChunkId<PackInfo> kPackInfoChunk{fourCc("PINF")};
constexpr ChunkId<PackSlot> kPackSlotChunk{fourCc("PIDX")};
/// Each asset's own, so that the pack's checksum stands for all of its content.
constexpr ChunkId<uint64_t> kPackChecksumChunk{fourCc("PSUM")};
constexpr ChunkId<PackLevel> kPackLevelChunk{fourCc("PLVL")};

/// A pack, read in place.
struct PackView {
    /// Takes the same time for any pack. Use the result once the checksum or the verifier has passed.
    static Result<PackView> open(const ChunkFile& file);

    std::string_view text(const Name& name) const {
        return {strings.data() + name.text.first, name.text.count};
    }
    /// The index of an asset, or kNone.
    uint32_t find(uint64_t nameHash) const;

    PackInfo info;
    std::span<const char> strings;
    std::span<const AssetEntry> assets; ///< In the order of their bytes. Equal ones share those.
    std::span<const uint64_t> checksums;
    std::span<const PackSlot> slots;
    std::span<const PackLevel> levels;
    Bytes assetBytes;
};

/// While it watches, kiln-bake lists the assets that are newer than a pack in a data file beside it.
constexpr std::string_view kLiveSuffix = ".live";

struct LiveAsset {
    uint64_t nameHash = 0;
    Range path; ///< In STRS: the baked file, in the cache.
};
KILN_ASSERT_LAYOUT(LiveAsset, 16, nameHash, 0, path, 8);

constexpr ChunkId<uint64_t> kLivePackChunk{fourCc("LPAK")}; ///< The checksum of the pack that it amends.
constexpr ChunkId<LiveAsset> kLiveAssetChunk{fourCc("LAST")};

} // namespace kiln
