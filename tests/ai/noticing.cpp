#include "runtime/ai/lights.h"
#include "tests/ai/play.h"

namespace kiln::test {

TEST_CASE("Sight has a range and a cone, and ends at what is solid") {
    const BakedLevel level(LevelFolder().bake(
        yard() + block("wall", {-5, 0, 8}, {3, 3, 0.3F}) + block("fence", {5, 0, 8}, {3, 1.2F, 0.3F}) +
        thing("door", "Entity", {2, 1.5F, 8}, "collision=box;collisionSize=1.5 3 0.2;moves=true") +
        thing("guard", "Agent", {}, "sightRange=12;sightAngle=90") + hero({0, 0, -9})));
    const auto isSeenAt = [&](glm::vec3 place, float visibility = 1) {
        Play play(level);
        play.put("hero", place);
        play.set("hero", "visibility", visibility);
        return play.until(0.4F, [&] { return play.agent("guard").awareness.seesTarget; });
    };
    CHECK(isSeenAt({0, 0, 11.5F}));
    CHECK(!isSeenAt({0, 0, 12.5F}));
    CHECK(isSeenAt({4.8F, 0, 5}));
    CHECK(!isSeenAt({5.2F, 0, 5}));
    CHECK(!isSeenAt({-6, 0, 9.5F}));
    CHECK(isSeenAt({6, 0, 9.5F}));
    CHECK(!isSeenAt({2.4F, 0, 9.5F}));
    CHECK(!isSeenAt({0, 0, 7}, 0.5F));
    CHECK(isSeenAt({0, 0, 5}, 0.5F));
}

TEST_CASE("A hill hides her") {
    LevelFolder folder;
    const std::string ridge =
        folder.heights({17, 17}, [](uint32_t, uint32_t row) { return row == 8 ? 3.0 : 0.0; });
    const BakedLevel level(
        folder.bake("<terrain " + ridge + "/>" + thing("guard", "Agent", {8, 0, 3}) + hero({8, 0, 13})));
    Play play(level);
    CHECK(!play.untilState(1, "guard", "alerted"));
    play.put("hero", {8, 0, 6});
    CHECK(play.untilState(0.4F, "guard", "alerted"));
}

TEST_CASE("A guard hears her run behind him, but not creep, and looks into a noise") {
    const BakedLevel level(LevelFolder().bake(yard() + thing("guard", "Agent", {}) + hero({-8, 0, -3})));
    Play play(level);
    play.walkTo({8, 0, -3}, 0.3F);
    CHECK(!play.agent("guard").awareness.hasTarget);
    play.walkTo({-8, 0, -3});
    CHECK(play.agent("guard").awareness.target.id == play.entity("hero").id);

    Play quiet(level);
    quiet.put("hero", {-18, 0, -18});
    quiet.game.agents.perception().makeNoise({9, 0, 0}, 8, nullptr);
    CHECK(!quiet.untilState(1, "guard", "suspicious"));
    quiet.game.agents.perception().makeNoise({9, 0, 0}, 10, nullptr);
    CHECK(quiet.untilState(0.4F, "guard", "suspicious"));
    CHECK(quiet.until(6, [&] { return quiet.at("guard").x > 7.5F; }));
}

TEST_CASE("A call for help reaches the caller's faction within its radius") {
    const std::string blind = "sightRange=0;hearing=0";
    const BakedLevel level(LevelFolder().bake(
        yard() + thing("guard", "Agent", {}, "helpRadius=10") + thing("near", "Agent", {-9, 0, 0}, blind) +
        thing("far", "Agent", {11, 0, 0}, blind) +
        thing("wolf", "Agent", {3, 0, -2}, blind + ";faction=wolves") +
        thing("friend", "Agent", {0, 0, 3}, "enemies=wolves") + hero({0, 0, 15}, "faction=players")));
    Play play(level);
    REQUIRE(play.untilState(1, "near", "help"));
    CHECK(play.agent("near").awareness.lastKnown == Near({0, 0, 15}, 0.1F));
    CHECK(play.state("far") == "patrol");
    CHECK(play.state("wolf") == "patrol");
    CHECK(!play.agent("friend").awareness.seesTarget);
}

TEST_CASE("A guard goes to where he last saw her, gives up, and rejoins his patrol where he is") {
    const BakedLevel level(LevelFolder().bake(
        yard() + thing("guard", "Agent", {-12, 0, -12}, "path=beat;memory=6;sightRange=30") +
        patrol("cycle", {R"(-12 0 -12|wait="5")", "12 0 -12", "12 0 12", "-12 0 12"}) +
        block("hut", {-17, 0, -17}, {3, 3, 3}) + hero({-2, 0, 13})));
    Play play(level);
    REQUIRE(play.untilState(1.5F, "guard", "chase"));
    play.set("hero", "visibility", 0.0F);
    play.put("hero", {19, 0, -19});
    CHECK(play.untilState(7, "guard", "search"));
    CHECK(play.at("guard") == Near({-2, 0, 13}, 1.2F));
    CHECK(play.untilState(6, "guard", "patrol"));
    CHECK(play.agent("guard").patrol.stop == 3);
}

TEST_CASE("A companion follows its player, and goes for her enemies") {
    const BakedLevel level(
        LevelFolder().bake(yard() + wallWithDoorway() + thing("dog", "Companion", {-9, 0, -9}) +
                           thing("orc", "Agent", {0, 0, 19}, "role=none;visibility=0") + hero({-6, 0, -6})));
    Play play(level);
    for (const glm::vec3 corner : {glm::vec3(0, 0, -2), {0, 0, 2}, {-8, 0, 3}, {0, 0, 12}})
        REQUIRE(play.walkTo(corner));
    play.run(2);
    CHECK(glm::distance(play.at("dog"), play.at("hero")) < 4.1F);
    play.set("orc", "visibility", 1.0F);
    CHECK(play.until(4, [&] { return glm::distance(play.at("dog"), play.at("orc")) < 1.5F; }));
    play.game.world.destroy(play.entity("orc"));
    CHECK(play.untilState(0.5F, "dog", "follow"));
}

TEST_CASE("Agents think at their interval, and not all in one step") {
    LevelFolder folder;
    folder.write("count.xml", R"(<brain><variable name="thoughts"/><plan name="p"><state name="s">
        <set variable="thoughts" value="thoughts + 1"/><go to="s"/></state></plan></brain>)");
    std::string content = yard();
    for (int index = 0; index < 42; ++index)
        content += thing(std::to_string(index), "Agent", {index % 7, 0, index / 7}, "brain=count.xml");
    const BakedLevel level(folder.bake(content));
    Play play(level);
    const auto total = [&] {
        float sum = 0;
        play.game.agents.forEachAwake([&](const Agent& agent) { sum += agent.mind->variable(0); });
        return sum;
    };
    play.run(0.1F);
    const float first = total();
    float before = first;
    float most = 0;
    play.run(3.5F, [&] { most = std::max(most, total() - before), before = total(); });
    CHECK(total() - first == 420);
    CHECK(most <= 3);
}

TEST_CASE("A player can take over a guard, and hand him back") {
    const BakedLevel level(LevelFolder().bake(yard() + thing("hero", "Agent", {}, "path=beat") +
                                              patrol("cycle", {"0 0 0", "10 0 0", "10 0 10", "0 0 10"})));
    Play play(level);
    play.run(1);
    play.set("hero", "seat", 1);
    REQUIRE(play.walkTo({5, 0, 14}));
    play.run(2);
    CHECK(play.at("hero") == Near({5, 0, 14}, 0.5F));
    play.set("hero", "seat", 0);
    CHECK(play.until(5, [&] { return glm::distance(play.at("hero"), {0, 0, 10}) < 0.7F; }));
}

TEST_CASE("A state presses and holds a game's own actions") {
    LevelFolder folder;
    folder.write("input.xml", R"(<input><action name="fire"/><action name="block"/></input>)");
    folder.write(
        "archer.xml",
        R"(<brain><plan name="p"><state name="shoot" press="fire" hold="block" seconds="0.5"><go to="rest" when="done"/></state><state name="rest"/></plan></brain>)");
    const std::string archer = yard() + thing("archer", "Agent", {}, "brain=archer.xml");
    CHECK_THAT(folder.errorsOf(archer), Contains("input file lacks its brain's action 'fire'"));
    const BakedLevel level(
        folder.bake(R"(<settings><set field="input" value="input.xml"/></settings>)" + archer));
    Play play(level);
    std::map<std::string, int> steps;
    play.run(1, [&] {
        for (const char* name : {"fire", "block"})
            steps[name] +=
                int(play.game.seats.of(play.entity("archer"))
                        .now.isDown(play.game.names.input().findAction(hashName(name))->firstValue));
    });
    CHECK(steps == std::map<std::string, int>{{"block", 30}, {"fire", 1}});
}

TEST_CASE("The manoeuvres and the other activities go where they say") {
    LevelFolder folder;
    const auto after = [&](std::string_view state, float seconds) {
        folder.write("b.xml",
                     fmt::format(R"(<brain><plan name="p"><state name="s" {}/></plan></brain>)", state));
        const BakedLevel level(
            folder.bake(yard() + thing("it", "Agent", {}, "brain=b.xml") + hero({0, 0, 4})));
        Play play(level);
        play.run(seconds);
        return play.at("it");
    };
    CHECK(after(R"(do="flee" distance="12")", 4).z == Approx(-8).margin(0.6));
    CHECK(glm::distance(after(R"(do="circle" distance="6" speed="0.5")", 6), {0, 0, 4}) ==
          Approx(6).margin(0.7));
    CHECK(after(R"(do="forward" speed="0.2")", 2) == Near({0, 0, 2}, 0.1F));
    CHECK(glm::abs(after(R"(do="sidestep")", 10)) == Near({19.4F, 0, 0}, 0.4F));
    CHECK(glm::abs(after(R"(do="arc" distance="1" speed="0.2")", glm::pi<float>())) == Near({2, 0, 0}, 0.2F));
    CHECK(glm::length(after(R"(do="wander" distance="3")", 30)) == Approx(2).margin(1.4));
}

TEST_CASE("A ship that is no character dodges what it would hit") {
    LevelFolder folder;
    folder.write(
        "b.xml",
        R"(<brain><plan name="ram"><state name="on" do="forward"><push plan="dodge" when="collisionIn below 1"/></state></plan>
        <plan name="dodge" seconds="1"><state name="arc" do="arc"/></plan></brain>)");
    folder.describe(R"(<class name="Ship" base="Body"><use group="Noticed"/><use group="Mind"/></class>)");
    const BakedLevel level(folder.bake(
        block("rock", {0, -2, 12}, {4, 4, 4}) +
        thing("ship", "Ship", {}, "brain=b.xml;collision=sphere;collisionSize=1 1 1;gravityScale=0")));
    Play play(level);
    play.game.physics.setVelocity(play.entity("ship"), {0, 0, 4});
    play.run(0.5F);
    CHECK(play.game.seats.of(play.entity("ship")).now.get(kMoveForward) == 1);
    CHECK(play.untilState(2, "ship", "arc"));
    CHECK(play.at("ship").z == Approx(6.2).margin(0.9));
}

TEST_CASE("A point is in a light within its inner radius and cone") {
    const BakedLevel level(
        LevelFolder().bake(thing("lamp", "Light", {}, "innerRadius=3") +
                           thing("spot", "Light", {10, 0, 0}, "kind=spot;innerRadius=6;innerAngle=30")));
    Play play(level);
    const World& world = play.game.world;
    CHECK(findLightAt(world, {0, 2.9F, 0}) == &play.entity("lamp"));
    CHECK(findLightAt(world, {0, 3.1F, 0}) == nullptr);
    CHECK(findLightAt(world, {12.2F, 0, 4}) == &play.entity("spot"));
    CHECK(findLightAt(world, {12.4F, 0, 4}) == nullptr);
    play.set("lamp", "visible", 0);
    CHECK(findLightAt(world, {0, 1, 0}) == nullptr);
}

TEST_CASE("Scripts hear of what agents do, and give them orders") {
    LevelFolder folder;
    folder.write("b.xml", R"(<brain base="guard"><signal name="frozen"/><variable name="mood" value="2"/>
        <strategy name="calm"/><table name="t"><rule when="mood" then="calm"/></table><any><push plan="stay" when="frozen" seconds="1"/></any></brain>)");
    folder.write("guard.lua", R"(
        function onSpot(self, other) mail.send(other.id .. " spotted") end
        function onArrive(self) mail.send("arrived", self.position.x) end
        function onStart(self)
          local hero = world.find("hero")
          assert(ai.send(self, vec(6, 0, 0)))
          waitUntil(function() return mail.read("arrived") ~= 0 end)
          wait(0.5)
          ai.signal(self, "frozen")
          wait(0.05)
          assert(ai.state(self) == "stay" and ai.strategy(self) == "calm" and not ai.sees(self, hero))
          ai.set(self, "mood", 0)
          assert(ai.finish(self) and ai.get(self, "mood") == 0 and ai.get(self, "targetDistance") > 1000)
          ai.alert(self, hero)
          assert(ai.target(self) == hero and ai.callForHelp(self) == 0)
          waitUntil(function() return ai.state(self) == "chase" end)
          assert(ai.explain(self):find("help > chase: seesTarget") and ai.strategy(self) == nil)
          assert(ai.ground(vec(30, 3, 0)).x < 20 and not ai.lightAt(hero.position))
          assert(select(2, pcall(ai.push, self, "dance")):find("has no plan 'dance'"))
          ai.lend(hero, "guard")
          hero.seat = 0
          mail.send("done")
        end)");
    const BakedLevel level(folder.bake(yard() + thing("guard", "Agent", {}, "brain=b.xml;script=guard.lua") +
                                       hero({-15, 0, -15})));
    Play play(level);
    const auto mail = [&](std::string_view name) { return play.game.mailboxes.read({kNone, name}); };
    REQUIRE(play.until(10, [&] { return mail("done") == 1; }));
    CHECK(mail("arrived") == Approx(6).margin(0.3));
    CHECK(mail("hero spotted") == 1);
    CHECK(play.untilState(6, "hero", "chase"));
}

} // namespace kiln::test
