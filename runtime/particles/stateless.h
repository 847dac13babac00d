#pragma once

#include <optional>

#include "formats/effect_view.h"
#include "runtime/particles/particle.h"

namespace kiln {

/// The particles of one series of a stateless emitter that may be alive at one moment. This is all that the
/// vertex shader is told.
struct StatelessBatch {
    /// What the vertex shader works out, in the effect's space. Nothing if it is dead or thinned out.
    std::optional<Particle> evaluate(const EffectView& effect, uint32_t index) const;

    uint32_t emitter = 0;
    const BirthSeries* series = nullptr;
    uint32_t seed = 0;
    uint64_t first = 0; ///< The oldest one's number, which starts a shot.
    uint32_t count = 0;
    double clock = 0;
    float quality = 1;
};

} // namespace kiln
