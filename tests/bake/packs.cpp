#include "tests/bake/project_folder.h"
#include "tests/support/damage.h"

namespace kiln::test {

TEST_CASE("a pack lies level by level and room by room, and stores equal data once") {
    const ProjectFolder folder;
    folder.image("a.png", 1);
    folder.image("copies/b.png", 1);
    folder.converted();
    CHECK(folder.packedNames() == std::vector<std::string>{"level1.xml", "models/well.obj", "models/well.png",
                                                           "models/hut.obj", "models/hut.png", "a.png",
                                                           "copies/b.png"});
    Pack pack = orThrow(Pack::open(folder / "game.kpack"), "pack");
    CHECK(pack.find("a.png")->bytes().data() == pack.find("copies/b.png")->bytes().data());
    CHECK(pack.findLevel("level1")->kind() == FileKind::Level);
    CHECK_THAT(pack.findLevel("level2").error().message, Contains("use one of 'level1'"));
    CHECK_THAT(pack.find("c.png").error().message, Contains("no asset 'c.png'"));

    const CommandResult report = folder.bake("--report");
    CHECK_THAT(report.out, Contains("level1.xml: west") && Contains("texture (4)") &&
                               Contains("copies/b.png, stored once with a.png") &&
                               Contains("Unused sources:\n  a.png\n  copies/b.png\n"));
    folder.write("game/project.xml", R"(<project unused="drop"><keep files="copies/"/></project>)");
    folder.converted();
    CHECK(folder.packedNames().back() == "copies/b.png");
    CHECK(folder.packedNames().size() == 6);
}

TEST_CASE("any damage to a pack is found by the verifier, and by a game when it first asks for that asset") {
    const ProjectFolder folder;
    folder.level("");
    folder.run("rm game/models/well.*");
    folder.converted();
    const std::string text = folder.read("game.kpack");
    const ByteVector whole(asBytes(text).begin(), asBytes(text).end());
    REQUIRE(passesVerifier(whole));
    const size_t tables = ChunkFile::open(whole)->chunks().back().offset;
    for (size_t at = 0; at < whole.size(); ++at) {
        ByteVector bytes = whole;
        bytes[at] ^= std::byte{0xff};
        REQUIRE(!passesVerifier(bytes));
        REQUIRE(!passesVerifier(std::span(whole).first(at)));
        reseal(std::span(bytes).first(tables));
        if (at >= tables || !passesVerifier(bytes)) continue;
        const Result<PackView> view = PackView::open(*ChunkFile::open(bytes));
        if (view) CHECK(view->find(hashName("absent")) == kNone);
    }
    folder.write("bad.kpack", text.substr(0, text.size() - 1) + char(~text.back()));
    Pack pack = orThrow(Pack::open(folder / "bad.kpack"), "pack");
    CHECK(pack.find("models/hut.obj"));
    CHECK_THAT(pack.find(pack.view().assets.back().name.hash).error().message,
               Contains("hut.png") && Contains("damaged"));
    const CommandResult played =
        folder.run("kiln-play bad.kpack --asset models/hut.obj --headless --screenshot a.png");
    CHECK(played.exitCode == 1);
    CHECK_THAT(played.err, Contains("damaged"));
}

TEST_CASE("a level in a pack looks exactly as it does baked alone") {
    const ScratchFolder folder;
    const CommandResult result = folder.run(
        "kiln-bake --new game && kiln-bake game -o game.kpack --cache cache --strict && chunkdump game.kpack "
        "--verify && "
        "levelconv game/level1.xml -o alone && show='--headless --no-text --size 320x180 --frames 30 "
        "--screenshot' && "
        "kiln-play game.kpack --level level1 --fly $show pack.png && kiln-play alone $show alone.png");
    INFO(result.err);
    REQUIRE(result.exitCode == 0);
    CHECK((folder.read("pack.png") == folder.read("alone.png")));
    CHECK(folder.read("pack.png").size() > 20'000);
}

TEST_CASE("under --watch a changed asset reaches a player through the cache, before any new pack") {
    const ProjectFolder folder;
    // The limit lets cache entries through but not the pack, which so stays as it was.
    for (int index = 0; index < 4; ++index) folder.image(fmt::format("{}.png", index), index * 50, 256);
    folder.converted();
    const std::string old = folder.read("game.kpack");
    folder.write("until", "for n in $(seq 600); do grep -q \"$1\" log && exit 0; sleep 0.1; done; exit 1");
    folder.image("../new.png", 200);
    const CommandResult result = folder.run(
        "ulimit -f 100; kiln-bake game -o game.kpack --cache cache --watch > log 2>&1 & watcher=$!; trap "
        "'kill $watcher' EXIT; "
        "sh until 'up to date' && cp new.png game/0.png && sh until 'not written'");
    INFO(folder.read("log"));
    REQUIRE(result.exitCode == 0);
    CHECK((folder.read("game.kpack") == old));
    Pack pack = orThrow(Pack::open(folder / "game.kpack"), "pack");
    CHECK(TextureView::open(*pack.find("0.png"))->info.width == 256);
    pack.addLiveAssets(folder / "game.kpack");
    CHECK(TextureView::open(*pack.find("0.png"))->info.width == 8);
    folder.converted();
    CHECK(!folder.has("game.kpack.live"));
}

TEST_CASE("a watcher outlives an error, and bakes when it is mended") {
    const ProjectFolder folder;
    folder.write("until", "for n in $(seq 600); do grep -q \"$1\" log && exit 0; sleep 0.1; done; exit 1");
    const CommandResult result = folder.run(
        "kiln-bake game -o game/game.kpack --cache game/cache --watch > log 2>&1 & watcher=$!; trap 'kill "
        "$watcher' EXIT; "
        "sh until '5 assets' && mkdir game/new && echo junk > game/new/a.png && sh until 'a.png: error' && "
        "cp game/models/hut.png game/new/a.png && sh until '6 assets'");
    INFO(folder.read("log"));
    CHECK(result.exitCode == 0);
}

} // namespace kiln::test
