#pragma once

#include "runtime/core/exact_math.h"

namespace kiln {

/// Eyes are at this share of a character's height.
constexpr float kEyeHeight = 0.9F;

/// What an agent can see if nothing is in the way. Its angle counts from above, so it has no top or bottom.
struct SightCone {
    /// `angle` is its whole width.
    SightCone(glm::vec3 from, float facing, float reach, float width)
        : eye(from),
          heading(facing),
          range(reach),
          angle(width),
          forward_(exact::alongHeading(facing)),
          leastCosine_(width < 6.283F ? exact::cos(width / 2) : -2) {}

    /// `visibility` is the share of the range at which the point shows.
    bool holds(glm::vec3 point, float visibility = 1) const {
        const glm::vec3 away = point - eye;
        return glm::length(away) < range * visibility &&
               glm::dot(away, forward_) >= leastCosine_ * glm::length(glm::vec2(away.x, away.z));
    }

    glm::vec3 eye;
    float heading;
    float range;
    float angle;

private:
    glm::vec3 forward_;
    float leastCosine_;
};

} // namespace kiln
