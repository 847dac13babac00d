#pragma once

#include "tools/modelconv/builder/clip_timeline.h"

namespace kiln {

/// One node's rotation, translation or scale, or one channel, and how its keys are stored.
struct Track {
    /// A rotation is x, y, z, w.
    glm::vec4 read(const SourcePose& pose) const;
    void write(SourcePose& pose, glm::vec4 value) const;

    /// The three numbers that a key holds for a value, before and after rounding.
    glm::vec3 components(glm::vec4 value) const;
    glm::uvec3 encode(glm::vec4 value) const;
    glm::vec3 decode(glm::uvec3 key) const { return minimum + step * glm::vec3(key); }
    glm::uvec3 widths() const;

    /// At most how far using one value for the other moves anything, in metres.
    float displacement(glm::vec4 a, glm::vec4 b) const;

    TrackKind kind{};
    uint32_t target = 0;
    glm::vec3 minimum{0};
    glm::vec3 range{0};
    float step = 0;
    float lever = 0; ///< Metres moved for each radian or unit of change.
};

struct TrackPlan {
    std::vector<Track> moving; ///< By kind, then by target.
    std::vector<ConstantTrack> constants;
    SourcePose still; ///< The rest pose with the constants applied.
};

/// Finds what moves, and the coarsest steps that leave room in the bound for dropping keys.
TrackPlan planTracks(const ClipEvaluator& evaluator, const Timeline& timeline);

} // namespace kiln
