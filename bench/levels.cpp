#include <benchmark/benchmark.h>
#include <malloc.h>
#include <tinyxml2.h>

#include <chrono>
#include <fstream>
#include <random>

#include "bench/benchmarks.h"
#include "bench/scale.h"
#include "runtime/assets/asset_file.h"
#include "runtime/core/staged_file.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"
#include "tools/levelconv/terrain/terrain_tiles.h"

namespace kiln::bench {
namespace {

constexpr std::string_view kClasses = R"(<classes>
  <class name="Prop"><field name="paint" type="color"/><field name="mass" type="float" min="0"/></class>
  <class name="Guard">
    <field name="health" type="int" default="100" min="1" max="1000"/>
    <field name="mood" type="enum" default="calm"><value name="calm"/><value name="wary"/></field>
    <field name="captain" type="entity" class="Guard"/>
    <set field="moves" value="true"/>
  </class>
</classes>)";

/// Rolling hills as RAW.
std::string makeHeights(size_t side) {
    std::vector<float> wave(side);
    for (size_t at = 0; at < side; ++at) wave[at] = std::sin(float(at) / 23) * std::cos(float(at) / 97);
    std::vector<uint16_t> samples;
    for (const float row : wave) {
        for (const float column : wave) samples.push_back(uint16_t(32768 + 16000 * (column + row)));
    }
    return std::string(asText(std::as_bytes(std::span(samples))));
}

/// Three props with a model to each guard, at random places on a terrain that is cut into 256 cells.
std::string makeCrowd(size_t count) {
    std::mt19937 random(1);
    std::string text = R"(<level><include file="classes.xml"/><grid cell="64"/>)"
                       R"(<terrain heightmap="257.r16" spacing="4" height="30"/>)";
    const auto id = [](size_t index) { return fmt::format("{:016x}", index * 0x9e3779b97f4a7c15); };
    const auto number = [&](uint32_t most) { return double(random() % (most * 100UL)) / 100; };
    for (size_t index = 0; index < count; ++index) {
        const std::array place{number(1024), number(1024), number(360)};
        text +=
            fmt::format(R"(  <entity id="{}" class="{}" position="{} 0 {}" rotation="0 {} 0" ground="true">)",
                        id(index), index % 4 == 0 ? "Guard" : "Prop", place[0], place[1], place[2]);
        const auto set = [&](std::string_view field, const auto& value) {
            text += fmt::format("\n    <set field=\"{}\" value=\"{}\"/>", field, value);
        };
        if (index % 4 == 0) {
            set("health", 1 + random() % 1000);
            set("mood", "wary");
            set("captain", id(random() % count / 4 * 4));
        } else {
            set("model", fmt::format("{}.obj", random() % 16));
            set("mass", number(500));
        }
        text += "\n  </entity>\n";
    }
    return text + "</level>\n";
}

class LevelInputs {
public:
    LevelInputs() {
        folder_.write("classes.xml", kClasses);
        folder_.write("257.r16", makeHeights(257));
        for (int model = 0; model < 16; ++model)
            folder_.write(fmt::format("{}.obj", model), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    }

    std::string crowd(size_t count) const {
        return folder_.write(fmt::format("crowd{}.xml", count), makeCrowd(count));
    }
    std::string hills(size_t side, std::string_view more = "") const {
        folder_.write(fmt::format("{}.r16", side), makeHeights(side));
        return folder_.write(
            fmt::format("hills{}.xml", side),
            fmt::format(R"(<level><terrain heightmap="{}.r16" spacing="1" height="30"/>{}</level>)", side,
                        more));
    }

private:
    test::ScratchFolder folder_;
};

/// All that levelconv does, from reading the source to writing the verified file.
void convertFile(const std::string& path) {
    Conversion conversion;
    EmbeddingBaker baker = makeEmbeddingBaker(path, conversion);
    const ByteVector baked = convertLevel(path, baker, conversion);
    requireUsable(baked, path);
    orThrow(writeFileAtomically(path + ".klevel", baked), path);
}

void parseWithTinyxml(const std::string& path) {
    tinyxml2::XMLDocument document;
    if (document.LoadFile(path.c_str()) != tinyxml2::XML_SUCCESS)
        throw std::runtime_error(document.ErrorStr());
}

void openLevel(const std::string& path, bool withChecksum) {
    AssetFile file = orThrow(AssetFile::open(path + ".klevel"), path);
    const LevelView level = orThrow(withChecksum ? file.level() : LevelView::open(file.chunks()), path);
    benchmark::DoNotOptimize(level.entities.back().toWorld[3].x + 1);
}

double statusMegabytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != key) continue;
    status >> word;
    return parseNumber(word).value_or(0) * 1024 / 1e6;
}

/// The best of several runs, each of which starts with no memory left over from the last.
struct Cost {
    double run(const std::function<void()>& work) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << "5";
        const double before = statusMegabytes("VmRSS:");
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t cpuStart = std::clock();
        work();
        const double cpu = double(std::clock() - cpuStart) / CLOCKS_PER_SEC;
        const double wall = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        cpuSeconds = std::min(cpuSeconds, cpu);
        cores = std::max(cores, cpu / wall);
        peakMegabytes = statusMegabytes("VmHWM:") - before;
        return wall;
    }

    double cpuSeconds = std::numeric_limits<double>::max();
    double cores = 0;
    double peakMegabytes = 0;
};

/// Runs the two in turn, so that a busy machine slows both.
void compareCosts(benchmark::State& state, const std::function<void()>& work,
                  const std::function<void()>& peer = {}) {
    Cost own;
    Cost other;
    while (state.KeepRunning()) {
        if (peer) other.run(peer);
        state.SetIterationTime(own.run(work));
    }
    state.counters = {{"cpu ms", own.cpuSeconds * 1e3}, {"peak MB", own.peakMegabytes}, {"cores", own.cores}};
    if (!peer) return;
    state.counters.insert({{"peer cpu ms", other.cpuSeconds * 1e3}, {"peer peak MB", other.peakMegabytes}});
    const auto [less, more] = std::minmax(own.cpuSeconds, other.cpuSeconds);
    state.SetLabel(fmt::format("{:.1f} times {}", more / less,
                               own.cpuSeconds > other.cpuSeconds ? "the cost" : "as fast"));
}

void convertAgainstParse(benchmark::State& state) {
    const LevelInputs inputs;
    const std::string path = inputs.crowd(size_t{100'000} * scale());
    compareCosts(
        state, [&] { convertFile(path); }, [&] { parseWithTinyxml(path); });
}

template <bool WithChecksum>
void openAgainstParse(benchmark::State& state) {
    const LevelInputs inputs;
    const std::string path = inputs.crowd(size_t{100'000} * scale());
    convertFile(path);
    compareCosts(
        state, [&] { openLevel(path, WithChecksum); }, [&] { parseWithTinyxml(path); });
}

template <size_t Count>
void tenTimesTheEntities(benchmark::State& state) {
    const LevelInputs inputs;
    const std::string large = inputs.crowd(Count);
    const std::string small = inputs.crowd(Count / 10);
    compareCosts(
        state, [&] { convertFile(large); }, [&] { convertFile(small); });
}

/// How far the machine's caches and paging alone bend a tenfold step.
void tenTimesTheParse(benchmark::State& state) {
    const LevelInputs inputs;
    const std::string large = inputs.crowd(1'000'000);
    const std::string small = inputs.crowd(100'000);
    compareCosts(
        state, [&] { parseWithTinyxml(large); }, [&] { parseWithTinyxml(small); });
}

void tenTimesTheSamples(benchmark::State& state) {
    const LevelInputs inputs;
    const std::string large = inputs.hills(8193);
    const std::string small = inputs.hills(2591);
    compareCosts(
        state, [&] { convertFile(large); }, [&] { convertFile(small); });
}

void terrainTiles(benchmark::State& state) {
    const std::string heights = makeHeights(8193);
    const TerrainView terrain{{.samples = glm::uvec2(8193)}, {}, asBytes(heights)};
    compareCosts(state, [&] { benchmark::DoNotOptimize(buildTerrainTiles(terrain)); });
}

void navmeshTiles(benchmark::State& state) {
    const LevelInputs inputs;
    const std::string path = inputs.hills(257, R"(<navigation min="0 0 0" max="256 30 256"/>)");
    compareCosts(state, [&] { convertFile(path); });
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerLevels() {
    const std::pair<const char*, void (*)(benchmark::State&)> cases[] = {
        {"level/convert against tinyxml2", convertAgainstParse},
        {"level/open against tinyxml2", openAgainstParse<false>},
        {"level/open and checksum against tinyxml2", openAgainstParse<true>},
        {"level/100k entities against 10k", tenTimesTheEntities<100'000>},
        {"level/1M entities against 100k", tenTimesTheEntities<1'000'000>},
        {"level/1M against 100k in tinyxml2 alone", tenTimesTheParse},
        {"level/8193 squared against 2591", tenTimesTheSamples},
        {"level/terrain tiles", terrainTiles},
        {"level/navmesh tiles", navmeshTiles}};
    for (const auto& [name, run] : cases) {
        auto* registered = benchmark::RegisterBenchmark(name, run);
        registered->Unit(benchmark::kMillisecond)->Iterations(5)->UseManualTime();
    }
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
