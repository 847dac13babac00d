// What users made with 0.1.0 must keep working. Nothing in that folder may change.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <sstream>

#include "runtime/assets/pack.h"
#include "runtime/input/controls.h"
#include "tests/support/scratch_folder.h"

namespace kiln::test {
namespace {

using Catch::Contains;

const std::string kRelease = KILN_SOURCE_DIR "/tests/releases/0.1.0";

struct ReleaseCopy : ScratchFolder {
    ReleaseCopy() { std::filesystem::copy(kRelease, *this / "", std::filesystem::copy_options::recursive); }

    std::string outputOf(const std::string& command) const {
        const CommandResult result = run("export KILN_CACHE=$PWD/cache XDG_DATA_HOME=$PWD/data; " + command);
        INFO(command << "\n" << result.out << result.err);
        REQUIRE(result.exitCode == 0);
        return result.out + result.err;
    }
};

} // namespace

TEST_CASE_METHOD(ReleaseCopy, "0.1.0: its pack plays, and so do its sources, with its save and profile") {
    const std::string pack = GENERATE("game.kpack", "new.kpack");
    outputOf("kiln-bake sources -o new.kpack --strict && chunkdump --verify " + pack);
    const std::string play = "kiln-play --headless " + pack;
    CHECK_THAT(outputOf(play + " --frames 3 --exec report"),
               Contains("1\t100\tcalm\t\t\tonward\t3.0\tnil\tnil"));

    outputOf("mkdir -p data/kiln/Keepsake && cp quick.ksave profile.kprofile data/kiln/Keepsake");
    const std::string resumed = outputOf(play + " --load quick --frames 40 --exec report");
    CHECK_THAT(resumed, Contains("61\t61\twary\ttried\t1 4 9\tonward\t3.0\t100\t5"));
    CHECK_THAT(resumed, Contains("the timer rang") && !Contains("but"));
}

TEST_CASE_METHOD(ReleaseCopy, "0.1.0: its replay plays to the same state") {
    CHECK_THAT(outputOf("kiln-play game.kpack --headless --replay run.kreplay --state-hash"),
               Contains(read("run.hash")));
}

TEST_CASE_METHOD(ReleaseCopy, "0.1.0: its converters' files open whole") {
    const auto [file, holds] = GENERATE(table<std::string, std::string>({{"bird.kmodel", "beak"},
                                                                         {"stone.ktex", "bc1"},
                                                                         {"hum.ksound", "opus"},
                                                                         {"bank.kbank", "theme"},
                                                                         {"effect.keffect", "glint"},
                                                                         {"brain.kbrain", "swings"},
                                                                         {"screens.kui", "shop"},
                                                                         {"classes.kclass", "glimmer"},
                                                                         {"level1.klevel", "shed"}}));
    CHECK_THAT(outputOf(fmt::format("chunkdump --verify baked/{0} && chunkdump --json baked/{0}", file)),
               Contains(holds, Catch::CaseSensitive::No));
}

TEST_CASE("0.1.0: its settings are read") {
    Settings settings(kRelease + "/settings.txt");
    REQUIRE(settings.load());
    CHECK(settings.number("volume.music", 1) == 0.4);
    Result<Pack> pack = Pack::open(kRelease + "/game.kpack");
    Controls controls(*InputView::open(*pack->find("input.xml")));
    controls.load(settings);
    controls.onKey('J', true);
    CHECK(controls.take(0).isDown(kJump));
}

TEST_CASE_METHOD(ReleaseCopy, "0.1.0: a program written for it gives the same answers") {
    CHECK(outputOf("kiln-first-program game.kpack baked/bird.kmodel") == read("program.txt"));
}

TEST_CASE_METHOD(ReleaseCopy, "0.1.0: every script function is still there") {
    CHECK_THAT(outputOf("kiln-bake functions -o f.kpack && kiln-play f.kpack --headless --frames 1"),
               Contains("all are there"));
}

TEST_CASE_METHOD(ReleaseCopy, "0.1.0: every command keeps its options") {
    std::istringstream lines(read("options.txt"));
    size_t count = 0;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string program;
        words >> program;
        const std::string help = outputOf(program + " --help | tr ',{\\n' '   '");
        for (std::string option; words >> option; ++count) CHECK_THAT(help, Contains(" " + option + " "));
    }
    CHECK(count > 150);
}

// A new one could clash with a name that a project has chosen. docs/releases.md says how to add one.
TEST_CASE_METHOD(ReleaseCopy, "0.1.0: a project of its time sees the same built-in classes and fields") {
    CHECK(outputOf("echo '<classes/>' >none.xml && attribconv none.xml -qo none.kclass --lua none.lua && "
                   "grep -oE '^---@(class|field|alias) [A-Za-z_.]+' none.lua | cut -d ' ' -f 2") ==
          read("built-in names.txt"));
}

} // namespace kiln::test
