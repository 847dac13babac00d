#pragma once

#include "runtime/particles/step.h"

namespace kiln::reference {

/// The plain StepFunction, one particle at a time. The vector versions give the same bits.
void stepParticles(ParticlePool& pool, const StepRules& rules);

} // namespace kiln::reference
