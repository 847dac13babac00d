#pragma once

#include "runtime/anim/pose.h"

// What the vector and the reference sampler share.
namespace kiln {

/// The row that starts the span holding `time`, which must lie within `times`.
inline uint32_t findRow(std::span<const float> times, float time) {
    // No branch depends on the data, so a jump in time costs no mispredictions.
    size_t row = 0;
    for (size_t count = times.size() - 1; count > 1; count -= count / 2) {
        row += times[row + count / 2] <= time ? count / 2 : 0;
    }
    return uint32_t(row);
}

/// NaN becomes 0.
inline float clampTime(std::span<const float> times, float time) {
    return time > 0 ? std::min(time, times.back()) : 0;
}

template <class AnyPose>
void setTrackValue(AnyPose& pose, TrackKind kind, uint32_t target, const glm::vec4& value) {
    switch (kind) {
        case TrackKind::Rotation: pose.locals[target].rotation = {value.w, value.x, value.y, value.z}; break;
        case TrackKind::Translation: pose.locals[target].translation = value; break;
        case TrackKind::Scale: pose.locals[target].scale = value; break;
        case TrackKind::Channel: pose.channels[target] = value.x; break;
    }
}

inline void setStillValues(const ModelView& model, const Clip& clip, Pose& pose) {
    pose.resetToRest(model);
    for (const ConstantTrack& track : slice(model.constantTracks, clip.constants)) {
        setTrackValue(pose, track.kind(), track.target(), track.value);
    }
}

inline std::span<const KeyBlock> blocksAtRow(const ModelView& model, const Clip& clip, uint32_t row) {
    return model.keyBlocks.subspan(clip.firstBlock + size_t(row / kSpansPerBlock) * clip.groups.count,
                                   clip.groups.count);
}

/// An axis that is scaled to nothing cannot be undone, so it stays flat.
inline float undoScale(float scale) {
    return scale != 0 ? 1 / scale : 0;
}

} // namespace kiln
