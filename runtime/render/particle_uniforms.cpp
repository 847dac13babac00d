#include "runtime/render/particle_uniforms.h"

#include "runtime/particles/births.h"
#include "runtime/render/shading.h"

namespace kiln {
namespace {

void setPicture(Program& program, const EffectEmitter& emitter, double clock) {
    const EmitterLook& look = emitter.look;
    const float tiling = look.isStrip() ? look.tiling : 1;
    const bool isMesh = look.form == ParticleForm::Mesh;
    program.set("frames", glm::vec2(look.frames));
    program.set("frameRate", look.frameRate);
    program.set("randomFrame", emitter.has(kEmitterRandomFrame));
    program.set("blendsFrames", emitter.has(kEmitterBlendsFrames));
    program.set("scroll", look.scroll);
    // A sprite's grain repeats every four widths.
    program.set("ribbonShift", glm::vec2(glm::mod(glm::dvec2(look.scroll) * clock, 4.0)));
    program.set("tiling", tiling);
    program.set("repeats",
                glm::vec2(isMesh || look.scroll.x != 0 || tiling > 1, isMesh || look.scroll.y != 0));
    program.set("isLit", emitter.has(kEmitterLit));
}

void setLaunch(Program& program, const EffectEmitter& emitter) {
    const EmitterLaunch& launch = emitter.launch;
    program.set("toEffect", glm::mat4(launch.toEffect));
    program.set("shape", int(launch.shape));
    program.set("triangleCount", int(launch.triangles.count));
    program.set("shapeSize", launch.size);
    program.set("thickness", launch.thickness);
    program.set("coneAngle", launch.coneAngle);
    program.set("spread", launch.spread);
    program.set("aimsUp", emitter.has(kEmitterAimsUp));
    program.set("speedRange", launch.speed);
    program.set("acceleration", emitter.motion.acceleration);
    program.set("drag", emitter.motion.drag);
}

} // namespace

void setParticleScene(Program& program, const View& view, const Environment& environment) {
    program.set("worldToView", view.worldToView);
    program.set("projection", view.projection);
    setAir(program, environment, view.eye);
    const float ground = environment.ground.value_or(Ground()).centre.y;
    program.set("ground", glm::vec2(ground, environment.ground && view.eye.y > ground));
}

void setParticleLook(Program& program, const EffectPlayer& player, uint32_t emitter) {
    const EffectEmitter& source = player.effect().emitters[emitter];
    const EmitterLook& look = source.look;
    const glm::mat4 toWorld = player.toWorld(emitter);
    // A mesh that was left behind in the world must not turn with the effect.
    const bool turns = source.has(kEmitterLocal) || look.form != ParticleForm::Mesh;
    const glm::mat4 effectAxes = turns ? player.transform() / player.scale() : glm::mat4(1);
    program.set("toWorld", toWorld);
    program.set("emitterAxes", effectAxes * glm::mat4(source.launch.toEffect));
    program.set("scale", player.scale());
    program.set("facing", int(look.facing));
    program.set("lifeRange", source.launch.life);
    program.set("sizeRange", look.size);
    program.set("angleRange", look.angle);
    program.set("spinRange", look.spin);
    program.set("aspect", look.aspect);
    program.set("isStretched", look.form == ParticleForm::Stretched);
    program.set("stretch", look.stretch);
    program.set("isRibbon", look.form == ParticleForm::Ribbon);
    program.set("softness", look.softness * player.scale());
    setPicture(program, source, player.clock());
}

void setStatelessBatch(Program& program, const EffectEmitter& emitter, const StatelessBatch& batch) {
    const BirthSeries& series = *batch.series;
    setLaunch(program, emitter);
    program.set("seriesSeed", batch.seed);
    program.set("firstNumber", uint32_t(batch.first));
    program.set("firstShot", uint32_t(batch.first / series.shotSize % series.shots));
    program.set("shots", series.shots);
    program.set("shotSize", series.shotSize);
    program.set("firstAge", float(batch.clock - birthTime(series, batch.first)));
    program.set("interval", series.interval);
    program.set("period", series.period);
    program.set("quality", batch.quality);
    program.set("followsRateCurve", (series.flags & kSeriesFollowsRateCurve) != 0);
}

} // namespace kiln
