#include "tools/soundconv/builder/opus_builder.h"

#include <opus/opus_multistream.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "tools/soundconv/builder/resampler.h"

namespace kiln {
namespace {

constexpr uint32_t kDefaultKilobitsPerChannel = 64;
constexpr uint32_t kLeastKilobitsPerChannel = 6;
constexpr uint32_t kMostKilobitsPerChannel = 256;
/// Below this, Opus's speech mode is the better one for speech. Above, it would only blur the wave's shape.
constexpr uint32_t kMusicKilobitsPerChannel = 32;
/// The 80 ms coded on each side of a looping sound, so that the codec has settled at the loop's ends.
constexpr uint32_t kLoopMarginFrames = 3840;

using Encoder = std::unique_ptr<OpusMSEncoder, void (*)(OpusMSEncoder*)>;

int checkOpus(int result) {
    if (result < 0) throw std::runtime_error(fmt::format("Opus failed ({})", opus_strerror(result)));
    return result;
}

uint32_t toOpusFrames(int64_t frames, const SourceSound& sound) {
    return uint32_t((frames * kOpusRate + sound.sampleRate / 2) / sound.sampleRate);
}

/// The lead-in is a copy of the loop's end. A seam can reach back into it only if frame 0 follows on from it.
bool introMatchesLoopEnd(const SourceSound& sound) {
    constexpr float kTolerance = 0.002F;
    const auto intro = std::span(sound.samples).first(size_t(sound.loop->start) * sound.channelCount);
    const auto ending =
        std::span(sound.samples).subspan(size_t(sound.loop->length()) * sound.channelCount, intro.size());
    return std::ranges::equal(intro, ending, [](float a, float b) { return std::abs(a - b) < kTolerance; });
}

uint32_t chooseBitrate(const SourceSound& sound, std::optional<uint32_t> wanted) {
    const uint32_t least = kLeastKilobitsPerChannel * sound.channelCount;
    const uint32_t most = kMostKilobitsPerChannel * sound.channelCount;
    if (wanted && (*wanted < least || *wanted > most)) {
        throw InputError({sound.file}, "Opus cannot code its channels at {} kbit/s; set bitrate to {} to {}",
                         *wanted, least, most);
    }
    return wanted.value_or(kDefaultKilobitsPerChannel * sound.channelCount);
}

Encoder createEncoder(uint32_t channelCount, uint32_t kilobits) {
    const OpusLayout layout = opusLayout(channelCount);
    int error = OPUS_OK;
    Encoder encoder(
        opus_multistream_encoder_create(kOpusRate, int(channelCount), layout.streamCount, layout.pairCount,
                                        layout.mapping, OPUS_APPLICATION_AUDIO, &error),
        opus_multistream_encoder_destroy);
    checkOpus(error);
    const auto set = [&](int request, int value) {
        checkOpus(opus_multistream_encoder_ctl(encoder.get(), request, value));
    };
    set(OPUS_SET_BITRATE_REQUEST, int(kilobits) * 1000);
    set(OPUS_SET_COMPLEXITY_REQUEST, 10);
    set(OPUS_SET_VBR_CONSTRAINT_REQUEST, 0);
    if (kilobits >= kMusicKilobitsPerChannel * channelCount) set(OPUS_SET_SIGNAL_REQUEST, OPUS_SIGNAL_MUSIC);
    return encoder;
}

uint32_t delayOf(const Encoder& encoder) {
    opus_int32 frames = 0;
    checkOpus(opus_multistream_encoder_ctl(encoder.get(), OPUS_GET_LOOKAHEAD_REQUEST, &frames));
    return uint32_t(frames);
}

void appendPacket(ByteVector& packets, const Encoder& encoder, std::span<const float> frames) {
    std::byte packet[kMaxOpusPacketBytes];
    const int size = checkOpus(opus_multistream_encode_float(
        encoder.get(), frames.data(), kOpusPacketFrames, reinterpret_cast<uint8_t*>(packet), sizeof packet));
    packets.insert(packets.end(), packet, packet + size);
}

} // namespace

SoundInfo describeAsOpus(const SourceSound& sound) {
    SoundInfo info{SoundEncoding::Opus, sound.channelCount, kOpusRate,
                   std::max(toOpusFrames(sound.frameCount(), sound), 1U)};
    if (!sound.loop) return info;
    // Rounding the length, not each end, keeps the loop's period within half a frame.
    const uint32_t length = toOpusFrames(sound.loop->length(), sound);
    const uint32_t latestStart = info.frameCount - length;
    info.loopStart = sound.loop->end == sound.frameCount()
                         ? latestStart
                         : std::min(toOpusFrames(sound.loop->start, sound), latestStart);
    info.loopEnd = info.loopStart + length;
    const bool fitsWhole = info.loopStart >= kMaxSeamFrames || introMatchesLoopEnd(sound);
    info.seamFrames = fitsWhole ? kMaxSeamFrames : info.loopStart;
    return info;
}

ByteVector buildOpusSound(const SourceSound& sound, std::optional<uint32_t> bitrate, Conversion& conversion) {
    SoundInfo info = describeAsOpus(sound);
    const Encoder encoder = createEncoder(sound.channelCount, chooseBitrate(sound, bitrate));
    const uint32_t margin = info.loops() ? kLoopMarginFrames : 0;
    info.leadIn = margin + delayOf(encoder);
    const size_t packetCount =
        (info.leadIn + info.frameCount + margin + kOpusPacketFrames - 1) / kOpusPacketFrames;

    Resampler resampler(sound, kOpusRate, margin);
    std::vector<float> frames(size_t(kOpusPacketFrames) * sound.channelCount);
    std::vector<uint32_t> seekTable{0};
    ByteVector packets;
    for (size_t packet = 0; packet < packetCount; ++packet) {
        conversion.progress.update("Encoding Opus", packet, packetCount);
        resampler.read(frames);
        appendPacket(packets, encoder, frames);
        seekTable.push_back(uint32_t(packets.size()));
    }

    ChunkWriter writer(FileKind::Sound);
    writer.add(kSoundInfoChunk, {&info, 1});
    writer.add(kSeekChunk, seekTable);
    writer.add(kOpusChunk, packets);
    return writer.finish();
}

} // namespace kiln
