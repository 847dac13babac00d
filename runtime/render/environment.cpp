#include "runtime/render/environment.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace kiln {

View perspectiveView(glm::vec3 eye, glm::quat rotation, float fieldOfView, float aspect, const Bounds& scene,
                     float clearance) {
    const float farPlane = 100 + glm::distance(eye, scene.min) + glm::distance(scene.min, scene.max);
    const float nearPlane = std::max({0.1F, clearance * 0.02F, farPlane * 1e-5F});
    const glm::quat facingBack = rotation * glm::quat(0, 0, 1, 0);
    return {eye, glm::mat4_cast(glm::conjugate(facingBack)) * glm::translate(glm::mat4(1), -eye),
            glm::perspective(fieldOfView, aspect, nearPlane, farPlane)};
}

} // namespace kiln
