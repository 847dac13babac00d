#include "runtime/audio/soundscape.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kiln {
namespace {

constexpr float kMaxVolume = 16;
constexpr float kLowestPitch = 1.0F / 64;
constexpr float kHighestPitch = 16;
constexpr size_t kUsualCategoryCount = 64;
/// A device runs behind the clock, so a sound keeps a spare voice for this long after its end.
constexpr double kLingerSeconds = 0.25;

/// Scripts can pass anything. NaN becomes 0.
template <class Number>
Number fromZeroTo(Number value, Number most) {
    return value > 0 ? std::min(value, most) : 0;
}

bool isPlace(glm::vec3 point) {
    return std::isfinite(glm::dot(point, point));
}

double withinLoop(const SoundInfo& info, double frame) {
    if (!info.loops() || frame < info.loopEnd) return frame;
    return info.loopStart + std::fmod(frame - info.loopStart, double(info.loopEnd - info.loopStart));
}

} // namespace

void Soundscape::Ramp::aim(float wanted, float seconds) {
    target = wanted;
    secondsLeft = fromZeroTo(seconds, float(kMaxSoundSeconds));
    advance(0);
}

void Soundscape::Ramp::advance(float seconds) {
    value = seconds < secondsLeft ? glm::mix(value, target, seconds / secondsLeft) : target;
    secondsLeft = std::max(secondsLeft - seconds, 0.0F);
}

Soundscape::Soundscape(const MixerOptions& options) : options_(options) {
    sounds_.reserve(options.mostSounds);
    ranked_.reserve(options.mostSounds);
    volumes_.reserve(kUsualCategoryCount);
}

bool Soundscape::play(const DrawnCue& drawn, const CueOptions& options) {
    stop(options.id, options.fadeSeconds);
    if (!makeRoom(drawn.cue->priority)) return false;
    Sound& sound = sounds_.emplace_back(Sound{drawn, options.id});
    if ((drawn.cue->flags & kCuePositional) != 0 && options.position)
        sound.position = isPlace(*options.position) ? *options.position : listener_;
    sound.pitch *= fromZeroTo(options.pitch, kHighestPitch);
    sound.level.aim(fromZeroTo(options.volume, kMaxVolume), 0);
    sound.presence.value = 0;
    sound.presence.aim(1, options.fadeSeconds);
    jump(sound, options.startSeconds);
    return true;
}

bool Soundscape::makeRoom(uint32_t priority) {
    if (sounds_.size() < options_.mostSounds) return true;
    const auto worth = [](const Sound& sound) {
        return std::tuple(!sound.ended() && !sound.stopping(), sound.cue->priority, sound.sound.info.loops(),
                          sound.serial);
    };
    const auto least = std::ranges::min_element(sounds_, {}, worth);
    if (least == sounds_.end() || (std::get<0>(worth(*least)) && least->cue->priority > priority))
        return false;
    sounds_.erase(least);
    return true;
}

void Soundscape::jump(Sound& sound, double seconds) {
    const SoundInfo& info = sound.sound.info;
    sound.frame = withinLoop(info, std::round(fromZeroTo(seconds, 1e9) * info.sampleRate));
    sound.framesPerSecond = 0;
    sound.serial = ++lastSerial_;
}

uint32_t Soundscape::find(SoundId id) const {
    const auto found = std::ranges::find_if(
        sounds_, [&](const Sound& sound) { return sound.id == id && !sound.ended() && !sound.stopping(); });
    return id != 0 && found != sounds_.end() ? uint32_t(found - sounds_.begin()) : kNone;
}

bool Soundscape::plays(SoundId id, uint64_t cueHash) const {
    const uint32_t index = find(id);
    return index != kNone && sounds_[index].cue->name.hash == cueHash;
}

void Soundscape::move(SoundId id, glm::vec3 position) {
    for (Sound& sound : sounds_) {
        if (id != 0 && sound.id == id && sound.position && isPlace(position)) sound.position = position;
    }
}

void Soundscape::fade(SoundId id, float volume, float seconds) {
    if (const uint32_t index = find(id); index != kNone)
        sounds_[index].level.aim(fromZeroTo(volume, kMaxVolume), seconds);
}

void Soundscape::seek(SoundId id, double seconds) {
    if (const uint32_t index = find(id); index != kNone) jump(sounds_[index], seconds);
}

void Soundscape::stop(SoundId id, float fadeSeconds) {
    if (const uint32_t index = find(id); index != kNone) sounds_[index].presence.aim(0, fadeSeconds);
    dropFinished();
}

void Soundscape::stopAll(float fadeSeconds, bool keepsMusic) {
    for (Sound& sound : sounds_) {
        const bool leavesSooner = sound.stopping() && sound.presence.secondsLeft < fadeSeconds;
        if (!leavesSooner && !(keepsMusic && sound.id == kMusicId)) sound.presence.aim(0, fadeSeconds);
    }
    dropFinished();
}

std::optional<double> Soundscape::playhead(SoundId id) const {
    const uint32_t index = find(id);
    if (index == kNone) return std::nullopt;
    return sounds_[index].frame / sounds_[index].sound.info.sampleRate;
}

void Soundscape::setListener(glm::vec3 position, glm::vec3 forward, glm::vec3 up) {
    if (isPlace(position)) listener_ = position;
    const glm::vec3 back = glm::normalize(-forward);
    const glm::vec3 right = glm::normalize(glm::cross(up, back));
    if (isPlace(right)) toListener_ = glm::transpose(glm::mat3(right, glm::cross(back, right), back));
}

void Soundscape::setVolume(uint64_t category, float volume) {
    std::erase_if(volumes_, [&](const auto& each) { return each.first == category; });
    volumes_.emplace_back(category, fromZeroTo(volume, kMaxVolume));
}

float Soundscape::volume(uint64_t category) const {
    const auto found = std::ranges::find(volumes_, category, &std::pair<uint64_t, float>::first);
    return found != volumes_.end() ? found->second : 1;
}

void Soundscape::setSpeed(float speed) {
    speed_ = fromZeroTo(speed, kHighestPitch);
}

float Soundscape::reachOf(const Sound& sound) const {
    const float chosen = volume(sound.category) * volume(hashName("master"));
    if (!sound.position) return chosen;
    const auto [near, far] = sound.cue->distance;
    const float nearness = fromZeroTo((far - glm::distance(*sound.position, listener_)) / (far - near), 1.0F);
    return chosen * nearness * nearness;
}

float Soundscape::speedOf(const Sound& sound) const {
    const bool followsGame = sound.category != hashName("music") && sound.category != hashName("interface");
    if (followsGame && (paused_ || speed_ == 0)) return 0;
    return std::clamp(sound.pitch * (followsGame ? speed_ : 1), kLowestPitch, kHighestPitch);
}

void Soundscape::rank() {
    ranked_.clear();
    for (Sound& sound : sounds_) {
        sound.reach = reachOf(sound);
        sound.framesPerSecond = double(speedOf(sound)) * sound.sound.info.sampleRate;
        const bool hushed = sound.level.value == 0 && sound.level.target == 0;
        if (sound.reach > 0 && sound.framesPerSecond > 0 && !hushed) ranked_.push_back(&sound);
    }
    std::ranges::sort(ranked_, std::greater(), [](const Sound* sound) {
        return std::tuple(!sound->ended(), sound->cue->priority, sound->reach, sound->serial);
    });
}

void Soundscape::giveVoices(std::vector<VoiceOrder>& orders) {
    rank();
    orders.clear();
    for (Sound* sound : ranked_) {
        // One that fades out is not counted, so that a cue can cross-fade into itself.
        const auto counts = [](const Sound* each) { return !each->stopping() && !each->ended(); };
        const auto ofSameCue = std::ranges::count_if(
            std::span(ranked_).first(orders.size()),
            [&](const Sound* other) { return other->cue == sound->cue && counts(other); });
        const bool isOneTooMany =
            sound->cue->maxVoices > 0 && ofSameCue >= sound->cue->maxVoices && counts(sound);
        if (isOneTooMany || orders.size() == options_.voices) {
            // A loop waits for a voice. The tail of any other would come from nowhere.
            sound->displaced = !sound->sound.info.loops();
            continue;
        }
        ranked_[orders.size()] = sound;
        orders.push_back(orderFor(*sound));
    }
    dropFinished();
}

VoiceOrder Soundscape::orderFor(const Sound& sound) const {
    // With this curve the two halves of a cross-fade keep their power between them.
    const float presence = std::sin(sound.presence.value * std::numbers::pi_v<float> / 2);
    VoiceOrder order{sound.serial, sound.sound,
                     uint32_t(std::min<double>(std::round(sound.frame), sound.sound.info.frameCount)),
                     std::min(sound.volume * sound.level.value * sound.reach * presence, kMaxVolume),
                     speedOf(sound)};
    if (sound.position) order.place = toListener_ * (*sound.position - listener_);
    return order;
}

void Soundscape::advance(double seconds) {
    for (Sound& sound : sounds_) {
        sound.frame = withinLoop(sound.sound.info, sound.frame + sound.framesPerSecond * seconds);
        sound.level.advance(float(seconds));
        sound.presence.advance(float(seconds));
    }
    dropFinished();
}

void Soundscape::dropFinished() {
    std::erase_if(sounds_, [](const Sound& sound) {
        return sound.displaced || (sound.stopping() && sound.presence.secondsLeft == 0) ||
               sound.frame >= sound.sound.info.frameCount + sound.framesPerSecond * kLingerSeconds;
    });
}

} // namespace kiln
