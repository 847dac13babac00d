#pragma once

#include "runtime/render/renderer.h"

namespace kiln {

struct OrbitCamera {
    /// Keeps the angles, and moves so that the box just fills the picture.
    void frame(const Bounds& box, float aspect);
    void orbit(glm::vec2 pixels);
    void pan(glm::vec2 pixels, float pictureHeight);
    void zoom(float notches);

    /// `scene` is everything that has to lie between the near and far planes.
    View view(const Bounds& scene, float aspect) const;

    glm::vec2 degrees{30, 14}; ///< Round from the front, and up.
    glm::vec3 target{0};
    float distance = 1;
    float fieldOfView = glm::radians(35.0F);
};

} // namespace kiln
