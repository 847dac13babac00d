#include "runtime/particles/simulation.h"

#include "runtime/core/transform_math.h"
#include "runtime/particles/births.h"

namespace kiln {
namespace {

/// Among the sources of an emitter's seeds, after its series.
constexpr uint32_t kWakeSource = 100;
constexpr uint32_t kFirstSpawnSource = 200;

uint32_t markCountOf(const EmitterLook& look) {
    if (look.form == ParticleForm::Trail) return kTrailPoints;
    return look.form == ParticleForm::Ribbon && look.facing == Facing::Emitter ? 1 : 0;
}

bool isOn(const EmitterWake& wake, double clock) {
    const double since = clock - wake.start;
    return since >= 0 && (wake.period > 0 ? std::fmod(since, wake.period) : since) <= wake.length;
}

} // namespace

Transform blendPlaces(const Transform& from, const Transform& to, float share) {
    return {.rotation = from.rotation == to.rotation ? to.rotation : nlerp(from.rotation, to.rotation, share),
            .translation = from.translation + (to.translation - from.translation) * share,
            .scale = from.scale + (to.scale - from.scale) * share};
}

Simulation::Simulation(const EffectView& effect, std::pmr::memory_resource* memory)
    : effect_(effect), emitters_(memory) {
    emitters_.reserve(effect.emitters.size());
    for (const EffectEmitter& emitter : effect.emitters) {
        emitters_.push_back({ParticlePool(emitter.has(kEmitterStateless) ? 0 : emitter.capacity,
                                          markCountOf(emitter.look), emitter.spawns.count > 0, memory)});
    }
}

void Simulation::reset(int64_t step, const Transform& place) {
    for (EmitterState& state : emitters_) {
        state.pool.resize(0);
        state.dropped = 0;
        state.wakeOwed = 0;
        state.wakeCount = 0;
    }
    step_ = step - 1;
    jump(place);
}

void Simulation::jump(const Transform& place) {
    place_ = place;
    toWorld_ = toMatrix(place);
}

void Simulation::step(const Transform& place) {
    ++step_;
    placeBefore_ = place_;
    toWorldBefore_ = toWorld_;
    jump(place);
    // All move before any are born, or a child that comes later in the file would move twice.
    for (uint32_t emitter = 0; emitter < emitters_.size(); ++emitter) move(emitter);
    for (uint32_t emitter = 0; emitter < emitters_.size(); ++emitter) {
        if (effect_.emitters[emitter].has(kEmitterStateless)) continue;
        for (const ParticleEvent& event : emitters_[emitter].pool.events) {
            if (event.struck) spawn(emitter, SpawnTrigger::Impact, event.particle, 0);
            if (event.died) spawn(emitter, SpawnTrigger::Death, event.particle, 0);
        }
        emitSeries(emitter);
        emitByDistance(emitter);
    }
}

void Simulation::move(uint32_t emitter) {
    ParticlePool& pool = emitters_[emitter].pool;
    pool.events.clear();
    if (pool.size() == 0) return;
    settings.step(pool, StepRules(effect_, emitter, place_, settings.groundHeight, clockOfStep(step_)));
    pool.compactMarks();
    const EmitterLook& look = effect_.emitters[emitter].look;
    if (look.form != ParticleForm::Trail || step_ % stepsPerTrailPoint(look) != 0) return;
    const auto newest = size_t(step_ / stepsPerTrailPoint(look) % kTrailPoints);
    for (uint32_t index = 0; index < pool.size(); ++index)
        pool.marks(index)[newest] = pool.at(index).position;
}

void Simulation::emitSeries(uint32_t emitter) {
    const EffectEmitter& source = effect_.emitters[emitter];
    const double clock = clockOfStep(step_);
    for (uint32_t index = 0; index < source.series.count; ++index) {
        const BirthSeries& series = effect_.series[source.series.first + index];
        const uint32_t seed = sourceSeed(settings.seed, source, index);
        const uint64_t end = bornBy(series, std::min(clock, settings.stopClock));
        for (uint64_t number = bornBy(series, clockOfStep(step_ - 1)); number < end; ++number) {
            if (!isBorn(series, effect_.tables[emitter], number, settings.qualityOf(source))) continue;
            const float age = std::clamp(float(clock - birthTime(series, number)), 0.0F, kEffectStep);
            bear(emitter, mixSeed(seed, uint32_t(number)), cradleOnPath(source, age));
        }
    }
}

void Simulation::emitByDistance(uint32_t emitter) {
    const EffectEmitter& source = effect_.emitters[emitter];
    const double clock = clockOfStep(step_);
    if (source.wake.perMetre == 0 || clock > settings.stopClock || !isOn(source.wake, clock)) return;
    const glm::vec3 centre = source.launch.toEffect[3];
    const double earned =
        double(source.wake.perMetre / uniformScale(place_)) *
        glm::distance(transformPoint(toWorldBefore_, centre), transformPoint(toWorld_, centre));
    if (!(earned > 0)) return;
    // A leap that would overfill the pool spreads what fits along the whole way.
    const double due = std::min<double>(earned, source.capacity);
    EmitterState& state = emitters_[emitter];
    const uint32_t seed = sourceSeed(settings.seed, source, kWakeSource);
    for (state.wakeOwed += due; state.wakeOwed >= 1; ++state.wakeCount) {
        state.wakeOwed -= 1;
        if (!survivesThinning(state.wakeCount, settings.qualityOf(source))) continue;
        const float age = float(state.wakeOwed / due) * kEffectStep;
        bear(emitter, mixSeed(seed, state.wakeCount), cradleOnPath(source, age));
    }
}

void Simulation::spawn(uint32_t emitter, SpawnTrigger trigger, const Particle& parent, float age) {
    const EffectEmitter& source = effect_.emitters[emitter];
    for (uint32_t index = 0; index < source.spawns.count; ++index) {
        const SpawnRule& rule = effect_.spawns[source.spawns.first + index];
        if (rule.trigger != trigger) continue;
        // The parent's age tells one of its impacts from the next.
        const uint32_t seed =
            mixSeed(mixSeed(parent.seed, kFirstSpawnSource + index), std::bit_cast<uint32_t>(parent.share));
        if (roll(seed, Dice::Chance) >= rule.chance) continue;
        const EffectEmitter& child = effect_.emitters[rule.emitter];
        Cradle cradle = cradleAtParent(source, child, parent);
        cradle.age = age;
        for (uint32_t number = 0; number < rule.count; ++number) {
            if (!survivesThinning(number, settings.qualityOf(child))) continue;
            if (bear(rule.emitter, mixSeed(~seed, number), cradle)) continue;
            emitters_[rule.emitter].dropped += rule.count - number - 1;
            break;
        }
    }
}

Simulation::Cradle Simulation::cradleOnPath(const EffectEmitter& emitter, float age) const {
    if (emitter.has(kEmitterLocal)) return {.age = age};
    if (toWorld_ == toWorldBefore_) return {.toKept = toWorld_, .age = age};
    const glm::vec3 centre = emitter.launch.toEffect[3];
    return {toMatrix(blendPlaces(place_, placeBefore_, age / kEffectStep)),
            (transformPoint(toWorld_, centre) - transformPoint(toWorldBefore_, centre)) / kEffectStep, age};
}

Simulation::Cradle Simulation::cradleAtParent(const EffectEmitter& emitter, const EffectEmitter& child,
                                              const Particle& parent) const {
    const bool isLocal = child.has(kEmitterLocal);
    glm::mat4 parentToChild(1);
    if (emitter.has(kEmitterLocal) != isLocal) parentToChild = isLocal ? glm::inverse(toWorld_) : toWorld_;
    Cradle cradle{isLocal ? glm::mat4(1) : toWorld_, glm::mat3(parentToChild) * parent.velocity};
    cradle.toKept[3] = parentToChild * glm::vec4(parent.position, 1);
    return cradle;
}

bool Simulation::bear(uint32_t emitter, uint32_t seed, const Cradle& cradle) {
    EmitterState& state = emitters_[emitter];
    if (state.pool.room() == 0) {
        ++state.dropped;
        return false;
    }
    const EffectEmitter& source = effect_.emitters[emitter];
    const glm::mat3 axes(cradle.toKept);
    Particle born = launchParticle(effect_, source, seed);
    born.position = transformPoint(cradle.toKept, born.position);
    born.velocity = axes * born.velocity + cradle.velocity * source.launch.inheritedVelocity;

    // It has lived for part of this step already. Without that, a fast stream would come in clumps.
    const float life = roll(seed, Dice::Life, source.launch.life);
    const Coasting coasting(source.motion.drag, cradle.age);
    const glm::vec3 acceleration =
        source.motion.acceleration * (source.has(kEmitterLocal) ? 1 : uniformScale(place_));
    const float speed = effect_.tables[emitter].curves[0][kSpeedCurve];
    const Particle now{born.position + coasting.displacement(born.velocity, acceleration) * speed,
                       std::min(cradle.age / life, 0.999F),
                       coasting.velocityAfter(born.velocity, acceleration), seed};
    state.pool.add(
        now, kEffectStep / life,
        source.look.form == ParticleForm::Trail ? born.position : axes * source.launch.toEffect[1]);
    spawn(emitter, SpawnTrigger::Birth, born, cradle.age);
    return true;
}

size_t Simulation::memoryBytes() const {
    size_t bytes = std::span(emitters_).size_bytes();
    for (const EmitterState& state : emitters_) bytes += state.pool.memoryBytes();
    return bytes;
}

} // namespace kiln
