#pragma once

#include "tools/modelconv/source/source_model.h"

namespace kiln {

enum class KeyInterpolation { Linear, Step, CubicSpline };

struct KeyedTrack {
    TrackKind kind{};
    uint32_t target = 0;
    KeyInterpolation interpolation{};
    std::vector<double> times;
    /// A rotation is x, y, z, w. A cubic spline has three for each time: slope in, value, slope out.
    std::vector<glm::vec4> values;
};

/// A clip from time 0 to the last key. Throws InputError if a track's times are broken.
SourceClip makeKeyedClip(std::string name, const Place& place, std::vector<KeyedTrack> tracks);

} // namespace kiln
