#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/converter_program.h"
#include "tools/common/text.h"

namespace kiln::test {
namespace {

struct ConverterFolder : ScratchFolder {
    ConverterFolder() {
        write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
        write("a.png", asText(encodePng(Image(64, 64, {200, 100, 50, 255}))));
        write("out/old", "old");
    }
};

} // namespace

TEST_CASE("every program has help, a version and exit code 2 for a wrong call") {
    const std::string program = GENERATE("modelconv", "textureconv", "soundconv", "attribconv", "levelconv",
                                         "particleconv", "brainconv", "uiconv", "particleedit", "attribedit",
                                         "leveledit", "chunkdump", "kiln-bake", "kiln-play");
    const ScratchFolder folder;
    CHECK_THAT(folder.run(program + " --help").out, Contains("Example") && Contains("  " + program + " "));
    CHECK_THAT(folder.run(program + " --version").out, Contains(program + " 0."));
    // An editor needs no file, but does need a display.
    CHECK(folder.run("DISPLAY= " + program).exitCode == (program.ends_with("edit") ? 1 : 2));
    CHECK(folder.run(program + " a -o b --no-such-option").exitCode == 2);
}

TEST_CASE("the showcase converts cleanly, to the same bytes in any folder") {
    const ScratchFolder folder;
    std::filesystem::copy(KILN_SOURCE_DIR "/assets-src/showcase/models", folder / "é $#",
                          std::filesystem::copy_options::recursive);
    std::filesystem::create_symlink(KILN_SOURCE_DIR "/assets-src/showcase/models", folder / "models");
    const std::string name = GENERATE("ranger", "crate", "fern", "lantern", "pine");
    const CommandResult result =
        folder.run(fmt::format("modelconv models/{0}.fbx -o one --strict && cd é* && "
                               "modelconv {0}.fbx -qo ../two && chunkdump --verify ../two",
                               name));
    INFO(result.err);
    CHECK(result.exitCode == 0);
    CHECK_THAT(result.out, Contains("triangles") && Contains("texture"));
    CHECK((folder.read("one") == folder.read("two")));
}

TEST_CASE("bad input gives exit 1, a message with a cure, and leaves the old output") {
    const ConverterFolder folder;
    folder.run(
        "touch empty.fbx empty.png; head -c 60 a.png > cut.png; cp a.png picture.fbx; cp a.obj words.fbx; cp "
        "a.obj words.png");
    const std::string command =
        GENERATE("modelconv absent.fbx", "modelconv empty.fbx", "modelconv picture.fbx",
                 "modelconv words.fbx", "modelconv out", "textureconv absent.png", "textureconv empty.png",
                 "textureconv cut.png", "textureconv words.png");
    const CommandResult result = folder.run(command + " -o out/old --depfile out/deps");
    CHECK(result.exitCode == 1);
    CHECK_THAT(result.err,
               Catch::StartsWith(command.substr(command.find(' ') + 1) + ": error: ") && Contains("; "));
    CHECK(folder.run("ls -A out; cat out/old").out == "old\nold");
}

TEST_CASE("an output that cannot be written fails whole") {
    const ConverterFolder folder;
    const std::string command = GENERATE("modelconv a.obj", "textureconv a.png");
    const std::string shell = GENERATE("{} -o nowhere/out", "{} -o out", "{} -o /dev/full",
                                       "ulimit -f 1; {} -o out/old", "{} -o out/old --depfile nowhere/deps");
    const CommandResult result = folder.run(fmt::format(fmt::runtime(shell), command));
    CHECK(result.exitCode == 1);
    CHECK_THAT(result.err, Contains("cannot write it"));
    CHECK(folder.run("ls -A out; cat out/old").out == "old\nold");
    CHECK_THAT(folder.run(command + " -o ./" + command.substr(command.find(' ') + 1)).err,
               Contains("also an input"));
}

TEST_CASE("the report holds the summary, and --strict fails on a warning") {
    const ConverterFolder folder;
    folder.write("b.obj", "mtllib b.mtl\nusemtl m\n" + folder.read("a.obj"));
    folder.write("b.mtl", "newmtl m\nmap_Kd \"lost\xff.png\n");
    const CommandResult result = folder.run("modelconv b.obj -o b --report report.json");
    CHECK(result.exitCode == 0);
    CHECK_THAT(result.out,
               Contains("1 triangle, 1 x 2 x 0 m") && Contains("missing") && Contains("made normals"));
    const Json report = Json::parse(folder.read("report.json"));
    CHECK(report["triangles"] == 1);
    CHECK(report["sizeMetres"] == Json{1, 2, 0});
    CHECK_THAT(report["missing"][0]["message"], Contains("lostÿ.png"));
    CHECK(folder.run("modelconv b.obj -o out/old --strict --report report.json").exitCode == 1);
    CHECK(folder.read("out/old") == "old");
    CHECK(Json::parse(folder.read("report.json"))["ok"] == false);
}

TEST_CASE("Ninja follows the depfile, odd names and all") {
    const ConverterFolder folder;
    folder.write("b.obj", "mtllib b.mtl\nusemtl m\n" + folder.read("a.obj"));
    folder.write("b.mtl", "newmtl m\nmap_Kd é $x.png\n");
    folder.write("build.ninja",
                 "rule model\n  command = modelconv $in -qo $out --depfile $out.d\n  depfile = $out.d\nbuild "
                 "b: model b.obj\n");
    REQUIRE(folder.run("mv a.png 'é $x.png'; ninja").exitCode == 0);
    CHECK_THAT(folder.run("ninja").out, Contains("no work to do"));
    CHECK_THAT(folder.run("touch -d tomorrow é*; ninja").out, Contains("modelconv b.obj"));
}

TEST_CASE("chunkdump shows models and textures") {
    const ConverterFolder folder;
    folder.write("model", asText(Baked(makeModelWithEverything()).bytes));
    CHECK_THAT(folder.run("chunkdump model").out, Contains("sockets (1)") && Contains("halfway"));
    CHECK(Json::parse(folder.run("chunkdump model --json").out)["userProperties"][0]["value"] == 7);
    CHECK(folder.run("chunkdump model --joints --clip turn --time -0.000000").out ==
          "tip\t0.0000000\t0.0000000\t0.0000000\n");
    CHECK_THAT(folder.run("chunkdump model --joints --clip trun").err, Contains("did you mean 'turn'?"));
    CHECK(folder.run("chunkdump model --json --verify").exitCode == 2);
    CHECK(folder.run("chunkdump model >/dev/full").exitCode == 1);
    CHECK(folder.run("head -c 999 model >cut; chunkdump cut --verify").exitCode == 1);
    CHECK_THAT(folder.run("modelconv a.obj -qo a; chunkdump a --obj out.obj; cat out.obj").out,
               Contains("v 0 2 0\nvn 0.0000 0.0000 1.0000\nvt 0 1\n"));
    REQUIRE(
        folder.run("textureconv a.png -o a --format RGBA8 && chunkdump a --png out.png --level 2").exitCode ==
        0);
    CHECK(decodeImage(asBytes(folder.read("out.png")), "").pixels ==
          Image(16, 16, {200, 100, 50, 255}).pixels);
}

TEST_CASE("no file of Assimp's test models crashes or hangs modelconv") {
    const ScratchFolder folder;
    const CommandResult result = folder.run(R"(find /usr/share/assimp/models -type f -print0 |
        xargs -0 -P2 -n1 sh -c 'timeout 300 modelconv "$1" -qo $$ 2>$$.err; echo $? $(grep -ac ": error: .*; " $$.err) "$1"; rm -f $$' sh)");
    std::istringstream lines(result.out);
    size_t converted = 0;
    for (std::string line; std::getline(lines, line);) {
        INFO(line);
        CHECK((line.starts_with("0 0 ") || (line.starts_with("1 ") && !line.starts_with("1 0 "))));
        converted += size_t(line.starts_with("0 "));
    }
    CHECK(converted > 300);
}

} // namespace kiln::test
