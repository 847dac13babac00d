#pragma once

#include "formats/sound.h"
#include "tools/common/conversion.h"

namespace kiln {

enum class EncodingChoice { Auto, Pcm, Opus };

/// What a settings file and the command line may hold, so that the two agree.
namespace sound_limits {
constexpr uint32_t kLastFrame = kMaxSampleRate * kMaxSoundSeconds;
constexpr double kLongestCrossfade = 10;
constexpr uint32_t kLowestBitrate = 6;
constexpr uint32_t kHighestBitrate = 2048;
constexpr double kQuietestTarget = -60;
} // namespace sound_limits

/// In the order of EncodingChoice.
std::vector<std::string> encodingChoiceNames();

/// How one sound is baked. What is absent takes its default.
struct SoundSettings {
    /// Why these cannot hold together, as "what is wrong; what to do".
    std::vector<std::string> conflicts() const;
    /// Takes what `other` sets, and drops what would conflict with that.
    void overrideWith(const SoundSettings& other);

    bool hasLoopPoints() const { return loopStart || loopEnd; }
    bool describesRaw() const { return rawRate || rawChannels || rawType; }

    std::optional<bool> loop;
    std::optional<uint32_t> loopStart;   ///< In the source's frames.
    std::optional<uint32_t> loopEnd;     ///< One past the last.
    std::optional<double> loopCrossfade; ///< Seconds.
    std::optional<EncodingChoice> encoding;
    std::optional<uint32_t> bitrate; ///< Kilobits a second, for all channels.
    std::optional<double> loudness;  ///< LUFS.
    std::optional<double> peak;      ///< Decibels from full scale.
    std::optional<bool> mono;
    std::optional<uint32_t> rawRate;
    std::optional<uint32_t> rawChannels;
    std::optional<size_t> rawType; ///< Among rawTypeNames().
    std::optional<std::filesystem::path> soundFont;
};

/// Reports every error in the file, and then throws ErrorsReported if there was one.
SoundSettings readSoundSettings(const std::string& file, Conversion& conversion);

} // namespace kiln
