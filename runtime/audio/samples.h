#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace kiln {

constexpr float kPcmFullScale = 32768;

constexpr float fromPcm16(int16_t sample) {
    return float(sample) / kPcmFullScale;
}

/// Rounds to the nearest step, and clips at full scale.
inline int16_t toPcm16(float sample) {
    return int16_t(std::lrint(std::clamp(sample * kPcmFullScale, -kPcmFullScale, kPcmFullScale - 1)));
}

/// A weight that rises from 0 to 1 over `count` frames, and is flat at both ends.
constexpr float fadeWeight(size_t frame, size_t count) {
    const float t = (float(frame) + 0.5F) / float(count);
    return t * t * (3 - 2 * t);
}

/// Sets `out` to start as `from` and end as `to`. It may be either of them.
inline void crossfade(std::span<const float> from, std::span<const float> to, size_t channelCount,
                      std::span<float> out) {
    for (size_t at = 0; at < out.size(); ++at) {
        out[at] = from[at] + (to[at] - from[at]) * fadeWeight(at / channelCount, out.size() / channelCount);
    }
}

} // namespace kiln
