#include "tools/soundconv/builder/resampler.h"

#include <soxr.h>

namespace kiln {
namespace {

constexpr size_t kInputBlockFrames = 4096;
/// Beyond this, what lies outside the sound cannot colour the loop's end.
constexpr double kReachSeconds = 0.08;

void checkSoxr(soxr_error_t error) {
    if (error != nullptr) throw std::runtime_error(fmt::format("resampling failed ({})", error));
}

soxr_t createConverter(const SourceSound& sound, uint32_t rate) {
    // 20-bit quality. The next one up picks its instructions, and so its last bits, by the processor.
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
    const soxr_runtime_spec_t oneThread = soxr_runtime_spec(1);
    soxr_error_t error = nullptr;
    soxr_t converter =
        soxr_create(sound.sampleRate, rate, sound.channelCount, &error, nullptr, &quality, &oneThread);
    checkSoxr(error);
    return converter;
}

} // namespace

Resampler::Resampler(const SourceSound& sound, uint32_t rate, uint32_t leadIn)
    : sound_(sound),
      converter_(createConverter(sound, rate), soxr_delete),
      // A second is a whole number of frames at both rates, so frame 0 falls on frame 0.
      nextFrame_(-int64_t(sound.sampleRate)),
      block_(kInputBlockFrames * sound.channelCount) {
    assert(leadIn <= rate);
    std::vector<float> skipped(size_t(rate - leadIn) * sound.channelCount);
    read(skipped);
}

void Resampler::read(std::span<float> out) {
    const size_t channels = sound_.channelCount;
    while (!out.empty()) {
        if (unread_.empty()) refill();
        size_t taken = 0;
        size_t given = 0;
        checkSoxr(soxr_process(converter_.get(), unread_.data(), unread_.size() / channels, &taken,
                               out.data(), out.size() / channels, &given));
        unread_ = unread_.subspan(taken * channels);
        out = out.subspan(given * channels);
    }
}

void Resampler::refill() {
    const size_t channels = sound_.channelCount;
    for (size_t at = 0; at < block_.size(); at += channels) {
        const std::optional<int64_t> frame = frameHeardAt(nextFrame_++);
        for (size_t channel = 0; channel < channels; ++channel) {
            block_[at + channel] = frame ? sound_.sample(*frame, channel) : 0;
        }
    }
    unread_ = block_;
}

std::optional<int64_t> Resampler::frameHeardAt(int64_t frame) const {
    if (frame >= 0 && frame < sound_.frameCount()) return frame;
    if (!sound_.loop) return std::nullopt;
    const Loop loop = *sound_.loop;
    const int64_t gap = frame < 0 ? loop.start : sound_.frameCount() - loop.end;
    if (gap > sound_.framesIn(kReachSeconds)) return std::nullopt;
    return loop.start + ((frame - loop.start) % loop.length() + loop.length()) % loop.length();
}

} // namespace kiln
