#include "tests/bake/project_folder.h"
#include "tools/bake/project.h"
#include "tools/common/depfile.h"

namespace kiln::test {

TEST_CASE("file patterns") {
    const auto [pattern, path, matches] = GENERATE(table<std::string, std::string, bool>(
        {{"*.svg", "ui/icons/A.SVG", true},
         {"*.svg", "a.svg.txt", false},
         {"ui/*.svg", "ui/icons/a.svg", false},
         {"ui/**/*.svg", "ui/a.svg", true},
         {"ui/**/*.svg", "ui/x/y/a.svg", true},
         {"drafts/", "art/drafts/a.png", true},
         {"drafts", "old-drafts/a.png", false},
         {"/a?.png", "ab.png", true},
         {"/a?.png", "x/ab.png", false},
         {"art\\old", "art/old/a.png", true},
         {"*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a'), false}}));
    INFO(pattern << " " << path);
    CHECK(FilePattern(pattern).matches(path) == matches);
}

TEST_CASE("a depfile reads back as it was written") {
    const std::set<std::filesystem::path> inputs{"a b/c#d", "e$f:g", "plain"};
    CHECK(readDepfile(writeDepfile("o ut", inputs)) ==
          std::vector<std::string>(inputs.begin(), inputs.end()));
    CHECK(readDepfile("a b: c \\\r\n d\r\ne: f") == std::vector<std::string>{"c", "d", "f"});
}

TEST_CASE("a project's own converter makes data, or a file that Kiln then converts") {
    const ProjectFolder folder;
    const std::string hostile = "-x $out; touch pwned #.txt";
    folder.write("game/" + hostile, "quiet");
    folder.write("game/suffix.inc", "1");
    folder.write("game/shout.sh",
                 R"(tr a-z A-Z < "$1" | cat - suffix.inc > "$2"; echo "out: suffix.inc" > "$3")");
    folder.image("logo.art", 30);
    const auto describe = [&](const std::string& version) {
        folder.write("game/project.xml", fmt::format(R"(<project>
            <converter files="*.txt" command="sh shout.sh $in $out $depfile" version="{}"/>
            <converter files="*.art" makes="png" command="cp $in $out"/></project>)",
                                                     version));
    };
    describe("1");
    folder.converted();
    Pack pack = orThrow(Pack::open(folder / "game.kpack"), "pack");
    CHECK(asText(ChunkReader(*pack.find(hostile), FileKind::Data).read(kDataChunk)) == "QUIET1");
    CHECK(TextureView::open(*pack.find("logo.art"))->info.width == 8);
    CHECK(!folder.has("game/pwned"));
    folder.write("game/suffix.inc", "2");
    CHECK(folder.converted() == Names{hostile});
    folder.run("echo >> game/shout.sh");
    CHECK(folder.converted() == Names{hostile});
    describe("2");
    CHECK(folder.converted() == Names{hostile});

    folder.write("game/shout.sh", "echo no luck >&2; exit 3");
    CHECK_THAT(folder.bake().err, Contains("exit code 3") && Contains("no luck"));
    folder.write("game/shout.sh", "date +%N > \"$2\"");
    const CommandResult checked = folder.bake("--check");
    CHECK(checked.exitCode == 1);
    CHECK_THAT(checked.err, Contains("differs from a clean bake"));
    folder.write(
        "game/project.xml",
        R"(<project><converter files="*.txt" command="sh -c 'exec sleep 30' $out" timeout="1"/></project>)");
    CHECK_THAT(folder.bake().err, Contains("did not finish in 1 s"));
}

TEST_CASE("mistakes in project.xml are reported at their lines") {
    const ProjectFolder folder;
    folder.write("game/project.xml",
                 "<project sound-font='a.sf2'>\n<ignor files='a'/>\n<converter files='*.x' command='cp "
                 "$in'/>\n</project>");
    CHECK_THAT(folder.bake().err, Contains("game/project.xml:1: error: there is no file 'a.sf2'") &&
                                      Contains(":2: error") && Contains("did you mean 'ignore'") &&
                                      Contains(":3: error"));
    folder.write("game/project.xml", "<project start='level2'/>");
    CHECK_THAT(folder.bake().err, Contains("game/project.xml:1: error: there is no level 'level2'"));
    folder.write("game/project.xml",
                 "<project><ignore files='*.bad.png'/><ignore files='drafts/'/></project>");
    for (const char* junk : {"a.bad.png", "drafts/b.png", ".git/c.png"})
        folder.write(std::string("game/") + junk, "junk");
    folder.write("game/typo.xml", "<levle/>");
    folder.run("ln -s .. game/models/loop");
    const CommandResult result = folder.bake();
    CHECK(result.exitCode == 0);
    CHECK_THAT(result.err, Contains("game/typo.xml: warning") && Contains("did you mean 'level'"));
    for (const char* project : {"showcase", "starter"})
        CHECK(folder
                  .run(fmt::format(
                      "xmllint --noout --schema {0}/schemas/project.xsd {0}/assets-src/{1}/project.xml",
                      KILN_SOURCE_DIR, project))
                  .exitCode == 0);
}

TEST_CASE("a bank's sounds are assets of their own, and MIDI uses the project's sound font") {
    const ProjectFolder folder;
    using namespace std::literals;
    folder.write("game/tune.mid",
                 "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x0c\0\x90\x3c\x64\x60\x80\x3c\0\0\xff\x2f\0"s);
    folder.run("cp " KILN_SOURCE_DIR "/assets-src/starter/sounds/coin.wav game/chime.wav");
    folder.write("game/sounds.xml", R"(<bank><cue name="chime" file="chime.wav"/></bank>)");
    CHECK_THAT(folder.bake().err, Contains("tune.mid: error") && Contains("sound font"));
    folder.write("game/project.xml", R"(<project sound-font="/usr/share/sounds/sf2/TimGM6mb.sf2"/>)");
    CHECK(folder.converted() == Names{"tune.mid"});
    folder.write("game/chime.wav.xml", R"(<sound encoding="opus"/>)");
    CHECK(folder.converted() == Names{"chime.wav"});
    CHECK(folder.run("chunkdump game.kpack --asset tune.mid --wav tune.wav").exitCode == 0);
}

TEST_CASE("Make and Ninja follow a bake's depfile, with spaces, # and $ in paths") {
    const ProjectFolder folder;
    folder.run("mv game 'a #$ b'");
    folder.write("bake.sh",
                 "kiln-bake 'a #$ b' -o game.kpack --cache cache --depfile game.d -q; echo >> runs");
    folder.write("Makefile", "game.kpack:\n\tsh bake.sh\n-include game.d\n");
    folder.write("build.ninja",
                 "rule bake\n  command = sh bake.sh\n  depfile = game.d\nbuild game.kpack: bake\n");
    const std::string tool = GENERATE("make", "ninja");
    const auto runsAfter = [&](const std::string& change) {
        const CommandResult result =
            folder.run(fmt::format("sleep 0.02; {0}; sleep 0.02; {1} && {1}", change, tool));
        INFO(change << result.out << result.err);
        CHECK(result.exitCode == 0);
        return folder.read("runs").size();
    };
    CHECK(runsAfter("true") == 1);
    CHECK(runsAfter("touch a*b/models/hut.png") == 2);
    CHECK(runsAfter("cp a*b/models/hut.png 'a #$ b/new #$.png'") == 3);
    CHECK(runsAfter("rm a*b/new*") == 4);
}

} // namespace kiln::test
