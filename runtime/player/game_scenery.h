#pragma once

#include "runtime/game/game.h"
#include "runtime/player/local_cursors.h"
#include "runtime/render/level_renderer.h"
#include "runtime/render/particle_renderer.h"

namespace kiln {

/// What there is to see of a running game, for any view of it.
class GameScenery : public LevelRenderer {
public:
    /// All three must outlive it.
    GameScenery(Game& game, GpuAssets& assets, ParticleRenderer& particles);

    /// Once a frame. `share` is how far into the last step to look. `effects` must last until it has been
    /// drawn.
    void gather(float share, std::span<const EffectPlayer* const> effects);

    void drawEffects(const EffectCanvas& canvas) override;

    LocalCursors cursors;

private:
    const uint32_t* standingValues(uint32_t entity) override;
    const Pose& poseOf(uint32_t poser) override;
    bool hasLeftIndexes(const LiveEntity& entity) const;

    Game& game_;
    World& world_ = game_.world;
    GpuAssets& assets_;
    ParticleRenderer& particles_;
    std::span<const EffectPlayer* const> effects_;
};

} // namespace kiln
