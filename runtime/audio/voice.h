#pragma once

#include <array>

#include "runtime/audio/sound_stream.h"
#include "runtime/audio/voice_order.h"

namespace kiln {

/// An OpenAL source that is fed from a SoundStream. Its context must be current.
class Voice {
public:
    /// The samples that follow() needs as scratch.
    static constexpr size_t kScratchSamples = 32768;

    Voice();
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice();

    /// 0 once it has been released.
    uint64_t serial() const { return serial_; }
    /// Starts the order's sound unless it is playing it, and decodes ahead.
    void follow(const VoiceOrder& order, std::span<float> scratch);
    /// Falls silent without a click, and reads its sound no more.
    void release();
    void advance(double seconds);
    /// How long a released voice may still be heard.
    double secondsUntilSilent() const { return secondsUntilSilent_; }

private:
    void start(const VoiceOrder& order);
    void queueBuffer(float pitch, std::span<float> scratch);

    SoundStream stream_{2};
    uint32_t source_ = 0;
    std::array<uint32_t, 10> buffers_{};
    uint32_t nextBuffer_ = 0;
    uint32_t queued_ = 0;
    uint64_t serial_ = 0;
    double secondsUntilSilent_ = 0;
    bool placed_ = false;
    bool fadesIn_ = false;
};

} // namespace kiln
