#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "bench/scale.h"
#include "tests/editors/level_project.h"
#include "tools/leveledit/model/entity_edits.h"
#include "tools/leveledit/model/placing_edits.h"
#include "tools/leveledit/model/play_run.h"
#include "tools/leveledit/model/stroke.h"

namespace kiln::bench {
namespace {

using namespace leveledit;

/// Entities strewn over rolling hills, with a sample a metre. The navmesh covers a square in the middle.
struct StrewnLevel {
    StrewnLevel(int entities, int samples, int navigationSide) : side(float(samples - 1)) {
        test::writeLevelProject(folder, "");
        TerrainMap hills(MapKind::Heights, glm::ivec2(samples), 0);
        for (int at = 0; at < samples * samples; ++at) {
            const glm::vec2 place = glm::ivec2(at % samples, at / samples);
            hills.samples[size_t(at)] =
                uint16_t(16000 + 2500 * std::sin(place.x / 31) * std::cos(place.y / 43));
        }
        folder.write("ground.png", asText(hills.fileContent()));
        std::string text =
            R"(<level><include file="kit/prefabs.xml"/><grid cell="128"/><terrain heightmap="ground.png" spacing="1" height="131.07" position="0 -32 0"/>)";
        if (navigationSide > 0)
            text += fmt::format(R"(<navigation min="{0} -20 {0}" max="{1} 20 {1}"/>)",
                                (samples - 1 - navigationSide) / 2, (samples - 1 + navigationSide) / 2);
        text +=
            R"(<entity id="start" class="SpawnPoint" position="100 0 100" ground="true"><set field="prefab" value="hero"/></entity>)";
        for (int index = 1; index < entities; ++index) {
            const glm::vec3 place = anywhere();
            text += fmt::format(
                "\n  <entity id=\"e{}\" class=\"Box\" position=\"{:.2f} 0 {:.2f}\" rotation=\"0 {} 0\" "
                "ground=\"true\"/>",
                index, place.x, place.z, index % 360);
        }
        folder.write("level.xml", text + "\n</level>");
    }

    glm::vec3 anywhere() { return {random.between(30, side - 30), 0, random.between(30, side - 30)}; }

    test::ScratchFolder folder;
    Random random{1};
    float side;
};

void notePeakMemory(benchmark::State& state) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak MB"] = double(usage.ru_maxrss) / 1000;
}

/// `step` is given a scene and an entity of it, another each hundred times.
template <class Step>
void timeEdits(benchmark::State& state, Step step) {
    StrewnLevel files(int(state.range(0)), int(state.range(1)), 0);
    test::OpenLevel level(files.folder / "level.xml");
    Thing thing;
    for (int count = 0; state.KeepRunning(); ++count) {
        if (count % 100 == 0) {
            level.scene.document.finishStep();
            thing = level[fmt::format("e{}", 1 + files.random.below(uint64_t(state.range(0) - 1)))];
        }
        step(level.scene, thing, count % 100, files.random);
    }
    notePeakMemory(state);
}

/// From 40 m away, at a place within 8 m of the entity.
void pickNear(benchmark::State& state) {
    timeEdits(state, [](Scene& scene, const Thing& thing, int, Random& random) {
        const glm::vec3 eye = scene.positionOf(thing) + glm::vec3(10, 24, 30);
        const glm::vec3 aim = scene.positionOf(thing) +
                              glm::vec3(random.between(-8, 8), 1, random.between(-8, 8)) * random.unit();
        benchmark::DoNotOptimize(
            pickThing(scene, {eye, glm::normalize(aim - eye)}, [](const Item&) { return true; }));
    });
}

void dragOnce(Scene& scene, const Thing& thing, int count) {
    const glm::vec3 way = glm::vec3(0.3F, 0, 0.2F) * (count < 50 ? 1.0F : -1.0F);
    const std::optional<Landing> landing =
        pickGround(scene, {scene.positionOf(thing) + way + glm::vec3(0, 30, 0)});
    moveThing(scene, thing, landing.value().point, true);
    scene.update();
}

void dragEntity(benchmark::State& state) {
    timeEdits(state,
              [](Scene& scene, const Thing& thing, int count, Random&) { dragOnce(scene, thing, count); });
}

/// Times the undoing alone.
template <class Edit>
void timeUndoing(benchmark::State& state, Edit edit) {
    timeEdits(state, [&](Scene& scene, const Thing& thing, int count, Random&) {
        edit(scene, thing, count);
        const auto start = std::chrono::steady_clock::now();
        scene.document.undo();
        scene.update();
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    });
}

void undoDrag(benchmark::State& state) {
    timeUndoing(state, dragOnce);
}

void dragBrush(benchmark::State& state) {
    std::optional<Stroke> stroke;
    timeEdits(state, [&](Scene& scene, const Thing& thing, int count, Random&) {
        if (count == 0) stroke.emplace(scene.ground, scene.document, Brush(), scene.positionOf(thing));
        stroke->dab(scene.positionOf(thing) + glm::vec3(0.2F, 0, 0.1F) * float(count), 1e-3F);
        scene.update();
    });
}

void undoBrush(benchmark::State& state) {
    timeUndoing(state, [](Scene& scene, const Thing& thing, int) {
        Stroke(scene.ground, scene.document, Brush(), {}).dab(scene.positionOf(thing), 0.1F);
        scene.update();
    });
}

/// From an edit to the end of the game's first step, against kiln-bake with an empty cache. The edit is a
/// move, a new entity and a stroke in turn. As in the editor, the whole level is being baked meanwhile.
void editToPlay(benchmark::State& state) {
    StrewnLevel files(50'000 * scale(), 2049, int(state.range()));
    const auto start = std::chrono::steady_clock::now();
    if (files.folder.run("kiln-bake . -o .game.kpack --cache .cache").exitCode != 0)
        return state.SkipWithError("it does not bake");
    state.counters["cold bake ms"] =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    test::OpenLevel level(files.folder / "level.xml");
    level.bake.finish();
    const glm::vec3 cursor(1000, 0, 1000);
    double untilWhole = 0;
    for (int count = 0; state.KeepRunning(); ++count) {
        const auto edited = std::chrono::steady_clock::now();
        const glm::vec3 place = cursor + glm::vec3(count, 0, 5);
        if (count % 3 == 0) moveThing(level.scene, level["e1"], place, true);
        if (count % 3 == 1) addEntity(level.scene, {Ingredient::Kind::Class, "Box"}, {place, true});
        if (count % 3 == 2) Stroke(level.scene.ground, level.scene.document, Brush(), place).dab(place, 0.1F);
        const std::shared_ptr<BakedLevel> draft = level.bake.draft(cursor);
        level.bake.advance();
        PlayRun run(draft ? draft : level.bake.finish(), {.start = cursor});
        run.game.start();
        run.game.step();
        state.PauseTiming();
        level.bake.finish();
        untilWhole +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - edited).count();
        state.ResumeTiming();
    }
    state.counters["whole level ms"] = untilWhole / double(state.iterations());
    state.counters["tiles rebuilt"] = double(level.bake.latest()->navTiles.rebuilt);
    notePeakMemory(state);
}

void bothSizes(benchmark::internal::Benchmark* runs) {
    runs->Args({500, 257})
        ->Args({int64_t{50'000} * scale(), 2049})
        ->Iterations(50'000)
        ->Unit(benchmark::kMicrosecond);
}

BENCHMARK(pickNear)->Name("leveledit/pick")->Apply(bothSizes);
BENCHMARK(dragEntity)->Name("leveledit/drag")->Apply(bothSizes);
BENCHMARK(undoDrag)->Name("leveledit/undo")->Apply(bothSizes)->UseManualTime();
BENCHMARK(dragBrush)->Name("leveledit/brush")->Apply(bothSizes);
BENCHMARK(undoBrush)->Name("leveledit/undo-brush")->Apply(bothSizes)->UseManualTime();
BENCHMARK(editToPlay)
    ->Name("leveledit/play")
    ->Arg(0)
    ->Arg(512)
    ->Arg(2048)
    ->Iterations(6)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kiln::bench
