#include "runtime/particles/launch.h"

#include <numbers>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;
constexpr glm::vec3 kEmitterUp(0, 1, 0);

struct ShapePoint {
    glm::vec3 position{0};
    glm::vec3 direction = kEmitterUp;
};

/// The unit vector with this y, a share of a turn round the Y axis.
glm::vec3 onSphere(float height, float turn) {
    const float across = std::sqrt(std::max(1 - height * height, 0.0F));
    return {across * std::cos(turn * kFullTurn), height, across * std::sin(turn * kFullTurn)};
}

ShapePoint onTriangles(std::span<const ShapeTriangle> triangles, glm::vec3 dice) {
    size_t low = 0;
    for (size_t high = triangles.size() - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (triangles[middle].areaSoFar > dice.z) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    const glm::vec3 first = triangles[low].edges[0];
    const glm::vec3 second = triangles[low].edges[1];
    if (dice.x + dice.y > 1) dice = 1.0F - dice;
    return {triangles[low].corner + first * dice.x + second * dice.y,
            normalizeOr(glm::cross(first, second), kEmitterUp)};
}

ShapePoint onShape(const EffectView& effect, const EmitterLaunch& launch, glm::vec3 dice) {
    const float hollow = 1 - launch.thickness;
    if (launch.shape == EmitterShape::Point) return {};
    if (launch.shape == EmitterShape::Box) return {(dice - 0.5F) * launch.size};
    if (launch.shape == EmitterShape::Mesh)
        return onTriangles(slice(effect.triangles, launch.triangles), dice);
    if (launch.shape == EmitterShape::Sphere) {
        const glm::vec3 outward = onSphere(dice.y * 2 - 1, dice.x);
        return {outward * launch.size * std::cbrt(glm::mix(hollow * hollow * hollow, 1.0F, dice.z)), outward};
    }
    const glm::vec3 outward = onSphere(0, dice.x);
    const float out = std::sqrt(glm::mix(hollow * hollow, 1.0F, dice.z));
    if (launch.shape == EmitterShape::Ring) return {outward * launch.size * out, outward};
    const float tilt = launch.coneAngle * out;
    return {outward * launch.size * out, outward * std::sin(tilt) + kEmitterUp * std::cos(tilt)};
}

glm::vec3 spreadAround(glm::vec3 direction, float spread, uint32_t seed) {
    const glm::vec3 stray =
        onSphere(roll(seed, Dice::SpreadTilt, {std::cos(spread), 1}), roll(seed, Dice::SpreadTurn));
    const glm::vec3 side =
        glm::normalize(glm::cross(direction, std::abs(direction.x) < 0.7F ? glm::vec3(1, 0, 0) : kEmitterUp));
    return side * stray.x + direction * stray.y + glm::cross(side, direction) * stray.z;
}

} // namespace

Particle launchParticle(const EffectView& effect, const EffectEmitter& emitter, uint32_t seed) {
    const EmitterLaunch& launch = emitter.launch;
    ShapePoint point = onShape(
        effect, launch, {roll(seed, Dice::PlaceX), roll(seed, Dice::PlaceY), roll(seed, Dice::PlaceZ)});
    if (emitter.has(kEmitterAimsUp)) point.direction = kEmitterUp;
    if (launch.spread > 0) point.direction = spreadAround(point.direction, launch.spread, seed);
    return {
        .position = launch.toEffect * glm::vec4(point.position, 1),
        .velocity = launch.toEffect * glm::vec4(point.direction * roll(seed, Dice::Speed, launch.speed), 0),
        .seed = seed};
}

Coasting::Coasting(float drag, float seconds) {
    const float decay = drag * seconds;
    // With little decay the exact form cancels to noise, so its series stands in.
    if (decay < 0.1F) {
        fall = seconds * seconds * (0.5F - decay * (1.0F / 6 - decay * (1.0F / 24 - decay / 120)));
        reach = seconds - drag * fall;
    } else {
        reach = (1 - std::exp(-decay)) / drag;
        fall = (seconds - reach) / drag;
    }
    damping = 1 - drag * reach;
}

} // namespace kiln
