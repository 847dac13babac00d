#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// Without its height.
inline glm::vec3 flat(glm::vec3 vector) {
    return {vector.x, 0, vector.z};
}

inline float flatDistance(glm::vec3 a, glm::vec3 b) {
    return glm::length(flat(a - b));
}

/// Of length 1, or `otherwise` if the vector is too short to have one.
inline glm::vec3 directionOf(glm::vec3 vector, glm::vec3 otherwise = glm::vec3(0)) {
    const float length = glm::length(vector);
    return length > 1e-4F ? vector / length : otherwise;
}

/// To the left hand of one who looks along a level direction.
inline glm::vec3 leftOf(glm::vec3 direction) {
    return {direction.z, 0, -direction.x};
}

inline glm::vec3 nearestOnLine(glm::vec3 from, glm::vec3 to, glm::vec3 point) {
    const float squared = glm::dot(to - from, to - from);
    return squared > 0
               ? glm::mix(from, to, glm::clamp(glm::dot(point - from, to - from) / squared, 0.0F, 1.0F))
               : from;
}

} // namespace kiln
