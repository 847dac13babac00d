#pragma once

#include "formats/effect_view.h"
#include "runtime/particles/particle.h"

// shaders/particle_stateless.glsl in runtime/render has the same functions.
namespace kiln {

/// A new particle, in the effect's space.
Particle launchParticle(const EffectView& effect, const EffectEmitter& emitter, uint32_t seed);

/// The exact motion over some time under drag and a steady acceleration. Steps use it too, so a simulated
/// particle goes where a stateless one does.
struct Coasting {
    Coasting() = default;
    Coasting(float drag, float seconds);

    glm::vec3 displacement(glm::vec3 velocity, glm::vec3 acceleration) const {
        return velocity * reach + acceleration * fall;
    }
    glm::vec3 velocityAfter(glm::vec3 velocity, glm::vec3 acceleration) const {
        return velocity * damping + acceleration * reach;
    }

    float damping = 1;
    float reach = 0;
    float fall = 0;
};

} // namespace kiln
