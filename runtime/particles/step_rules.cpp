#include "runtime/particles/step_rules.h"

namespace kiln {
namespace {

/// Keeps a velocity that dies away from becoming denormal, which is slow on some processors.
constexpr float kLeastAcceleration = 1e-12F;
constexpr float kGentlestImpact = 0.3F;

ForceField placeField(ForceField field, const Transform& place, double clock) {
    const float scale = uniformScale(place);
    field.position = place.translation + place.rotation * (place.scale * field.position);
    field.axis = place.rotation * field.axis;
    field.strength *= scale;
    field.inverseSize /= scale;
    field.extra =
        field.kind == FieldKind::Noise ? float(glm::fract(clock * field.extra)) : field.extra * scale;
    return field;
}

} // namespace

StepRules::StepRules(const EffectView& effect, uint32_t emitter, const Transform& place, float worldGround,
                     double clock) {
    const EffectEmitter& source = effect.emitters[emitter];
    const EmitterMotion& motion = source.motion;
    const bool isLocal = source.has(kEmitterLocal);
    const Transform toKept = isLocal ? Transform{} : place;
    coasting = Coasting(motion.drag, kEffectStep);
    acceleration = motion.acceleration * uniformScale(toKept) + kLeastAcceleration;
    if (source.has(kEmitterSpeedCurve)) speedTable = &effect.tables[emitter];
    ground = motion.ground;
    groundHeight = motion.groundHeight + (isLocal ? 0 : worldGround);
    bounce = motion.bounce;
    slide = 1 - motion.friction;
    if (ground == GroundResponse::Bounce)
        impactSpeed = kGentlestImpact + 2 * std::abs(acceleration.y) * kEffectStep;
    for (const ForceField& field : slice(effect.fields, motion.fields))
        fieldStore[fieldCount++] = placeField(field, toKept, clock);
}

} // namespace kiln
