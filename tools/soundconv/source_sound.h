#pragma once

#include "formats/sound.h"
#include "tools/common/diagnostics.h"

namespace kiln {

/// Over all channels: an hour of stereo at 48 kHz, or a little more.
constexpr size_t kMaxSourceSamples = 350'000'000;

/// In frames. `end` is one past the last.
struct Loop {
    int64_t start = 0;
    int64_t end = 0;

    int64_t length() const { return end - start; }
};

/// A sound as every importer gives it.
struct SourceSound {
    /// Throws InputError for a rate or a number of channels that Kiln does not take.
    SourceSound(std::string path, int64_t rate, int64_t channels);

    int64_t frameCount() const { return int64_t(samples.size() / channelCount); }
    int64_t framesIn(double seconds) const;
    std::span<float> frames(int64_t first, int64_t count);
    float sample(int64_t frame, size_t channel) const {
        return samples[size_t(frame) * channelCount + channel];
    }

    /// Throws InputError if a sound like this one would be too long with `count` frames.
    void checkLength(double count) const;
    /// Adds whole frames, under the same limit.
    void append(std::span<const float> more);

    std::string file;
    uint32_t sampleRate = 0;
    uint32_t channelCount = 0;
    std::vector<float> samples; ///< Interleaved, in WAV's order of channels. Full scale is 1.
    std::optional<Loop> loop;   ///< As the file has it, which may be outside the sound.
};

/// Whether this is the low-frequency channel of 5.1, 6.1 or 7.1.
constexpr bool isBassChannel(size_t channel, size_t channelCount) {
    return channelCount >= 6 && channel == 3;
}

} // namespace kiln
