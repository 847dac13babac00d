#pragma once

#include "formats/container.h"

namespace kiln {

constexpr uint32_t kMaxSoundChannels = 8;
constexpr uint32_t kMinSampleRate = 4000;
constexpr uint32_t kMaxSampleRate = 384000;
constexpr uint32_t kMaxSoundSeconds = 3600;

constexpr uint32_t kOpusRate = 48000;
constexpr uint32_t kOpusPacketFrames = 960;
constexpr uint32_t kMaxOpusPacketBytes = 8192;
/// Every turn of an Opus loop costs a seek, so a shorter one would be dear to play.
constexpr uint32_t kMinOpusLoopFrames = 4800;
constexpr uint32_t kMaxSeamFrames = 240;

enum class SoundEncoding : uint32_t { Pcm16, Opus };

/// A frame is one sample for each channel. Channels are in WAV's order.
struct SoundInfo {
    SoundEncoding encoding{};
    uint32_t channelCount = 0;
    uint32_t sampleRate = 0;
    uint32_t frameCount = 0;
    uint32_t loopStart = 0;
    uint32_t loopEnd = 0;    ///< One past the loop's last frame; 0 if there is no loop.
    uint32_t leadIn = 0;     ///< Opus: the decoded frames that come before frame 0.
    uint32_t seamFrames = 0; ///< Opus: the loop's last frames fade into as many from before its start.

    bool loops() const { return loopEnd > 0; }
    double seconds() const { return double(frameCount) / sampleRate; }
};
KILN_ASSERT_LAYOUT(SoundInfo, 32, encoding, 0, channelCount, 4, sampleRate, 8, frameCount, 12, loopStart, 16,
                   loopEnd, 20, leadIn, 24, seamFrames, 28);

constexpr ChunkId<SoundInfo> kSoundInfoChunk{fourCc("SINF")};
constexpr ChunkId<int16_t> kPcmChunk{fourCc("SPCM")};
/// Where each packet starts in SOPU, and last where the chunk ends.
constexpr ChunkId<uint32_t> kSeekChunk{fourCc("SEEK")};
constexpr ChunkId<std::byte> kOpusChunk{fourCc("SOPU")};

/// How channels are dealt to Opus's streams: left and right pairs share one, and the others have their own.
struct OpusLayout {
    int streamCount = 0;
    int pairCount = 0;
    uint8_t mapping[kMaxSoundChannels]{};
};

constexpr OpusLayout opusLayout(uint32_t channelCount) {
    constexpr OpusLayout kLayouts[] = {{1, 0, {0}},
                                       {1, 1, {0, 1}},
                                       {2, 1, {0, 1, 2}},
                                       {2, 2, {0, 1, 2, 3}},
                                       {3, 2, {0, 1, 4, 2, 3}},
                                       {4, 2, {0, 1, 4, 5, 2, 3}},
                                       {5, 2, {0, 1, 4, 5, 6, 2, 3}},
                                       {5, 3, {0, 1, 6, 7, 2, 3, 4, 5}}};
    return kLayouts[channelCount - 1];
}

/// Which speakers the channels feed, as the bits of an extensible WAV header.
constexpr uint32_t speakerMask(uint32_t channelCount) {
    constexpr uint32_t kMasks[] = {0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};
    return kMasks[channelCount - 1];
}

constexpr std::string_view soundEncodingName(SoundEncoding encoding) {
    return encoding == SoundEncoding::Opus ? "Opus" : "PCM";
}

constexpr float kMaxCueVolume = 4;
constexpr float kMinCuePitch = 0.125F;
constexpr float kMaxCuePitch = 8;
constexpr uint32_t kMaxCuePriority = 255;

struct Interval {
    float least = 1;
    float most = 1;
};
KILN_ASSERT_LAYOUT(Interval, 8, least, 0, most, 4);

/// Cues whose volume a player sets together. Banks share a category by its name.
struct SoundCategory {
    Name name;
    float volume = 1; ///< Scales this bank's cues in the category.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(SoundCategory, 24, name, 0, volume, 16, reserved, 20);

enum class VariationOrder : uint32_t {
    Random,   ///< By weight.
    NoRepeat, ///< By weight, but never the one before.
    Sequence,
};

constexpr std::string_view kVariationOrderNames[] = {"random", "no-repeat", "sequence"};

enum CueFlag : uint32_t {
    kCuePositional = 1, ///< It is heard from a place in the world.
};

/// What a game asks to play.
struct Cue {
    Name name;
    Range variations;
    uint32_t category = 0;
    uint32_t flags = 0;
    VariationOrder order = VariationOrder::NoRepeat;
    uint32_t priority = 128; ///< When voices run out, the higher one plays.
    uint32_t maxVoices = 0;  ///< Of this cue at once; 0 for no limit of its own.
    uint32_t reserved = 0;
    Interval volume;         ///< A factor on the samples, drawn for each play.
    Interval pitch;          ///< A factor on the speed, drawn for each play.
    Interval distance{0, 0}; ///< If positional: at full volume within the least, and silent beyond the most.
};
KILN_ASSERT_LAYOUT(Cue, 72, name, 0, variations, 16, category, 24, flags, 28, order, 32, priority, 36,
                   maxVoices, 40, reserved, 44, volume, 48, pitch, 56, distance, 64);

struct CueVariation {
    uint32_t sound = 0; ///< In ASST.
    float weight = 1;
};
KILN_ASSERT_LAYOUT(CueVariation, 8, sound, 0, weight, 4);

constexpr ChunkId<SoundCategory> kCategoryChunk{fourCc("CATG")};
/// Sorted by the hash of the name.
constexpr ChunkId<Cue> kCueChunk{fourCc("CUES")};
constexpr ChunkId<CueVariation> kVariationChunk{fourCc("CVAR")};

} // namespace kiln
