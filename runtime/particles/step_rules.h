#pragma once

#include <array>

#include "formats/skeleton.h"
#include "runtime/particles/launch.h"

namespace kiln {

/// Fields weaken within about 10 cm of their centre, where their direction would flip from step to step.
constexpr float kFieldCoreSquared = 0.01F;
/// Adding this and taking it away again rounds a float to a whole number.
constexpr float kRoundingShift = 3 << 22;

/// What moves one emitter's particles in one step, in the space that they are kept in.
struct StepRules {
    /// `place` leads from the effect to the world, whose ground is at `worldGround`.
    StepRules(const EffectView& effect, uint32_t emitter, const Transform& place, float worldGround,
              double clock);

    std::span<const ForceField> fields() const { return {fieldStore.data(), fieldCount}; }

    Coasting coasting;
    glm::vec3 acceleration{0};
    const LifeTables* speedTable = nullptr; ///< Null if the speed curve is level.
    GroundResponse ground{};
    float groundHeight = 0;
    float bounce = 0;
    float slide = 1;       ///< The share of its speed along the ground that a particle keeps.
    float impactSpeed = 0; ///< Any slower, it is lying on the ground and not striking it.
    /// Here the `extra` of noise is its phase.
    std::array<ForceField, kMaxEmitterParts> fieldStore;
    uint32_t fieldCount = 0;
};

/// The scale of sizes and forces, which have no axes of their own.
inline float uniformScale(const Transform& place) {
    return std::max({std::abs(place.scale.x), std::abs(place.scale.y), std::abs(place.scale.z), 1e-6F});
}

} // namespace kiln
