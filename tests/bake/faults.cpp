#include "tests/bake/project_folder.h"

namespace kiln::test {

TEST_CASE("all errors come in one run, each at its line, and the old pack stays") {
    const ProjectFolder folder;
    folder.converted();
    const std::string old = folder.read("game.kpack");
    folder.level(R"(<entity id="a" class="Entity"><set field="model" value="models/hutt.obj"/></entity>
                    <entity id="b" class="Entity"><set field="model" value="models/well.obj"/></entity>)");
    folder.write("game/models/well.obj", "v 0 0 0\nf 1 2 9\n");
    folder.write("game/loose.png", "not an image");
    folder.write("game/level2.xml", "");
    folder.run("rm game/models/hut.png");
    for (int repeat = 0; repeat < 2; ++repeat) {
        const CommandResult result = folder.bake("--report report.json");
        CHECK(result.exitCode == 1);
        CHECK_THAT(
            result.err,
            Contains(
                "game/level1.xml:2: error: there is no file 'models/hutt.obj'; did you mean 'hut.obj'?") &&
                Contains("game/level1.xml:3: error: 'models/well.obj' does not bake") &&
                Contains("game/models/well.obj: error") && Contains("game/loose.png: error") &&
                Contains("game/level2.xml:1: error") && Contains("error: texture 'hut.png' was not found"));
        CHECK(Json::parse(folder.read("report.json"))["ok"] == false);
    }
    CHECK((folder.read("game.kpack") == old));
}

TEST_CASE("a path in another letter case is found with a warning, which --strict fails on every time") {
    const ProjectFolder folder;
    folder.level(R"(<entity id="a" class="Entity"><set field="model" value="Models\HUT.obj"/></entity>)");
    folder.run("sleep 0.1");
    for (int repeat = 0; repeat < 2; ++repeat) {
        const CommandResult result = folder.bake();
        CHECK(result.exitCode == 0);
        CHECK_THAT(result.err, Contains("game/level1.xml:2: warning:") && Contains("write 'models/hut.obj'"));
        CHECK(folder.bake("--strict").exitCode == 1);
    }
}

TEST_CASE("a converter that crashes fails its own asset alone") {
    const ProjectFolder folder;
    // The script's parent is the process that converts, and above that is the one that supervises it.
    const std::string victim = GENERATE("-SEGV $PPID", "-KILL $(ps -o ppid= -p $PPID)");
    folder.write("game/crash.sh", "kill " + victim + "; sleep 5\n");
    folder.write("game/a.boom", "");
    folder.write("game/project.xml",
                 R"(<project><converter files="*.boom" command="sh crash.sh $in $out"/></project>)");
    const CommandResult result = folder.bake("-j 1");
    CHECK(result.exitCode == 1);
    CHECK_THAT(result.err,
               Contains("game/a.boom: error:") && Contains("stopped") && Contains("after 1 error"));
    folder.run("rm game/a.boom");
    CHECK(folder.converted().empty());
}

TEST_CASE("damaged and missing cache entries are made again") {
    const ProjectFolder folder;
    folder.converted();
    const std::string damage = GENERATE("truncate -s 9", "truncate -s 0", "rm", "sed -i 1s/./X/");
    const std::string which = GENERATE("*.baked", "*");
    const bool hasOldPack = GENERATE(true, false);
    if (!hasOldPack) folder.run("rm game.kpack");
    // Small assets come from the old pack, and are made only when that is spoilt too.
    const bool areSpared = hasOldPack && which == "*.baked";
    const Names spared = {"models/hut.png", "models/well.obj", "models/well.png"};
    folder.run(fmt::format("find cache -type f -name '{}' -exec {} {{}} +", which, damage));
    folder.level(R"(<entity id="c" class="Entity"><set field="model" value="models/hut.obj"/></entity>)");
    CHECK(folder.converted().size() == (areSpared ? 3 : 5));
    CHECK(folder.packIsClean());
    folder.run("echo junk >> game.kpack");
    CHECK(folder.converted() == (areSpared ? spared : Names()));
    CHECK(folder.packIsClean());
}

TEST_CASE("small unchanged assets come from the old pack, unless they are damaged there") {
    const ProjectFolder folder;
    folder.run("rm -r game/*");
    for (int shade = 0; shade < 3; ++shade) folder.image(fmt::format("{}.png", shade), shade * 50);
    folder.converted();
    folder.run("find cache -name '*.baked' -delete");
    folder.image("1.png", 200);
    CHECK(folder.converted() == Names{"1.png"});
    CHECK(folder.packIsClean());

    std::string pack = folder.read("game.kpack");
    pack.back() ^= 1;
    folder.write("game.kpack", pack);
    CHECK(folder.converted() == Names{"2.png"});
    CHECK(folder.packIsClean());
}

TEST_CASE("what comes from the old pack counts as used in the cache") {
    const ProjectFolder folder;
    folder.converted();
    folder.run("find cache -name '*.baked' -exec touch -d '1 week ago' {} +");
    folder.image("loose.png", 1);
    folder.converted();
    CHECK(std::stoul(folder.run("find cache -name '*.baked' -mtime -1 | wc -l").out) ==
          folder.packedNames().size());
}

TEST_CASE("the cache keeps to its limit by dropping what was used longest ago") {
    const ProjectFolder folder;
    for (int shade = 0; shade < 12; ++shade) {
        folder.image("big.png", shade * 16, 256);
        folder.converted("--cache-limit 300KB");
        CHECK(std::stoi(folder.run("find cache -type f -exec cat {} + | wc -c").out) <= 315'000);
    }
    folder.image("big.png", 10 * 16, 256);
    CHECK(folder.converted("--cache-limit 300KB").empty());
    folder.image("big.png", 0, 256);
    CHECK(folder.converted("--cache-limit 1KB") == Names{"big.png"});
    CHECK(folder.packIsClean());
}

TEST_CASE("a full disk fails the bake, leaves the old pack and no litter, and the next bake is right") {
    const ProjectFolder folder;
    folder.converted();
    const std::string old = folder.read("game.kpack");
    for (int index = 0; index < 4; ++index) folder.image(fmt::format("{}.png", index), index * 50, 256);
    // In KiB: too small for a cache entry, or only for the pack.
    const CommandResult result = folder.run(
        fmt::format("ulimit -f {}; kiln-bake game -o game.kpack --cache cache -q", GENERATE(20, 100)));
    CHECK(result.exitCode == 1);
    CHECK_THAT(result.err, Contains("free some space"));
    CHECK((folder.read("game.kpack") == old));
    CHECK(folder.run("find . -name '*.tmp'").out.empty());
    folder.converted();
    CHECK(folder.packIsClean());
}

TEST_CASE("a bake that is killed at any moment leaves a whole pack, and the next is right") {
    const ProjectFolder folder;
    folder.converted();
    int killed = 0;
    for (int round = 1; round <= 16; ++round) {
        const std::string old = folder.read("game.kpack");
        for (int index = 0; index < 4; ++index)
            folder.image(fmt::format("{}.png", index), round * 8 + index, 256);
        const int exitCode =
            folder
                .run(fmt::format("timeout -s KILL {} kiln-bake game -o game.kpack --cache cache",
                                 0.001 * round * round))
                .exitCode;
        killed += int(exitCode != 0);
        const std::string left = folder.read("game.kpack");
        folder.converted();
        const std::string right = folder.read("game.kpack");
        CHECK((left == right || (exitCode != 0 && left == old)));
    }
    CHECK(killed > 0);
    CHECK(folder.packIsClean());
}

TEST_CASE("a source that is edited in mid-bake is baked as it ends up, and poisons no cache") {
    const ProjectFolder folder;
    folder.run("cp game/models/hut.obj first.obj; sed 's/v 0 1 0/v 0 3 0/' first.obj > second.obj");
    folder.write("game/edit.sh",
                 "cp $1 $2; if [ -e ../second.obj ]; then mv ../second.obj models/hut.obj; fi\n");
    folder.write(GENERATE("game/a.slow", "game/z.slow"), "data");
    folder.write("game/project.xml",
                 R"(<project><converter files="*.slow" command="sh edit.sh $in $out"/></project>)");
    folder.converted("-j 1");
    CHECK(folder.packIsClean());
    folder.run("cp first.obj game/models/hut.obj");
    folder.converted();
    CHECK(folder.packIsClean());
}

TEST_CASE("bakes that share a cache and an output at once all succeed") {
    const ProjectFolder folder;
    for (int index = 0; index < 20; ++index) folder.image(fmt::format("{}.png", index), index * 9, 64);
    const CommandResult result = folder.run(
        "parallel --will-cite -j 4 kiln-bake game -q --cache cache -o {} ::: game.kpack game.kpack b.kpack "
        "c.kpack");
    INFO(result.err);
    CHECK(result.exitCode == 0);
    CHECK(folder.packIsClean());
    CHECK((folder.read("b.kpack") == folder.read("game.kpack")));
}

TEST_CASE("wrong calls and unusable places are explained") {
    const ProjectFolder folder;
    for (const char* call : {"", "game", "game -o p -j 0", "game --shard 0/2", "game --shard 3/2",
                             "game -o p --cache-limit 5", "game -o p --new q"})
        CHECK(folder.run(std::string("kiln-bake ") + call).exitCode == 2);
    const std::string level = folder.read("game/level1.xml");
    for (const auto& [call, message] :
         std::map<std::string, std::string>{{"nowhere -o p", "nowhere: error: it is not a folder"},
                                            {"game -o no/p", "no/p: error: cannot write it"},
                                            {"game -o game/level1.xml", "a file of the project"},
                                            {"game -o p --depfile game/level1.xml", "a file of the project"},
                                            {"empty -o p", "nothing to bake"}}) {
        const CommandResult result = folder.run("mkdir -p empty; kiln-bake --cache cache " + call);
        CHECK(result.exitCode == 1);
        CHECK_THAT(result.err, Contains(message));
    }
    CHECK(folder.read("game/level1.xml") == level);
    CHECK_THAT(folder.run("kiln-bake --new game").err, Contains("not empty"));
}

} // namespace kiln::test
