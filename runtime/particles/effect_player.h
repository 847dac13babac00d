#pragma once

#include "runtime/particles/simulation.h"
#include "runtime/particles/stateless.h"

namespace kiln {

/// Where an effect is at any time, for one that has to move the same way again after a seek.
class EffectMotion {
public:
    virtual ~EffectMotion() = default;
    /// `seconds` is below 0 during a prewarm.
    virtual Transform at(double seconds) const = 0;
};

/// Plays one instance of an effect in fixed steps of 1/60 s, so the frame rate changes nothing.
/// Only the constructor allocates.
class EffectPlayer {
public:
    /// The file that `effect` refers to must outlive the player.
    explicit EffectPlayer(const EffectView& effect, uint64_t seed = 1,
                          std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    void restart(uint64_t seed);
    void advance(double seconds);
    /// Gives what playing to there would, with the effect on its motion or else held where it is.
    void seek(double seconds);
    /// Turns the emitters off until a restart. What is alive plays out.
    void stop() { simulation_.settings.stopClock = std::min(simulation_.settings.stopClock, clock()); }

    // At time 0 these five also apply to the particles that the effect starts with.

    /// The effect travels there over the next advance. Shear is lost.
    void setTransform(const glm::mat4& toWorld);
    /// It is there at once, and emits nothing on the way.
    void teleport(const glm::mat4& toWorld);
    /// Takes the place of setTransform until it is null. It must outlive its use.
    void setMotion(const EffectMotion* motion);
    /// The share of particles that are born, from 0 to 1.
    void setQuality(float quality);
    /// Multiplies every player's own quality, from its next advance or seek.
    static void setGlobalQuality(float quality);
    /// In the world, for emitters in world space.
    void setGroundHeight(float height);

    /// Bit n hides emitter n. It still runs, so those that it spawns do not change.
    void setHidden(uint64_t mask) { hidden_ = mask; }
    uint64_t hiddenMask() const { return hidden_; }
    bool isHidden(uint32_t emitter) const { return (hidden_ >> emitter & 1) != 0; }
    /// For tests and benchmarks. All give the same bits.
    void setStepFunction(StepFunction step) { simulation_.settings.step = step; }

    const EffectView& effect() const { return simulation_.effect(); }
    double time() const { return time_; }
    uint64_t seed() const { return simulation_.settings.seed; }
    float quality() const { return ownQuality_; }
    glm::mat4 transform() const;
    /// Whether it has ended or been stopped, and its longest life has passed since.
    bool isFinished() const;

    /// For a stateless emitter this visits each particle.
    uint32_t liveCount(uint32_t emitter) const;
    uint32_t capacity(uint32_t emitter) const { return effect().emitters[emitter].capacity; }
    /// Births that found the pool full, since the start.
    uint64_t droppedCount(uint32_t emitter) const { return simulation_.droppedCount(emitter); }
    /// All that it took from its memory resource.
    size_t memoryBytes() const { return simulation_.memoryBytes(); }
    /// In the world, around what shows now. It visits each particle.
    Bounds bounds() const;
    /// In the effect's space, around nearly all that it shows over time on its preview path.
    const Bounds& framingBounds() const { return effect().info().bounds; }

    /// Calls `visit(particle)` for each live one, oldest first. toWorld(emitter) places them.
    template <class Visitor>
    void forEachParticle(uint32_t emitter, Visitor visit) const {
        for (uint32_t index = 0; index < pool(emitter).size(); ++index) visit(particle(emitter, index));
        for (uint32_t series = 0; series < batchCount(emitter); ++series) {
            const StatelessBatch some = batch(emitter, series);
            for (uint32_t index = 0; index < some.count; ++index) {
                if (const std::optional<Particle> one = some.evaluate(effect(), index)) visit(*one);
            }
        }
    }
    glm::mat4 toWorld(uint32_t emitter) const;
    /// Half a particle's longer side, in the world.
    float radiusOf(uint32_t emitter, const Particle& particle) const;

    // For renderers.

    /// The time since the prewarm began.
    double clock() const { return time_ + effect().info().prewarm; }
    int64_t lastStep() const { return simulation_.lastStep(); }
    float scale() const { return uniformScale(place_); }
    const ParticlePool& pool(uint32_t emitter) const { return simulation_.pool(emitter); }
    /// One of the pool's, carried on from the last step to now.
    Particle particle(uint32_t emitter, uint32_t index) const;
    /// 0 unless the emitter is stateless.
    uint32_t batchCount(uint32_t emitter) const;
    StatelessBatch batch(uint32_t emitter, uint32_t series) const;

private:
    void rewind(int64_t step);
    void runTo(double seconds);
    void applyToStart();
    void takeQuality();
    Transform placeAt(int64_t step, double endTime) const;

    Simulation simulation_;
    const EffectMotion* motion_ = nullptr;
    Transform place_;
    Transform placeBefore_; ///< At the end of the last advance.
    double time_ = 0;
    uint64_t hidden_ = 0;
    float ownQuality_ = 1;
};

} // namespace kiln
