#include "runtime/audio/speakers.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdarg>
#include <cstdlib>

namespace kiln {
namespace {

/// For sounds that have just lost their voice to fade out in.
constexpr uint32_t kSpareVoices = 8;
constexpr ALCint kPeriodsPerSecond = 100;

/// ALSA prints a page of errors when there is no sound card. This affects only the calling thread.
void silenceAlsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, va_list);
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
    if (alsa == nullptr) return;
    const auto setHandler = reinterpret_cast<Handler (*)(Handler)>(dlsym(alsa, "snd_lib_error_set_local"));
    if (setHandler != nullptr) setHandler([](const char*, int, const char*, int, const char*, va_list) {});
    dlclose(alsa);
}

} // namespace

void Speakers::silenceOpenAlsLog() {
    setenv("ALSOFT_LOGLEVEL", "0", 0);
}

std::unique_ptr<Speakers> Speakers::open(const MixerOptions& options) {
    const bool loops = options.output == SoundOutput::Loopback;
    const char* logLevel = getenv("ALSOFT_LOGLEVEL");
    if (!loops && logLevel != nullptr && std::string_view(logLevel) == "0") silenceAlsa();
    ALCdevice* device = loops ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (device == nullptr) return nullptr;
    const uint32_t voiceCount = options.voices + kSpareVoices;
    // A filter for headphones would colour the music too.
    std::vector<ALCint> attributes{ALC_MONO_SOURCES,  ALCint(voiceCount), ALC_REFRESH,
                                   kPeriodsPerSecond, ALC_HRTF_SOFT,      ALC_FALSE};
    if (loops) {
        attributes.insert(attributes.end(), {ALC_FREQUENCY, Mixer::kLoopbackRate, ALC_FORMAT_CHANNELS_SOFT,
                                             ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
    } else {
        attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE});
    }
    attributes.push_back(0);
    ALCcontext* context = alcCreateContext(device, attributes.data());
    if (context != nullptr) return std::make_unique<Speakers>(device, context, voiceCount);
    alcCloseDevice(device);
    return nullptr;
}

Speakers::Speakers(ALCdevice* device, ALCcontext* context, uint32_t voiceCount)
    : device_(device), context_(context), scratch_(Voice::kScratchSamples) {
    alcSetThreadContext(context_);
    voices_.resize(voiceCount);
}

Speakers::~Speakers() {
    alcSetThreadContext(context_);
    voices_.clear();
    alcSetThreadContext(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

void Speakers::follow(std::span<const VoiceOrder> orders) {
    alcSetThreadContext(context_);
    for (Voice& voice : voices_) {
        if (voice.serial() != 0 && std::ranges::count(orders, voice.serial(), &VoiceOrder::serial) == 0)
            voice.release();
    }
    for (const VoiceOrder& order : orders) voiceFor(order.serial).follow(order, scratch_);
}

Voice& Speakers::voiceFor(uint64_t serial) {
    return *std::ranges::min_element(voices_, {}, [&](const Voice& voice) {
        return std::tuple(voice.serial() != serial, voice.serial() != 0, voice.secondsUntilSilent());
    });
}

void Speakers::advance(double seconds) {
    alcSetThreadContext(context_);
    for (Voice& voice : voices_) voice.advance(seconds);
}

void Speakers::render(std::span<float> out) {
    alcRenderSamplesSOFT(device_, out.data(), ALCsizei(out.size() / 2));
}

bool Speakers::idle() const {
    return std::ranges::all_of(
        voices_, [](const Voice& voice) { return voice.serial() == 0 && voice.secondsUntilSilent() == 0; });
}

bool Speakers::unplugged() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected == ALC_FALSE;
}

} // namespace kiln
