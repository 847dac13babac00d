#include "tests/bake/project_folder.h"

namespace kiln::test {

TEST_CASE("a wrong command line gives exit code 2 and the right form") {
    const ProjectFolder folder;
    const auto [options, message] = GENERATE(table<std::string, std::string>({
        {"--shard 2", "K/N"},
        {"--shard 3/2", "K/N"},
        {"--shard 1/9999999", "K/N"},
        {"--shard 1.5/2", "K/N"},
        {"--shard 1/2.5", "K/N"},
        {"--depfile game.kpack", "the same name"},
        {"--depfile a --report a", "the same name"},
    }));
    const CommandResult result = folder.bake(options);
    CHECK(result.exitCode == 2);
    CHECK_THAT(result.err, Contains(message));
}

TEST_CASE("a --report before the project lists it, and a failed bake lists nothing") {
    const ProjectFolder folder;
    folder.level(R"(<room name="hall" min="0 0 0" max="1 1 1" budget="2MB"/>)");
    CHECK_THAT(folder.run("kiln-bake -o a.kpack --cache cache --report game").out,
               Contains("hall, budget 2.0 MB"));
    folder.level("<broken");
    CHECK_THAT(folder.bake("--report --check").out, !Contains("By kind") && !Contains("same bytes"));
    CHECK_THAT(folder.bake("--shard 1/1").err, Contains("shard 1/1: incomplete"));
}

TEST_CASE("on a terminal, progress is a bar that fits and is gone at the end") {
    const ProjectFolder folder;
    const size_t columns = GENERATE(0, 36);
    const std::string shown =
        folder
            .run(fmt::format(
                "script -qec 'stty cols {}; kiln-bake game -o game.kpack --cache cache' /dev/null", columns))
            .out;
    const size_t bar = shown.find("\r[");
    REQUIRE(bar != std::string::npos);
    CHECK(shown.find("\033[K", bar) - bar <= (columns > 0 ? columns : 80));
    CHECK_THAT(shown, Contains("\r\033[Kgame.kpack: "));
    CHECK_THAT(folder.run("script -qec 'modelconv game/models/hut.obj -o hut.kmodel' /dev/null").out,
               Contains("\r\033[K"));
}

TEST_CASE("the cache lies where the environment says, and a bad place is named") {
    const ProjectFolder folder;
    const auto bakeWith = [&](const std::string& variables) {
        return folder.run("env -u HOME KILN_CACHE= XDG_CACHE_HOME= " + variables +
                          " kiln-bake game -qo game.kpack");
    };
    CHECK_THAT(bakeWith("").err, Contains("HOME is not set"));
    CHECK_THAT(bakeWith("KILN_CACHE=game/level1.xml").err, Contains("cannot make the cache here"));
    CHECK(bakeWith("HOME=\"$PWD\"").exitCode == 0);
    CHECK(folder.has(".cache/kiln"));
}

TEST_CASE("a new project joins the repository that it is in, and does without git") {
    const ScratchFolder folder;
    folder.write("tools/placeholder", "");
    CHECK_THAT(folder.run("bake=$(command -v kiln-bake); PATH=$PWD/tools \"$bake\" --new lone").out,
               Contains("git is not installed"));
    CHECK(folder.has("lone/.gitattributes"));
    CHECK(folder.run("git init -q && kiln-bake --new game -q && git config merge.kiln.driver").exitCode == 0);
    CHECK(!folder.has("game/.git"));
    CHECK_THAT(folder.run("touch .git/config.lock && kiln-bake --new locked").out, Contains("git says"));
}

TEST_CASE("setting git up adds its rule once, after those that are there") {
    const ScratchFolder folder;
    folder.write("game/.gitattributes", GENERATE("*.fbx binary", "*.fbx binary\n"));
    CHECK(folder.run("leveledit --set-up-git game && leveledit --set-up-git game").exitCode == 0);
    CHECK(folder.read("game/.gitattributes") == "*.fbx binary\n*.xml merge=kiln\n");
    CHECK_THAT(folder.run("leveledit --set-up-git absent").err, Contains("not a folder"));
    CHECK_THAT(folder.run("mkdir -p odd/.gitattributes && leveledit --set-up-git odd").err,
               Contains(".gitattributes"));
}

TEST_CASE("outputs inside the project replace earlier outputs, and build folders are no sources") {
    const ProjectFolder folder;
    for (const std::string marker : {"CMakeCache.txt", "CACHEDIR.TAG"}) {
        folder.write("game/in " + marker + "/" + marker, "");
        folder.write("game/in " + marker + "/level2.xml", "<level><broken");
    }
    folder.write("game/out.bin", "");
    const std::string bake =
        "kiln-bake game/ -qo game/out.bin --cache cache --report game/out.json --depfile game/out.d";
    const CommandResult twice = folder.run(bake + " && " + bake);
    CHECK(twice.err.empty());
    CHECK(twice.exitCode == 0);
}

TEST_CASE("a converter that is absent or writes nothing is named") {
    const auto [command, message] =
        GENERATE(table<std::string, std::string>({{"absent $out", "is not a program here"},
                                                  {"./absent $out", "is not a program here"},
                                                  {"/bin/true $out", "wrote nothing to $out"}}));
    const ProjectFolder folder;
    folder.write("game/a.svg", "<svg/>");
    folder.write(
        "game/project.xml",
        fmt::format(
            R"(<project start="level1.xml"><converter files="*.svg" makes=".png" command="{}"/></project>)",
            command));
    CHECK_THAT(folder.bake().err, Contains("a.svg") && Contains(message));
}

} // namespace kiln::test
