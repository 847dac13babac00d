#include "runtime/render/environment.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"

namespace kiln {

glm::mat4 Environment::worldToSun() const {
    const glm::vec3 centre = (shadowCasters.min + shadowCasters.max) / 2.0F;
    const float radius = std::max(glm::distance(shadowCasters.min, centre), 1e-6F);
    const glm::mat3 turn(glm::lookAt(glm::vec3(0), -towardSun, anyPerpendicular(towardSun)));
    // Moving by whole texels keeps the edges of shadows still while the camera flies.
    const float texel = 2 * radius / kShadowMapSize;
    return glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
           glm::translate(glm::mat4(1), -glm::round(turn * centre / texel) * texel) * glm::mat4(turn);
}

} // namespace kiln
