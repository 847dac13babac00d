#pragma once

#include <atomic>
#include <map>

#include "tools/common/chunk_writer.h"
#include "tools/common/digest.h"

namespace kiln {

/// Navmesh tiles by all that they were made from. An editor keeps one, and hands it to one build at a time,
/// so that an edit rebuilds only the tiles that it touches.
struct NavTileCache {
    std::map<Digest, ByteVector> tiles; ///< Those of the last build.
    size_t rebuilt = 0;                 ///< In the last build.
    /// Another thread may set this. The build then throws ErrorsReported, with no message.
    const std::atomic<bool>* stop = nullptr;
};

} // namespace kiln
