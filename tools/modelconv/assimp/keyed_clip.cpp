#include "tools/modelconv/assimp/keyed_clip.h"

#include "runtime/anim/clip_rows.h"

namespace kiln {
namespace {

glm::quat asRotation(glm::vec4 value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

glm::vec4 fromRotation(glm::quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

glm::vec4 evaluateTrack(const KeyedTrack& track, double time) {
    const bool cubic = track.interpolation == KeyInterpolation::CubicSpline;
    const auto value = [&](size_t key) { return track.values[cubic ? key * 3 + 1 : key]; };
    const auto next = size_t(std::ranges::upper_bound(track.times, time + 1e-9) - track.times.begin());
    if (next == 0) return value(0);
    if (next == track.times.size() || track.interpolation == KeyInterpolation::Step) return value(next - 1);
    const auto span = float(track.times[next] - track.times[next - 1]);
    const float t = float(time - track.times[next - 1]) / span;
    if (cubic) {
        return glm::mix(value(next - 1), value(next), t * t * (3 - 2 * t)) +
               (track.values[next * 3 - 1] * (1 - t) - track.values[next * 3] * t) * (t * (1 - t) * span);
    }
    if (track.kind != TrackKind::Rotation) return glm::mix(value(next - 1), value(next), t);
    return fromRotation(glm::slerp(asRotation(value(next - 1)), asRotation(value(next)), t));
}

/// These formats count in seconds, so the rate is the usual one that the keys fall on.
double guessFrameRate(std::span<const double> times) {
    for (const double rate : {30, 24, 25, 60, 50}) {
        const auto onFrame = [&](double time) { return std::abs(std::remainder(time * rate, 1)) < 0.01; };
        if (std::ranges::all_of(times, onFrame)) return rate;
    }
    return 30;
}

} // namespace

SourceClip makeKeyedClip(std::string name, const Place& place, std::vector<KeyedTrack> tracks) {
    SourceClip clip{std::move(name), place};
    std::erase_if(tracks, [](const KeyedTrack& track) { return track.times.empty(); });
    for (const KeyedTrack& track : tracks) {
        const size_t valuesPerKey = track.interpolation == KeyInterpolation::CubicSpline ? 3 : 1;
        const bool usable =
            std::ranges::all_of(track.times, [](double time) { return std::abs(time) < 1e12; });
        if (!usable || !std::ranges::is_sorted(track.times) ||
            track.values.size() < track.times.size() * valuesPerKey) {
            throw InputError(place, "clip '{}' has keys that are out of order or incomplete; export it again",
                             clip.name);
        }
        clip.end = std::max(clip.end, track.times.back());
        for (size_t key = 0; key < track.times.size(); ++key) {
            clip.keyTimes.push_back(track.times[key]);
            const bool jumps = key > 0 && (track.interpolation == KeyInterpolation::Step ||
                                           track.times[key - 1] == track.times[key]);
            if (jumps) clip.stepTimes.push_back(track.times[key]);
        }
    }
    clip.frameRate = guessFrameRate(clip.keyTimes);
    clip.evaluate = [shared = std::make_shared<const std::vector<KeyedTrack>>(std::move(tracks))](
                        double time, SourcePose& pose) {
        for (const KeyedTrack& track : *shared) {
            const glm::vec4 value = evaluateTrack(track, time);
            setTrackValue(pose, track.kind, track.target,
                          track.kind == TrackKind::Rotation ? fromRotation(asRotation(value)) : value);
        }
    };
    return clip;
}

} // namespace kiln
