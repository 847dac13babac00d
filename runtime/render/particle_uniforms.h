#pragma once

#include "runtime/particles/effect_player.h"
#include "runtime/render/environment.h"
#include "runtime/render/program.h"

// What the particle shaders are told. The program must be in use.
namespace kiln {

void setParticleScene(Program& program, const View& view, const Environment& environment);
void setParticleLook(Program& program, const EffectPlayer& player, uint32_t emitter);
void setStatelessBatch(Program& program, const EffectEmitter& emitter, const StatelessBatch& batch);

} // namespace kiln
