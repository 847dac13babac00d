#pragma once

#include <AL/alc.h>

#include <deque>
#include <memory>

#include "runtime/audio/mixer.h"
#include "runtime/audio/voice.h"

namespace kiln {

/// An OpenAL device and its voices. One thread at a time may use it.
class Speakers {
public:
    /// Call it before any thread opens a device.
    static void silenceOpenAlsLog();
    /// Null if there is no device. It can take long.
    static std::unique_ptr<Speakers> open(const MixerOptions& options);
    Speakers(ALCdevice* device, ALCcontext* context, uint32_t voiceCount);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    /// Releases the voices that have no order.
    void follow(std::span<const VoiceOrder> orders);
    void advance(double seconds);
    /// Only for a loopback device.
    void render(std::span<float> out);
    /// Whether no voice needs another call.
    bool idle() const;
    bool unplugged() const;

private:
    Voice& voiceFor(uint64_t serial);

    ALCdevice* device_;
    ALCcontext* context_;
    std::deque<Voice> voices_;
    std::vector<float> scratch_;
};

} // namespace kiln
