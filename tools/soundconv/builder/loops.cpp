#include "tools/soundconv/builder/loops.h"

#include <algorithm>
#include <cmath>

#include "runtime/audio/samples.h"

namespace kiln {
namespace {

constexpr double kOverhangSeconds = 2;
constexpr double kOverhangFadeSeconds = 0.02;
/// A period of the lowest note, so that a sawtooth's own edges count as usual.
constexpr double kNearbySeconds = 0.04;
constexpr float kClickRatio = 4;
constexpr float kFaintestClick = 0.01F;

/// Makes the loop's end lead into its start, and whatever follows the loop lead on from that.
void blendWithIntro(SourceSound& sound, int64_t frames) {
    const Loop loop = *sound.loop;
    const std::span<float> ending = sound.frames(loop.end - frames, frames);
    crossfade(ending, sound.frames(loop.start - frames, frames), sound.channelCount, ending);
    const int64_t tailFrames = std::min(frames, sound.frameCount() - loop.end);
    const std::span<float> tail = sound.frames(loop.end, tailFrames);
    crossfade(sound.frames(loop.start, tailFrames), tail, sound.channelCount, tail);
}

/// Fades to silence at `point` from both sides.
void dipAt(SourceSound& sound, int64_t point, int64_t frames) {
    const int64_t end = std::min(point + frames, sound.frameCount());
    for (int64_t frame = std::max<int64_t>(point - frames, 0); frame < end; ++frame) {
        const int64_t distance = frame < point ? point - 1 - frame : frame - point;
        for (float& sample : sound.frames(frame, 1)) sample *= fadeWeight(size_t(distance), size_t(frames));
    }
}

void crossfadeLoop(SourceSound& sound, double seconds, Diagnostics& diagnostics) {
    if (!sound.loop) throw InputError({sound.file}, R"(it has no loop to crossfade; add loop="true")");
    const Loop loop = *sound.loop;
    const int64_t frames = sound.framesIn(seconds);
    if (frames == 0) return;
    if (2 * frames > loop.length()) {
        throw InputError({sound.file}, "loop-crossfade is over half of the loop's {:.3g} s; shorten it",
                         double(loop.length()) / sound.sampleRate);
    }
    if (loop.start >= frames) {
        blendWithIntro(sound, frames);
        diagnostics.add(Severity::Changed, {sound.file}, "the loop's ends blended over {} s", seconds);
    } else {
        dipAt(sound, loop.start, frames);
        dipAt(sound, loop.end, frames);
        diagnostics.add(Severity::Changed, {sound.file},
                        "the loop's ends faded over {} s, as too little comes before it to blend with",
                        seconds);
    }
}

std::optional<Loop> chooseLoop(const SourceSound& sound, const SoundSettings& settings) {
    if (settings.loop == false) return std::nullopt;
    if (!settings.loop && !settings.hasLoopPoints()) return sound.loop;
    Loop loop = sound.loop.value_or(Loop{0, sound.frameCount()});
    if (settings.loopStart) loop.start = *settings.loopStart;
    if (settings.loopEnd) loop.end = *settings.loopEnd;
    return loop;
}

/// How sharply the wave bends, `offset` frames after the loop has turned.
float bendAt(const SourceSound& sound, int64_t offset, size_t channel) {
    const auto at = [&](int64_t frame) {
        return sound.sample((frame < 0 ? sound.loop->end : sound.loop->start) + frame, channel);
    };
    return std::abs(at(offset - 1) - 2 * at(offset) + at(offset + 1));
}

} // namespace

void settleLoop(SourceSound& sound, const SoundSettings& settings, Diagnostics& diagnostics) {
    sound.loop = chooseLoop(sound, settings);
    if (sound.loop && !settings.loopEnd && sound.loop->end == sound.frameCount() + 1) {
        // Many programs write the frame after the loop where its last belongs.
        --sound.loop->end;
        diagnostics.add(Severity::Changed, {sound.file},
                        "the loop's end, one frame past the sound's, moved back");
    }
    if (sound.loop && (sound.loop->length() <= 0 || sound.loop->end > sound.frameCount())) {
        throw InputError({sound.file},
                         "its loop from frame {} to {} is not a stretch of its {} frames; set loop-start and "
                         R"(loop-end within them, or loop="false")",
                         sound.loop->start, sound.loop->end, sound.frameCount());
    }
    if (settings.loopCrossfade) crossfadeLoop(sound, *settings.loopCrossfade, diagnostics);
}

bool loopClicks(const SourceSound& sound) {
    const int64_t reach = sound.framesIn(kNearbySeconds);
    // A loop this short is one cycle of a wave, and a jump in it is part of the timbre.
    if (sound.loop->length() < reach + 2) return false;
    for (size_t channel = 0; channel < sound.channelCount; ++channel) {
        float usual = 0;
        for (int64_t offset = 1; offset < reach; ++offset) {
            usual = std::max({usual, bendAt(sound, offset, channel), bendAt(sound, -1 - offset, channel)});
        }
        const float atTurn = std::max(bendAt(sound, -1, channel), bendAt(sound, 0, channel));
        if (atTurn > kClickRatio * usual + kFaintestClick) return true;
    }
    return false;
}

int64_t overhangFor(const SourceSound& sound, Loop song) {
    return std::min(song.length(), sound.framesIn(kOverhangSeconds));
}

void loopAfterOverhang(SourceSound& sound, Loop song, int64_t overhang) {
    sound.loop = {song.start + overhang, song.end + overhang};
    // Chorus, vibrato and long echoes never repeat exactly.
    blendWithIntro(sound, std::min(overhang / 2, sound.framesIn(kOverhangFadeSeconds)));
}

} // namespace kiln
