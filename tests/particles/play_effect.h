#pragma once

#include "runtime/particles/draw_lists.h"
#include "runtime/particles/preview_motion.h"

namespace kiln::test {

/// Returns whether every pool kept within its size. The sanitizers catch what does not crash by itself.
inline bool playsSafely(const EffectView& effect) {
    const PreviewMotion motion(PreviewPath::Circle);
    EffectPlayer player(effect);
    player.setMotion(&motion);
    player.advance(0.71);
    player.bounds();
    DrawLists lists;
    bool fits = true;
    for (uint32_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
        if (effect.emitters[emitter].look.isStrip()) lists.strips(player, emitter, glm::mat4(1));
        fits &= lists.particles(player, emitter, glm::mat4(1)).size() <= player.capacity(emitter);
    }
    return fits;
}

} // namespace kiln::test
