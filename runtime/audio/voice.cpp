#include "runtime/audio/voice.h"

#include <AL/al.h>
#include <AL/alext.h>

#include "runtime/audio/samples.h"

namespace kiln {
namespace {

constexpr float kBufferSeconds = 0.05F;
/// OpenAL slides to a new gain over one period of the device.
constexpr double kReleaseSeconds = 0.06;
constexpr size_t kFadeInFrames = 240;
/// Nearer than this a sound spreads over both ears, so that it does not flick from one to the other.
constexpr float kSourceRadius = 0.5F;
constexpr float kHighestGain = 16;

/// How much of each channel goes to the left and to the right.
std::array<glm::vec2, kMaxSoundChannels> stereoWeights(uint32_t channelCount) {
    if (channelCount == 1) return {glm::vec2(1)};
    constexpr float kHalf = 0.70710678F;
    constexpr glm::vec2 kSpeakers[] = {{1, 0}, {0, 1}, {kHalf, kHalf}, {0, 0},     {kHalf, 0}, {0, kHalf},
                                       {1, 0}, {0, 1}, {0.5F, 0.5F},   {kHalf, 0}, {0, kHalf}};
    std::array<glm::vec2, kMaxSoundChannels> weights{};
    size_t channel = 0;
    for (uint32_t speaker = 0; speaker < std::size(kSpeakers); ++speaker) {
        if ((speakerMask(channelCount) >> speaker & 1) != 0) weights[channel++] = kSpeakers[speaker];
    }
    return weights;
}

/// OpenAL places only mono sounds, and would play any other mono one at a lower level than the artist's.
void mixDown(std::span<const float> in, uint32_t channelCount, bool toMono, bool fadesIn,
             std::span<float> out) {
    const auto weights = stereoWeights(channelCount);
    for (size_t frame = 0; frame < in.size() / channelCount; ++frame) {
        glm::vec2 sum(0);
        for (size_t channel = 0; channel < channelCount; ++channel)
            sum += weights[channel] * in[frame * channelCount + channel];
        if (fadesIn && frame < kFadeInFrames) sum *= fadeWeight(frame, kFadeInFrames);
        if (toMono) {
            out[frame] = (sum.x + sum.y) / 2;
        } else {
            out[2 * frame] = sum.x;
            out[2 * frame + 1] = sum.y;
        }
    }
}

} // namespace

Voice::Voice() {
    alGenSources(1, &source_);
    alGenBuffers(ALsizei(buffers_.size()), buffers_.data());
    alSourcef(source_, AL_ROLLOFF_FACTOR, 0);
    alSourcef(source_, AL_MAX_GAIN, kHighestGain);
}

Voice::~Voice() {
    alDeleteSources(1, &source_);
    alDeleteBuffers(ALsizei(buffers_.size()), buffers_.data());
}

void Voice::start(const VoiceOrder& order) {
    alSourceStop(source_);
    alSourcei(source_, AL_BUFFER, 0);
    queued_ = 0;
    serial_ = order.serial;
    placed_ = order.place.has_value();
    fadesIn_ = order.frame > 0;
    alSourcef(source_, AL_SOURCE_RADIUS, placed_ ? kSourceRadius : 0);
    if (!stream_.start(order.sound)) stream_ = SoundStream(order.sound);
    stream_.seek(order.frame);
}

void Voice::follow(const VoiceOrder& order, std::span<float> scratch) {
    if (order.serial != serial_) start(order);
    const glm::vec3 place = order.place.value_or(glm::vec3(0));
    alSource3f(source_, AL_POSITION, place.x, place.y, place.z);
    alSourcef(source_, AL_GAIN, order.gain);
    alSourcef(source_, AL_PITCH, order.pitch);

    // In this order, a source that runs dry in between cannot play a buffer twice.
    ALint state = 0;
    ALint played = 0;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played);
    decltype(buffers_) unqueued;
    if (played > 0) alSourceUnqueueBuffers(source_, played, unqueued.data());
    queued_ -= uint32_t(played);
    while (queued_ < buffers_.size() && !stream_.finished()) {
        queueBuffer(order.pitch, scratch);
        if (std::exchange(state, AL_PLAYING) != AL_PLAYING) alSourcePlay(source_);
    }
}

void Voice::queueBuffer(float pitch, std::span<float> scratch) {
    const SoundInfo& info = stream_.info();
    const size_t half = scratch.size() / 2;
    const size_t wanted = std::min(size_t(float(info.sampleRate) * std::max(pitch, 1.0F) * kBufferSeconds),
                                   half / std::max(info.channelCount, 2U));
    const size_t frames = stream_.read(scratch.first(wanted * info.channelCount));
    const std::span<float> mixed = scratch.subspan(half, frames * (placed_ ? 1 : 2));
    mixDown(scratch.first(frames * info.channelCount), info.channelCount, placed_,
            std::exchange(fadesIn_, false), mixed);
    const ALuint buffer = buffers_[nextBuffer_];
    alBufferData(buffer, placed_ ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32, mixed.data(),
                 ALsizei(mixed.size_bytes()), ALsizei(info.sampleRate));
    alSourceQueueBuffers(source_, 1, &buffer);
    nextBuffer_ = (nextBuffer_ + 1) % buffers_.size();
    ++queued_;
}

void Voice::release() {
    alSourcef(source_, AL_GAIN, 0);
    serial_ = 0;
    secondsUntilSilent_ = kReleaseSeconds;
}

void Voice::advance(double seconds) {
    if (serial_ != 0 || secondsUntilSilent_ == 0) return;
    secondsUntilSilent_ = std::max(secondsUntilSilent_ - seconds, 0.0);
    if (secondsUntilSilent_ == 0) alSourceStop(source_);
}

} // namespace kiln
