// Sources as people type, save and name them.
#include "tests/bake/project_folder.h"

namespace kiln::test {

TEST_CASE("a text model or heightmap bakes alike however an editor saves it") {
    const ProjectFolder folder;
    folder.write("game/hills.pgm", "P2\n2 2\n1000\n0 100\n300 1000\n");
    folder.write("game/level2.xml",
                 R"(<level><terrain heightmap="hills.pgm" spacing="1" height="1"/></level>)");
    folder.write(
        "game/a.stl",
        "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1.5 0 0\nvertex 0 2 0\nendloop\n"
        "endfacet\nendsolid a\n");
    folder.write(
        "game/a.ply",
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
        "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1.5 0 0\n0 2 0\n3 0 1 "
        "2\n");
    const std::optional<std::string> clean = folder.cleanPack();
    REQUIRE(clean);
    const std::string save =
        GENERATE(R"(sed '1s/^/\xef\xbb\xbf/')", "iconv -t UTF-16", R"(sed 's/$/ \t\r/')");
    REQUIRE(folder
                .run("cd game; for f in hills.pgm a.* models/*.obj models/*.mtl; do " + save +
                     " < $f > ../saved && mv ../saved $f; done")
                .exitCode == 0);
    CHECK(folder.bake("--strict").err.empty());
    CHECK((folder.read("game.kpack") == clean));
}

TEST_CASE("every format bakes and plays alike in German, from a read-only project with an awkward path") {
    const ScratchFolder folder;
    const CommandResult result = folder.run(R"sh(set -e; export XDG_DATA_HOME=$PWD
        cp -r )sh" KILN_SOURCE_DIR R"sh(/tests/releases/0.1.0/sources plain && cp -r plain 'é $x #1'
        kiln-bake plain -qo plain.kpack --cache one
        kiln-play plain.kpack --headless --frames 4 --exec report --state-hash >plain.txt
        localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && export LOCPATH=$PWD LC_ALL=de_DE.UTF-8
        env printf '%.1f\n' 1
        chmod -R a-w é* && trap 'chmod -R u+w é*' EXIT
        ((EUID != 0)) || obeying=(setpriv --bounding-set -dac_override)
        "${obeying[@]}" touch "$(echo é*)/new" 2>/dev/null || echo read-only
        "${obeying[@]}" kiln-bake é* -qo german.kpack --cache two
        kiln-play german.kpack --headless --frames 4 --exec report --state-hash >german.txt
        cmp plain.kpack german.kpack && cmp plain.txt german.txt)sh");
    INFO(result.err);
    CHECK(result.exitCode == 0);
    CHECK(result.out == "1,0\nread-only\n");
}

TEST_CASE("a broken model's own error comes first, and its sockets are not said to be missing") {
    const ScratchFolder folder;
    const CommandResult result =
        folder.run("cp -r " KILN_SOURCE_DIR
                   "/tests/releases/0.1.0/sources g && "
                   "truncate -s 0 g/{bird.fbx,wedge.obj} && kiln-bake g -qo a --cache c");
    CHECK_THAT(result.err, Contains("does not bake") && !Contains("sockets"));
    CHECK(result.err.find("g/wedge.obj: error") < result.err.find("does not bake"));
}

TEST_CASE("an accent is found whether it is stored with its letter or after it") {
    const ProjectFolder folder;
    folder.run("mv game/models/hut.obj game/models/cafe\u0301.obj");
    folder.level("<entity id='a' class='Entity'><set field='model' value='models/caf\u00e9.obj'/></entity>");
    const CommandResult result = folder.bake("--strict");
    CHECK(result.err.empty());
    CHECK(result.exitCode == 0);
}

TEST_CASE("a slip in typing or saving gets a message that names it") {
    const auto [file, content, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"b.xml", "<level>\n\u00a0 <settings/></level>",
          "b.xml:1: error: this element has a no-break space"},
         {"b.xml", "<level>\n<entity id='a' \u00a0class='Light'/></level>",
          "b.xml:2: error: this element has a no-break"},
         {"b.xml", "<level><entity id='a' class='Light' rotation='0 90° 0'/></level>", "has a degree sign"},
         {"b.xml",
          "<classes><class name='A'><field name='gold' type='int' default='2.000'/></class></classes>",
          "decimals or thousands"},
         {"models/hut.obj.xml", "<model max-texture-size='1.024'/>", "decimals or thousands"},
         {"a.lua", "\nprint(“a”)", "a.lua:2: error: outside its strings, this line has a character"},
         {"models/hut.mtl", "", "hut.mtl: error: this material library is empty"},
         {"models/hut.png", "version https://git-lfs.github.com/spec/v1\n",
          "not the image; run git lfs pull"},
         {"models/hut.obj.xml.txt", "<model scale='2'/>",
          "hut.obj.xml.txt: warning: it was left out, since its name"},
         {"game.xml", "<project name='A'/>", "game.xml: warning: it was left out, since only project.xml"},
         {"backup/level1.xml", "<level/>",
          "level1.xml: warning: the level 'level1' is also 'backup/level1.xml'"}}));
    const ProjectFolder folder;
    folder.write("game/" + file, content);
    const CommandResult result = folder.bake("--strict");
    CHECK(result.exitCode == 1);
    CHECK_THAT(result.err, Contains(message));
}

TEST_CASE("Make never misses a change to a file that a depfile cannot name") {
    const std::string name = GENERATE("a=b.png", "a;b.png", "a|b.png", "100%.png", "old (2)/a.png");
    const ProjectFolder folder;
    folder.image(name, 1);
    folder.write("Makefile",
                 "game.kpack:\n\tkiln-bake game -o $@ --cache cache --depfile game.d\n-include game.d\n");
    REQUIRE(folder.run("make && sleep 0.02").exitCode == 0);
    folder.image(name, 200);
    CHECK_THAT(folder.run("make").out, Contains("1 converted"));
    std::filesystem::remove_all(folder / ("game/" + name.substr(0, name.find('/'))));
    CHECK_THAT(folder.run("make && make").out,
               Contains("0 converted") && Contains("'game.kpack' is up to date"));
}

TEST_CASE("kiln_bake() works in folders with spaces, accents, $ and #") {
    const ProjectFolder folder;
    folder.write("é $a #b/CMakeLists.txt",
                 "cmake_minimum_required(VERSION 3.25)\nproject(a NONE)\ninclude(\"" KILN_SOURCE_DIR
                 "/cmake/KilnBake.cmake\")\nkiln_bake(assets PROJECT \"game\" CACHE cache)\n");
    const CommandResult result =
        folder.run("cp -r game é*/ && cmake -G Ninja -S é* -B 'ö $c' && cmake --build 'ö $c'");
    INFO(result.err);
    CHECK((folder.read("ö $c/assets.kpack") == folder.cleanPack()));
}

} // namespace kiln::test
