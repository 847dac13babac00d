#pragma once

#include "formats/effect.h"

// A particle carries one seed, and all that is random about it follows from that. shaders/particle.glsl in
// runtime/render has the same functions.
namespace kiln {

/// The vertex shader reads these same bytes.
struct Particle {
    glm::vec3 position{0};
    float share = 0; ///< How much of its life has passed.
    glm::vec3 velocity{0};
    uint32_t seed = 0;

    bool operator==(const Particle&) const = default;
};
static_assert(sizeof(Particle) == 2 * sizeof(glm::vec4));

/// What a random number is for.
enum class Dice : uint32_t { Life, Speed, PlaceX, PlaceY, PlaceZ, SpreadTilt, SpreadTurn, Size, Chance };

constexpr uint32_t kGoldenRatioBits = 0x9e3779b9;

constexpr uint32_t mixSeed(uint32_t seed, uint32_t number) {
    uint32_t bits = seed + (number + 1) * kGoldenRatioBits;
    bits = (bits ^ bits >> 16) * 0x85ebca6b;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35;
    return bits ^ bits >> 16;
}

/// From 0 up to, but never, 1.
constexpr float unitOfBits(uint32_t bits) {
    return float(bits >> 8) / (1 << 24);
}

inline float roll(uint32_t seed, Dice dice, glm::vec2 range = {0, 1}) {
    return range.x + (range.y - range.x) * unitOfBits(mixSeed(seed, uint32_t(dice)));
}

/// Keeps a share of a run of particles. The golden ratio spreads those evenly, and the first is among them.
constexpr bool survivesThinning(uint32_t rank, float share) {
    return unitOfBits(rank * kGoldenRatioBits) < share;
}

/// `share` is from 0 to 1.
inline float sampleCurve(const LifeTables& tables, LifeCurve curve, float share) {
    const float at = share * (kLifeSamples - 1);
    const uint32_t before = std::min(uint32_t(at), kLifeSamples - 2);
    const float low = tables.curves[before][curve];
    return low + (tables.curves[before + 1][curve] - low) * (at - float(before));
}

} // namespace kiln
