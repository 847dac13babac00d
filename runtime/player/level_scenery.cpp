#include "runtime/player/level_scenery.h"

#include "runtime/anim/sampling.h"

namespace kiln {

LevelScenery::LevelScenery(const LevelView& level, GpuAssets& assets)
    : LevelRenderer(level, assets), level_(level) {
    const Attribute<Range> clipName{
        findWord(level, findByName(level.types, "Entity"), "clip", sizeof(Range))};
    for (uint32_t index = 0; index < level.entities.size(); ++index) {
        const ValueRecord values = bakedValues(level_, index);
        const Range name = values.get(clipName);
        const GpuModel* model = name.count > 0 ? looks.modelOf(values) : nullptr;
        const uint32_t clip = model != nullptr && fits(name.first, name.count, level.strings.size())
                                  ? findByName(model->model.clips, level.text(name))
                                  : kNone;
        if (clip != kNone || (level.entities[index].flags & kEntityMoves) || isUnindexed(values))
            actors_.push_back({index, clip});
        playsClips_ |= clip != kNone;
    }
}

void LevelScenery::gather(const LevelMotion& motion, double seconds) {
    clearMoving(seconds);
    for (uint32_t index = 0; index < actors_.size(); ++index) {
        const auto [entity, clip] = actors_[index];
        addMoving({bakedValues(level_, entity), motion.toWorld(entity),
                   uint32_t(level_.entities[entity].name.hash)},
                  entity, clip != kNone ? index : kNone);
    }
}

const uint32_t* LevelScenery::standingValues(uint32_t entity) {
    return std::ranges::binary_search(actors_, entity, {}, &Actor::entity)
               ? nullptr
               : bakedValues(level_, entity).words;
}

const Pose& LevelScenery::poseOf(uint32_t poser) {
    const Actor& actor = actors_[poser];
    const ModelView& model = looks.modelOf(bakedValues(level_, actor.entity))->model;
    const Clip& clip = model.clips[actor.clip];
    // Each starts at its own point of the clip, or a crowd would move as one.
    const double start = double(level_.entities[actor.entity].name.hash % 1000) / 100;
    pose_.locals.resize(model.nodes.size());
    pose_.channels.resize(model.channels.size());
    const double duration = model.duration(clip);
    sampleClip(model, clip, duration > 0 ? float(std::fmod(looks.time + start, duration)) : 0, pose_);
    return pose_;
}

} // namespace kiln
