#include "runtime/audio/opus_reader.h"

#include <opus/opus_multistream.h>

#include <algorithm>

namespace kiln {
namespace {

/// A packet leans on those before it, by about half as much for each one further back.
constexpr uint32_t kSettlingPackets = 16;

size_t stateByteCount(uint32_t maxChannels) {
    // A stream for each channel takes more room than any layout with pairs.
    return size_t(opus_multistream_decoder_get_size(int(maxChannels), 0));
}

OpusMSDecoder* decoderIn(std::vector<std::max_align_t>& state) {
    return reinterpret_cast<OpusMSDecoder*>(state.data());
}

} // namespace

OpusReader::OpusReader(uint32_t maxChannels)
    : state_(stateByteCount(maxChannels) / sizeof(std::max_align_t) + 1),
      decoded_(size_t(kOpusPacketFrames) * maxChannels) {}

void OpusReader::start(const SoundView& sound) {
    assert(size_t(kOpusPacketFrames) * sound.info.channelCount <= decoded_.size());
    sound_ = sound;
    nextPacket_ = 0;
    damaged_ = false;
    const OpusLayout layout = opusLayout(sound.info.channelCount);
    opus_multistream_decoder_init(decoderIn(state_), kOpusRate, int(sound.info.channelCount),
                                  layout.streamCount, layout.pairCount, layout.mapping);
}

void OpusReader::read(int64_t frame, std::span<float> out) {
    const size_t channels = sound_.info.channelCount;
    auto at = size_t(frame + sound_.info.leadIn);
    while (!out.empty()) {
        decodeThrough(uint32_t(at / kOpusPacketFrames));
        const size_t skipped = at % kOpusPacketFrames;
        const size_t count = std::min(out.size(), (kOpusPacketFrames - skipped) * channels);
        std::copy_n(&decoded_[skipped * channels], count, out.data());
        out = out.subspan(count);
        at += count / channels;
    }
}

void OpusReader::decodeThrough(uint32_t packet) {
    if (packet + 1 < nextPacket_ || packet > nextPacket_ + kSettlingPackets) {
        opus_multistream_decoder_ctl(decoderIn(state_), OPUS_RESET_STATE);
        nextPacket_ = packet - std::min(packet, kSettlingPackets);
    }
    while (nextPacket_ <= packet) decodeNext();
}

void OpusReader::decodeNext() {
    const Bytes packet = sound_.packet(nextPacket_++);
    const int frames =
        opus_multistream_decode_float(decoderIn(state_), reinterpret_cast<const uint8_t*>(packet.data()),
                                      int(packet.size()), decoded_.data(), kOpusPacketFrames, 0);
    if (frames == int(kOpusPacketFrames)) return;
    damaged_ = true;
    std::ranges::fill(decoded_, 0.0F);
}

} // namespace kiln
