#include "runtime/player/clip_player.h"

#include "runtime/anim/root_motion.h"

namespace kiln {
namespace {

constexpr float kFadeSeconds = 0.3F;
constexpr double kEventShownSeconds = 0.25;

} // namespace

void ClipPlayer::select(uint32_t clip, bool fade) {
    const auto isCycle = [&](uint32_t index) {
        return index != kNone && (model_.clips[index].flags & kClipLoops) != 0;
    };
    const float fadeSeconds = fade && !paused ? kFadeSeconds : 0;
    if (clip == kNone) {
        animator_.stop(0, fadeSeconds);
    } else {
        // Everything repeats here, so that an artist can keep watching.
        animator_.play(clip, {.fadeSeconds = fadeSeconds,
                              .loops = true,
                              .keepPhase = fade && isCycle(clip) && isCycle(clip_)});
    }
    fadeLeft_ = fadeSeconds;
    clip_ = clip;
}

void ClipPlayer::selectNeighbour(int direction) {
    // Place 0 is the saved pose: kNone + 1 wraps round to it.
    const auto places = int64_t(model_.clips.size()) + 1;
    select(uint32_t((int64_t(clip_ + 1) + places + direction) % places) - 1, true);
}

void ClipPlayer::advance(double seconds) {
    if (paused) return;
    fadeLeft_ -= seconds * speed;
    eventShownFor_ -= seconds;
    travel_ = followedBy(travel_, animator_.advance(seconds * speed, this));
}

void ClipPlayer::seek(double seconds) {
    if (clip_ == kNone) return;
    select(clip_, false);
    animator_.current(0).seek(seconds / duration());
}

void ClipPlayer::stepFrames(int frames) {
    if (clip_ == kNone) return;
    paused = true;
    const double rate = model_.clips[clip_].frameRate;
    const double count = std::round(duration() * rate) + 1;
    seek(std::fmod(std::round(time() * rate) + frames + count, count) / rate);
}

void ClipPlayer::onEvent(const Clip& /*clip*/, const ClipEvent& event) {
    lastEvent_ = model_.text(event.name);
    eventShownFor_ = kEventShownSeconds;
}

} // namespace kiln
