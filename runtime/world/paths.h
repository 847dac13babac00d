#pragma once

#include <functional>

#include "formats/level.h"

namespace kiln {

/// Where a timed path is, `seconds` after the level began. `points` are the path's own.
Transform sampleTimedPath(const Path& path, std::span<const PathPoint> points, double seconds);

/// Short lines that follow a timed path, for drawing it.
void forEachPathLine(const Path& path, std::span<const PathPoint> points,
                     const std::function<void(glm::vec3, glm::vec3)>& visit);

} // namespace kiln
