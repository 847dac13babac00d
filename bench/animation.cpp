#include <benchmark/benchmark.h>

#include <random>

#include "bench/benchmarks.h"
#include "bench/scale.h"
#include "runtime/anim/reference.h"
#include "runtime/anim/sampling.h"
#include "tests/support/source_models.h"
#include "tools/modelconv/convert_model.h"

namespace kiln::bench {
namespace {

const test::Baked& animatedModel(const std::string& path) {
    static Conversion conversion;
    static const test::Baked model = path.empty() ? test::Baked(test::makeWavingSkeleton(67 * scale(), 15))
                                                  : test::Baked(convertModel(path, {}, conversion));
    return model;
}

std::vector<float> makeTimes(float duration, bool random) {
    std::mt19937 generator(1);
    std::vector<float> times(4096);
    for (size_t step = 0; step < times.size(); ++step) {
        times[step] = random ? std::uniform_real_distribution<float>(0, duration)(generator)
                             : std::fmod(float(step) / 60, duration);
    }
    return times;
}

void sampleAndCompose(benchmark::State& state, const std::string& path,
                      std::optional<InstructionSet> instructions, bool random) {
    const ModelView& model = animatedModel(path);
    if (model.clips.empty()) return state.SkipWithError("the model has no clip");
    const Clip& clip = model.clips[0];
    const std::vector<float> times = makeTimes(model.duration(clip), random);
    Pose pose(model);
    std::vector<glm::mat4> matrices(model.nodes.size());
    for (size_t step = 0; state.KeepRunning(); ++step) {
        const float time = times[step % times.size()];
        if (instructions) {
            sampleClip(model, clip, time, pose, *instructions);
            computeModelMatrices(model.nodes, pose.locals, matrices, *instructions);
        } else {
            reference::sampleClip(model, clip, time, pose);
            reference::computeModelMatrices(model.nodes, pose.locals, matrices);
        }
        benchmark::ClobberMemory();
    }
    state.counters["a joint"] = {double(model.nodes.size()),
                                 benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerAnimation(const std::string& modelPath) {
    const std::pair<const char*, std::optional<InstructionSet>> versions[] = {
        {"best", bestInstructionSet()}, {"baseline", InstructionSet::Baseline}, {"reference", std::nullopt}};
    for (const bool random : {false, true}) {
        for (const auto& [name, instructions] : versions) {
            benchmark::RegisterBenchmark(
                fmt::format("animation/{}/{}", random ? "random" : "forward", name).c_str(), sampleAndCompose,
                modelPath, instructions, random);
        }
    }
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
