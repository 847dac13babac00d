#include "runtime/player/orbit_camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr float kFramedShare = 0.86F;

glm::quat orientationOf(const OrbitCamera& camera) {
    return {glm::radians(glm::vec3(-camera.degrees.y, camera.degrees.x, 0))};
}

} // namespace

void OrbitCamera::frame(const Bounds& box, float aspect) {
    target = (box.min + box.max) / 2.0F;
    const glm::vec2 slope = glm::vec2(aspect, 1) * std::tan(fieldOfView / 2) * kFramedShare;
    distance = 1e-5F;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 seen = glm::conjugate(orientationOf(*this)) * (boxCorner(box, corner) - target);
        distance =
            std::max(distance, seen.z + std::max(std::abs(seen.x) / slope.x, std::abs(seen.y) / slope.y));
    }
}

void OrbitCamera::orbit(glm::vec2 pixels) {
    degrees = {degrees.x - pixels.x * 0.4F, std::clamp(degrees.y + pixels.y * 0.4F, -90.0F, 90.0F)};
}

void OrbitCamera::pan(glm::vec2 pixels, float pictureHeight) {
    target += orientationOf(*this) * glm::vec3(-pixels.x, pixels.y, 0) *
              (2 * distance * std::tan(fieldOfView / 2) / pictureHeight);
}

void OrbitCamera::zoom(float notches) {
    distance = std::clamp(distance * std::pow(0.87F, notches), 1e-5F, 1e9F);
}

View OrbitCamera::view(const Bounds& scene, float aspect) const {
    const glm::vec3 eye = target + orientationOf(*this) * glm::vec3(0, 0, distance);
    const float farPlane = distance + glm::distance(eye, scene.min) + glm::distance(scene.min, scene.max);
    return {eye, glm::mat4_cast(glm::conjugate(orientationOf(*this))) * glm::translate(glm::mat4(1), -eye),
            glm::perspective(fieldOfView, aspect, std::max(distance * 0.03F, farPlane * 1e-5F), farPlane)};
}

} // namespace kiln
