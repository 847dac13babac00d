#include <benchmark/benchmark.h>

#include "bench/benchmarks.h"
#include "bench/thread_time.h"
#include "runtime/game/game.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"

namespace kiln::bench {
namespace {

constexpr int kPlotSide = 32;

constexpr std::string_view kWatcher = R"(<brain base="guard"><plan name="guard">
  <state name="patrol" replace="true" do="patrol" speed="patrolSpeed"><go to="stare" when="seesTarget" chance="5%"/></state>
  <state name="stare" do="watch" seconds="1" call="helpRadius"><go to="patrol" when="done"/></state></plan></brain>)";

/// Hills in plots of 32 m, each with a hut, six trees and a guard who walks round them. Neighbours are of
/// hostile factions, so they look at each other, but they keep to their patrols.
ByteVector bakeCountryside(int columns, int rows) {
    const test::ScratchFolder folder;
    const glm::ivec2 size = glm::ivec2(columns, rows) * kPlotSide;
    std::vector<uint16_t> heights;
    for (int z = 0; z <= size.y; z += 2) {
        for (int x = 0; x <= size.x; x += 2)
            heights.push_back(uint16_t(32768 + 30000 * std::sin(x / 23.0) * std::cos(z / 31.0)));
    }
    folder.write("hills.r16", asText(std::as_bytes(std::span(heights))));
    folder.write("watcher.xml", kWatcher);
    std::string text = fmt::format(
        R"(<level><terrain heightmap="hills.r16" size="{}x{}" spacing="2" height="8"/><navigation min="0 -1 0" max="{} 12 {}"/>)",
        size.x / 2 + 1, size.y / 2 + 1, size.x, size.y);
    Random random{1};
    for (int plot = 0; plot < columns * rows; ++plot) {
        const auto at = [&](float x, float z) {
            return fmt::format(R"(position="{} 0 {}" ground="true")", float(plot % columns * kPlotSide) + x,
                               float(int(plot / columns) * kPlotSide) + z);
        };
        for (int solid = 0; solid < 7; ++solid) {
            text += fmt::format(
                R"(<entity id="s{}_{}" class="Entity" {}><set field="collision" value="box"/><set field="collisionSize" value="{}"/></entity>)",
                plot, solid, solid == 0 ? at(16, 16) : at(random.between(7, 25), random.between(2, 30)),
                solid == 0 ? "5 7 5" : "0.7 7 0.7");
        }
        const bool isRed = (plot % columns + plot / columns) % 2 == 0;
        text += fmt::format(
            R"(<entity id="g{0}" class="Agent" {1}><set field="brain" value="watcher.xml"/><set field="path" value="p{0}"/><set field="faction" value="{2}"/><set field="enemies" value="red blue"/></entity>)"
            R"(<path id="p{0}" kind="{3}"><point {4}/><point {5} wait="1"/><point {6}/><point {7}/></path>)",
            plot, at(3, random.between(3, 29)), isRed ? "red" : "blue", kPathKindNames[plot % 3], at(3, 3),
            at(29, 29), at(29, 3), at(3, 29));
    }
    const std::string path = folder.write("level.xml", text + "</level>");
    Conversion conversion;
    EmbeddingBaker baker = makeEmbeddingBaker(path, conversion);
    return convertLevel(path, baker, conversion);
}

/// 1,000 plots, which is 1.02 km².
const ByteVector& usualCountryside() {
    static const ByteVector baked = bakeCountryside(40, 25);
    return baked;
}

struct Countryside {
    explicit Countryside(const ByteVector& baked)
        : level(*LevelView::open(*ChunkFile::open(baked))),
          memory(level.info().budgets),
          game(level, nullptr, memory) {
        game.start();
        for (int step = 0; step < 600; ++step) game.step();
        // It is stepped apart, to be timed apart.
        game.world.removeSystem(game.agents);
    }

    /// Short turns put both sizes under the same load from other programs. The first step refills the caches.
    void runTurn() {
        game.agents.step();
        game.step();
        for (int step = 0; step < 10; ++step, ++steps) {
            aiTime += threadMilliseconds([&] { game.agents.step(); });
            otherTime += threadMilliseconds([&] { game.step(); });
        }
    }

    LevelView level;
    GameMemory memory;
    Game game;
    double aiTime = 0;
    double otherTime = 0;
    double steps = 0;
};

/// Compares the usual level with one of ten times the plots, or a tenth.
template <int Side>
void tenTimesTheAgents(benchmark::State& state) {
    const ByteVector other = bakeCountryside(Side, Side);
    Countryside small(Side * Side < 1000 ? other : usualCountryside());
    Countryside large(Side * Side < 1000 ? usualCountryside() : other);
    while (state.KeepRunning()) {
        small.runTurn();
        large.runTurn();
    }
    double points = 0;
    double seeing = 0;
    large.game.agents.forEachAwake([&](const Agent& agent) {
        points += agent.patrol.reached;
        seeing += double(agent.awareness.seesTarget);
    });
    double peak = 0;
    for (const MemoryPool* pool : large.memory.all()) peak += double(pool->use().peak);
    state.counters = {{"AI ms", large.aiTime / large.steps},
                      {"step ms", (large.aiTime + large.otherTime) / large.steps},
                      {"AI pool MB", double(large.memory.ai.use().peak) / 1e6},
                      {"all pools MB", peak / 1e6},
                      {"points reached", points},
                      {"see an enemy", seeing}};
    state.counters["smaller step ms"] = (small.aiTime + small.otherTime) / small.steps;
    state.counters["smaller AI ms"] = small.aiTime / small.steps;
}

/// From two points to the polygons between them. Kiln's search is cut into steps, as in a game.
template <int Metres>
void pathAgainstDetour(benchmark::State& state) {
    const LevelView level = *LevelView::open(*ChunkFile::open(usualCountryside()));
    NavMesh mesh(level, 0);
    dtNavMeshQuery bare;
    bare.init(&mesh.mesh(), 65535);
    Random random{1};
    std::vector<std::pair<glm::vec3, glm::vec3>> trips;
    const auto ground = [&](glm::vec3 point) { return mesh.locate(point).point; };
    while (trips.size() < 20'000 / Metres) {
        const glm::vec3 from(random.between(300, 980), 4, random.between(300, 500));
        trips.emplace_back(ground(from),
                           ground(from + exact::alongHeading(random.between(0, 7)) * float(Metres)));
        // Bare Detour would search the whole level for a way into a hut.
        if (!mesh.route(trips.back().first, trips.back().second).reachesGoal) trips.pop_back();
    }
    std::array<uint32_t, 1024> polygons;
    const auto withKiln = [&] {
        for (const auto& [from, to] : trips) {
            mesh.beginSearch(mesh.standAt(from), to, NavMesh::kAllAbilities);
            for (uint32_t nodes = 2000; !mesh.continueSearch(nodes);) nodes = 2000;
            benchmark::DoNotOptimize(mesh.finishSearch(polygons));
        }
    };
    const auto withDetour = [&] {
        const dtQueryFilter filter;
        const glm::vec3 reach(0.6F, 1.4F, 0.6F);
        for (const auto& [from, to] : trips) {
            std::array<NavPlace, 2> ends;
            int count = 0;
            bare.findNearestPoly(&from.x, &reach.x, &filter, &ends[0].polygon, &ends[0].point.x);
            bare.findNearestPoly(&to.x, &reach.x, &filter, &ends[1].polygon, &ends[1].point.x);
            bare.findPath(ends[0].polygon, ends[1].polygon, &ends[0].point.x, &ends[1].point.x, &filter,
                          polygons.data(), &count, int(polygons.size()));
        }
    };
    double own = INFINITY;
    double peer = INFINITY;
    while (state.KeepRunning()) {
        own = std::min(own, threadMilliseconds(withKiln));
        peer = std::min(peer, threadMilliseconds(withDetour));
    }
    state.counters = {{"path us", 1e3 * own / double(trips.size())},
                      {"Detour us", 1e3 * peer / double(trips.size())}};
    state.SetLabel(fmt::format("{:.2f} times bare Detour", own / peer));
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerAgents() {
    benchmark::RegisterBenchmark("agents/10k against 1000", tenTimesTheAgents<100>)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(30);
    benchmark::RegisterBenchmark("agents/1000 against 100", tenTimesTheAgents<10>)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(150);
    benchmark::RegisterBenchmark("agents/paths of 25 m", pathAgainstDetour<25>)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(40);
    benchmark::RegisterBenchmark("agents/paths of 250 m", pathAgainstDetour<250>)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(40);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
