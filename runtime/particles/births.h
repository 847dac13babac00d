#pragma once

#include "runtime/particles/particle.h"

// The particles of a series are numbered from 0, and a number alone gives a time of birth and a seed.
namespace kiln {

/// How many have been born up to and at this time.
uint64_t bornBy(const BirthSeries& series, double time);
double birthTime(const BirthSeries& series, uint64_t number);

/// Whether a particle is left after thinning by `quality` and by the emitter's rate curve.
bool isBorn(const BirthSeries& series, const LifeTables& tables, uint64_t number, float quality);

/// Of one source of an emitter's particles. It goes by the emitter's name, so that reordering changes
/// nothing.
uint32_t sourceSeed(uint64_t effectSeed, const EffectEmitter& emitter, uint32_t source);

} // namespace kiln
