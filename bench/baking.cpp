// Times kiln-bake, as a process, on a generated project. It needs 5 to 15 GB in the folder for temporary
// files.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <random>

#include "bench/scale.h"
#include "runtime/assets/pack.h"
#include "runtime/core/descriptor.h"
#include "tests/support/scratch_folder.h"
#include "tools/bake/pack_writer.h"
#include "tools/common/process.h"
#include "tools/common/text.h"
#include "tools/textureconv/image.h"

namespace kiln::bench {
namespace {

const int kAssetCount = 10'000 * scale();

std::string noise(size_t bytes, std::mt19937_64& random) {
    std::vector<uint64_t> words(bytes / 8);
    std::ranges::generate(words, std::ref(random));
    return std::string(asText(std::as_bytes(std::span(words))));
}

std::string makeTexture(int size, std::mt19937_64& random) {
    Image image(size, size);
    for (Pixel& pixel : image.pixels)
        pixel = Pixel(glm::u8vec3(random() % 4 * 80, size, random() % 2 * 200), 255);
    return std::string(asText(encodePng(image)));
}

std::string makeModel(std::mt19937_64& random) {
    std::string text;
    for (int corner = 0; corner < 300; ++corner)
        text += fmt::format("v {} {} {}\n", random() % 99, random() % 99, random() % 99);
    for (int face = 1; face < 299; ++face) text += fmt::format("f {} {} {}\n", face, face + 1, face + 2);
    return text;
}

/// In folders of 100: 60% textures, 20% models, and 20% data files that bring the pack to `dataBytes`.
struct GeneratedProject : test::ScratchFolder {
    explicit GeneratedProject(size_t dataBytes) {
        std::mt19937_64 random(1);
        std::string ninja = "rule convert\n  command = touch $out\n";
        for (int index = 0; index < kAssetCount; ++index) {
            constexpr const char* kExtensions[] = {"png", "png", "png", "obj", "bin"};
            const std::string name = fmt::format("{}/{}.{}", index / 100, index, kExtensions[index % 5]);
            if (index % 5 < 3) write("game/" + name, makeTexture(96, random));
            if (index % 5 == 3) write("game/" + name, makeModel(random));
            if (index % 5 == 4) write("game/" + name, noise(dataBytes / (kAssetCount / 5), random));
            ninja += fmt::format("build out/{0}: convert game/{0}\n", name);
        }
        write("game/project.xml", R"(<project><keep files="*.bin"/></project>)");
        write("build.ninja", ninja);
    }

    /// Runs a program with no shell, and notes the peak memory of it or any of its workers.
    void time(benchmark::State& state, const std::vector<std::string>& words) const {
        const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
        int status = 0;
        rusage usage{};
        wait4(startProgram({words, *this / ""}, nowhere, nowhere, STDERR_FILENO), &status, 0, &usage);
        if (status != 0) state.SkipWithError("the command failed");
        state.counters["peak MB"] = double(usage.ru_maxrss) / 1000;
    }
};

std::vector<std::string> bakeCommand(int jobs) {
    return {findInstalled({"kiln-bake"}), "game", "-o", "game.kpack", "--cache", "cache", "-j",
            std::to_string(jobs)};
}

const GeneratedProject& largeProject() {
    static const GeneratedProject project(size_t{950} << 20);
    static const bool isBaked =
        project.run("ninja && kiln-bake game -o game.kpack --cache cache -q && sync").exitCode == 0;
    if (!isBaked) throw std::runtime_error("the generated project does not bake");
    return project;
}

void timeCommand(benchmark::State& state, const std::vector<std::string>& words) {
    const GeneratedProject& project = largeProject();
    for ([[maybe_unused]] auto _ : state) project.time(state, words);
    state.counters["pack MB"] = double(std::filesystem::file_size(project / "game.kpack")) / 1e6;
}

void changeOneAsset(benchmark::State& state) {
    static std::mt19937_64 random(2);
    const GeneratedProject& project = largeProject();
    for ([[maybe_unused]] auto _ : state) {
        project.write("game/0/0.png", makeTexture(96, random));
        project.time(state, bakeCommand(2));
    }
}

void bakeCold(benchmark::State& state, int jobs) {
    static const GeneratedProject project((size_t{1} << 20) * scale());
    for ([[maybe_unused]] auto _ : state) {
        state.PauseTiming();
        project.run("mv cache $(mktemp -u old-XXXXXX); rm -f game.kpack; sync");
        state.ResumeTiming();
        project.time(state, bakeCommand(jobs));
    }
}

/// Asks for 1,000 names, spread over the pack, again and again.
void findAsset(benchmark::State& state, size_t count) {
    std::vector<Record> records(count);
    std::vector<const Record*> sorted;
    std::vector<std::string> wanted;
    for (size_t index = 0; index < count; ++index) {
        records[index] = {.asset = {FileKind::Data, fmt::format("assets/{:06}.bin", index)},
                          .output = {{index, 0}, 16}};
        sorted.push_back(&records[index]);
        if (index % (count / 1000) == 0) wanted.push_back(records[index].asset.name);
    }
    Diagnostics diagnostics;
    PackPlan plan = planPack(sorted, {}, diagnostics);
    plan.tables.resize(plan.header().size);
    const PackView pack = *PackView::open(*ChunkFile::open(plan.tables));
    size_t next = 0;
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(pack.find(hashName(wanted[next++ % wanted.size()])));
}

} // namespace
} // namespace kiln::bench

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
int main(int argc, char** argv) {
    using namespace kiln::bench;
    benchmark::Initialize(&argc, argv);
    const auto add = [](const char* name, int runs, auto... call) {
        benchmark::RegisterBenchmark(name, call...)
            ->Iterations(runs)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    };
    add("nothing changed/ninja", 20, timeCommand, std::vector<std::string>{"ninja"});
    add("nothing changed/kiln-bake", 20, timeCommand, bakeCommand(2));
    add("one asset changed/synced copy", 4, timeCommand,
        std::vector<std::string>{"sh", "-c", "cp game.kpack new && sync new && mv new copy"});
    add("one asset changed/kiln-bake", 4, changeOneAsset);
    add("cold/1 job", 1, bakeCold, 1);
    add("cold/2 jobs", 1, bakeCold, 2);
    for (const size_t count : {1000, 100'000 * scale()})
        benchmark::RegisterBenchmark(fmt::format("find/{} assets", count).c_str(), findAsset, count);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
