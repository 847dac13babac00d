#pragma once

#include "runtime/player/input_event.h"
#include "runtime/render/environment.h"

namespace kiln {

struct FlyCamera {
    /// Drags turn it, held keys move it, and the wheel sets its pace.
    void handle(const InputEvent& event);
    bool isMoving() const { return !held.empty(); }
    /// `metresASecond` is before the user's own factor.
    void advance(double seconds, float metresASecond);

    void lookAlong(glm::vec3 direction);
    glm::vec3 forward() const;
    /// `clearance` is how far the nearest ground is.
    View view(const Bounds& scene, float aspect, float clearance) const;

    glm::vec3 position{0};
    glm::vec2 degrees{0}; ///< Round from -Z toward -X, and down.
    float fieldOfView = glm::radians(50.0F);
    float pace = 1;
    std::u32string held;
};

} // namespace kiln
