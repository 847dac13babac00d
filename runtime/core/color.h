#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace kiln {

float srgbToLinear(float encoded);
float linearToSrgb(float linear);
glm::vec3 srgbToLinear(glm::vec3 encoded);

/// Rounds 0 to 1 to a byte, clamping.
inline uint8_t unitToByte(float value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is positive, and lround is slow.
    return value > 0 ? uint8_t(glm::min(value, 1.0F) * 255 + 0.5F) : 0;
}

} // namespace kiln
