#include "tools/soundconv/source_sound.h"

#include <algorithm>
#include <cmath>

namespace kiln {

SourceSound::SourceSound(std::string path, int64_t rate, int64_t channels)
    : file(std::move(path)), sampleRate(uint32_t(rate)), channelCount(uint32_t(channels)) {
    if (rate < kMinSampleRate || rate > kMaxSampleRate) {
        throw InputError({file}, "its sample rate is {} Hz; export it at {} to {} Hz", rate, kMinSampleRate,
                         kMaxSampleRate);
    }
    if (channels < 1 || channels > kMaxSoundChannels) {
        throw InputError({file}, "it has {} channels; export it with 1 to {}", channels, kMaxSoundChannels);
    }
}

int64_t SourceSound::framesIn(double seconds) const {
    return std::llround(seconds * sampleRate);
}

std::span<float> SourceSound::frames(int64_t first, int64_t count) {
    return std::span(samples).subspan(size_t(first) * channelCount, size_t(count) * channelCount);
}

void SourceSound::checkLength(double count) const {
    const size_t mostSeconds =
        std::min<size_t>(kMaxSoundSeconds, kMaxSourceSamples / channelCount / sampleRate);
    if (count <= double(mostSeconds * sampleRate)) return;
    throw InputError({file},
                     "it lasts over {} seconds, the limit for its rate and channels; split it, or export it "
                     "again if it should be shorter",
                     mostSeconds);
}

void SourceSound::append(std::span<const float> more) {
    checkLength(double(samples.size() + more.size()) / channelCount);
    samples.insert(samples.end(), more.begin(), more.end());
}

} // namespace kiln
