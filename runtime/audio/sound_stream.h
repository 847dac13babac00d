#pragma once

#include "runtime/audio/opus_reader.h"

namespace kiln {

/// Turns a baked sound into float frames, reading it in place. Only constructors allocate, so a voice can
/// keep one stream for every sound that it plays. Streams share nothing, and each may have its own thread.
class SoundStream {
public:
    /// Gives no frames until start().
    explicit SoundStream(uint32_t maxChannels);
    explicit SoundStream(const SoundView& sound);

    /// Goes to the first frame of `sound`, looping if it has a loop. Its bytes must outlive the reading.
    /// Returns false, and changes nothing, if it has more channels than this stream has room for.
    bool start(const SoundView& sound);

    /// Writes as many whole interleaved frames as fit, and returns how many: fewer only at the sound's end.
    size_t read(std::span<float> out);

    /// Makes `frame` the next one read. From the loop's end on, the sound plays out.
    void seek(uint32_t frame);

    /// When off, the sound plays through the loop's end to its own. A seam that has begun is finished first,
    /// and so the loop plays once more.
    void setLooping(bool looping) { looping_ = looping && sound_.info.loops(); }

    const SoundInfo& info() const { return sound_.info; }
    uint32_t position() const { return position_; }
    bool finished() const { return position_ == sound_.info.frameCount; }
    /// Whether a part of the sound could not be decoded, and was read as silence.
    bool damaged() const { return sound_.info.encoding == SoundEncoding::Opus && opus_.damaged(); }

private:
    uint32_t seamStart() const { return sound_.info.loopEnd - sound_.info.seamFrames; }
    size_t readStretch(std::span<float> out);
    void decode(std::span<float> out);
    void blendSeam();

    SoundView sound_;
    OpusReader opus_;
    std::vector<float> seam_;
    std::vector<float> beforeLoop_;
    uint32_t position_ = 0;
    bool looping_ = false;
    bool inSeam_ = false;
};

} // namespace kiln
