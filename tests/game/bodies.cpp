#include "runtime/core/exact_math.h"
#include "tests/game/test_game.h"

namespace kiln::test {
namespace {

constexpr const char* kFirmStacks = R"(<settings><set field="firmStacks" value="true"/></settings>)";

/// Runs the test once with each solver.
std::string eitherSolver() {
    return GENERATE(false, true) ? kFirmStacks : "";
}

} // namespace

TEST_CASE("each shape comes to rest at its own height, on a box, a mesh and terrain") {
    TestGame test;
    const std::string grounds[] = {
        floorXml(),
        entityXml("floor", "Entity", {0, -1, 0}, "model=cube.obj; collision=mesh", R"(scale="60 1 60")"),
        fmt::format(R"(<terrain spacing="1" {} position="-16 0 -16"/>)",
                    test.heights({33, 33}, [](auto, auto) { return 0; }))};
    const std::string solver = eitherSolver();
    for (const std::string& under : grounds) {
        test.start(solver + under + bodyXml("box", {0.3, 2, 0.2}, {1, 0.6, 1}) +
                   bodyXml("ball", {3.3, 2, 0.2}, {1, 1, 1}, "collision=sphere") +
                   bodyXml("can", {6.3, 2, 0.2}, {1, 0.8, 1}, "collision=cylinder") +
                   bodyXml("pill", {-6.3, 2, 0.2}, {1, 1, 1}, "collision=capsule") +
                   entityXml("hull", "Body", {-3.3, 2, 0.2}, "model=cube.obj"));
        test.run(400);
        for (const auto& [id, height] :
             {std::pair("box", 0.3), {"ball", 0.5}, {"can", 0.4}, {"pill", 0.5}, {"hull", 0.0}}) {
            CAPTURE(id, under);
            CHECK(test.at(id).y == Approx(height).margin(0.02));
            CHECK(test.game->physics.isResting(test.entity(id)));
        }
    }
}

TEST_CASE("a stack of ten stands and sleeps, and falls when its shelf is destroyed") {
    TestGame test;
    std::string stack = floorXml() + boxXml("shelf", {0, 1, 0}, {3, 0.2, 3});
    for (int box = 0; box < 10; ++box)
        stack += bodyXml(fmt::format("b{}", box), {0, 1.6 + box, 0}, {1, 1, 1});
    test.start(stack);
    test.run(400);
    CHECK(test.at("b9") == Near({0, 10.6, 0}, 0.1F));
    CHECK(test.game->physics.isResting(test.entity("b9")));
    test.game->world.destroy(test.entity("shelf"));
    test.run(90);
    CHECK(test.at("b0").y == Approx(0.5).margin(0.1));
}

TEST_CASE("a stack rides a wide disc that tilts slowly, and topples once it leans past its edge") {
    TestGame test;
    std::string level =
        kFirmStacks + boxXml("disc", {0, -0.5, 0}, {44, 1, 44}, "collision=cylinder; moves=true") +
        bodyXml("over", {-22.2, 0.5, 0}, {2, 1, 1}) + bodyXml("on", {0, 0.5, 21.6}, {1, 1, 2});
    for (int box = 0; box < 4; ++box)
        level += bodyXml(fmt::format("b{}", box), {18, 1 + 2 * box, 0}, {1, 2, 1});
    test.start(level);
    float degrees = 0;
    const auto tiltTo = [&](float goal) {
        while (degrees < goal) {
            degrees += 0.5F * kSimulationStep;
            test.game->world.place(test.entity("disc"),
                                   {exact::turnAbout({0, 0, -1}, glm::radians(degrees)), {0, -0.5, 0}});
            test.run(1);
        }
        test.run(300);
    };
    const auto onDisc = [&](std::string_view id) {
        return glm::conjugate(test.entity("disc").place.rotation) * (test.at(id) - test.at("disc"));
    };
    // It is 8 m high and 1 m wide, so it tips at 7.1 degrees.
    tiltTo(5);
    CHECK(onDisc("b3") == Near({18, 7.5, 0}, 0.1F));
    CHECK(onDisc("on") == Near({0, 1, 21.6}, 0.05F));
    CHECK(test.game->physics.isResting(test.entity("b3")));
    CHECK(!test.lives("over"));
    tiltTo(8);
    CHECK((!test.lives("b3") || onDisc("b3").y < 3));
}

TEST_CASE("with firmStacks, a tower of twelve rests on a slope of 3.5 degrees, and falls off one of 5") {
    TestGame test;
    // A rigid one would tip at 4.76 degrees.
    const float degrees = GENERATE(3.5F, 5.0F);
    const std::string turned = fmt::format(R"(rotation="0 0 {}")", degrees);
    const glm::vec3 up = exact::turnAbout({0, 0, 1}, glm::radians(degrees)) * glm::vec3(0, 1, 0);
    std::string level = kFirmStacks + entityXml("slope", "Entity", up * -0.5F,
                                                "collision=box; collisionSize=80 1 80; moves=true", turned);
    for (int box = 0; box < 12; ++box)
        level += entityXml(fmt::format("b{}", box), "Body", up * float(1 + 2 * box),
                           "collision=box; collisionSize=2 2 2", turned);
    test.start(level);
    test.run(900);
    if (degrees > 4.76F) {
        CHECK((!test.lives("b11") || test.at("b11").y < 4));
    } else {
        CHECK(test.at("b11") == Near(up * 23.0F, 0.15F));
        CHECK(test.game->physics.isResting(test.entity("b11")));
    }
}

TEST_CASE("a script's box can be turned as an entity is") {
    TestGame test;
    CHECK(test.runLua(R"(local size, turned = vec(6, 1, 1), {turnedAs = world.find("turned")}
        local above, down = vec(0, 5, 0), vec(0, -1, 0)
        print(physics.sweep(above, size, down, 9) ~= nil, physics.sweep(above, size, down, 9, turned) ~= nil,
              #physics.overlap(vec(0, 0, 0), size), #physics.overlap(vec(0, 0, 0), size, turned)))",
                      boxXml("post", {0, 0, 2.5}, {1, 1, 1}) +
                          entityXml("turned", "Entity", {9, 0, 0}, "", R"(rotation="0 90 0")")) ==
          "false\ttrue\t0\t1\n");
}

TEST_CASE("bodies of every shape, thrown onto rough terrain in heaps, stay on top of it") {
    TestGame test;
    std::string level =
        eitherSolver() +
        fmt::format(R"(<terrain spacing="1" {}/>)", test.heights({65, 65}, [](uint32_t x, uint32_t z) {
            return roughGround(x, z) / 3 + std::hypot(x - 32.0, z - 32.0) / 3;
        }));
    const char* shapes[] = {"box", "sphere", "capsule", "cylinder"};
    for (int body = 0; body < 80; ++body)
        level += bodyXml(fmt::format("b{}", body), {26 + body % 5 * 3, 20 + body / 2, 26 + body % 3 * 5},
                         {0.5, 0.4 + body % 7 * 0.2, 0.5}, fmt::format("collision={}", shapes[body % 4]));
    test.start(level);
    test.run(480);
    for (int body = 0; body < 80; ++body) {
        const glm::vec3 at = test.at(fmt::format("b{}", body));
        CHECK(at.y > terrainSurface(*test.level->terrain(), {at.x, at.z})->height + 0.1F);
    }
}

TEST_CASE("friction stops a box where it should, over the seams of terrain, and bounce returns its share") {
    TestGame test;
    test.start(eitherSolver() +
               fmt::format(R"(<terrain spacing="1" {} position="-16 0 -16"/>)",
                           test.heights({33, 33}, [](auto, auto) { return 0; })) +
               bodyXml("box", {-12, 0.25, 0.3}, {1, 0.5, 1}, "friction=0.2") +
               bodyXml("ball", {0, 4.5, 9}, {1, 1, 1}, "collision=sphere; bounce=0.5"));
    test.run(20);
    test.game->physics.setVelocity(test.entity("box"), {8, 0, 0});
    float highestBox = 0;
    float highestBall = 0;
    for (int step = 0; step < 300; ++step) {
        test.run(1);
        highestBox = std::max(highestBox, test.at("box").y);
        if (step > 40) highestBall = std::max(highestBall, test.at("ball").y);
    }
    CHECK(test.at("box").x == Approx(4).margin(0.6));
    CHECK(highestBox < 0.27);
    CHECK(highestBall == Approx(1.5).margin(0.2));
}

TEST_CASE("layers let things pass, and a plane holds a body") {
    TestGame test;
    test.start(eitherSolver() + floorXml() + boxXml("net", {0, 2, 0}, {20, 0.2, 20}, "layer=net") +
               bodyXml("caught", {0, 3, 0}, {1, 1, 1}) +
               bodyXml("ghost", {0, 5, 0}, {1, 1, 1}, "ignores=net crates") +
               bodyXml("crate", {0, 0.5, 0}, {1, 1, 1}, "layer=crates") +
               bodyXml("lost", {5, 3, 0}, {1, 1, 1}, "ignores=level") +
               bodyXml("flat", {-20, 0.5, 0}, {1, 1, 1}, "plane=xy"));
    test.game->physics.push(test.entity("flat"), {30, 30, 30}, glm::vec3(-20.5, 1, 0.5));
    test.game->world.teleport(test.entity("caught"), {.translation = {3, 3, 3}});
    test.run(240);
    CHECK(test.at("caught").y == Approx(2.6).margin(0.02));
    CHECK(test.at("ghost") == Near({0, 0.5, 0}, 0.05F));
    CHECK(!test.lives("lost"));
    CHECK((test.at("flat").x > -19 && test.at("flat").z == 0));
    CHECK(test.entity("flat").forward() == Near({0, 0, 1}));
}

TEST_CASE("a hinge turns about its Y within its limits, and a spring sags by the weight") {
    TestGame test;
    test.start(eitherSolver() + bodyXml("door", {1, 5, 0}, {2, 2, 0.1}) +
               entityXml("pin", "Hinge", {0, 5, 0},
                         "first=door; mostAngle=90; leastAngle=-20; motorSpeed=90; motorTorque=500") +
               bodyXml("weight", {9, 4, 0}, {1, 1, 1}, "mass=10") +
               entityXml("coil", "Spring", {9, 5, 0}, "first=weight; stiffness=200; damping=40") +
               bodyXml("stiff", {-9, 4, 0}, {1, 1, 1}, "mass=0.01") +
               entityXml("rod", "Spring", {-9, 6, 0}, "first=stiff; stiffness=1e9"));
    test.run(200);
    CHECK(test.at("door") == Near({0, 5, -1}, 0.05F));
    CHECK(test.at("weight").y == Approx(3.5).margin(0.02));
    CHECK(test.at("stiff").y == Approx(5).margin(0.02));
    test.saveAndLoad();
    test.run(30);
    CHECK(test.at("door") == Near({0, 5, -1}, 0.05F));
    test.game->world.destroy(test.entity("pin"));
    test.game->world.destroy(test.entity("weight"));
    test.run(60);
    CHECK(test.at("door").y < 2);
}

TEST_CASE("a fast arrow never passes a thin wall, fixed or moving, and its script hears of the touch") {
    TestGame test;
    test.write("arrow.lua",
               "function onTouch(self, other, point, normal, speed) print(other.id, math.floor(speed / 10 + "
               "0.5), normal.z < -0.9) self.frozen = true end");
    const auto speed = GENERATE(20.0F, 90.0F, 300.0F, 990.0F);
    for (const char* wall : {"", "moves=true"}) {
        test.stage.printed.clear();
        test.start(boxXml("wall", {0, 0, 20}, {9, 9, 0.01}, wall) +
                   bodyXml("arrow", {0.2, 0.1, 0}, {0.03, 0.03, 0.7}, "gravityScale=0; script=arrow.lua"));
        test.game->physics.setVelocity(test.entity("arrow"), {0, 0, speed});
        test.run(90);
        CHECK(test.at("arrow").z == Approx(19.65).margin(0.1));
        CHECK(test.stage.printed == fmt::format("wall\t{}\ttrue\n", speed / 10));
    }
}

TEST_CASE("a platform carries a body along its path") {
    TestGame test;
    test.start(
        boxXml("lift", {0, 0, 0}, {3, 0.2, 3}, "path=up") + bodyXml("box", {0, 0.6, 0}, {1, 1, 1}) +
        R"(<path id="up" kind="timed" repeat="once"><point time="0" position="0 0 0"/><point time="4" position="0 0 0"/><point time="8" position="4 2 0"/></path>)");
    test.run(235);
    CHECK(test.game->physics.isResting(test.entity("box")));
    test.run(400);
    CHECK(test.at("box") == Near({4, 2.6, 0}, 0.2F));
}

TEST_CASE("rays, sweeps and overlaps find fixed and moving things, and obey their options") {
    TestGame test;
    test.runLua(R"(
        local function near(a, b) return math.abs(a - b) < 0.05 end
        local ball, east = world.find("ball"), vec(1, 0, 0)
        local hit = physics.ray(vec(0, 1, 0), east, 50)
        assert(hit.entity == ball and near(hit.distance, 4) and near(hit.normal.x, -1))
        assert(physics.ray(vec(0, 1, 0), east, 3) == nil)
        assert(near(physics.ray(vec(0, 1, 0), east, 50, {ignore = ball}).point.x, 19.5))
        assert(physics.ray(vec(0, 1, 0), east, 50, {bodies = false}).entity.id == "wall")
        assert(physics.ray(vec(0, 1, 0), east, 50, {layers = "level toys"}) == nil)
        assert(physics.ray(vec(0, 2.5, 0), east, 50).entity.id == "wall")
        assert(physics.sweep(vec(0, 2.5, 0), 0.75, east, 50).entity == ball)
        hit = physics.sweep(vec(0, 3, 0), vec(2, 1, 1), east, 50)
        assert(hit.entity.id == "wall" and near(hit.distance, 18.5) and near(hit.normal.x, -1))
        local found = physics.overlap(vec(3, 0.2, 0), 1.5)
        assert(#found == 2 and (found[1] == ball or found[2] == ball))
        assert(#physics.overlap(vec(3.5, 2.5, 0), 1) == 0))",
                floorXml() + boxXml("wall", {20, 2, 0}, {1, 9, 9}) +
                    bodyXml("ball", {5, 1, 0}, {2, 2, 2}, "collision=sphere; layer=toys"));
}

TEST_CASE("a trigger counts, tells both sides, and lifts by its force") {
    TestGame test;
    test.write("tell.lua",
               "function onEnter(self, other) print(self, 'in', other) end function onLeave(self, other) "
               "print(self, 'out', other) end");
    test.start(floorXml() +
               entityXml("gate", "Trigger", {0, 5, 0},
                         "onEnter=in; onLeave=out; occupied=now; script=tell.lua; only=fruit") +
               bodyXml("apple", {0, 8, 0}, {1, 1, 1}, "tags=red fruit; script=tell.lua") +
               bodyXml("stone", {0, 10, 0}, {1, 1, 1}) +
               entityXml("fan", "Trigger", {9, 2, 0}, "size=4 4 4; force=0 20 0; drag=3") +
               bodyXml("leaf", {9, 0.5, 0}, {1, 1, 1}));
    test.run(45);
    CHECK((test.mail("in") == 1 && test.mail("now") == 1 && test.mail("out") == 0));
    test.saveAndLoad();
    test.run(200);
    CHECK((test.mail("in") == 1 && test.mail("now") == 0 && test.mail("out") == 1));
    CHECK(test.stage.printed == "gate\tin\tapple\napple\tin\tgate\ngate\tout\tapple\napple\tout\tgate\n");
    CHECK(test.at("leaf").y == Approx(4.5).margin(0.7));
}

TEST_CASE("a thin trigger counts once what flies through it at any speed, but no near miss or teleport") {
    const float speed = GENERATE(7.0F, 31.0F, 60.0F, 400.0F);
    const std::string shape = GENERATE("box", "sphere");
    TestGame test;
    test.write("jump.lua", "function onUpdate(self) self:teleport(vec(-self.position.x, -0.5, 0)) end");
    const std::string dart = "gravityScale=0; drag=0; collisionSize=0.1 0.1 0.1; collision=" + shape;
    test.start(entityXml("line", "Trigger", {0, 0, 0}, "size=0.01 2 2; onEnter=in; onLeave=out",
                         R"(rotation="0 30 0")") +
               entityXml("through", "Body", {-2.3, 0, 0}, dart) +
               entityXml("above", "Body", {-2.3, 1.07, 0}, dart) +
               entityXml("jumper", "Body", {-2.3, -0.5, 0}, dart + "; script=jump.lua"));
    test.game->physics.setVelocity(test.entity("through"), {speed, 0, 0});
    test.game->physics.setVelocity(test.entity("above"), {speed, 0, 0});
    test.run(40);
    CHECK(test.at("above").x > 1);
    CHECK(test.mail("in") == 1);
    CHECK(test.mail("out") == 1);
}

TEST_CASE("a hit shape finds a thin post between two frames, once a swing, and never its wielder") {
    TestGame test;
    test.write("tell.lua",
               "function onHit(self, other) print(self, 'hit', other) end function onStruck(self, other) "
               "print(self, 'struck by', other) end");
    test.start(entityXml("arm", "Entity", {0, 0, 0},
                         "moves=true; collision=box; collisionSize=1 1 1; script=tell.lua", "",
                         entityXml("blade", "HitShape", {0, 0, 0}, "length=2; radius=0.02; active=true",
                                   R"(rotation="90 0 0")")) +
               boxXml("post", {1.3, 0, 1.3}, {0.02, 2, 0.02}, "script=tell.lua"));
    const auto swingTo = [&](float degrees) {
        test.game->world.place(test.entity("arm"), {exact::turnToHeading(glm::radians(degrees))});
        test.run(2);
    };
    for (const float degrees : {0, 90, 0}) swingTo(degrees);
    CHECK(test.stage.printed == "arm\thit\tpost\npost\tstruck by\tblade\n");
}

} // namespace kiln::test
