#include "runtime/audio/mixer.h"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "runtime/audio/soundscape.h"
#include "runtime/audio/speakers.h"

namespace kiln {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTick(10);
constexpr size_t kTickFrames = Mixer::kLoopbackRate / 100;
/// A voice's queue runs dry after this long, so a longer stall did not move its sound any further.
constexpr double kLongestTickSeconds = 0.5;
constexpr std::chrono::seconds kReopeningWait(2);

} // namespace

struct Mixer::State {
    /// Calls a member of the soundscape from the game's thread.
    template <class Member, class... Arguments>
    auto call(Member member, const Arguments&... arguments) {
        const std::scoped_lock lock(soundscapeMutex);
        return (soundscape.*member)(arguments...);
    }

    void start();
    void run();
    void feedVoices();
    void advance(double seconds);

    MixerOptions options;
    CueTable cues{options.seed};
    bool started = false;

    /// Never held while decoding, so that the game does not wait.
    std::mutex soundscapeMutex;
    std::condition_variable wakeUp;
    Soundscape soundscape{options};
    bool hasNews = false;
    bool quits = false;

    /// Held while the banks' bytes are read. It is locked before the other.
    std::mutex decodingMutex;
    std::vector<VoiceOrder> orders;
    std::unique_ptr<Speakers> speakers;
    std::thread thread;
};

void Mixer::State::start() {
    if (std::exchange(started, true)) return;
    orders.reserve(options.voices);
    if (options.output != SoundOutput::Silent) Speakers::silenceOpenAlsLog();
    if (options.output == SoundOutput::Loopback) {
        speakers = Speakers::open(options);
    } else {
        thread = std::thread(&State::run, this);
    }
}

void Mixer::State::run() {
    auto opensAt = options.output == SoundOutput::Device ? Clock::now() : Clock::time_point::max();
    bool hadSpeakers = false;
    while (true) {
        if (speakers && speakers->unplugged()) speakers.reset();
        if (!speakers && Clock::now() >= opensAt) {
            speakers = Speakers::open(options);
            hadSpeakers = hadSpeakers || speakers;
            opensAt = hadSpeakers ? Clock::now() + kReopeningWait : Clock::time_point::max();
        }
        Clock::time_point began = Clock::now();
        feedVoices();
        std::unique_lock lock(soundscapeMutex);
        const auto isWanted = [&] { return hasNews || quits; };
        if (soundscape.empty() && orders.empty() && (!speakers || speakers->idle())) {
            wakeUp.wait(lock, isWanted);
            began = Clock::now();
        }
        wakeUp.wait_until(lock, began + kTick, isWanted);
        hasNews = false;
        if (quits) break;
        lock.unlock();
        advance(std::min(std::chrono::duration<double>(Clock::now() - began).count(), kLongestTickSeconds));
    }
    speakers.reset();
}

void Mixer::State::feedVoices() {
    const std::scoped_lock decoding(decodingMutex);
    {
        const std::scoped_lock lock(soundscapeMutex);
        soundscape.giveVoices(orders);
    }
    if (speakers) speakers->follow(orders);
}

void Mixer::State::advance(double seconds) {
    call(&Soundscape::advance, seconds);
    if (speakers) speakers->advance(seconds);
}

Mixer::Mixer(const MixerOptions& options) : state_(new State{options}) {}

Mixer::~Mixer() {
    {
        const std::scoped_lock lock(state_->soundscapeMutex);
        state_->quits = true;
    }
    state_->wakeUp.notify_one();
    if (state_->thread.joinable()) state_->thread.join();
}

Status Mixer::addBank(const SoundBankView& bank, AssetFinder* finder) {
    Status added = state_->cues.add(bank, finder);
    if (added) state_->start();
    return added;
}

void Mixer::removeBanks() {
    const std::scoped_lock decoding(state_->decodingMutex);
    stopAll();
    state_->cues.clear();
}

bool Mixer::hasCue(uint64_t cueHash) const {
    return state_->cues.has(cueHash);
}

bool Mixer::play(uint64_t cueHash, const CueOptions& options) {
    const std::optional<DrawnCue> drawn = state_->cues.draw(cueHash);
    if (!drawn) return false;
    std::unique_lock lock(state_->soundscapeMutex);
    const bool plays = state_->soundscape.play(*drawn, options);
    state_->hasNews = true;
    lock.unlock();
    state_->wakeUp.notify_one();
    return plays;
}

bool Mixer::playMusic(uint64_t cueHash, float fadeSeconds) {
    return state_->call(&Soundscape::plays, kMusicId, cueHash) ||
           play(cueHash, {.id = kMusicId, .fadeSeconds = fadeSeconds});
}

void Mixer::move(SoundId id, glm::vec3 position) {
    state_->call(&Soundscape::move, id, position);
}

void Mixer::fade(SoundId id, float volume, float seconds) {
    state_->call(&Soundscape::fade, id, volume, seconds);
}

void Mixer::seek(SoundId id, double seconds) {
    state_->call(&Soundscape::seek, id, seconds);
}

void Mixer::stop(SoundId id, float fadeSeconds) {
    state_->call(&Soundscape::stop, id, fadeSeconds);
}

void Mixer::stopAll(float fadeSeconds) {
    state_->call(&Soundscape::stopAll, fadeSeconds, false);
}

void Mixer::stopAllButMusic(float fadeSeconds) {
    state_->call(&Soundscape::stopAll, fadeSeconds, true);
}

std::optional<double> Mixer::playhead(SoundId id) const {
    return state_->call(&Soundscape::playhead, id);
}

void Mixer::setListener(glm::vec3 position, glm::vec3 forward, glm::vec3 up) {
    state_->call(&Soundscape::setListener, position, forward, up);
}

void Mixer::setVolume(uint64_t categoryHash, float volume) {
    state_->call(&Soundscape::setVolume, categoryHash, volume);
}

float Mixer::volume(uint64_t categoryHash) const {
    return state_->call(&Soundscape::volume, categoryHash);
}

void Mixer::setPaused(bool paused) {
    state_->call(&Soundscape::setPaused, paused);
}

void Mixer::setSpeed(float speed) {
    state_->call(&Soundscape::setSpeed, speed);
}

void Mixer::render(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    while (state_->options.output == SoundOutput::Loopback && out.size() >= 2) {
        const size_t frames = std::min(out.size() / 2, kTickFrames);
        state_->feedVoices();
        if (state_->speakers) state_->speakers->render(out.first(2 * frames));
        state_->advance(double(frames) / kLoopbackRate);
        out = out.subspan(2 * frames);
    }
}

} // namespace kiln
