#pragma once

#include "tools/bake/cache.h"
#include "tools/bake/project.h"
#include "tools/common/chunk_writer.h"

namespace kiln {

/// Where each asset goes in a pack.
struct PackPlan {
    ByteVector tables; ///< All that comes before the assets' bytes.
    std::vector<const Record*> assets;
    std::vector<uint64_t> offsets;

    const FileHeader& header() const { return viewAs<FileHeader>(tables)[0]; }
};

/// Each level comes with what its rooms need, room by room, so that entering one reads one stretch of the
/// disk. `records` are sorted, and hold all that they refer to. Reports names that clash.
PackPlan planPack(std::span<const Record* const> records, const Project& project, Diagnostics& diagnostics);

/// Replaces the pack whole, unless some assets are neither in it nor in the cache, which are then returned.
/// Throws InputError.
std::vector<AssetId> writePack(const PackPlan& plan, const Cache& cache, const std::string& path);

/// Tells a running kiln-play which assets are newer than the pack on disk.
void announceLiveAssets(const PackPlan& plan, const Cache& cache, const std::string& path);

} // namespace kiln
