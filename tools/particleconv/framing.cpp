#include "runtime/core/transform_math.h"
#include "runtime/particles/preview_motion.h"
#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

constexpr int kLooks = 48;
constexpr float kLongestLook = 12;
constexpr float kParticlesToWatch = 4000;

/// The box around all but the outermost few, which are strays that would make the rest look small.
void addTrimmed(BoundsBuilder& whole, std::vector<Bounds>& boxes) {
    if (boxes.empty()) return;
    const auto cut = boxes.begin() + ptrdiff_t(boxes.size() / 40);
    Bounds trimmed;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::nth_element(boxes, cut, {}, [&](const Bounds& box) { return box.min[axis]; });
        trimmed.min[axis] = cut->min[axis];
        std::ranges::nth_element(boxes, cut, {}, [&](const Bounds& box) { return -box.max[axis]; });
        trimmed.max[axis] = cut->max[axis];
    }
    whole.add(trimmed.min);
    whole.add(trimmed.max);
}

void addBoxes(const EffectPlayer& player, uint32_t emitter, std::vector<Bounds>& boxes) {
    const EmitterLook& look = player.effect().emitters[emitter].look;
    const glm::mat4 toWorld = player.toWorld(emitter);
    const bool liesFlat = look.form == ParticleForm::Billboard && look.facing == Facing::Emitter;
    const glm::vec3 normal = player.effect().emitters[emitter].launch.toEffect[1];
    const glm::vec3 extent = liesFlat ? glm::sqrt(glm::max(1.0F - normal * normal, 0.0F)) : glm::vec3(1);
    player.forEachParticle(emitter, [&](const Particle& particle) {
        const glm::vec3 centre = transformPoint(toWorld, particle.position);
        // The edges of a sprite are faint.
        const glm::vec3 reach = extent * (player.radiusOf(emitter, particle) * 0.7F);
        if (glm::length(centre) < 1e9F) boxes.push_back({centre - reach, centre + reach});
    });
}

} // namespace

Bounds measureFraming(const EffectView& effect) {
    float capacity = 1;
    for (const EffectEmitter& emitter : effect.emitters) capacity += float(emitter.capacity);
    const PreviewMotion motion(effect.info().preview);
    EffectPlayer player(effect);
    player.setQuality(kParticlesToWatch / capacity);
    player.setMotion(&motion);
    // An emitter may start late, so the looks are spread over the whole of a round.
    const float seconds =
        std::max(effect.info().duration, 2.0F) + std::min(effect.info().settling, kLongestLook);
    std::vector<std::vector<Bounds>> boxes(effect.emitters.size());
    for (int look = 1; look <= kLooks; ++look) {
        // They are closest at first, where a blast has its short flash.
        player.seek(std::pow(double(look) / kLooks, 1.5) * std::min(seconds, 5 * kLongestLook));
        for (uint32_t emitter = 0; emitter < boxes.size(); ++emitter)
            addBoxes(player, emitter, boxes[emitter]);
    }
    BoundsBuilder whole;
    for (std::vector<Bounds>& own : boxes) addTrimmed(whole, own);
    return whole.empty() ? Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)} : whole.bounds();
}

} // namespace kiln
