#include "runtime/particles/reference.h"

namespace kiln::reference {
namespace {

/// Close to a sine with a period of 1, made of two parabolas.
float wave(float at) {
    const float part = at - ((at + kRoundingShift) - kRoundingShift);
    return part * (8 - 16 * std::abs(part));
}

float eddy(float u, float v, float phase) {
    return wave(u + phase + 0.4F * wave(v * 0.61F - phase));
}

/// No component depends on its own axis, so the flow neither gathers particles nor leaves holes.
glm::vec3 noiseAt(const ForceField& field, glm::vec3 position) {
    const glm::vec3 at = (position - field.position) * field.inverseSize;
    return glm::vec3(eddy(at.y, at.z, field.extra), eddy(at.z, at.x, field.extra + 0.37F),
                     eddy(at.x, at.y, field.extra + 0.71F)) *
           field.strength;
}

/// Makes `offset` a unit vector, less what the field has faded by at that distance.
float fadeOver(const ForceField& field, glm::vec3 offset) {
    const float squared = glm::dot(offset, offset);
    const float fade = 1 - squared * (field.inverseSize * field.inverseSize);
    return (fade > 0 ? fade : 0) / std::sqrt(squared + kFieldCoreSquared);
}

glm::vec3 accelerationAt(const ForceField& field, glm::vec3 position) {
    if (field.kind == FieldKind::Noise) return noiseAt(field, position);
    const glm::vec3 inward = field.position - position;
    if (field.kind == FieldKind::Attractor) return inward * (fadeOver(field, inward) * field.strength);
    const glm::vec3 around = glm::cross(inward, field.axis);
    return (around * field.strength + glm::cross(field.axis, around) * field.extra) * fadeOver(field, around);
}

void move(Particle& particle, const StepRules& rules) {
    glm::vec3 acceleration = rules.acceleration;
    for (const ForceField& field : rules.fields()) acceleration += accelerationAt(field, particle.position);
    glm::vec3 displacement = rules.coasting.displacement(particle.velocity, acceleration);
    if (rules.speedTable != nullptr)
        displacement *= sampleCurve(*rules.speedTable, kSpeedCurve, particle.share);
    particle.position += displacement;
    particle.velocity = rules.coasting.velocityAfter(particle.velocity, acceleration);
}

/// Returns whether it struck.
bool meetGround(Particle& particle, const StepRules& rules) {
    if (rules.ground == GroundResponse::None || !(particle.position.y < rules.groundHeight)) return false;
    particle.position.y = rules.groundHeight;
    const bool struck = particle.velocity.y < -rules.impactSpeed;
    if (particle.velocity.y < 0) particle.velocity *= glm::vec3(rules.slide, -rules.bounce, rules.slide);
    return struck;
}

} // namespace

void stepParticles(ParticlePool& pool, const StepRules& rules) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < pool.size(); ++index) {
        Particle particle = pool.at(index);
        move(particle, rules);
        particle.share += pool.ageing(index);
        const bool struck = meetGround(particle, rules);
        const bool died = particle.share >= 1 || (struck && rules.ground == GroundResponse::Die);
        if ((died || struck) && pool.recordsEvents()) pool.events.push_back({particle, index, died, struck});
        if (!died) pool.set(kept++, particle, pool.ageing(index));
    }
    pool.resize(kept);
}

} // namespace kiln::reference
