#include "runtime/particles/stateless.h"

#include "runtime/particles/births.h"
#include "runtime/particles/launch.h"

namespace kiln {

std::optional<Particle> StatelessBatch::evaluate(const EffectView& effect, uint32_t index) const {
    const EffectEmitter& source = effect.emitters[emitter];
    const uint64_t number = first + index;
    const uint32_t own = mixSeed(seed, uint32_t(number));
    const float age = std::max(float(clock - birthTime(*series, number)), 0.0F);
    const float share = age / roll(own, Dice::Life, source.launch.life);
    if (share >= 1 || !isBorn(*series, effect.tables[emitter], number, quality)) return std::nullopt;
    const Particle born = launchParticle(effect, source, own);
    const Coasting coasting(source.motion.drag, age);
    return Particle{born.position + coasting.displacement(born.velocity, source.motion.acceleration), share,
                    coasting.velocityAfter(born.velocity, source.motion.acceleration), own};
}

} // namespace kiln
