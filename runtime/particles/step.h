#pragma once

#include "runtime/core/cpu.h"
#include "runtime/particles/particle_pool.h"
#include "runtime/particles/step_rules.h"

namespace kiln {

/// Moves and ages a pool by one step, drops the dead, keeps the rest in order and adds to the pool's events.
using StepFunction = void (*)(ParticlePool& pool, const StepRules& rules);

StepFunction stepFunctionFor(InstructionSet instructions);
/// With AVX-512 where there is that, which no other loop is built for.
StepFunction fastestStepFunction();

} // namespace kiln
