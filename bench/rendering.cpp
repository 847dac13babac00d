#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <numeric>

#include "bench/bench_level.h"
#include "bench/benchmarks.h"
#include "bench/scale.h"
#include "bench/thread_time.h"
#include "runtime/core/exact_math.h"
#include "runtime/player/level_scenery.h"
#include "runtime/render/headless_context.h"
#include "runtime/world/rays.h"

namespace kiln::bench {
namespace {

constexpr glm::ivec2 kPictureSize(1280, 720);
constexpr int kHeadings = 8;

/// A square kilometre of rolling ground, with 100,000 of the sample's plants and rocks or with nothing.
const BenchLevel& forest(bool isBare = false) {
    const auto make = [](bool bare) {
        const test::ScratchFolder folder;
        std::vector<uint16_t> heights(size_t{513} * 513);
        for (size_t at = 0; at < heights.size(); ++at)
            heights[at] =
                uint16_t(32000 + 30000 * std::sin(double(at % 513) / 23) * std::cos(double(at) / 513 / 31));
        folder.write("ground.r16", asText(std::as_bytes(std::span(heights))));
        const std::string art = KILN_SOURCE_DIR "/assets-src/showcase";
        const std::string scatters =
            fmt::format(R"(
            <scatter model="{0}/models/pine.fbx" per-square-metre="{1}" scale="0.9 1.7" distance="200" sway="0.15"/>
            <scatter model="{0}/models/rock.fbx" per-square-metre="{2}" scale="0.5 1.6" distance="150"/>
            <scatter model="{0}/models/fern.fbx" per-square-metre="{3}" distance="70" sway="0.06"/>
            <scatter model="{0}/models/tuft.fbx" per-square-metre="{4}" distance="50" sway="0.07"/>)",
                        art, 0.012 * scale(), 0.004 * scale(), 0.03 * scale(), 0.0494 * scale());
        return BenchLevel(folder, fmt::format(R"(<terrain heightmap="ground.r16" spacing="2" height="12">
            <layer texture="{}/terrain/grass.png" tile="7"/>{}</terrain>)",
                                              art, bare ? "" : scatters));
    };
    static const BenchLevel kWooded = make(false);
    static const BenchLevel kBare = make(true);
    return isBare ? kBare : kWooded;
}

View viewOf(const LevelView& level, int heading, float pitch = -0.2F) {
    const glm::vec3 eye(512, terrainSurface(*level.terrain(), {512, 512})->height + 5, 512);
    return perspectiveView(eye, exact::turnToLook({float(heading) * glm::two_pi<float>() / kHeadings, pitch}),
                           glm::radians(50.0F), float(kPictureSize.x) / kPictureSize.y, level.info().bounds);
}

std::unique_ptr<HeadlessContext> requireGl() {
    auto context = HeadlessContext::create();
    if (!context) throw std::runtime_error(context.error().message);
    return std::move(*context);
}

struct LampScenery : LevelScenery {
    using LevelScenery::LevelScenery;

    void collect(MeshList& list) override {
        LevelScenery::collect(list);
        if (list.items != nullptr) list.items->lamps = lamps;
    }

    std::vector<Lamp> lamps;
};

struct Stand {
    /// The processor time of all threads, which for a software renderer includes the drawing.
    double drawMilliseconds(const View& view, bool isUnlit = false) {
        Environment environment = scenery.environmentAt(view.eye);
        environment.unlit = isUnlit;
        return processMilliseconds([&] {
            renderer.begin(frame, view);
            renderer.draw(environment, &scenery);
            glFinish();
        });
    }

    const LevelView& level;
    std::unique_ptr<HeadlessContext> context = requireGl();
    GpuAssets assets{nullptr};
    LampScenery scenery{level, assets};
    Frame frame{kPictureSize, false};
    Renderer renderer{};
};

/// The two run in turn, after once each to build their shaders. The ratio is the median of the turns' ratios.
void compareFrames(benchmark::State& state, FunctionRef<double()> base, FunctionRef<double()> other,
                   const char* baseName, const char* otherName) {
    base();
    other();
    std::array<std::vector<double>, 3> times;
    for ([[maybe_unused]] auto turn : state) {
        times[0].push_back(base());
        times[1].push_back(other());
        times[2].push_back(times[1].back() / times[0].back());
    }
    state.counters[baseName] = medianOf(times[0]);
    state.counters[otherName] = medianOf(times[1]);
    state.counters["ratio"] = medianOf(times[2]);
    state.SetLabel(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

std::vector<uint32_t> itemsIn(const std::vector<Range>& ranges) {
    std::vector<uint32_t> items;
    for (const Range range : ranges) {
        for (uint32_t item = 0; item < range.count; ++item) items.push_back(range.first + item);
    }
    return items;
}

/// Both list ranges, which is how the renderer takes what is in view.
void cullForest(benchmark::State& state) {
    const LevelView& level = forest().view;
    std::array<std::vector<Range>, 2> seen;
    std::array<double, 2> times{};
    int heading = 0;
    for ([[maybe_unused]] auto turn : state) {
        const Frustum frustum(viewOf(level, heading++).worldToClip());
        const auto test = [&](Range range, std::vector<Range>& found) {
            for (uint32_t index = range.first; index < range.first + range.count; ++index) {
                if (frustum.touches(level.placements[index].bounds)) found.push_back({index, 1});
            }
        };
        for (std::vector<Range>& found : seen) found.clear();
        times[0] += threadMilliseconds([&] { test({0, uint32_t(level.placements.size())}, seen[0]); });
        times[1] += threadMilliseconds([&] {
            frustum.search(level.placementTree, 0, [&](Range range, bool isInside) {
                isInside ? seen[1].push_back(range) : test(range, seen[1]);
            });
        });
        if (itemsIn(seen[0]) != itemsIn(seen[1])) return state.SkipWithError("the index finds other objects");
    }
    state.counters["objects"] = double(level.placements.size());
    state.counters["inView"] = double(seen[0].size());
    state.counters["everyBoxMs"] = times[0] / heading;
    state.counters["indexMs"] = times[1] / heading;
    state.counters["speedUp"] = times[0] / times[1];
}

void countDraws(benchmark::State& state) {
    Stand stand{forest().view};
    stand.renderer.setQuality(Quality(state.range(0)));
    std::vector<double> times;
    RenderStats most;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(stand.drawMilliseconds(viewOf(stand.level, int(times.size()))));
        const RenderStats stats = stand.renderer.takeStats();
        most = {std::max(most.drawCalls, stats.drawCalls), std::max(most.triangles, stats.triangles)};
    }
    state.counters["mostDraws"] = most.drawCalls;
    state.counters["mostTriangles"] = double(most.triangles);
    state.counters["frameMs"] = medianOf(times);
    state.SetLabel(std::string(kQualityNames[state.range(0)]));
}

/// On the ground under a grid of pixels, each 32 pixels in radius.
std::vector<Lamp> spreadLamps(const LevelView& level, const View& view, glm::ivec2 grid) {
    std::vector<Lamp> lamps;
    for (int index = 0; index < grid.x * grid.y; ++index) {
        const glm::vec2 share =
            (glm::vec2(index % grid.x, index / grid.x) + 0.5F) / glm::vec2(grid) * 2.0F - 1.0F;
        const glm::vec3 ahead =
            glm::vec3(share.x / view.projection[0][0], share.y / view.projection[1][1], -1) *
            glm::mat3(view.worldToView);
        const std::optional<RayHit> hit = castRay(level, {view.eye, glm::normalize(ahead)});
        const float depth = 0.97F * (hit ? hit->distance / glm::length(ahead) : 100);
        lamps.push_back({view.eye + ahead * depth,
                         {2, 1, 0.5F},
                         0,
                         32 * 2 * depth / (view.projection[1][1] * kPictureSize.y)});
    }
    return lamps;
}

void compareLamps(benchmark::State& state) {
    Stand stand{forest(state.range(0) != 0).view};
    stand.renderer.setQuality(Quality::Medium);
    const View view = viewOf(stand.level, 1, -0.55F);
    const auto draw = [&](glm::ivec2 grid) {
        stand.scenery.lamps = spreadLamps(stand.level, view, grid);
        const double time = stand.drawMilliseconds(view);
        state.counters["lights"] = stand.renderer.takeStats().lights;
        return time;
    };
    compareFrames(
        state,
        [&] {
            return draw({4, 2});
        },
        [&] {
            return draw({16, 16});
        },
        "with8Ms", "with256Ms");
}

void compareLowest(benchmark::State& state) {
    Stand stand{forest().view};
    stand.renderer.setQuality(Quality::Lowest);
    const View view = viewOf(stand.level, 1);
    compareFrames(
        state, [&] { return stand.drawMilliseconds(view, true); },
        [&] { return stand.drawMilliseconds(view); }, "unlitMs", "lowestMs");
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerRendering() {
    benchmark::RegisterBenchmark("render/culling", cullForest)->Iterations(int64_t{50} * kHeadings);
    benchmark::RegisterBenchmark("render/draws", countDraws)->DenseRange(0, 2)->Iterations(kHeadings);
    benchmark::RegisterBenchmark("render/lights", compareLamps)
        ->ArgName("bare")
        ->DenseRange(0, 1)
        ->Iterations(9);
    benchmark::RegisterBenchmark("render/lowest", compareLowest)->Iterations(scale() > 1 ? 3 : 15);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
