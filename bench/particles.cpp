#include <benchmark/benchmark.h>

#include <deque>

#include "bench/benchmarks.h"
#include "bench/scale.h"
#include "runtime/particles/reference.h"
#include "tests/particles/baked_effect.h"

namespace kiln::bench {
namespace {

constexpr int kStepsToTime = 300;

/// `births` leaves a million alive after the prewarm.
std::string millionParticles(std::string_view effect, std::string_view emitter, std::string_view births) {
    return fmt::format(R"(<effect {}>
      <emitter name="swarm" {} position="0 2 0" shape="sphere" radius="2" speed="1 6"
               speedOverLife="0 1; 0.3 1.5; 1 0.5" ground="bounce" bounce="0.8">
        {}
        <force kind="gravity"/>
        <force kind="drag" strength="0.2"/>
        <force kind="attractor" position="1 3 0" strength="6" radius="30"/>
        <force kind="vortex" direction="0 1 0" strength="4" pull="2" radius="30"/>
      </emitter>
    </effect>)",
                       effect, emitter, births);
}

const EffectView& lastingSwarm() {
    static const test::BakedEffect effect(millionParticles(
        R"(loop="false" prewarm="0.5")", R"(rate="0" life="8 16")", R"(<burst count="1000000"/>)"));
    return effect;
}

/// About 4,200 die and as many are born in each step.
const EffectView& churningSwarm() {
    static const test::BakedEffect effect(
        millionParticles(R"(prewarm="5")", R"(rate="250000" life="3 5")", ""));
    return effect;
}

void stepSwarm(benchmark::State& state, const EffectView& (*effect)(), StepFunction step) {
    test::CountingMemory memory;
    std::deque<EffectPlayer> players;
    while (std::ssize(players) < scale()) players.emplace_back(effect(), 1, &memory).setStepFunction(step);
    const size_t allocations = memory.allocations;
    while (state.KeepRunning()) {
        for (EffectPlayer& player : players) player.advance(kEffectStep);
    }
    state.counters["particles"] = players[0].liveCount(0) * scale();
    state.counters["allocations"] = double(memory.allocations - allocations);
}

void copyState(benchmark::State& state) {
    const std::vector<float> from(size_t(1'000'000) * scale() * ParticlePool::kArrayCount, 1);
    std::vector<float> to(from.size(), 2);
    while (state.KeepRunning()) {
        std::memcpy(to.data(), from.data(), std::span(from).size_bytes());
        benchmark::DoNotOptimize(to.data());
        benchmark::ClobberMemory();
    }
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerParticles() {
    const std::pair<const char*, StepFunction> versions[] = {
        {"best", fastestStepFunction()},
        {"upToAvx2", stepFunctionFor(bestInstructionSet())},
        {"baseline", stepFunctionFor(InstructionSet::Baseline)},
        {"reference", reference::stepParticles}};
    // A set number of steps, since the particles must not run out of life.
    const auto add = [](const std::string& name, auto... arguments) {
        benchmark::RegisterBenchmark(name.c_str(), arguments...)
            ->Iterations(kStepsToTime / scale())
            ->Unit(benchmark::kMillisecond);
    };
    add("particles/memcpy", copyState);
    for (const auto& [name, step] : versions)
        add(fmt::format("particles/step/{}", name), stepSwarm, lastingSwarm, step);
    for (const auto& [name, step] : versions)
        add(fmt::format("particles/churn/{}", name), stepSwarm, churningSwarm, step);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
