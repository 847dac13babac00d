#include "tests/game/test_game.h"

namespace kiln::test {
namespace {

constexpr const char* kCart =
    R"(<prefab name="cart" class="Entity" spawnable="true"><set field="tags" value="cart"/>
    <entity id="lamp" class="Light" position="0 2 1"/></prefab>)";

/// Rooms of 20 m along +Z, with the player in the first.
std::string corridorXml(int rooms) {
    std::string xml = boxXml("floor", {0, -0.5, 10 * rooms}, {20, 1, 20 * rooms}, "alwaysOn=true") +
                      entityXml("hero", "Character", {0, 0, 5}, "seat=1; speed=20");
    for (int room = 0; room < rooms; ++room)
        xml += fmt::format(R"(<room name="r{}" min="-10 -2 {}" max="10 20 {}"/>)", room, 20 * room,
                           20 * room + 20);
    return xml;
}

} // namespace

TEST_CASE("an entity reads its attributes in the level until one changes, and a stale id finds nothing") {
    TestGame test;
    test.start(kCart + entityXml("lamp", "Light", {0, 0, 0}));
    World& world = test.game->world;
    CHECK(test.entity("lamp").values == &test.level->values[test.level->entity("lamp").record]);
    std::set<EntityId> ids;
    for (int round = 0; round < 5000; ++round) {
        LiveEntity& cart = *world.spawn(0, {});
        REQUIRE(ids.insert(cart.id).second);
        REQUIRE((round == 0 || world.find(*ids.begin()) == nullptr));
        world.destroy(cart);
        test.run(1);
    }
    CHECK(world.spawnedCount() == 0);
}

TEST_CASE("scripts spawn, carry, query and destroy") {
    TestGame test;
    test.runLua(R"(
        local function near(a, b) return (a - b):length() < 0.001 end
        local far, close = world.spawn("cart", vec(30, 0, 0)), world.spawn("cart", vec(3, 0, 0), 90)
        local lamp = close:children()[1]
        assert(lamp.parent == close and lamp:isA("Light") and lamp.class == "Light" and near(lamp.position, vec(4, 2, 0)))
        close.position = vec(5, 0, 0) close:turn(90)
        assert(near(lamp.position, vec(5, 2, -1)) and near(close:toWorld(vec(0, 2, 1)), lamp.position))
        local carts = world.query{tag = "cart", near = vec(40, 0, 0)}
        assert(#carts == 2 and carts[1] == far and close:hasTag("cart") and close:distanceTo(far) == 25)
        assert(#world.query{class = "Light", near = vec(0, 0, 0), radius = 10} == 1)
        lamp:attach(far) far.position = vec(31, 0, 0)
        assert(near(lamp.position, vec(6, 2, -1)) and not pcall(far.attach, far, lamp))
        far:destroy() assert(not lamp.alive and close.alive)
        wait()
        local ok, why = pcall(function() return far.position end)
        assert(not ok and why:find("gone") and tostring(far) == '(gone)' and not far.alive))",
                kCart, 3);
}

TEST_CASE("onDestroy can still read its entity, and leaves nothing behind for the next in its slot") {
    TestGame test;
    test.write("imp.lua",
               "function onStart(self) self.velocity = vec(0, 9, 0) self:destroy() end function "
               "onDestroy(self) mail.add('speeds', self.velocity.y) end");
    test.start(
        R"(<settings><set field="budgets.spawned" value="1"/></settings><prefab name="imp" class="Character" spawnable="true"><set field="script" value="imp.lua"/></prefab>)" +
        entityXml("den", "Generator", {0, 0, 0}, "prefab=imp; interval=0; total=9"));
    test.run(20);
    CHECK(test.mail("speeds") == 81);
}

TEST_CASE("a generator keeps its number alive, stops at its total and says when all are gone") {
    TestGame test;
    test.runLua(
        R"(
        wait(1) assert(#world.query{tag = "cart"} == 0)
        mail.send("go") wait(3) assert(#world.query{tag = "cart"} == 2)
        local made = 0
        while mail.read("clear") == 0 do
            for _, cart in ipairs(world.query{tag = "cart"}) do made = made + 1 cart:destroy() end
            wait()
        end
        assert(made == 5))",
        kCart + entityXml("den", "Generator", {0, 0, 0},
                          "prefab=cart; interval=0.5; mostAlive=2; total=5; runWhile=go; onCleared=clear"),
        400);
}

TEST_CASE("a switch opens a door with attributes alone, and it closes again") {
    TestGame test;
    test.start(
        floorXml() + entityXml("hero", "Character", {0, 0, 0}, "seat=1") +
        entityXml("plate", "Trigger", {0, 0, 3}, "occupied=door:open") +
        boxXml("door", {5, 1, 0}, {2, 2, 1}, "path=lift; runWhile=:open") +
        R"(<path id="lift" kind="timed" repeat="once"><point time="0" position="5 1 0"/><point time="1" position="5 3 0"/></path>)");
    test.hold(36, {0, 1});
    test.run(70);
    CHECK(test.at("door").y == 3);
    test.hold(120, {0, 1});
    CHECK(test.at("door").y == 1);
}

TEST_CASE("far rooms sleep with their state, unless an entity is always on or wakes them") {
    TestGame test;
    test.write("count.lua", "function onUpdate(self) mail.add(self.id) end");
    test.start(corridorXml(10) + entityXml("near", "Entity", {0, 0, 25}, "script=count.lua") +
               entityXml("far", "Entity", {0, 0, 110}, "script=count.lua") +
               entityXml("always", "Entity", {0, 0, 110}, "script=count.lua; alwaysOn=true") +
               entityXml("watcher", "Entity", {0, 0, 190}, "wakesRooms=true") +
               entityXml("watched", "Entity", {0, 0, 170}, "script=count.lua") +
               bodyXml("ball", {5, 15, 25}, {1, 1, 1}, "gravityScale=0.01"));
    test.run(10);
    CHECK((test.mail("near") == 10 && test.mail("far") == 0 && test.mail("always") == 10 &&
           test.mail("watched") == 10));
    test.hold(330, {0, 1});
    test.run(130);
    const double counted = test.mail("near");
    const glm::vec3 asleep = test.at("ball");
    const glm::vec3 velocity = test.game->physics.velocity(test.entity("ball"));
    test.run(100);
    CHECK((test.mail("near") == counted && test.mail("far") > 200 && test.at("ball") == asleep &&
           velocity.y < -0.3));
    while (!test.entity("ball").isAwake()) test.hold(1, {0, -1});
    CHECK(test.game->physics.velocity(test.entity("ball")) == Near(velocity, 0.01F));
}

TEST_CASE("nothing falls through a floor whose own room sleeps") {
    TestGame test;
    test.start(corridorXml(10) + boxXml("bridge", {5, 5, 100}, {4, 1, 190}, "moves=true") +
               boxXml("pier", {-5, 5, 100}, {4, 1, 190}) + bodyXml("first", {5, 7, 25}, {1, 1, 1}) +
               bodyXml("last", {-5, 7, 25}, {1, 1, 1}) + entityXml("guard", "Character", {5, 7, 15}) +
               bodyXml("later", {5, 7, 190}, {1, 1, 1}));
    test.run(100);
    CHECK(!test.entity("bridge").isAwake());
    test.hold(560, {0, 1});
    test.run(200);
    test.hold(560, {0, -1});
    for (const char* id : {"first", "last", "later"}) CHECK(test.at(id).y == Approx(6).margin(0.02));
    CHECK(test.at("guard").y == 5.5);
}

TEST_CASE("a player starts at a spawn point, and after a fall at the last checkpoint") {
    TestGame test;
    test.start(boxXml("floor", {0, -0.5, 0}, {9, 1, 20}) +
               R"(<prefab name="hero" class="Character" spawnable="true"/>)" +
               entityXml("start", "SpawnPoint", {0, 0, -5}, "prefab=hero") +
               entityXml("second", "SpawnPoint", {0, 0, -5}, "prefab=hero; player=2") +
               entityXml("flag", "Checkpoint", {1, 0, 4}));
    CHECK(test.game->world.findSeated(2) == nullptr);
    test.hold(200, {0, 1});
    test.saveAndLoad();
    test.run(200);
    CHECK(test.game->world.findSeated(1)->position() == Near({1, 0, 4}));
}

TEST_CASE("clips play, carry a child on a socket, and send their events to scripts, sound and rumble") {
    TestGame test;
    const std::string starter = KILN_SOURCE_DIR "/assets-src/starter/";
    test.write("in.xml",
               R"(<input><rumble name="right foot"><key time="0"/><key time="1"/></rumble></input>)");
    test.write("bank.xml",
               fmt::format(R"(<bank><cue name="left foot" file="{}sounds/step1.wav"/></bank>)", starter));
    test.write("ranger.lua", R"(
        function onCue(self, name) print(name) end
        function onStart(self)
            local sword = self:children()[1]
            local resting = sword.position
            self:play("slash", {fade = 0})
            wait(0.35)
            assert((sword.position - self:socketPosition("right hand")):length() < 0.001 and sword:distanceTo(resting) > 0.2)
            waitUntil(function() return self:clipFinished() end)
            self:setLayer(2, {joint = "hand.R", weight = 0.5})
            self:play("cheer", {layer = 2})
            self:play({idle = 0, walk = 1})
            self:setBlend(1)
        end)");
    test.start(
        R"(<settings><set field="input" value="in.xml"/><set field="banks"><item value="bank.xml"/></set></settings>)" +
        entityXml(
            "ranger", "Entity", {3, 0, 0},
            fmt::format("model={}models/ranger.fbx; moves=true; collision=none; script=ranger.lua; seat=1",
                        starter),
            "", entityXml("sword", "Entity", {0, 0, 0}, "socket=right hand")));
    while (test.stage.cues.size() < 2) test.run(1);
    CHECK(test.stage.printed == "strike\nrecover\nleft foot\nright foot\n");
    CHECK(test.stage.cues == std::vector{hashName("left foot"), hashName("right foot")});
    const glm::vec3 sword = test.at("sword");
    const uint64_t hash = test.game->stateHash();
    test.saveAndLoad();
    CHECK((test.game->stateHash() == hash && test.at("sword") == Near(sword)));
}

TEST_CASE("root motion carries an entity the way that it faces, and a character only as far as a wall") {
    TestGame test;
    // A triangle that goes 2 m along +Z in a second.
    const std::array<float, 17> numbers = {0, 0, 0, 1, 0, 0, 0, 1, 0, /* times */ 0, 1, /* places */ 0,
                                           0, 0, 0, 0, 2};
    test.write("sled.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    test.write("sled.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "sled", "mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"name": "slide", "samplers": [{"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
        "buffers": [{"uri": "sled.bin", "byteLength": 68}], "bufferViews": [{"buffer": 0, "byteLength": 68}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
                      {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}]})");
    test.write("sled.gltf.xml",
               R"(<model><clip name="slide" loop="true" root-motion="xz" root-joint="sled"/></model>)");
    const std::string sled = "model=sled.gltf; clip=slide; collision=none";
    test.start(
        floorXml() + boxXml("wall", {20, 1, 3.5}, {4, 2, 1}) +
        entityXml("big", "Entity", {0, 0, 0}, sled + "; moves=true", R"(rotation="0 90 0" scale="2")") +
        entityXml("fixed", "Entity", {0, 0, 10}, sled) + entityXml("free", "Character", {30, 0, 0}, sled) +
        entityXml("blocked", "Character", {20, 0, 0}, sled));
    test.run(150);
    CHECK(glm::distance(test.at("big"), {10, 0, 0}) < 0.01F);
    CHECK(test.at("fixed") == glm::vec3(0, 0, 10));
    CHECK(glm::distance(test.at("free"), {30, 0, 5}) < 0.05F);
    CHECK(glm::distance(test.at("blocked"), {20, 0, 3 - 0.35F}) < 0.01F);
}

TEST_CASE("a full pool names the budget to raise") {
    TestGame test;
    test.expectsProblems = true;
    const auto budget = [](const char* name, const char* value) {
        return fmt::format(R"(<settings><set field="budgets.{}" value="{}"/></settings>)", name, value);
    };
    CHECK_THAT(
        test.runLua("for _ = 1, 3 do world.spawn('cart', vec(0, 0, 0)) end", kCart + budget("spawned", "4")),
        Contains("raise budgets.spawned"));
    CHECK(test.game->world.spawnedCount() == 4);
    CHECK_THAT(test.runLua("local t = {} while true do t[#t + 1] = {} end", budget("scripts", "1")),
               Contains("self.lua:1") && Contains("raise budgets.scripts"));
    CHECK_THAT(
        test.runLua("", floorXml() + bodyXml("box", {0, 0.5, 0}, {1, 1, 1}) + budget("physics", "0.001"), 60),
        Contains("raise budgets.physics"));
    CHECK(test.at("box").y == Approx(0.5).margin(0.01));
}

} // namespace kiln::test
