#pragma once

#include <algorithm>
#include <cmath>

#include "formats/asset_table.h"
#include "formats/mesh.h"

// A particle effect. A vec2 that is drawn from at random holds the least and the most.
namespace kiln {

constexpr uint32_t kEffectStepsPerSecond = 60;
constexpr float kEffectStep = 1.0F / kEffectStepsPerSecond;
constexpr uint32_t kMaxEmitters = 64;
/// Of a whole effect. A particle with a trail counts once more for each of its points.
constexpr uint32_t kMaxParticles = 4'000'000;
constexpr uint32_t kMaxEmitterParts = 16; ///< Each of bursts, force fields and spawns.
constexpr uint32_t kMaxSpawnCount = 1000;
constexpr uint32_t kMaxFlipBookSide = 64;
constexpr uint32_t kLifeSamples = 65;
constexpr uint32_t kTrailPoints = 16;
constexpr float kShortestLife = 0.01F;
constexpr float kLongestLife = 120;
constexpr float kLongestPrewarm = 60;
constexpr float kLongestTrail = 10;
constexpr float kLongestSettling = 600;

enum class PreviewPath : uint32_t { Still, Circle, Swing };
enum class EmitterShape : uint32_t { Point, Sphere, Box, Cone, Ring, Mesh };
enum class GroundResponse : uint32_t { None, Bounce, Die };
enum class FieldKind : uint32_t { Attractor, Vortex, Noise };
enum class SpawnTrigger : uint32_t { Birth, Death, Impact };
enum class ParticleForm : uint32_t { Billboard, Stretched, Ribbon, Trail, Mesh };
enum class Facing : uint32_t { Camera, Upright, Emitter };
enum class ParticleBlend : uint32_t { Alpha, Additive, Premultiplied, Opaque };
enum class Sprite : uint32_t { Dot, Spark, Smoke, Flame, Ring, Star, Bubble, Leaf, Streak, Slash, Square };

constexpr std::string_view kPreviewPathNames[] = {"still", "circle", "swing"};
constexpr std::string_view kEmitterShapeNames[] = {"point", "sphere", "box", "cone", "ring", "mesh"};
constexpr std::string_view kGroundResponseNames[] = {"none", "bounce", "die"};
constexpr std::string_view kFieldKindNames[] = {"attractor", "vortex", "noise"};
constexpr std::string_view kSpawnTriggerNames[] = {"birth", "death", "impact"};
constexpr std::string_view kParticleFormNames[] = {"billboard", "stretched", "ribbon", "trail", "mesh"};
constexpr std::string_view kFacingNames[] = {"camera", "upright", "emitter"};
constexpr std::string_view kParticleBlendNames[] = {"alpha", "additive", "premultiplied", "opaque"};
constexpr std::string_view kSpriteNames[] = {"dot",    "spark", "smoke",  "flame", "ring",  "star",
                                             "bubble", "leaf",  "streak", "slash", "square"};

enum EffectFlag : uint32_t { kEffectLoops = 1 };

struct EffectInfo {
    Bounds bounds; ///< Around nearly all that it shows on its preview path: for framing, not for culling.
    float duration = 1;
    float prewarm = 0;
    float settling = 0; ///< The longest that a particle and all its descendants last.
    uint32_t flags = 0;
    PreviewPath preview{};

    bool loops() const { return (flags & kEffectLoops) != 0; }
};
KILN_ASSERT_LAYOUT(EffectInfo, 44, bounds, 0, duration, 24, prewarm, 28, settling, 32, flags, 36, preview,
                   40);

enum SeriesFlag : uint32_t { kSeriesFollowsRateCurve = 1 };

/// Births at known times: a rate or a burst. Shot s of round r comes at start + r * period + s * interval.
struct BirthSeries {
    float start = 0;
    float interval = 1;
    float period = 0; ///< 0 if there is one round.
    uint32_t shots = 1;
    uint32_t shotSize = 1;
    uint32_t flags = 0;

    /// No stretch of time this long holds more.
    double mostBirths(double seconds) const {
        if (period == 0) return std::min<double>(shots, std::floor(seconds / interval) + 1) * shotSize;
        const double rounds = std::floor(seconds / period);
        // A round's first shot may follow the last of the one before sooner than the interval.
        const double rest = std::floor((seconds - rounds * period) / interval) + 2;
        return (rounds * shots + std::min<double>(shots, rest)) * shotSize;
    }
};
KILN_ASSERT_LAYOUT(BirthSeries, 24, start, 0, interval, 4, period, 8, shots, 12, shotSize, 16, flags, 20);

/// A force that differs from place to place.
struct ForceField {
    FieldKind kind{};
    glm::vec3 position{0};
    glm::vec3 axis{0, 1, 0};
    float strength = 0;
    float inverseSize = 0; ///< 1 / its reach, or 0 if it has no end. For noise, 1 / the size of an eddy.
    float extra = 0;       ///< A vortex's pull toward its axis; how often a second noise changes.
};
KILN_ASSERT_LAYOUT(ForceField, 40, kind, 0, position, 4, axis, 16, strength, 28, inverseSize, 32, extra, 36);

struct SpawnRule {
    SpawnTrigger trigger{};
    uint32_t emitter = 0;
    uint32_t count = 1;
    float chance = 1;
};
KILN_ASSERT_LAYOUT(SpawnRule, 16, trigger, 0, emitter, 4, count, 8, chance, 12);

/// Of a mesh shape. The vertex shader reads these same bytes.
struct ShapeTriangle {
    glm::vec3 corner{0};
    float areaSoFar = 0; ///< The share of the whole area that this one and those before it have.
    glm::vec4 edges[2] = {};
};
KILN_ASSERT_LAYOUT(ShapeTriangle, 48, corner, 0, areaSoFar, 12, edges, 16);

enum LifeCurve { kSizeCurve, kSpeedCurve, kGlowCurve, kRateCurve };

/// Curves and gradients at even steps from 0 to 1. The vertex shader reads these same bytes.
struct LifeTables {
    glm::vec4 colors[kLifeSamples] = {};      ///< Over life.
    glm::vec4 startColors[kLifeSamples] = {}; ///< Picked from at random.
    glm::vec4 curves[kLifeSamples] = {};      ///< By LifeCurve.
};
KILN_ASSERT_LAYOUT(LifeTables, 3120, colors, 0, startColors, 1040, curves, 2080);

/// Where particles start, and how fast.
struct EmitterLaunch {
    glm::mat4x3 toEffect{1};
    EmitterShape shape{};
    Range triangles;
    glm::vec3 size{0}; ///< A box's sides, or else the radius three times.
    float thickness = 1;
    float coneAngle = 0;
    float spread = 0;
    glm::vec2 speed{0};
    glm::vec2 life{1};
    float inheritedVelocity = 0;
};
KILN_ASSERT_LAYOUT(EmitterLaunch, 104, toEffect, 0, shape, 48, triangles, 52, size, 60, thickness, 72,
                   coneAngle, 76, spread, 80, speed, 84, life, 92, inheritedVelocity, 100);

/// Emission by distance, and when it is on.
struct EmitterWake {
    float perMetre = 0;
    float start = 0;
    float length = 0;
    float period = 0; ///< 0 if it does not repeat.
};
KILN_ASSERT_LAYOUT(EmitterWake, 16, perMetre, 0, start, 4, length, 8, period, 12);

struct EmitterMotion {
    glm::vec3 acceleration{0}; ///< Gravity and wind. The whole is this - drag * velocity + the fields.
    float drag = 0;
    Range fields;
    GroundResponse ground{};
    float groundHeight = 0;
    float bounce = 0;
    float friction = 0;
};
KILN_ASSERT_LAYOUT(EmitterMotion, 40, acceleration, 0, drag, 12, fields, 16, ground, 24, groundHeight, 28,
                   bounce, 32, friction, 36);

struct EmitterLook {
    ParticleForm form{};
    Facing facing{};
    ParticleBlend blend{};
    Sprite sprite{};
    uint32_t texture = kNone;
    uint32_t model = kNone;
    glm::uvec2 frames{1}; ///< Columns and rows.
    glm::vec2 size{1};
    glm::vec2 angle{0};
    glm::vec2 spin{0};
    glm::vec2 scroll{0};
    float frameRate = 0; ///< 0 plays the frames once over a life.
    float aspect = 1;
    float stretch = 0;
    float trailTime = 1;
    float tiling = 1;
    float softness = 0;

    bool isStrip() const { return form == ParticleForm::Ribbon || form == ParticleForm::Trail; }
};
KILN_ASSERT_LAYOUT(EmitterLook, 88, form, 0, facing, 4, blend, 8, sprite, 12, texture, 16, model, 20, frames,
                   24, size, 32, angle, 40, spin, 48, scroll, 56, frameRate, 64, aspect, 68, stretch, 72,
                   trailTime, 76, tiling, 80, softness, 84);

enum EmitterFlag : uint32_t {
    kEmitterLocal = 1 << 0,     ///< Its particles move with the effect.
    kEmitterStateless = 1 << 1, ///< It has no pool: the vertex shader works out each particle from the time.
    kEmitterAimsUp = 1 << 2,
    kEmitterSpeedCurve = 1 << 3,
    kEmitterSorted = 1 << 4, ///< Drawn from far to near, and otherwise from old to young.
    kEmitterLit = 1 << 5,
    kEmitterRandomFrame = 1 << 6,
    kEmitterBlendsFrames = 1 << 7,
    kEmitterKnownFlags = (1 << 8) - 1,
};

struct EffectEmitter {
    Name name;
    uint32_t flags = 0;
    uint32_t capacity = 0;
    uint32_t generation = 0; ///< Greater than that of any emitter that spawns it.
    float leastQuality = 0;
    Range series;
    Range spawns;
    EmitterWake wake;
    EmitterLaunch launch;
    EmitterMotion motion;
    EmitterLook look;

    bool has(EmitterFlag flag) const { return (flags & flag) != 0; }
    /// What one particle counts for against kMaxParticles.
    uint32_t weight() const { return look.form == ParticleForm::Trail ? 1 + kTrailPoints : 1; }
};
KILN_ASSERT_LAYOUT(EffectEmitter, 296, name, 0, flags, 16, capacity, 20, generation, 24, leastQuality, 28,
                   series, 32, spawns, 40, wake, 48, launch, 64, motion, 168, look, 208);

constexpr ChunkId<EffectInfo> kEffectInfoChunk{fourCc("EINF")};
constexpr ChunkId<EffectEmitter> kEmitterChunk{fourCc("EMIT")};
constexpr ChunkId<BirthSeries> kBirthSeriesChunk{fourCc("EBIR")};
constexpr ChunkId<ForceField> kForceFieldChunk{fourCc("EFOR")};
constexpr ChunkId<SpawnRule> kSpawnRuleChunk{fourCc("ESPA")};
constexpr ChunkId<LifeTables> kLifeTableChunk{fourCc("ETAB")};
constexpr ChunkId<ShapeTriangle> kShapeTriangleChunk{fourCc("ETRI")};

} // namespace kiln
