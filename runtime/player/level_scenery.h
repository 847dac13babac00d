#pragma once

#include "runtime/player/level_motion.h"
#include "runtime/render/level_renderer.h"

namespace kiln {

/// What there is to see of a level that is not being played: timed paths run, and clips play.
class LevelScenery : public LevelRenderer {
public:
    /// `level` and `assets` must outlive it.
    LevelScenery(const LevelView& level, GpuAssets& assets);

    /// Once a frame.
    void gather(const LevelMotion& motion, double seconds);
    bool hasActors() const { return !actors_.empty(); }
    bool playsClips() const { return playsClips_; }

private:
    /// An entity that the indexes cannot show.
    struct Actor {
        uint32_t entity;
        uint32_t clip;
    };

    const uint32_t* standingValues(uint32_t entity) override;
    const Pose& poseOf(uint32_t poser) override;

    const LevelView& level_;
    std::vector<Actor> actors_;
    bool playsClips_ = false;
    Pose pose_;
};

} // namespace kiln
