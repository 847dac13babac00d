#include "tools/soundconv/builder/sound_builder.h"

#include <algorithm>
#include <cmath>

#include "runtime/audio/samples.h"
#include "tools/common/text.h"
#include "tools/soundconv/builder/loops.h"
#include "tools/soundconv/builder/opus_builder.h"

namespace kiln {
namespace {

constexpr double kLongestPcmSeconds = 5;

SoundEncoding chooseEncoding(const SourceSound& sound, const SoundSettings& settings) {
    if (settings.encoding == EncodingChoice::Pcm) return SoundEncoding::Pcm16;
    const SoundInfo opus = describeAsOpus(sound);
    const bool loopTooShort = sound.loop && opus.loopEnd - opus.loopStart < kMinOpusLoopFrames;
    if (settings.encoding == EncodingChoice::Opus || settings.bitrate) {
        if (!loopTooShort) return SoundEncoding::Opus;
        throw InputError({sound.file}, R"(its loop is under the {} s that Opus needs; set encoding="pcm")",
                         double(kMinOpusLoopFrames) / kOpusRate);
    }
    const bool isShort = sound.frameCount() <= sound.framesIn(kLongestPcmSeconds);
    return isShort || loopTooShort ? SoundEncoding::Pcm16 : SoundEncoding::Opus;
}

void warnOfClick(const SourceSound& sound, SoundEncoding encoding, Diagnostics& diagnostics) {
    const bool seamHidesIt =
        encoding == SoundEncoding::Opus && describeAsOpus(sound).loopStart >= kMaxSeamFrames;
    if (seamHidesIt || !loopClicks(sound)) return;
    diagnostics.add(Severity::Warning, {sound.file},
                    "the wave jumps where its loop turns, which will click; move the loop points, or set "
                    R"(loop-crossfade="0.01" to smooth it or "0" to keep it)");
}

std::vector<int16_t> roundToPcm(const SourceSound& sound, Diagnostics& diagnostics) {
    std::vector<int16_t> samples(sound.samples.size());
    std::ranges::transform(sound.samples, samples.begin(), toPcm16);
    const size_t clipped =
        std::ranges::count_if(sound.samples, [](float sample) { return std::abs(sample) > 1; });
    if (clipped > 0) {
        diagnostics.add(Severity::Warning, {sound.file},
                        R"(16-bit PCM clips {} over full scale; set peak="0" to scale the sound down)",
                        counted(clipped, "sample"));
    }
    if (!std::ranges::equal(sound.samples, samples, {}, {}, fromPcm16)) {
        diagnostics.add(Severity::Changed, {sound.file}, "samples rounded to 16 bits");
    }
    return samples;
}

ByteVector buildPcmSound(const SourceSound& sound, Diagnostics& diagnostics) {
    const Loop loop = sound.loop.value_or(Loop{});
    const SoundInfo info{SoundEncoding::Pcm16,         sound.channelCount,   sound.sampleRate,
                         uint32_t(sound.frameCount()), uint32_t(loop.start), uint32_t(loop.end)};
    const std::vector<int16_t> samples = roundToPcm(sound, diagnostics);
    ChunkWriter writer(FileKind::Sound);
    writer.add(kSoundInfoChunk, {&info, 1});
    writer.add(kPcmChunk, samples);
    return writer.finish();
}

} // namespace

ByteVector buildSound(const SourceSound& sound, const SoundSettings& settings, Conversion& conversion) {
    const SoundEncoding encoding = chooseEncoding(sound, settings);
    if (sound.loop && !settings.loopCrossfade) warnOfClick(sound, encoding, conversion.diagnostics);
    if (encoding == SoundEncoding::Pcm16) return buildPcmSound(sound, conversion.diagnostics);
    if (sound.sampleRate != kOpusRate) {
        conversion.diagnostics.add(Severity::Changed, {sound.file}, "{} at {} Hz resampled to Opus's {} Hz",
                                   counted(size_t(sound.frameCount()), "frame"), sound.sampleRate, kOpusRate);
    }
    return buildOpusSound(sound, settings.bitrate, conversion);
}

} // namespace kiln
