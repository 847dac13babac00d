#include <sys/wait.h>

#include <csignal>

#include "tests/editors/level_project.h"
#include "tests/support/checks.h"
#include "tools/leveledit/model/catch_up_stage.h"
#include "tools/leveledit/model/clipboard.h"
#include "tools/leveledit/model/coverage.h"
#include "tools/leveledit/model/path_edits.h"
#include "tools/leveledit/model/prefab_edits.h"
#include "tools/leveledit/model/references.h"
#include "tools/leveledit/model/stroke.h"
#include "tools/leveledit/model/written_values.h"
#include "tools/textureconv/image.h"

namespace kiln::test {
namespace {

using namespace leveledit;

constexpr std::string_view kCamp = R"(  <!-- The camp. -->
  <entity id="yard" prefab="yard" position="5 0 5" rotation="0 40 0"/>
  <entity id="lever" class="Lever" position="-5 0 0" ground="true">
    <set field="onPull" value="door:run"/>
    <set field="friends"><item value="door"/><item value="yard/left"/></set>
    <entity id="knob" class="Light" position="0 2 0"/>
  </entity>
  <entity id="door" class="Box" position="-9 0 3" ground="true"/>
  <entity id="ann" class="Sentry" position="0 0 -8" ground="true"><set field="path" value="round"/></entity>
  <path id="round" kind="pace" ground="true">
    <point position="0 0 -8" wait="3"/>
    <point position="10 0 -8"/>
  </path>
  <navigation min="-30 -10 -30" max="30 20 30"/>
)";

struct LevelFolder {
    explicit LevelFolder(std::string_view content = kCamp) {
        setenv("XDG_STATE_HOME", (folder / "state").c_str(), 1);
        writeLevelProject(folder, content);
    }

    ScratchFolder folder;
};

struct Camp : LevelFolder {
    OpenLevel level{folder / "level.xml"};
    Scene& scene = level.scene;
};

void brush(Scene& scene, const Brush& kind, glm::vec3 from, glm::vec3 to, float seconds = 1) {
    Stroke stroke(scene.ground, scene.document, kind, from);
    stroke.dab(to, seconds);
    scene.document.finishStep();
    scene.update();
}

void editAtRandom(Scene& scene, Random& random) {
    const std::vector<const Item*> items = scene.listItems();
    const auto anyThing = [&] {
        const Thing part{items[random.below(items.size())]->node, uint32_t(random.below(4))};
        return scene.holds(part) && random.below(2) == 0 ? part : Thing{part.node};
    };
    const glm::vec3 point(random.between(-12, 12), 0, random.between(-12, 12));
    const Landing landing{{point.x, *scene.ground.heightAt(point), point.z}, true};
    const std::array things{anyThing(), anyThing()};
    const XmlNode::Ptr path = things[0].node->is("path") ? things[0].node : nullptr;
    switch (random.below(18)) {
        case 0: addEntity(scene, {Ingredient::Kind::Prefab, "yard"}, landing); break;
        case 1: addEntity(scene, {Ingredient::Kind::Model, "box.obj"}, landing); break;
        case 2: Gesture(scene, things).move(point / 8.0F, true); break;
        case 3: Gesture(scene, things).turn(glm::quat(glm::vec3(0.1F, point.x, 0))); break;
        case 4: Gesture(scene, {things.data(), 1}).scale(glm::vec3(random.between(0.8F, 1.2F))); break;
        case 5:
            items.size() > 12 ? deleteThings(scene, things)
                              : void(addPath(scene, PathUse(random.below(3)), landing));
            break;
        case 6: pasteThings(scene, copyThings(scene, things)); break;
        case 7: setParent(scene, {things.data(), 1}, things[1]); break;
        case 8: makePrefab(scene, things, newId(scene, "kit")); break;
        case 9: renameThing(scene, {things[0].node}, newId(scene, "named")); break;
        case 10:
            random.below(2) == 0 ? applyOverrides(scene, things[0]) : revertOverrides(scene, things[0]);
            break;
        case 11:
            path ? void(insertPoint(scene, path, things[0].part, landing)) : scene.ground.addLayer();
            break;
        case 12: path ? reversePath(scene, path) : setLayer(scene, things, "extras"); break;
        case 13: path ? setPathKind(scene, path, PathKind(random.below(4))) : scene.document.undo(); break;
        case 14: addToPrefab(scene, {things.data(), 1}, things[1]); break;
        case 15: removeFromPrefab(scene, scene.idOf(things[0])); break;
        default:
            brush(scene, {Brush::Kind(random.below(7)), 5, 0.5F, 1}, landing.point,
                  landing.point + glm::vec3(3, 1, 0), 0.5F);
    }
}

/// The scene follows edits piece by piece, and the bake reads the whole level afresh.
void checkAgreesWithBake(OpenLevel& level) {
    const LevelView& baked = level.bake.finish()->view.value();
    size_t parts = 0;
    for (const Item* item : level.scene.listItems()) {
        for (uint32_t part = 0; item->kind == Item::Kind::Entity && part < item->parts.size();
             ++part, ++parts) {
            const uint32_t entity = baked.findEntity(level.scene.idOf({item->node, part}));
            INFO(level.scene.idOf({item->node, part}));
            REQUIRE(entity != kNone);
            for (int column = 0; column < 4; ++column)
                CHECK(glm::vec3(item->parts[part].toWorld[column]) ==
                      Near(baked.entities[entity].toWorld[column], 2e-3F));
        }
        for (const PlacedPath& path : item->paths) {
            const Range points = baked.paths[findByName(baked.paths, path.id)].points;
            CHECK(path.points.back().position ==
                  Near(slice(baked.pathPoints, points).back().position, 2e-3F));
        }
    }
    CHECK(parts == baked.entities.size());
}

/// Dies between writing one file of a save and the next.
struct DyingFiles : LevelFiles {
    void noteSaved(const std::filesystem::path&) override { std::raise(SIGKILL); }
};

} // namespace

TEST_CASE_METHOD(Camp,
                 "random edits of a level agree with its bake, and undoing them gives the original files") {
    const std::vector<std::string> names{"level.xml", "ground.png", "kit/prefabs.xml"};
    std::vector<std::string> originals;
    std::ranges::transform(names, std::back_inserter(originals),
                           [&](const std::string& name) { return folder.read(name); });
    Random random{GENERATE(1U, 2U, 3U)};
    scene.random = random;
    for (int edit = 1; edit <= 150; ++edit) {
        const uint64_t before = scene.document.revision();
        try {
            editAtRandom(scene, random);
        } catch (const InputError& refusal) {
            INFO(refusal.what());
            CHECK(scene.document.revision() == before);
        }
        scene.document.finishStep();
        scene.update();
        if (edit % 50 == 0) checkAgreesWithBake(level);
    }
    CHECK_THAT(level.problems(), !Contains("there is no entity") && !Contains("there is no path") &&
                                     !Contains("duplicate") && !Contains("has no attribute"));
    REQUIRE(level.file.save());
    CHECK(folder.read("ground.png") != originals[1]);
    while (scene.document.undoName() != nullptr) scene.document.undo();
    checkAgreesWithBake(level);
    REQUIRE(level.file.save());
    for (size_t index = 0; index < names.size(); ++index)
        CHECK((folder.read(names[index]) == originals[index]));
}

TEST_CASE_METHOD(Camp, "moving one entity changes one line") {
    std::string expected = level.bytes();
    Gesture(scene, std::array{level["lever"]}).move({1.25F, 0, 2}, true);
    CHECK(level.bytes() == expected.replace(expected.find("-5 0 0"), 6, "-3.75 0 2"));
    scene.update();
    CHECK(scene.positionOf(level["knob"]) == Near({-3.75F, 2, 2}));
}

TEST_CASE("a rotation is written as it is read") {
    for (const char* text : {"0 180 0", "0 135 0", "0 -90 0", "20 90 0", "10 170 -5", "-80 10 60"})
        CHECK(rotationText(glm::quat(glm::radians(*parseVector(text)))) == text);
}

TEST_CASE_METHOD(Camp, "a pick finds the nearest model, and not what the ground hides") {
    const auto all = [](const Item&) { return true; };
    CHECK(pickThing(scene, {{-30, 1, 3}, {1, 0, 0}}, all) == level["door"]);
    CHECK(pickThing(scene, {scene.positionOf(level["yard/right"]) + glm::vec3(0, 50, 0)}, all) ==
          level["yard/right"]);
    CHECK(pickSurface(scene, {{-9, 50, 3}}, all).value().point == Near({-9, 2, 3}));
    brush(scene, {.radius = 5, .strength = 1}, {-20, 0, 3}, {-20, 0, 3});
    CHECK(!pickThing(scene, {{-30, 1, 3}, {1, 0, 0}}, all));
}

TEST_CASE_METHOD(Camp, "references follow a new id, and are listed and cleared by a deletion") {
    renameThing(scene, level["door"], "gate");
    CHECK_THAT(level.bytes(), Contains(R"(value="gate:run")") && Contains(R"(<item value="gate"/>)"));
    CHECK_THROWS_WITH(renameThing(scene, level["gate"], "ann"), Contains("already"));
    CHECK(describeReferrers(scene, withDescendants(scene, std::array{level["gate"], level["round"]})) ==
          std::vector<std::string>{"lever: onPull names gate", "lever: friends names gate",
                                   "ann: path names round"});
    deleteThings(scene, std::array{level["gate"], level["round"]});
    CHECK(level.problems().empty());
}

TEST_CASE_METHOD(Camp, "parenting, aligning and spacing put things where they should be") {
    setParent(scene, std::array{level["knob"]}, level["yard/right"]);
    CHECK(scene.positionOf(level["knob"]) == Near({-5, 2, 0}, 2e-3F));
    CHECK_THROWS_WITH(setParent(scene, std::array{level["yard"]}, level["knob"]), Contains("own parents"));
    const std::array row{level["door"], level["ann"], level["lever"]};
    alignThings(scene, row, 2);
    scene.update();
    spreadThings(scene, row);
    scene.update();
    CHECK(scene.positionOf(level["lever"]) == Near({-4.5F, 0, 3}));
}

TEST_CASE_METHOD(Camp, "copies refer to each other, in the same level and in another") {
    const Pasted twins = pasteThings(scene, copyThings(scene, std::array{level["lever"], level["door"]}));
    REQUIRE(twins.things.size() == 3);
    CHECK(scene.value(twins.things[0], "onPull")->text == scene.idOf(twins.things[1]) + ":run");
    CHECK(scene.itemOf(twins.things[2])->parent == scene.idOf(twins.things[0]));

    const Thing model = addEntity(scene, {Ingredient::Kind::Model, "box.obj"}, {{9, 0, 9}, true});
    const Thing kit = makePrefab(scene, std::array{model}, "local");
    folder.write("far/other.xml",
                 "<level>\n  <entity id=\"door\" class=\"Entity\"/>\n  <entity id=\"round\" "
                 "class=\"Entity\"/>\n</level>");
    OpenLevel other(folder / "far/other.xml");
    other.scene.ground.create(65, 1);
    const Pasted pasted =
        pasteThings(other.scene, copyThings(scene, std::array{level["lever"], level["ann"], kit}));
    CHECK(pasted.lost == std::vector<std::string>{"door", "door", "yard/left"});
    CHECK(other[other.valueOf("ann", "path")].node->is("path"));
    CHECK_THAT(other.bytes(),
               Contains(R"(<include file="../kit/prefabs.xml"/>)") && Contains(R"(value="../box.obj")"));
    CHECK_THAT(other.problems(), !Contains("error"));
}

TEST_CASE_METHOD(Camp, "a prefab made of a selection leaves all in place, and references follow into it") {
    const std::string id =
        scene.idOf(makePrefab(scene, std::array{level["door"], level["ann"], level["round"]}, "post"));
    CHECK(scene.positionOf(level[id + "/door"]) == Near({-9, 0, 3}));
    CHECK(scene.itemOf(level[id])->paths.at(0).points[1].position == Near({10, 0, -8}));
    CHECK(level.valueOf("lever", "onPull") == id + "/door:run");
    CHECK(level.problems().empty());
}

TEST_CASE_METHOD(Camp,
                 "things added to a prefab stay in place, keep their references, and reach its other uses") {
    renameThing(scene, level["door"], "left");
    setValue(scene, level["lever"], "model", "./box.obj");
    const std::string other =
        scene.idOf(addEntity(scene, {Ingredient::Kind::Prefab, "yard"}, {{-15, 0, 15}, true}));
    CHECK_THROWS_WITH(addToPrefab(scene, std::array{level[other]}, level["yard"]),
                      Contains("would hold itself"));
    addToPrefab(scene, std::array{level["lever"], level["left"], level["round"]}, level["yard"]);
    CHECK(scene.positionOf(level["yard/knob"]) == Near({-5, 2, 0}, 2e-3F));
    CHECK(scene.itemOf(level["yard"])->paths.at(0).points[1].position == Near({10, 0, -8}, 2e-3F));
    CHECK((level.valueOf("ann", "path") == "yard/round" && !scene.find("lever") &&
           scene.find(other + "/lever")));
    CHECK_THAT(level.valueOf("yard/lever", "onPull"), Catch::Matches("left_.....:run"));
    CHECK(level.problems() == "");
    REQUIRE(level.file.save());
    CHECK_THAT(folder.read("kit/prefabs.xml"),
               Contains(R"(<item value="left"/>)") && !Contains(R"("./box.obj")"));
}

TEST_CASE_METHOD(
    Camp, "a part leaves the prefab that it is written in, with its children, overrides and references") {
    const std::string original = level.bytes();
    setValue(scene, level["yard/left/glow"], "intensity", "7");
    applyOverrides(scene, level["yard"]);
    setValue(scene, level["yard/left/glow"], "intensity", "8");
    scene.update();
    CHECK(homeOfPart(scene, "yard/left/glow").root.id == "lamp");
    removeFromPrefab(scene, "yard/left/glow");
    CHECK((!scene.find("yard/left/glow") && scene.find("yard/right") && level.bytes() == original));
    CHECK(level.problems() == "");
    addToPrefab(scene, std::array{level["round"]}, level["yard"]);
    removeFromPrefab(scene, "yard/round");
    removeFromPrefab(scene, "yard/left");
    CHECK((scene.itemOf(level["yard"])->parts.size() == 1 && scene.itemOf(level["yard"])->paths.empty()));
    CHECK_THAT(level.bytes(), !Contains("yard/"));
    CHECK(level.problems() == "");
}

TEST_CASE_METHOD(Camp, "overrides are reverted, or applied to a prefab in another file") {
    const std::string original = level.bytes();
    const auto change = [&] {
        setValue(scene, level["yard/left/glow"], "intensity", "7");
        setValue(scene, level["yard/left"], "model", "./box.obj");
        scaleThing(scene, level["yard/right"], glm::vec3(2));
        scene.update();
    };
    change();
    revertOverrides(scene, level["yard"]);
    CHECK(level.bytes() == original);
    change();
    applyOverrides(scene, level["yard"]);
    CHECK(level.bytes() == original);
    CHECK(level.valueOf("yard/left/glow", "intensity") == "7");
    CHECK(level.problems().empty());
    REQUIRE(level.file.save());
    CHECK_THAT(folder.read("kit/prefabs.xml"), Contains("<!-- Kept. -->") &&
                                                   Contains(R"(position="4 0 0" scale="2")") &&
                                                   Contains(R"(<override entity="glow">)") &&
                                                   Contains(R"(field="model" value="../box.obj"/>)"
                                                            "\n"));
}

TEST_CASE_METHOD(Camp, "a patrol has its real route and lap time, and a blocked leg shows before any bake") {
    Patrols patrols;
    const auto walk = [&](bool bakes) -> const Patrols::Walk& {
        scene.update();
        patrols.update(scene, bakes ? level.bake.finish() : level.bake.latest());
        return patrols.walks().at("round");
    };
    CHECK(walk(true).lap->length() == Approx(20).margin(0.1));
    // 20 m at 5 m/s times 0.4, and the wait.
    CHECK(Patrols::lapSeconds(patrols.actors().at(0)) == Approx(13).margin(0.1));
    CHECK(Patrols::placeAt(patrols.actors()[0], 2.5F - patrols.actors()[0].start).translation ==
          Near({5, 0, -8}, 0.3F));

    scaleThing(scene, level["door"], {1, 2, 12});
    moveThing(scene, level["door"], {5, 0, -8}, true);
    CHECK(walk(true).lap->length() > 31);
    CHECK(walk(false).lap->legs()[0].route.reachesGoal);
    moveThing(scene, {level["round"].node, 2}, {31.5F, 0, -8}, true);
    CHECK(!walk(false).lap->legs()[0].route.reachesGoal);
}

TEST_CASE_METHOD(Camp, "ground behind a wall or out of range is never seen") {
    scaleThing(scene, level["door"], {30, 2, 1});
    moveThing(scene, level["door"], {5, 0, -11}, true);
    Patrols patrols;
    const std::shared_ptr<BakedLevel> baked = level.bake.finish();
    patrols.update(scene, baked);
    Coverage coverage(patrols);
    while (coverage.advance()) continue;
    CHECK(coverage.squareNear({16, 0, -7})->isSeen);
    CHECK(coverage.squareNear({-6, 0, -7})->isSeen);
    CHECK(!coverage.squareNear({12, 0, -13})->isSeen);
    CHECK(!coverage.squareNear({24, 0, -7})->isSeen);
}

TEST_CASE_METHOD(Camp, "each kind of path stays valid as it is drawn, reversed and closed") {
    const PathUse use = GENERATE(PathUse::Patrol, PathUse::Air, PathUse::Timed);
    const XmlNode::Ptr path = addPath(scene, use, {{-20, 0, 20}, true}).node;
    insertPoint(scene, path, 1, {{-10, 0, 20}, true});
    insertPoint(scene, path, 1, {{-15, 0, 25}, true});
    insertPoint(scene, path, 0, {{-25, 0, 15}, true});
    reversePath(scene, path);
    closePath(scene, path);
    CHECK(toggleFollower(scene, path, level[use == PathUse::Patrol ? "ann" : "door"]));
    CHECK(scene.positionOf({path, 2}) == Near({-15, use == PathUse::Air ? 4 : 0, 25}));
    CHECK(scene.itemOf(path.get())->paths[0].points.size() == (use == PathUse::Timed ? 5 : 4));
    CHECK_THAT(level.problems(), !Contains("error"));
}

TEST_CASE_METHOD(Camp, "brushes shape the ground, things follow it, and only the tiles touched are rebuilt") {
    const auto height = [&](float x, float z) { return scene.ground.heightAt({x, 0, z}).value(); };
    CHECK(level.bake.finish()->navTiles.rebuilt == 9);
    brush(scene, {.radius = 2, .strength = 1}, {-9, 0, 3}, {-9, 0, 3});
    CHECK(scene.positionOf(level["door"]) == Near({-9, 2, 3}, 2e-3F));
    CHECK(level.bake.finish()->navTiles.rebuilt == 1);
    brush(scene, {Brush::Kind::Smooth, 3, 1}, {-9, 0, 3}, {-9, 0, 3});
    CHECK((height(-9, 3) > 0.3F && height(-9, 3) < 1.5F));
    brush(scene, {Brush::Kind::Lower, 3, 1}, {20, 0, 20}, {20, 0, 20});
    CHECK(height(20, 20) == Approx(-3).margin(0.01));
    brush(scene, {Brush::Kind::Flatten, 9, 1}, {0, 1, 0}, {20, 0, 20});
    CHECK(height(20, 20) == Approx(1).margin(0.01));
    brush(scene, {Brush::Kind::Ramp, 2}, {-20, 0, -20}, {-10, 5, -20});
    CHECK(height(-14, -20) == Approx(3).margin(0.01));
    CHECK(height(-14, -23) == Approx(0).margin(0.01));
}

TEST_CASE("after each stroke, the terrain tiles that a bake has kept are those of a cold bake") {
    const LevelFolder files("");
    files.folder.write("ground.png", asText(TerrainMap(MapKind::Heights, {300, 270}, 16000).fileContent()));
    OpenLevel level(files.folder / "level.xml");
    level.bake.finish();
    for (const glm::vec3 at : {glm::vec3(-31, 0, -31), {32, 0, 96}, {266, 0, 236}, {100, 0, 27}}) {
        brush(level.scene, {Brush::Kind::Raise, 5, 0.5F, 1}, at, at);
        REQUIRE(level.file.save());
        // A saved map would be read from its file.
        brush(level.scene, {Brush::Kind::Raise, 3, 0.5F, 1}, at, at + 1.0F);
        const std::shared_ptr<BakedLevel> kept = level.bake.finish();
        REQUIRE(level.file.save());
        CHECK((kept->bytes == OpenLevel(files.folder / "level.xml").bake.finish()->bytes));
    }
}

TEST_CASE("a draft of a large level has the latest edit, what is near or always on, and what those name") {
    const LevelFolder files(largeLevel());
    OpenLevel level(files.folder / "level.xml");
    CHECK(!level.bake.draft(std::nullopt));
    level.bake.finish();
    setValue(level.scene, level["lever"], "onPull", "far7:run");
    const auto has = [](const BakedLevel& baked, const char* id) {
        return baked.view->findEntity(id) != kNone;
    };
    const std::shared_ptr<BakedLevel> draft = level.bake.draft(std::nullopt);
    REQUIRE(draft);
    CHECK((has(*draft, "lever") && has(*draft, "far7") && has(*draft, "clock") && !has(*draft, "far8")));
    CHECK(has(*level.bake.draft(glm::vec3(1080, 0, 0)), "far8"));
    setValue(level.scene, level["lever"], "onPull", "nobody:run");
    CHECK(!level.bake.draft(std::nullopt));
}

TEST_CASE("after steps are taken again, only texts and scripts' sounds go on, from where they would be") {
    struct Listener : Stage {
        void playSound(const SoundRequest& request) override { heard += fmt::format("{} ", request.cue); }
        void seekSound(uint64_t, double seconds) override { heard += fmt::format("at {} ", seconds); }
        void showText(TextPlace, std::string_view text, float seconds) override {
            heard += fmt::format("{} for {} ", text, seconds);
        }
        std::string heard;
    };
    CatchUpStage<Listener> stage;
    stage.hold();
    stage.playSound({.cue = 1});
    stage.showText(TextPlace::Top, "over", 2);
    stage.showText(TextPlace::Centre, "hint", 8);
    stage.showText(TextPlace::Bottom, "always", 0);
    stage.age(1);
    stage.playSound({.cue = 2, .id = 20});
    stage.playSound({.cue = 3, .id = 30});
    stage.age(2);
    stage.stopSound(30, 0);
    CHECK(stage.heard.empty());
    stage.release();
    stage.playSound({.cue = 4});
    CHECK(stage.heard == "2 at 2 hint for 5 always for 0 4 ");
}

TEST_CASE_METHOD(Camp, "painted layers, holes and scatter reach the bake and 16-bit files") {
    for (int layer = 1; layer < 5; ++layer) scene.ground.addLayer();
    scene.ground.addScatter("box.obj");
    scene.update();
    brush(scene, {Brush::Kind::Paint, 4, 1, 4}, {}, {});
    brush(scene, {Brush::Kind::Holes, 2}, {20, 0, 0}, {20, 0, 0});
    brush(scene, {Brush::Kind::Scatter, 12, 1}, {-18, 0, 18}, {-18, 0, 18});
    CHECK(level.problems().empty());
    const LevelView& baked = *level.bake.latest()->view;
    CHECK((!terrainSurface(*baked.terrain(), {20, 0}) && terrainSurface(*baked.terrain(), {23, 0})));
    CHECK(std::ranges::count(baked.placements, kNone, &Placement::entity) > 3);
    for (const Placement& placement : baked.placements)
        CHECK((placement.entity != kNone || glm::distance(placement.toWorld[3], {-18, 0, 18}) < 13));
    REQUIRE(level.file.save());
    const std::string blend = folder.read("terrain/level_blend.png");
    CHECK(decodeRawImage(asBytes(blend), "").sixteenBits);
    CHECK(decodeImage(asBytes(blend), "").at(64, 64) == Pixel(0, 0, 0, 254));
    CHECK(folder.run("levelconv level.xml -o level.klevel --strict").exitCode == 0);
}

TEST_CASE_METHOD(Camp, "an imported heightmap is left as it is, and so is the first level's after Save as") {
    const std::string imported = "P2 3 3 1000  0 0 0  0 500 0  0 0 1000";
    scene.ground.import(folder.write("hill.pgm", imported), 32, 20);
    scene.update();
    CHECK(scene.ground.heightAt({0, 0, 0}) == Approx(10).margin(1e-3));
    brush(scene, {.radius = 30, .strength = 0.1F}, {}, {});
    REQUIRE(level.file.save());
    CHECK(folder.read("hill.pgm") == imported);
    const std::string first = folder.read("terrain/level_heights.png");
    brush(scene, {.radius = 30, .strength = 0.1F}, {}, {});
    REQUIRE(level.file.saveAs(folder / "kit/second.xml"));
    CHECK((folder.read("terrain/level_heights.png") == first));
    CHECK(OpenLevel(folder / "level.xml").scene.ground.heightAt({0, 0, 0}) == Approx(13).margin(1e-2));
    CHECK(OpenLevel(folder / "kit/second.xml").scene.ground.heightAt({0, 0, 0}) == Approx(16).margin(1e-2));
}

TEST_CASE_METHOD(Camp, "a class or model that changes on disk is read again") {
    CHECK(!scene.noticeDiskChanges());
    const std::string box = folder.read("box.obj");
    folder.write("box.obj", box + "v 0 9 0\nf 5 6 9\n");
    CHECK(scene.noticeDiskChanges());
    scene.update();
    CHECK(scene.boundsOf(level["door"]).max.y == Approx(9).margin(0.01));
    std::string classes = folder.read("classes.xml");
    folder.write("classes.xml", classes.replace(classes.find("\"10\""), 4, "\"123\""));
    CHECK(scene.noticeDiskChanges());
    scene.update();
    CHECK(scene.number(level["ann"], "sightRange") == 123);
}

TEST_CASE_METHOD(LevelFolder, "a level and its terrain come back after a kill in mid-stroke or mid-save") {
    const bool isSaving = GENERATE(false, true);
    const std::string original = folder.read("level.xml");
    const pid_t child = fork();
    if (child == 0) {
        OpenLevel doomed(folder / "level.xml", std::make_unique<DyingFiles>());
        doomed.scene.ground.addLayer();
        renameThing(doomed.scene, doomed["door"], "gate");
        Stroke(doomed.scene.ground, doomed.scene.document, {.radius = 4, .strength = 1}, {})
            .dab({-9, 0, 3}, 1);
        (void)(isSaving ? doomed.file.save() : doomed.file.protect());
        std::raise(SIGKILL);
    }
    waitpid(child, nullptr, 0);
    CHECK(folder.read("level.xml") == original);
    OpenLevel level(folder / "level.xml");
    CHECK(level.scene.positionOf(level["door"]).y == Approx(isSaving ? 4 : 0).margin(0.01));
    const std::vector<RecoveryCopy::Orphan> orphans = RecoveryCopy::findOrphans("leveledit");
    REQUIRE(orphans.size() == 1);
    REQUIRE(level.file.recover(orphans[0]));
    REQUIRE(level.file.save());
    OpenLevel again(folder / "level.xml");
    CHECK(again.scene.positionOf(again["gate"]).y == Approx(4).margin(0.01));
    CHECK((again.scene.ground.blend && again.problems().empty()));
}

} // namespace kiln::test
