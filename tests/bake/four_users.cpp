// What artists, designers and build engineers meet off the path of their guides, which tests/docs follows.
#include "tests/bake/project_folder.h"
#include "tests/support/fbx_scene.h"

namespace kiln::test {

TEST_CASE("a clip finds Blender's take of its name, unless two would fit") {
    const ScratchFolder folder;
    FbxScene scene;
    const int64_t hips = scene.addNode("hips");
    scene.addNode("hand", {{"Lcl Translation", {1, 1, 1e-8}}}, hips);
    double seconds = 0;
    for (const char* take : {"Armature|Idle", "Armature|Walk", "Cape|Idle"}) {
        ++seconds;
        scene.animate(scene.addTake(take, 0, seconds), hips, "Lcl Translation", "X", {{0, 0}, {seconds, 1}});
    }
    folder.write("a.fbx", scene.write());
    folder.write("a.fbx.xml", "<model><clip name='walk'/><clip name='amble' take='WALK'/></model>");
    CHECK_THAT(folder.run("modelconv a.fbx -o a").out,
               Contains("walk: 2 s") && Contains("amble: 2 s") && Contains("1 x 1 x 0 m"));
    folder.write("a.fbx.xml", "<model><clip name='idle'/></model>");
    CHECK_THAT(folder.run("modelconv a.fbx -o a").err, Contains("no take is named 'idle'"));
}

TEST_CASE("a model's settings name the folder that its textures were moved to") {
    const ProjectFolder folder;
    folder.run("mkdir -p game/art/maps && mv game/models/hut.png game/art/maps");
    CHECK_THAT(folder.bake().err, Contains("<model textures=\"...\"/> in hut.obj.xml"));
    folder.write("game/models/hut.obj.xml", R"(<model textures="..\art\maps"/>)");
    CHECK(folder.converted().contains("art/maps/hut.png"));
    folder.write("game/other.xml", "<model textures='art/maps'/>");
    CHECK_THAT(folder.run("modelconv game/models/hut.obj --settings game/other.xml -o a").out,
               Contains("1 texture"));
}

TEST_CASE("a body whose model is broken is not also said to lack a shape") {
    const ProjectFolder folder;
    folder.write("game/models/hut.obj", "");
    folder.level(
        "<entity id='a' class='Body'><set field='model' value='models/hut.obj'/></entity>\n"
        "<entity id='b' class='Body'/>");
    CHECK_THAT(folder.bake().err,
               !Contains(":2: error: a Body needs") && Contains(":3: error: a Body needs"));
}

TEST_CASE("a script's use of an old name is listed by --migrate, and explained by the game") {
    const ProjectFolder folder;
    folder.write("game/classes.xml",
                 "<classes><class name='Coin' was='Gem'><field name='value' was='worth' "
                 "type='int'/></class></classes>");
    folder.write(
        "game/coin.lua",
        "function onStart(self)\nprint(self.worth)\nprint('Gem')\nprint('Gems', self.worthy, 'worth')\nend");
    folder.level(
        "<include file='classes.xml'/><entity id='a' class='Coin'><set field='script' "
        "value='coin.lua'/></entity>");
    CHECK_THAT(folder.run("attribconv --migrate game").err,
               Contains("coin.lua:2: warning: 'worth' is now 'value'") &&
                   Contains("coin.lua:3: warning: 'Gem' is now 'Coin'") && !Contains("coin.lua:4"));
    folder.converted();
    CHECK_THAT(folder.run("kiln-play game.kpack --headless").err,
               Contains("coin.lua:2: error: the field 'worth' is now 'value'"));
}

TEST_CASE("classes merge by element, and a real conflict in them gets git's markers") {
    const ScratchFolder folder;
    const auto classes = [](std::string_view gold, std::string_view added) {
        return fmt::format(
            "<classes>\n<class name='A'><field name='gold' type='int' default='{}'/></class>\n"
            "{}</classes>\n",
            gold, added);
    };
    const bool clashes = GENERATE(false, true);
    folder.write("base", classes("1", ""));
    folder.write("ours", classes("2", "<class name='B'/>\n"));
    folder.write("theirs", classes(clashes ? "3" : "1", "<class name='C'/>\n"));
    CHECK(folder.run("leveledit --merge base ours theirs classes.xml").exitCode == int(clashes));
    if (clashes) CHECK_THAT(folder.read("ours"), Contains("<<<<<<< ours") && !Contains("<conflict"));
    if (!clashes) CHECK(folder.read("ours") == classes("2", "<class name='C'/>\n<class name='B'/>\n"));
}

TEST_CASE("a folder that cannot be written to is named, with the reason") {
    const ProjectFolder folder;
    // Unlike a permission, a file in the way also stops root.
    folder.write("file", "");
    CHECK_THAT(folder.bake("--bundle file/out").err, Contains("file/out") && Contains("Not a directory"));
    CHECK_THAT(folder.run("kiln-bake game --cache cache --bundle file/out").err,
               Contains("file/out: error: Not a directory; check the path"));
    CHECK_THAT(folder.run("kiln-bake --new file/new").err, Contains("file/new: error: Not a directory"));
    folder.run("mkdir -p full/v1 && cd full/v1 && touch $(printf '%02x ' $(seq 0 255))");
    CHECK_THAT(folder.run("kiln-bake game -o a.kpack --cache full").err,
               Contains("this is the cache") && Contains("umask 002"));
}

TEST_CASE("git leaves out a pack that is baked in a new project") {
    const ScratchFolder folder;
    CHECK_THAT(
        folder.run("kiln-bake --new game && cd game && touch game.kpack game.kpack.live && git status -s")
            .out,
        Contains("level1.xml") && !Contains("?? game.kpack"));
}

} // namespace kiln::test
