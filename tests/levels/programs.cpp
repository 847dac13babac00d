#include "tests/levels/level_folder.h"
#include "tools/common/converter_program.h"

namespace kiln::test {
namespace {

constexpr std::string_view kShowcase = KILN_SOURCE_DIR "/assets-src/showcase";

/// Leaves level.xml, and its baked form in "level".
void writeMeadow(LevelFolder& folder) {
    folder.write("level",
                 asText(folder.bake(fmt::format(
                     R"(<terrain {} spacing="1"><layer color="#206020"/>
          <scatter model="cube.obj" per-square-metre="0.002" collision="box"/></terrain>
        <navigation min="0 0 0" max="50 30 100"/><grid cell="50"/>
        <entity id="lift" class="Entity" position="75 2 50" scale="4">
          <set field="model" value="cube.obj"/><set field="path" value="up"/></entity>
        <path id="up" kind="timed"><point time="0" position="75 2 50"/><point time="2" position="75 90 50"/></path>
        <path id="flight" kind="pace" walker="none"><point position="60 9 80"/><point position="90 9 80"/></path>
        <entity id="eye" class="Camera" position="75 4 40"/>)",
                     folder.heights({101, 101}, [](uint32_t column, uint32_t) { return column * 0.02; })))));
}

} // namespace

TEST_CASE("a level has the same bytes on one core, in another folder and locale") {
    LevelFolder folder;
    writeMeadow(folder);
    const CommandResult result = folder.run(
        "mkdir 'é b' && cp level.xml cube.obj ground.r16 'é b' && "
        "one=$(taskset -cp $$ | grep -o '[0-9]*$') && "
        "LC_ALL=C taskset -c $one levelconv 'é b/level.xml' -o one && "
        "(cd 'é b' && LC_ALL=C.UTF-8 levelconv level.xml -o ../all) && cmp level one && cmp "
        "level all");
    INFO(result.out << result.err);
    CHECK(result.exitCode == 0);
}

TEST_CASE("levelconv reports what it read and made") {
    LevelFolder folder;
    writeMeadow(folder);
    REQUIRE(folder.run("levelconv level.xml -o out --depfile deps --report report.json").exitCode == 0);
    CHECK_THAT(folder.read("deps"), Contains("cube.obj") && Contains("ground.r16") && Contains("level.xml"));
    const Json report = Json::parse(folder.read("report.json"));
    CHECK(int(report["entities"]) == 2);
    CHECK(report["rooms"].size() == 4);
    for (const char* call :
         {"levelconv ground.r16 -o out", "levelconv level.xml -o out --spacing 1", "attribconv a.xml"})
        CHECK(folder.run(call).exitCode == 2);
}

TEST_CASE("chunkdump draws a level's map and writes its triangles") {
    LevelFolder folder;
    writeMeadow(folder);
    REQUIRE(
        folder.run("chunkdump level --png map.png --size 400 && chunkdump level --obj all.obj").err.empty());
    const Image map = decodeImage(asBytes(folder.read("map.png")), "map.png");
    REQUIRE(map.width == 400);
    const auto at = [&](int x, int z) { return glm::ivec3(map.at(x * 4, z * 4)); };
    CHECK(at(85, 15).g > at(85, 15).b + 30);
    CHECK(at(15, 85).b > at(85, 15).b + 30);
    CHECK(at(70, 80).r > at(70, 80).g + 30);
    CHECK(at(75, 40) == glm::ivec3(240));

    const size_t cubes = BakedLevel(folder.read("level")).placements.size() + 1;
    CHECK(folder.run("grep -c '^f ' all.obj").out == fmt::format("{}\n", 20'000 + 12 * cubes));
    CHECK(folder.run(R"(awk '$1 == "v" && $2 == 100 && $4 == 100 { printf "%.3f", $3 }' all.obj)").out ==
          "2.000");
    CHECK_THAT(folder.run("chunkdump level").out, Contains("lift") && Contains("flight"));
}

TEST_CASE("kiln-play runs a level's timed paths and shows what it is asked to") {
    LevelFolder folder;
    writeMeadow(folder);
    const auto picture = [&](const std::string& options) {
        const CommandResult result =
            folder.run("kiln-play level --headless --no-text --size 96x64 --screenshot a.png " + options);
        REQUIRE(result.err.empty());
        return decodeImage(asBytes(folder.read("a.png")), "a.png").pixels;
    };
    const std::vector<Pixel> start = picture("--camera eye");
    CHECK(bool(picture("--time 2") == start));
    CHECK(bool(picture("--frames 60") != start));
    const std::vector<Pixel> overview = picture("--view 0,50");
    for (const std::string option :
         {"--navmesh person", "--rooms", "--entities", "--collision", "--wireframe"}) {
        INFO(option);
        CHECK(bool(picture("--view 0,50 " + option) != overview));
    }
    CHECK_THAT(folder.run("kiln-play level --headless --camera nobody").err, Contains("no entity 'nobody'"));
}

TEST_CASE("the schemas accept every sample and refuse a misspelling") {
    const LevelFolder folder;
    const std::string texture =
        folder.write("a.png.xml", R"(<texture format="bc1" cutout="0.5" max-size="64"/>)");
    const auto sample = [](const char* name) { return fmt::format("{}/{}", kShowcase, name); };
    const std::array<std::string, 3> cases[] = {
        {"classes", sample("classes.xml"), "s/default=/defualt=/"},
        {"classes", KILN_SOURCE_DIR "/tools/attribconv/builtin_classes.xml", "s/slider/slidr/"},
        {"level", sample("level1.xml"), "s/pace/pase/"},
        {"prefabs", sample("prefabs.xml"), "s/<point /<piont /"},
        {"model", sample("models/ranger.fbx.xml"), "s/joint=/jiont=/"},
        {"model", sample("models/ruin.fbx.xml"), "s/true/ture/"},
        {"texture", texture, "s/bc1/bc2/"}};
    for (const auto& [schema, file, misspelling] : cases) {
        const std::string check =
            fmt::format("xmllint --noout --schema '{}/schemas/{}.xsd'", KILN_SOURCE_DIR, schema);
        const CommandResult accepted = folder.run(fmt::format("{} '{}'", check, file));
        INFO(accepted.err);
        CHECK(accepted.exitCode == 0);
        CHECK(folder.run(fmt::format("sed '{}' '{}' | {} -", misspelling, file, check)).exitCode == 3);
    }
}

TEST_CASE("levelconv refuses a spacing or height that no terrain has") {
    const LevelFolder folder;
    const std::string options =
        GENERATE("--spacing 0", "--spacing 1e6", "--spacing 1 --height -1", "--spacing 1 --height 1e7");
    const CommandResult result = folder.run("levelconv heights.dat -o a.klevel " + options);
    CHECK(result.exitCode == 2);
    CHECK_THAT(result.err, Contains("--spacing takes 0.001"));
}

} // namespace kiln::test
