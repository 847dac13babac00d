#include "runtime/core/exact_math.h"
#include "runtime/game/camera_rig.h"
#include "runtime/game/game_clock.h"
#include "tests/game/test_game.h"

namespace kiln::test {

TEST_CASE("each camera mode follows its target in its own way") {
    TestGame test;
    const std::string mode = GENERATE("fixed", "hard", "soft", "orbit", "firstPerson", "above");
    test.start(entityXml("cart", "Entity", {0, 0, 0}, "moves=true") +
               entityXml("worse", "Camera", {99, 0, 0}, "priority=-1") +
               entityXml("eye", "Camera", {4, 9, 0},
                         "target=cart; offset=0 1 0; distance=5; pitch=0; mode=" + mode,
                         R"(rotation="90 0 0")"));
    CameraRig rig(*test.game, 1);
    glm::vec2 look(0);
    rig.update(0, 1, look);
    test.game->world.place(test.entity("cart"), {exact::turnToHeading(glm::half_pi<float>()), {4, 0, 0}});
    if (rig.isSteered()) look = {glm::pi<float>(), 0};
    const glm::vec3 early = rig.update(0.01F, 1, look).eye;
    const CameraView late = rig.update(100, 1, look);
    const std::map<std::string, std::pair<glm::vec3, glm::vec3>> wanted{
        {"fixed", {{4, 9, 0}, {0, -1, 0}}},       {"hard", {{-1, 1, 0}, {1, 0, 0}}},
        {"soft", {{-1, 1, 0}, {1, 0, 0}}},        {"orbit", {{4, 1, 5}, {0, 0, -1}}},
        {"firstPerson", {{4, 1, 0}, {0, 0, -1}}}, {"above", {{4, 6, 0}, {0, -1, 0}}}};
    CAPTURE(mode);
    CHECK(late.eye == Near(wanted.at(mode).first, 0.001F));
    CHECK(late.rotation * glm::vec3(0, 0, 1) == Near(wanted.at(mode).second, 0.001F));
    CHECK((glm::distance(early, late.eye) > 1) == (mode == "soft" || mode == "orbit" || mode == "above"));
    CHECK((late.hidden != kNone) == (mode == "firstPerson"));
}

TEST_CASE("with no camera the player gets an orbit, which keeps out of walls and changes nothing") {
    TestGame test;
    test.start(floorXml() + boxXml("wall", {0, 5, -3}, {20, 10, 1}) +
               entityXml("hero", "Character", {0, 0, 0}, "seat=1"));
    const uint64_t hash = test.game->stateHash();
    CameraRig rig(*test.game, 1);
    glm::vec2 look(0);
    CHECK(rig.update(0, 1, look).eye.z == Approx(-2.25).margin(0.1));
    look = {glm::pi<float>(), 1};
    CHECK(rig.update(9, 1, look).eye.y > 0.1);
    look.y = 0;
    CHECK(rig.update(9, 1, look).eye == Near({0, 1.5, 6}, 0.01F));
    CHECK(test.game->stateHash() == hash);
}

TEST_CASE("a rail camera slides along its path, and a group camera frames by weight") {
    TestGame test;
    test.start(
        R"(<path id="track" kind="pace" walker="none"><point position="0 3 9"/><point position="20 3 9"/></path>)" +
        entityXml("hero", "Entity", {7, 0, 0}, "seat=1; moves=true") +
        entityXml("dolly", "Camera", {}, "mode=rail; rail=track"));
    glm::vec2 look(0);
    CHECK(CameraRig(*test.game, 1).update(0, 1, look).eye == Near({7, 3, 9}, 1e-4F));
    test.game->world.place(test.entity("hero"), {.translation = {30, 0, 0}});
    CHECK(CameraRig(*test.game, 1).update(0, 1, look).eye == Near({20, 3, 9}, 1e-4F));

    test.start(entityXml("hero", "Entity", {0, 0, 0}, "seat=1") +
               entityXml("boss", "Entity", {40, 0, 0}, "cameraWeight=3") +
               entityXml("extra", "Entity", {-99, 0, 0}) +
               entityXml("crane", "Camera", {}, "mode=group; offset=0 0 0; fieldOfView=60"));
    CHECK(CameraRig(*test.game, 1).update(0, 1, look).eye == Near({30, 0, -60}, 1e-3F));
}

TEST_CASE("scripts cut, blend and shake, and a saved game keeps what they asked") {
    TestGame test;
    test.write("director.lua", R"(function onStart()
        wait(1) view.blend(world.find("far"), 2) view.fade({r = 1, g = 1, b = 1, a = 0.5}, 1)
        wait(3) view.shake(1, 0.5) wait(1) view.cut(nil) end)");
    test.start(entityXml("near", "Camera", {0, 0, 0}, "script=director.lua; blendTime=9") +
               entityXml("far", "Camera", {10, 0, 0}, "priority=-1"));
    std::optional<CameraRig> rig(std::in_place, *test.game, 1);
    const auto viewAfter = [&](int steps) {
        glm::vec2 look(0);
        CameraView view;
        for (; steps > 0; --steps, view = rig->update(kSimulationStep, 1, look)) test.run(1);
        return view;
    };
    CHECK(viewAfter(55).eye.x == 0);
    CHECK(viewAfter(65).eye.x == Approx(5).margin(0.4));
    CHECK(viewAfter(110).eye.x == 10);
    CHECK(viewAfter(15).rotation != glm::quat(1, 0, 0, 0));
    CHECK(viewAfter(40).rotation == glm::quat(1, 0, 0, 0));
    const auto ordered = test.game->views.of(1);
    CHECK(viewAfter(20).eye.x == 0);
    test.game->views.change(1)[0] = ordered;
    test.saveAndLoad();
    rig.emplace(*test.game, 1);
    const CameraView loaded = viewAfter(1);
    CHECK((loaded.eye.x == 10 && loaded.fade == glm::vec4(0.5F)));
    test.expectsProblems = true;
    CHECK_THAT(test.runLua("view.cut(self)"), Catch::Contains("is no Camera"));
}

TEST_CASE("the clock gives 60 steps a second at any frame rate, pauses, steps once and slows down") {
    const auto stepsOver = [](GameClock& clock, int frames, double seconds) {
        uint32_t steps = 0;
        while (frames-- > 0) steps += clock.advance(seconds);
        return steps;
    };
    GameClock clock;
    for (const int rate : {15, 30, 60, 144, 1000}) CHECK(stepsOver(clock, rate, 1.0 / rate) == 60);
    CHECK(clock.advance(5) == 6);
    clock.gameSpeed = clock.watchingSpeed = 0.5F;
    CHECK(stepsOver(clock, 60, 1.0 / 60) == 15);
    clock.stepOnce();
    CHECK(stepsOver(clock, 60, 1.0 / 60) == 1);
}

} // namespace kiln::test
