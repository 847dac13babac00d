#include <numeric>

#include "tools/common/text.h"
#include "tools/particleconv/effect_build.h"

namespace kiln {
namespace {

/// Births and deaths fall on steps, and ages are sums of floats.
constexpr double kStepMargin = 2.0 * kEffectStep;
/// Nothing bounds how often a particle bounces, so this one figure is a guess.
constexpr double kBouncesAllowedFor = 4;
/// A stateless emitter's triangles go to the GPU with each draw.
constexpr uint32_t kMostStatelessTriangles = 2048;

class PoolSizer {
public:
    explicit PoolSizer(EffectBuild& build) : build_(build), needs_(build.emitters.size()) {}

    /// Parents must come first.
    double need(uint32_t emitter) {
        const double life = build_.emitters[emitter].launch.life.y;
        return needs_[emitter] = std::ceil(mostBirths(emitter, life * 1.001 + kStepMargin));
    }

private:
    double mostBirths(uint32_t emitter, double seconds) {
        const EffectEmitter& own = build_.emitters[emitter];
        double most = 0;
        for (const BirthSeries& series : slice(std::span(build_.series), own.series))
            most += series.mostBirths(seconds);
        if (own.wake.perMetre > 0)
            most += 1 + own.wake.perMetre * seconds * build_.source.emitters[emitter].number("topSpeed");
        for (uint32_t parent = 0; parent < build_.emitters.size(); ++parent) {
            for (const SpawnRule& rule : slice(std::span(build_.spawns), build_.emitters[parent].spawns)) {
                if (rule.emitter == emitter) most += rule.count * mostEvents(parent, rule.trigger, seconds);
            }
        }
        return most;
    }

    double mostEvents(uint32_t parent, SpawnTrigger trigger, double seconds) {
        const EffectEmitter& own = build_.emitters[parent];
        const bool diesOnGround = own.motion.ground == GroundResponse::Die;
        const bool endsEarly = trigger == SpawnTrigger::Impact || diesOnGround;
        // Events that fall together may be of particles that were born this far apart.
        const double spread =
            trigger == SpawnTrigger::Birth ? 0 : own.launch.life.y - (endsEarly ? 0 : own.launch.life.x);
        const double each = trigger == SpawnTrigger::Impact && !diesOnGround ? kBouncesAllowedFor : 1;
        const double window = seconds + spread + kStepMargin;
        // Emitters can be chained in more ways than could be followed, so a rougher bound takes over.
        constexpr int kMostVisits = 10'000;
        if (++visits_ > kMostVisits) return each * needs_[parent] * std::ceil(window / own.launch.life.y);
        return each * mostBirths(parent, window);
    }

    EffectBuild& build_;
    std::vector<double> needs_;
    int visits_ = 0;
};

/// Whether each particle follows from its number and the time alone.
bool needsNoState(const EffectEmitter& emitter) {
    const bool movesSimply = emitter.motion.fields.count == 0 &&
                             emitter.motion.ground == GroundResponse::None &&
                             !emitter.has(kEmitterSpeedCurve);
    const bool standsAlone =
        emitter.generation == 0 && emitter.spawns.count == 0 && emitter.wake.perMetre == 0;
    return emitter.has(kEmitterLocal) && movesSimply && standsAlone && !emitter.has(kEmitterSorted) &&
           !emitter.look.isStrip() && emitter.launch.triangles.count <= kMostStatelessTriangles;
}

std::vector<uint32_t> parentsFirst(const EffectBuild& build) {
    std::vector<uint32_t> order(build.emitters.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](uint32_t emitter) { return build.emitters[emitter].generation; });
    return order;
}

void measureSettling(EffectBuild& build) {
    std::vector<float> ancestry(build.emitters.size());
    for (const uint32_t emitter : parentsFirst(build)) {
        const float end = ancestry[emitter] + build.emitters[emitter].launch.life.y;
        for (const SpawnRule& rule : slice(std::span(build.spawns), build.emitters[emitter].spawns)) {
            const float start = rule.trigger == SpawnTrigger::Birth ? ancestry[emitter] : end + kEffectStep;
            ancestry[rule.emitter] = std::max(ancestry[rule.emitter], start);
        }
        build.infos[0].settling = std::max(build.infos[0].settling, end);
    }
    if (build.infos[0].settling <= kLongestSettling) return;
    build.error(build.source.place(), "a chain of spawns lasts {:.0f} s; shorten their lives to {} s in all",
                build.infos[0].settling, kLongestSettling);
}

void checkBirthsInASecond(EffectBuild& build, uint32_t emitter) {
    double most = 0;
    for (const BirthSeries& series : slice(std::span(build.series), build.emitters[emitter].series))
        most += series.mostBirths(1);
    if (most <= kMaxParticles) return;
    const EmitterSource& source = build.source.emitters[emitter];
    build.error(source.place(), "'{}' could emit over {} in a second; lower its rate or bursts",
                source.name(), counted(kMaxParticles, "particle"));
}

} // namespace

void sizePools(EffectBuild& build) {
    measureSettling(build);
    PoolSizer sizer(build);
    double total = 0;
    for (const uint32_t index : parentsFirst(build)) {
        const EmitterSource& source = build.source.emitters[index];
        EffectEmitter& emitter = build.emitters[index];
        const double need = sizer.need(index);
        const auto asked = source.get<uint32_t>("maxParticles");
        const double capacity = asked > 0 ? asked : need;
        total += capacity * emitter.weight();
        if (total > kMaxParticles) {
            return build.error(
                source.place(),
                "with '{}' the effect needs room for over {}, where a trail counts as {}; lower "
                "a rate, count or life, or set maxParticles",
                source.name(), counted(kMaxParticles, "particle"), kTrailPoints + 1);
        }
        checkBirthsInASecond(build, index);
        emitter.capacity = uint32_t(capacity);
        // Which births find a pool full depends on all that came before.
        if (needsNoState(emitter) && capacity >= need) emitter.flags |= kEmitterStateless;
    }
}

} // namespace kiln
