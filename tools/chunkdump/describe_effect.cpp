#include "tools/chunkdump/describe_effect.h"

#include "formats/effect_view.h"
#include "tools/chunkdump/json_values.h"

namespace kiln {
namespace {

Json describeBirths(const EffectView& effect, const EffectEmitter& emitter) {
    Json list = Json::array();
    for (const BirthSeries& series : slice(effect.series, emitter.series)) {
        list.push_back({{"start", number(series.start)},
                        {"count", series.shotSize},
                        {"times", series.shots},
                        {"interval", number(series.interval)},
                        {"period", number(series.period)}});
    }
    if (emitter.wake.perMetre > 0) list.push_back({{"perMetre", number(emitter.wake.perMetre)}});
    return list;
}

Json describeEmitterMotion(const EffectView& effect, const EmitterMotion& motion) {
    Json json{{"acceleration", numbers(motion.acceleration)},
              {"drag", number(motion.drag)},
              {"ground", kGroundResponseNames[size_t(motion.ground)]}};
    for (const ForceField& field : slice(effect.fields, motion.fields)) {
        json["fields"].push_back({{"kind", kFieldKindNames[size_t(field.kind)]},
                                  {"strength", number(field.strength)},
                                  {"position", numbers(field.position)}});
    }
    return json;
}

Json describeEmitterLook(const EffectView& effect, const EmitterLook& look) {
    Json json{{"render", kParticleFormNames[size_t(look.form)]},
              {"blend", kParticleBlendNames[size_t(look.blend)]},
              {"size", numbers(look.size)}};
    if (look.model != kNone) json["model"] = effect.text(effect.assets[look.model].name);
    if (look.texture == kNone) {
        json["sprite"] = kSpriteNames[size_t(look.sprite)];
    } else {
        json["texture"] = effect.text(effect.assets[look.texture].name);
        json["frames"] = look.frames.x * look.frames.y;
    }
    return json;
}

Json describeEmitter(const EffectView& effect, const EffectEmitter& emitter) {
    Json json{{"name", effect.text(emitter.name)},
              {"capacity", emitter.capacity},
              {"stateless", emitter.has(kEmitterStateless)},
              {"space", emitter.has(kEmitterLocal) ? "local" : "world"},
              {"sorted", emitter.has(kEmitterSorted)},
              {"shape", kEmitterShapeNames[size_t(emitter.launch.shape)]},
              {"life", numbers(emitter.launch.life)},
              {"speed", numbers(emitter.launch.speed)},
              {"births", describeBirths(effect, emitter)},
              {"motion", describeEmitterMotion(effect, emitter.motion)},
              {"look", describeEmitterLook(effect, emitter.look)}};
    for (const SpawnRule& rule : slice(effect.spawns, emitter.spawns)) {
        json["spawns"].push_back({{"on", kSpawnTriggerNames[size_t(rule.trigger)]},
                                  {"emitter", effect.text(effect.emitters[rule.emitter].name)},
                                  {"count", rule.count},
                                  {"chance", number(rule.chance)}});
    }
    return json;
}

} // namespace

Json describeEffect(const ChunkFile& file) {
    const EffectView effect = *EffectView::open(file);
    const EffectInfo& info = effect.info();
    Json json{{"duration", number(info.duration)},
              {"loop", info.loops()},
              {"prewarm", number(info.prewarm)},
              {"settling", number(info.settling)},
              {"bounds", {{"min", numbers(info.bounds.min)}, {"max", numbers(info.bounds.max)}}},
              {"emitters", Json::array()}};
    for (const EffectEmitter& emitter : effect.emitters)
        json["emitters"].push_back(describeEmitter(effect, emitter));
    for (const AssetEntry& asset : effect.assets) {
        json["assets"].push_back(
            {{"name", effect.text(asset.name)}, {"kind", fileKindName(asset.kind)}, {"bytes", asset.size}});
    }
    return json;
}

} // namespace kiln
