#include "runtime/audio/sound_stream.h"

#include "runtime/audio/samples.h"

namespace kiln {

SoundStream::SoundStream(uint32_t maxChannels)
    : opus_(maxChannels), seam_(size_t(kMaxSeamFrames) * maxChannels), beforeLoop_(seam_.size()) {}

SoundStream::SoundStream(const SoundView& sound) : SoundStream(sound.info.channelCount) {
    start(sound);
}

bool SoundStream::start(const SoundView& sound) {
    if (sound.info.channelCount > seam_.size() / kMaxSeamFrames) return false;
    sound_ = sound;
    if (sound.info.encoding == SoundEncoding::Opus) opus_.start(sound);
    setLooping(true);
    seek(0);
    return true;
}

void SoundStream::seek(uint32_t frame) {
    position_ = std::min(frame, sound_.info.frameCount);
    inSeam_ = false;
}

size_t SoundStream::read(std::span<float> out) {
    const size_t channels = sound_.info.channelCount;
    size_t frames = 0;
    while (!finished() && (frames + 1) * channels <= out.size()) {
        frames += readStretch(out.subspan(frames * channels));
    }
    return frames;
}

/// Reads as far as the next of the seam, the loop's end and the sound's end.
size_t SoundStream::readStretch(std::span<float> out) {
    const SoundInfo& info = sound_.info;
    const size_t channels = info.channelCount;
    const bool turns = inSeam_ || (looping_ && position_ < info.loopEnd);
    if (turns && !inSeam_ && position_ >= seamStart()) blendSeam();

    const uint32_t turnsAt = inSeam_ ? info.loopEnd : seamStart();
    const size_t frames =
        std::min<size_t>(out.size() / channels, (turns ? turnsAt : info.frameCount) - position_);
    if (inSeam_) {
        std::copy_n(&seam_[(position_ - seamStart()) * channels], frames * channels, out.data());
    } else {
        decode(out.first(frames * channels));
    }
    position_ += uint32_t(frames);
    if (turns && position_ == info.loopEnd) seek(info.loopStart);
    return frames;
}

void SoundStream::decode(std::span<float> out) {
    if (sound_.info.encoding == SoundEncoding::Opus) {
        opus_.read(position_, out);
        return;
    }
    const size_t first = size_t(position_) * sound_.info.channelCount;
    std::ranges::transform(sound_.samples.subspan(first, out.size()), out.begin(), fromPcm16);
}

/// A lossy codec errs differently at a loop's two ends, and resampling can leave them half a frame apart, so
/// a plain cut would tick. Fading before the cut, not after it, keeps an attack on the loop's first frame.
void SoundStream::blendSeam() {
    const SoundInfo& info = sound_.info;
    const size_t count = size_t(info.seamFrames) * info.channelCount;
    const std::span<float> seam(seam_.data(), count);
    const std::span<float> beforeLoop(beforeLoop_.data(), count);
    opus_.read(seamStart(), seam);
    opus_.read(int64_t(info.loopStart) - info.seamFrames, beforeLoop);
    crossfade(seam, beforeLoop, info.channelCount, seam);
    inSeam_ = true;
}

} // namespace kiln
