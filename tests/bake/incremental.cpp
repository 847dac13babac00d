#include <random>

#include "tests/bake/project_folder.h"

namespace kiln::test {

TEST_CASE("only what depends on a change is converted again") {
    const ProjectFolder folder;
    CHECK(folder.converted() ==
          Names{"level1.xml", "models/hut.obj", "models/hut.png", "models/well.obj", "models/well.png"});
    const std::optional<FileStamp> stamp = FileStamp::of(folder / "game.kpack");
    folder.run("find game -exec touch {} +");
    CHECK(folder.converted().empty());
    CHECK_THAT(folder.bake().out, Contains("up to date"));
    CHECK(FileStamp::of(folder / "game.kpack") == stamp);

    folder.image("models/hut.png", 99);
    CHECK(folder.converted() == Names{"models/hut.png"});
    // The level counts its rooms' memory.
    folder.image("models/hut.png", 99, 16);
    CHECK(folder.converted() == Names{"models/hut.png", "level1.xml"});
    folder.model("well", 2);
    CHECK(folder.converted() == Names{"models/well.obj", "level1.xml"});
    // A model that bakes to the same bytes leaves the level alone.
    folder.run("echo '# a comment' >> game/models/well.obj");
    CHECK(folder.converted() == Names{"models/well.obj"});
    folder.image("models/hut.png", 10);
    folder.model("well", 1);
    CHECK(folder.converted().empty());
    CHECK(folder.packIsClean());
}

TEST_CASE("a change that keeps size and modification time is seen") {
    const ProjectFolder folder;
    folder.run("sleep 0.1; cp -p game/models/hut.obj old.obj");
    folder.converted();
    folder.model("hut", 2);
    folder.run("touch -r old.obj game/models/hut.obj");
    CHECK(folder.converted().contains("models/hut.obj"));
}

TEST_CASE("a file that was looked for and now exists rebuilds, inside the project or outside") {
    const ProjectFolder folder;
    folder.write("shared/crate.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.level(
        R"(<entity id="a" class="Entity"><set field="model" value="../shared/crate.obj"/></entity>)");
    const auto settle = [&] { folder.run("sleep 0.1; kiln-bake game -o game.kpack --cache cache"); };
    settle();
    folder.write("game/models/HUT.obj.XML", R"(<model scale="2"/>)");
    CHECK_THAT(folder.bake("--explain").out,
               Contains("converted model models/hut.obj: models/hut.obj.xml is there now"));
    settle();
    folder.write("shared/crate.obj.xml", R"(<model scale="2"/>)");
    CHECK(folder.converted().contains("../shared/crate.obj"));
    settle();
    folder.write("shared/crate.obj.xml", R"(<model scale="3"/>)");
    CHECK_THAT(folder.bake("--explain").out, Contains("../shared/crate.obj.xml changed") &&
                                                 Contains("level1.xml: model ../shared/crate.obj changed"));
    CHECK(folder.packIsClean());
}

TEST_CASE("repainting a cut-out keeps its model until the kind of alpha changes") {
    const ProjectFolder folder;
    folder.write("game/models/hut.mtl", "newmtl paint\nmap_Kd hut.png\nmap_d mask.png\n");
    const auto paintMask = [&](int holes, uint8_t shade) {
        Image mask(8, 8, Pixel(255));
        std::fill_n(mask.pixels.begin(), holes, Pixel(shade, shade, shade, 255));
        folder.write("game/models/mask.png", asText(encodePng(mask)));
    };
    paintMask(16, 0);
    folder.converted();
    paintMask(24, 0);
    CHECK(folder.converted() == Names{"models/hut.png", "models/mask.png"});
    paintMask(64, 128);
    CHECK(folder.converted().contains("models/hut.obj"));
    CHECK_THAT(folder.run("chunkdump game.kpack --asset models/hut.obj").out, Contains("blend"));
}

TEST_CASE("another checkout and job count give the same bytes from the same cache") {
    const ProjectFolder folder;
    folder.converted("-j 1");
    const CommandResult other =
        folder.run("cp -r game 'é $#' && cd é* && kiln-bake . -o ../two --cache ../cache -j 5");
    CHECK_THAT(other.out, Contains("; 0 converted"));
    CHECK((folder.read("two") == folder.read("game.kpack")));
    CHECK_THAT(folder.bake("--check -j 3").out, Contains("same bytes"));
}

TEST_CASE("shards run by GNU Parallel leave nothing for the last bake to convert") {
    const ProjectFolder folder;
    for (int index = 0; index < 12; ++index) folder.image(fmt::format("icons/{}.png", index), index);
    const CommandResult shards = folder.run(
        "parallel --will-cite --halt soon,fail=1 kiln-bake game --cache cache --shard {}/3 -j 1 ::: 1 2 3");
    INFO(shards.err);
    CHECK(shards.exitCode == 0);
    CHECK_THAT(shards.out, Contains("shard 2/3: ") && !Contains("shard 2/3: 17 assets"));
    CHECK(!folder.has("game.kpack"));
    CHECK(folder.converted().empty());
    CHECK(folder.packIsClean());
}

TEST_CASE("after random edits, renames and deletions an incremental bake equals a clean one") {
    std::mt19937 random(GENERATE(1, 2));
    const ProjectFolder folder;
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return std::string(choices.begin()[random() % choices.size()]);
    };
    int successes = 0;
    bool isBroken = false;
    for (int step = 0; step < 30; ++step) {
        const std::string name = pick({"hut", "well", "mill"});
        const std::string file = "game/models/" + name + pick({".png", ".obj", ".mtl", ".obj.xml"});
        const auto number = int(random() % 3 + 1);
        // Case 6 mends the project, which would otherwise stay broken for most steps.
        switch (isBroken && random() % 2 == 0 ? 6 : random() % 10) {
            case 0: folder.run("rm -f " + file); break;
            case 1:
                folder.run(fmt::format("mv {} game/models/{}", file,
                                       pick({"HUT.PNG", "mill.png", "well.obj.xml", "spare.obj"})));
                break;
            case 2:
                folder.run(fmt::format(
                    "mkdir -p game/models/textures; mv game/models/{}.png game/models/textures", name));
                break;
            case 3:
                folder.write("game/models/" + name + ".obj.xml",
                             fmt::format(R"(<model scale="{}"/>)", number));
                break;
            case 4:
                folder.level(fmt::format(
                    R"(<entity id="a" class="Entity"><set field="model" value="Models/{}.obj"/></entity>)",
                    name));
                break;
            case 5:
                folder.write("game/project.xml", fmt::format(R"(<project name="{}" unused="{}"/>)", name,
                                                             pick({"keep", "drop"})));
                break;
            case 6:
            case 7:
                folder.run("rm -f game/models/*.xml game/models/spare.obj game/models/HUT.PNG");
                for (const std::string each : {"hut", "well", "mill"}) {
                    folder.model(each, number);
                    folder.image("models/" + each + ".png", 10);
                }
                break;
            default: folder.image("models/" + name + ".png", number * 50, 4 * number);
        }
        // Stamps are trusted only once they have settled.
        if (random() % 2 == 0) folder.run("sleep 0.03");
        INFO("step " << step);
        const std::string before = folder.has("game.kpack") ? folder.read("game.kpack") : "";
        const CommandResult result = folder.bake();
        const std::optional<std::string> clean = folder.cleanPack();
        REQUIRE(result.exitCode == (clean ? 0 : 1));
        REQUIRE(((folder.has("game.kpack") ? folder.read("game.kpack") : "") == clean.value_or(before)));
        successes += int(clean.has_value());
        isBroken = !clean;
    }
    CHECK(successes >= 10);
}

} // namespace kiln::test
