#include "runtime/core/exact_math.h"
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
    CameraRig rig(test.game->world, test.game->cameras, test.game->physics, 1);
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
    CameraRig rig(test.game->world, test.game->cameras, test.game->physics, 1);
    glm::vec2 look(0);
    CHECK(rig.update(0, 1, look).eye.z == Approx(-2.25).margin(0.1));
    look = {glm::pi<float>(), 1};
    CHECK(rig.update(9, 1, look).eye.y > 0.1);
    look.y = 0;
    CHECK(rig.update(9, 1, look).eye == Near({0, 1.5, 6}, 0.01F));
    CHECK(test.game->stateHash() == hash);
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
    clock.speed = 0.25F;
    CHECK(stepsOver(clock, 60, 1.0 / 60) == 15);
    clock.stepOnce();
    CHECK(stepsOver(clock, 60, 1.0 / 60) == 1);
}

} // namespace kiln::test
