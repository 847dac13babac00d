#pragma once

#include <vector>

#include "formats/container.h"

namespace kiln {

/// Lays out a baked file. It fills in the entries' offsets. The last entry may be larger than its payload, if
/// the caller writes the rest after what is returned.
std::vector<std::byte> assembleFile(FileKind kind, std::span<const ChunkEntry> entries,
                                    std::span<const Bytes> payloads);

} // namespace kiln
