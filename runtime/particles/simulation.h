#pragma once

#include "runtime/particles/step.h"

namespace kiln {

/// What a step depends on besides the effect.
struct SimulationSettings {
    float qualityOf(const EffectEmitter& emitter) const { return std::max(quality, emitter.leastQuality); }

    uint64_t seed = 1;
    float quality = 1;
    float groundHeight = 0;
    double stopClock = std::numeric_limits<double>::infinity(); ///< Emitters are off after this.
    StepFunction step = fastestStepFunction();
};

constexpr double clockOfStep(int64_t step) {
    return double(step) / kEffectStepsPerSecond;
}

/// A trail gains a point every so many steps, in place of its oldest.
inline int64_t stepsPerTrailPoint(const EmitterLook& look) {
    return int64_t(std::ceil(look.trailTime * kEffectStepsPerSecond / (kTrailPoints - 1)));
}

Transform blendPlaces(const Transform& from, const Transform& to, float share);

/// The pools of one effect, and its fixed step. EffectPlayer is the way in.
class Simulation {
public:
    Simulation(const EffectView& effect, std::pmr::memory_resource* memory);

    /// Empties the pools. `step` is the next to run, and `place` where the effect was before it.
    void reset(int64_t step, const Transform& place);
    /// Takes the effect to have been here at the last step, so that it leaves nothing on the way.
    void jump(const Transform& place);
    void step(const Transform& place);

    const EffectView& effect() const { return effect_; }
    int64_t lastStep() const { return step_; }
    const ParticlePool& pool(uint32_t emitter) const { return emitters_[emitter].pool; }
    uint64_t droppedCount(uint32_t emitter) const { return emitters_[emitter].dropped; }
    size_t memoryBytes() const;

    SimulationSettings settings;

private:
    struct EmitterState {
        ParticlePool pool;
        uint64_t dropped = 0;
        double wakeOwed = 0; ///< The part of a particle that the distance so far has earned.
        uint32_t wakeCount = 0;
    };

    /// Where, and how long before the end of the step, particles are born.
    struct Cradle {
        glm::mat4 toKept{1}; ///< From the effect's space to the one that the emitter keeps its particles in.
        glm::vec3 velocity{0};
        float age = 0;
    };

    void move(uint32_t emitter);
    void emitSeries(uint32_t emitter);
    void emitByDistance(uint32_t emitter);
    void spawn(uint32_t emitter, SpawnTrigger trigger, const Particle& parent, float age);
    Cradle cradleOnPath(const EffectEmitter& emitter, float age) const;
    Cradle cradleAtParent(const EffectEmitter& emitter, const EffectEmitter& child,
                          const Particle& parent) const;
    /// Returns false if the pool is full.
    bool bear(uint32_t emitter, uint32_t seed, const Cradle& cradle);

    EffectView effect_;
    std::pmr::vector<EmitterState> emitters_;
    int64_t step_ = -1;
    Transform place_;
    Transform placeBefore_;
    glm::mat4 toWorld_{1};
    glm::mat4 toWorldBefore_{1};
};

} // namespace kiln
