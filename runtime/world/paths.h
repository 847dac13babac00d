#pragma once

#include "formats/level.h"

namespace kiln {

/// Where a timed path is, `seconds` after the level began. `points` are the path's own.
Transform sampleTimedPath(const Path& path, std::span<const PathPoint> points, double seconds);

} // namespace kiln
