#include "tests/game/test_game.h"

namespace kiln::test {
namespace {

struct Course : TestGame {
    explicit Course(const std::string& content, const std::string& values = "", glm::vec3 place = {0, 0, 0}) {
        start(content + entityXml("hero", "Character", place, "seat=1; " + values));
        run(10);
    }

    glm::vec3 hero() const { return at("hero"); }
    Character& state() const { return *game->characters.find(entity("hero")); }
    std::string_view mode() const { return kCharacterModeNames[uint32_t(state().mode)]; }
    float highestOver(int steps, glm::vec2 move) {
        float highest = hero().y;
        for (int step = 0; step < steps; ++step) {
            hold(1, move);
            highest = std::max(highest, hero().y);
        }
        return highest;
    }
};

/// It rises from z = 2.
std::string rampXml(float degrees) {
    const float angle = glm::radians(degrees);
    return boxXml("ramp",
                  glm::vec3(0, std::sin(angle), std::cos(angle)) * 20.0F +
                      glm::vec3(0, -std::cos(angle), std::sin(angle)) * 0.5F + glm::vec3(0, 0, 2),
                  {20, 1, 40}, "", fmt::format(R"(rotation="{} 0 0")", -degrees));
}

} // namespace

TEST_CASE("a character walks at its speed, the way that the player looks, and turns at its rate") {
    Course course(floorXml(), "speed=4; turnRate=180");
    course.hold(30, {0, 1});
    const glm::vec3 before = course.hero();
    course.hold(60, {0, 1});
    CHECK(course.hero() - before == Near({0, 0, 4}, 0.01F));
    course.actions.setLook({glm::half_pi<float>(), 0});
    course.hold(15, {0, 1});
    CHECK(course.entity("hero").forward() == Near(glm::normalize(glm::vec3(1, 0, 1)), 0.01F));
    course.hold(30, {1, 0});
    CHECK(course.state().velocity == Near({0, 0, 4}, 0.01F));
}

TEST_CASE("it slides along a wall, stops in a corner, and cannot be thrown through either") {
    Course course(floorXml() + boxXml("north", {0, 1, 3}, {40, 9, 0.02}) +
                  boxXml("west", {-6, 1, 0}, {0.02, 9, 40}));
    course.hold(240, {0.5, 1});
    CHECK(course.hero() == Near({-5.64, 0, 2.64}, 0.02F));
    Characters::launch(course.state(), {-500, 1, 800}, 1);
    course.run(60);
    CHECK((course.hero().x > -5.7 && course.hero().z < 2.7));
}

TEST_CASE("it takes steps up to its step height, and stays on the ground down stairs") {
    const auto height = GENERATE(0.1F, 0.39F, 0.45F, 0.9F);
    std::string stairs = floorXml();
    for (int step = 1; step <= 5; ++step)
        stairs += boxXml(fmt::format("s{}", step), {0, height * (float(step) - 0.5F), 11 + 0.5 * step},
                         {9, height, 20});
    Course course(stairs);
    course.hold(90, {0, 1});
    CHECK(course.hero().y == Approx(height < 0.4F ? 5 * height : 0).margin(0.001));
    for (int step = 0; step < 100; ++step) {
        course.hold(1, {0, -1});
        REQUIRE(course.mode() == "ground");
    }
    CHECK(course.hero().y == Approx(0).margin(0.001));
}

TEST_CASE("it climbs slopes up to its limit, stands still on them, and cannot jump up steeper ones") {
    const auto degrees = GENERATE(20.0F, 45.0F, 50.0F, 70.0F);
    CAPTURE(degrees);
    Course course(floorXml() + rampXml(degrees));
    for (int jump = 0; jump < 10; ++jump) course.hold(20, {0, 1}, degrees > 46 && jump % 2 == 0);
    course.run(120);
    const glm::vec3 rested = course.hero();
    course.run(60);
    CHECK((course.hero() == rested && course.mode() == "ground"));
    if (degrees < 46)
        CHECK((rested.z > 12 &&
               rested.y == Approx((rested.z - 2) * std::tan(glm::radians(degrees))).margin(0.01)));
    if (degrees > 46) CHECK(course.highestOver(120, {0, 1}) < 0.01);
}

TEST_CASE("on rough terrain it never sinks or sticks in the air") {
    Course course("", "", {0, 0, 0});
    course.start(fmt::format("<terrain spacing=\"1\" {}/>", course.heights({129, 129}, roughGround)) +
                 entityXml("hero", "Character", {64, 0.1, 64}, "seat=1", R"(ground="true")"));
    Random random{3};
    int onGround = 0;
    for (int turn = 0; turn < 600; ++turn) {
        const glm::vec3 home = (glm::vec3(64) - course.hero()) / 40.0F;
        course.hold(20, glm::vec2(random.between(-1, 1) - home.x, random.between(-1, 1) + home.z) * 2.0F,
                    turn % 9 == 0);
        const std::optional<Surface> ground =
            terrainSurface(*course.level->terrain(), {course.hero().x, course.hero().z});
        REQUIRE(course.hero().y > ground->height - 0.45F);
        onGround += int(course.mode() == "ground");
    }
    CHECK(onGround > 300);
}

TEST_CASE("a jump has its height, works just after an edge and just before landing, and stops at a ceiling") {
    Course course(boxXml("cliff", {0, -0.5, 0}, {9, 1, 2}) + boxXml("below", {0, -9, 0}, {90, 1, 90}) +
                      boxXml("roof", {3, 2.6, 0}, {2, 1, 2}),
                  "jumpHeight=2");
    course.hold(1, {0, 0}, true);
    CHECK(course.highestOver(72, {0, 0}) == Approx(2).margin(0.02));
    course.hold(1, {0, 0}, true);
    CHECK(course.highestOver(60, {0, 0}) > 1.9);
    course.run(60);
    course.game->world.teleport(course.entity("hero"), {.translation = {3, 0, 0}});
    course.run(5);
    course.hold(1, {0, 0}, true);
    CHECK(course.highestOver(60, {0, 0}) == Approx(0.35).margin(0.02));
    while (course.mode() == "ground") course.hold(1, {0, 1});
    course.hold(3, {0, 1});
    course.hold(1, {0, 1}, true);
    CHECK(course.highestOver(60, {0, 1}) > 1.5);
}

TEST_CASE("one that avoids drops stops at the edge, until it is knocked off") {
    Course course(boxXml("cliff", {0, -0.5, 0}, {9, 1, 4}) + boxXml("below", {0, -9, 0}, {90, 1, 90}),
                  "avoidsDrops=true");
    course.hold(90, {0, 1});
    CHECK(course.hero() == Near({0, 0, 2.1}, 0.15F));
    Characters::launch(course.state(), {0, 2, 4}, 0.5F);
    course.hold(29, {0, -1});
    CHECK(course.hero().z > 3.9);
}

TEST_CASE("it rides what moves and turns, and keeps that speed through a jump") {
    Course course(
        boxXml("raft", {0, -0.5, 0}, {6, 1, 6}, "path=way") + R"(<path id="way" kind="timed" repeat="once">
        <point time="0" position="0 -0.5 0" rotation="0 0 0"/><point time="1" position="0 -0.5 0"/>
        <point time="3" position="0 3.5 0" rotation="0 90 0"/><point time="4" position="0 -0.5 0"/><point time="9" position="30 -0.5 0"/></path>)",
        "", {0, 0, 2});
    course.run(170);
    CHECK(course.hero() == Near({2, 4, 0}, 0.02F));
    CHECK(course.entity("hero").forward() == Near({1, 0, 0}, 0.01F));
    course.run(90);
    course.hold(90, {0, 0}, true);
    CHECK(course.hero() - course.at("raft") == Near({2, 0.5, 0}, 0.15F));
}

TEST_CASE("it pushes bodies and other characters by mass, and a boulder pushes it") {
    const auto pushed = [](const std::string& thing) {
        Course course(floorXml() + thing);
        course.hold(120, {0, 1});
        CAPTURE(thing, course.hero(), course.at("thing"));
        CHECK(course.hero().z < course.at("thing").z);
        return course.at("thing").z - 2;
    };
    CHECK(pushed(bodyXml("thing", {0, 0.5, 2}, {3, 1, 1}, "mass=20")) > 6);
    CHECK(pushed(bodyXml("thing", {0, 0.5, 2}, {3, 1, 1}, "mass=2000")) < 0.1);
    CHECK(pushed(entityXml("thing", "Character", {0, 0, 2}, "mass=20")) > 5);
    CHECK(pushed(entityXml("thing", "Character", {0, 0, 2}, "mass=7000")) < 0.3);
    Course course(floorXml() + bodyXml("boulder", {0, 1, 4}, {2, 2, 2}, "mass=3000; collision=sphere"));
    course.game->physics.setVelocity(course.entity("boulder"), {0, 0, -9});
    course.run(60);
    CHECK((course.hero().z < -2 && course.at("boulder").z < -1));
}

TEST_CASE("it stands on a stack without toppling it, and tips a see-saw") {
    Course stack(floorXml() + bodyXml("low", {0, 0.5, 0}, {1, 1, 1}, "mass=25") +
                     bodyXml("high", {0, 1.5, 0}, {1, 1, 1}, "mass=25"),
                 "", {0, 2.5, 0});
    stack.run(300);
    CHECK(stack.hero() == Near({0, 2, 0}, 0.06F));
    Course plank(floorXml() + bodyXml("plank", {0, 1, 0}, {1, 0.1, 6}, "mass=40") +
                     entityXml("pin", "Hinge", {0, 1, 0}, "first=plank", R"(rotation="0 0 90")"),
                 "", {0, 1.1, 2});
    plank.run(120);
    CHECK(plank.hero().y == Approx(0.4).margin(0.15));
}

TEST_CASE("it climbs a ladder to the top, and catches a ledge that it cannot jump") {
    const std::string tower = floorXml() + boxXml("tower", {0, 1.25, 6}, {9, 2.5, 8});
    Course ladder(tower + entityXml("rungs", "Trigger", {0, 1.25, 1.9}, "medium=ladder; size=0.6 2.5 0.2",
                                    R"(rotation="0 180 0")"));
    ladder.hold(50, {0, 1});
    ladder.run(2);
    const float held = ladder.hero().y;
    ladder.run(30);
    CHECK((ladder.mode() == "ladder" && held > 0.5 && ladder.hero().y == held));
    ladder.hold(80, {0, 1});
    CHECK((ladder.mode() == "ground" && ladder.hero().y == Approx(2.5)));

    for (const float reach : {0.0F, 1.7F}) {
        Course ledge(tower, fmt::format("ledgeReach={}", reach), {0, 0, 1});
        ledge.hold(50, {0, 1}, true);
        ledge.run(60);
        CHECK(ledge.mode() == (reach > 0 ? "ledge" : "ground"));
        CHECK(ledge.hero().y == Approx(reach > 0 ? 0.8 : 0).margin(0.01));
        ledge.hold(80, {0, 1});
        CHECK(ledge.hero().y == Approx(reach > 0 ? 2.5 : 0).margin(0.01));
    }
}

TEST_CASE("it floats, dives and jumps out of water") {
    Course course(floorXml() + entityXml("pool", "Trigger", {0, 2.5, 0}, "medium=water; size=20 5 20") +
                      boxXml("bank", {0, 2.6, 6}, {20, 5.2, 8}),
                  "", {0, 7, 0});
    course.run(240);
    CHECK((course.mode() == "water" && course.hero().y == Approx(3.88).margin(0.05)));
    course.hold(60, {0, 0}, false, -1);
    CHECK(course.hero().y < 2);
    course.hold(180, {0, 1});
    course.hold(60, {0, 1}, true);
    CHECK((course.mode() == "ground" && course.hero().y == Approx(5.2)));
}

TEST_CASE("a flyer hovers, or else keeps its least speed and turns in an arc") {
    Course hovering(floorXml(), "flies=true; flySpeed=4", {0, 3, 0});
    hovering.hold(60, {0, 0}, false, 1);
    hovering.run(60);
    CHECK(hovering.hero() == Near({0, 7, 0}, 0.1F));
    Course bird(floorXml(), "flies=true; flySpeed=6; leastSpeed=3; turnRate=90", {0, 3, 0});
    CHECK(bird.state().velocity == Near({0, 0, 3}));
    bird.hold(60, {0, -1});
    CHECK(glm::abs(bird.state().velocity) == Near({6, 0, 0}, 0.1F));
}

TEST_CASE("wind carries it, and a script steers it through the same actions as a player") {
    Course windy(floorXml() + entityXml("gale", "Trigger", {0, 0, 0}, "size=50 9 50; force=8 0 0"));
    windy.run(50);
    CHECK(windy.state().velocity.x == Approx(2).margin(0.2));
    TestGame test;
    test.runLua(R"(local npc = world.find("npc")
        input.steer(npc, vec(-0.5, 0, 0)) wait(1)
        assert((npc.velocity - vec(-2.5, 0, 0)):length() < 0.01 and npc.mode == "ground" and npc.ground.id == "floor")
        input.set(npc, "jump", true) assert(input.wasPressed(npc, "jump")) wait()
        assert(npc.mode == "air" and input.isDown(npc, "jump") and not input.wasPressed(npc, "jump")))",
                floorXml() + entityXml("npc", "Character", {0, 0, 0}), 70);
}

} // namespace kiln::test
