#pragma once

#include "formats/container.h"

namespace kiln {

/// Another baked file that this one uses. It lies whole in ADAT, or else in the pack under its name.
struct AssetEntry {
    Name name;
    FileKind kind{};
    uint32_t reserved = 0;
    uint64_t offset = 0; ///< Bytes into ADAT; a multiple of 16.
    uint64_t size = 0;   ///< 0 if it is not embedded.

    bool embedded() const { return size > 0; }
};
KILN_ASSERT_LAYOUT(AssetEntry, 40, name, 0, kind, 16, reserved, 20, offset, 24, size, 32);

constexpr ChunkId<AssetEntry> kAssetChunk{fourCc("ASST")};
constexpr ChunkId<std::byte> kAssetDataChunk{fourCc("ADAT")};
/// The one chunk of a data file, whose bytes Kiln does not interpret.
constexpr ChunkId<std::byte> kDataChunk{fourCc("DATA")};

/// `data` is the ADAT chunk of the file that lists `entry`.
Result<ChunkFile> openEmbedded(const AssetEntry& entry, Bytes data);

} // namespace kiln
