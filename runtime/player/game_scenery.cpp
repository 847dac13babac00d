#include "runtime/player/game_scenery.h"

#include "runtime/core/transform_math.h"

namespace kiln {

GameScenery::GameScenery(Game& game, GpuAssets& assets, ParticleRenderer& particles)
    : LevelRenderer(game.world.level(), assets),
      cursors(game),
      game_(game),
      assets_(assets),
      particles_(particles) {}

/// Whether it may no longer be where, and as large as, the baker saw it.
bool GameScenery::hasLeftIndexes(const LiveEntity& entity) const {
    return entity.has(kLiveMoves) || entity.has(kLiveOwnValues) || game_.animations.find(entity) != nullptr ||
           isUnindexed({entity.values, entity.type});
}

void GameScenery::gather(float share, std::span<const EffectPlayer* const> effects) {
    effects_ = effects;
    cursors.settle(share);
    clearMoving((double(world_.stepCount()) + share) / kStepsPerSecond);
    for (const LiveEntity* entity : world_.awake()) {
        if (entity->has(kLiveDead) || !hasLeftIndexes(*entity)) continue;
        glm::mat4 toWorld = entity->has(kLiveMoves) ? toMatrix(world_.placeWithinStep(*entity, share))
                                                    : glm::mat4(world_.baked(*entity).toWorld);
        toWorld[3] += glm::vec4(cursors.shiftOf(*entity), 0);
        const auto seed = uint32_t(entity->id < kMaxEntities ? world_.baked(*entity).name.hash : entity->id);
        addMoving({{entity->values, entity->type}, toWorld, seed}, entity->id,
                  game_.animations.find(*entity) != nullptr ? entity->id : kNone);
    }
}

const uint32_t* GameScenery::standingValues(uint32_t entity) {
    const LiveEntity* live = world_.findKnown(entity);
    if (live == nullptr) return &world_.level().values[world_.level().entities[entity].record];
    return live->has(kLiveDead) || (live->isAwake() && hasLeftIndexes(*live)) ? nullptr : live->values;
}

const Pose& GameScenery::poseOf(uint32_t poser) {
    return game_.animations.find(*world_.findKnown(poser))->pose();
}

void GameScenery::drawEffects(const EffectCanvas& canvas) {
    if (!effects_.empty()) particles_.draw(canvas, effects_, assets_);
}

} // namespace kiln
