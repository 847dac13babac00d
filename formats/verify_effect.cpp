#include "formats/effect_view.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

bool liesWithin(float value, float least, float most) {
    return value >= least && value <= most;
}

void verifyEffectInfo(const EffectInfo& info, Verifier& verifier) {
    verifier.finite(info.bounds, info.duration);
    verifier.require(info.duration > 0 && liesWithin(info.prewarm, 0, kLongestPrewarm) &&
                         liesWithin(info.settling, 0, kLongestSettling),
                     "its times are out of range");
    verifier.require(info.flags <= kEffectLoops && info.preview <= PreviewPath::Swing,
                     "it has an unknown setting");
}

void verifySeries(const BirthSeries& series, Verifier& verifier) {
    verifier.finite(series.start, series.interval, series.period);
    const bool roundsAreApart =
        series.period >= 1e-4F && series.period >= double(series.interval) * (series.shots - 1);
    verifier.require(series.start >= 0 && series.interval >= 1e-7F && series.shots > 0 &&
                         series.shotSize > 0 && uint64_t(series.shots) * series.shotSize <= UINT32_MAX &&
                         (series.period == 0 || roundsAreApart) && series.flags <= kSeriesFollowsRateCurve,
                     "its times or counts are impossible");
}

void verifyLaunch(const EffectView& effect, const EmitterLaunch& launch, Verifier& verifier) {
    verifier.finite(launch.toEffect, launch.size, launch.thickness, launch.coneAngle, launch.spread,
                    launch.speed, launch.inheritedVelocity);
    verifier.range(launch.triangles, effect.triangles.size(), "triangles");
    verifier.require(launch.shape <= EmitterShape::Mesh &&
                         (launch.shape == EmitterShape::Mesh) == (launch.triangles.count > 0),
                     "its shape is impossible");
    verifier.require(liesWithin(launch.life.x, kShortestLife, launch.life.y) && launch.life.y <= kLongestLife,
                     "its life is out of range");
}

void verifyMotion(const EffectView& effect, const EmitterMotion& motion, Verifier& verifier) {
    verifier.finite(motion.acceleration, motion.drag, motion.groundHeight, motion.bounce, motion.friction);
    verifier.range(motion.fields, effect.fields.size(), "force fields");
    verifier.require(
        motion.fields.count <= kMaxEmitterParts && motion.drag >= 0 && motion.ground <= GroundResponse::Die,
        "its motion is impossible");
}

void verifyLook(const EffectView& effect, const EmitterLook& look, Verifier& verifier) {
    verifier.finite(look.size, look.angle, look.spin, look.scroll, look.frameRate, look.aspect, look.stretch,
                    look.tiling, look.softness);
    verifier.require(look.form <= ParticleForm::Mesh && look.facing <= Facing::Emitter &&
                         look.blend <= ParticleBlend::Opaque && look.sprite <= Sprite::Square,
                     "it has an unknown look");
    verifier.require(std::min(look.frames.x, look.frames.y) > 0 &&
                         std::max(look.frames.x, look.frames.y) <= kMaxFlipBookSide &&
                         liesWithin(look.trailTime, kShortestLife, kLongestTrail),
                     "its flip-book or trail is out of range");
    const auto names = [&](uint32_t asset, FileKind kind) {
        return asset == kNone || (asset < effect.assets.size() && effect.assets[asset].kind == kind);
    };
    verifier.require(names(look.texture, FileKind::Texture) && names(look.model, FileKind::Model),
                     "its texture or model is not among the assets");
}

void verifyBirths(const EffectView& effect, const EffectEmitter& emitter, Verifier& verifier) {
    if (!verifier.range(emitter.series, effect.series.size(), "births")) return;
    const bool isStateless = emitter.has(kEmitterStateless);
    double most = 0;
    for (const BirthSeries& series : slice(effect.series, emitter.series))
        most += series.mostBirths(isStateless ? emitter.launch.life.y : kEffectStep);
    verifier.require(emitter.series.count <= kMaxEmitterParts + 1 &&
                         most <= (isStateless ? emitter.capacity : kMaxParticles),
                     "it has too many births");
    verifier.finite(emitter.wake);
    verifier.require(emitter.wake.perMetre >= 0, "it emits less than nothing by distance");
    verifier.require(!isStateless || (emitter.has(kEmitterLocal) && !emitter.look.isStrip()),
                     "it needs state but has none");
}

void verifySpawns(const EffectView& effect, const EffectEmitter& emitter, Verifier& verifier) {
    if (!verifier.range(emitter.spawns, effect.spawns.size(), "spawns")) return;
    verifier.require(emitter.spawns.count <= kMaxEmitterParts, "it has too many spawns");
    for (const SpawnRule& rule : slice(effect.spawns, emitter.spawns)) {
        const EffectEmitter& child = effect.emitters[rule.emitter];
        verifier.require(child.generation > emitter.generation && !child.has(kEmitterStateless),
                         "it spawns an emitter that it cannot");
    }
}

} // namespace

Status verifyEffect(const ChunkFile& file) {
    const Result<EffectView> opened = EffectView::open(file);
    if (!opened) return opened.error();
    const EffectView& effect = *opened;
    Verifier verifier({effect.strings.data(), effect.strings.size()});
    verifier.require(std::ranges::count(effect.assets, FileKind::Effect, &AssetEntry::kind) == 0,
                     "it holds another effect");
    verifier.assets(effect.assets, effect.assetBytes);
    verifier.each("effect", effect.infos, [&](const EffectInfo& info) { verifyEffectInfo(info, verifier); });
    verifier.each("series", effect.series,
                  [&](const BirthSeries& series) { verifySeries(series, verifier); });
    verifier.each("table", effect.tables, [&](const LifeTables& tables) { verifier.finite(tables); });
    verifier.each("triangle", effect.triangles, [&](const ShapeTriangle& one) { verifier.finite(one); });
    verifier.each("force field", effect.fields, [&](const ForceField& field) {
        verifier.finite(field.position, field.axis, field.strength, field.inverseSize, field.extra);
        verifier.require(field.kind <= FieldKind::Noise, "its kind is unknown");
    });
    verifier.each("spawn", effect.spawns, [&](const SpawnRule& rule) {
        verifier.require(rule.trigger <= SpawnTrigger::Impact && rule.emitter < effect.emitters.size() &&
                             rule.count <= kMaxSpawnCount && liesWithin(rule.chance, 0, 1),
                         "a value is out of range");
    });
    uint64_t particles = 0;
    verifier.each("emitter", effect.emitters, [&](const EffectEmitter& emitter) {
        particles += uint64_t(emitter.capacity) * emitter.weight();
        verifier.require(particles <= kMaxParticles, "the effect has too many particles");
        verifier.require(emitter.flags <= kEmitterKnownFlags && liesWithin(emitter.leastQuality, 0, 1),
                         "it has an unknown setting");
        verifyLaunch(effect, emitter.launch, verifier);
        verifyMotion(effect, emitter.motion, verifier);
        verifyLook(effect, emitter.look, verifier);
        verifyBirths(effect, emitter, verifier);
        verifySpawns(effect, emitter, verifier);
    });
    return verifier.status();
}

} // namespace kiln
