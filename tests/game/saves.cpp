#include "tests/game/test_game.h"

namespace kiln::test {
namespace {

std::string busyLevel(TestGame& test) {
    test.write("a.lua", R"(
        data = {count = 1, lost = 5, bag = {}}
        function onStart(self)
            local cart = world.spawn("cart", vec(1, 2, 3), 45)
            cart:children()[1]:attach(self)
            self.data.count, self.data.lost, self.data.bag = 2, nil, {cart, vec(1, 2, 3), "text", {0.5, false}}
            self.tags, game.data.score = "changed", 7
            self:startTimer("bell", 1) self:send("own", 3) mail.send("all", 4)
            world.find("doomed"):destroy()
            wait(0.9) print("not after a load")
        end
        function onLoad(self)
            local data, bag = self.data, self.data.bag
            print(data.count, data.lost, bag[1].position, bag[2], bag[3], bag[4][1], bag[4][2], self.tags, game.data.score)
            print(self:read("own"), mail.read("all"), world.find("doomed"), #self:children())
        end
        function onTimer(_, name) print(name, world.time()) end)");
    return floorXml() + R"(<prefab name="cart" spawnable="true"><entity id="lamp" class="Light"/></prefab>)" +
           entityXml("a", "Entity", {0, 0, 0}, "script=a.lua; moves=true") +
           entityXml("doomed", "Light", {0, 0, 0}) + bodyXml("ball", {9, 30, 0}, {1, 1, 1}) +
           entityXml("hero", "Character", {0, 0, 0}, "seat=1");
}

} // namespace

TEST_CASE(
    "a save holds attributes, mail, timers, bodies, spawned entities and data, and tasks restart in onLoad") {
    TestGame test;
    test.start(busyLevel(test));
    test.hold(30, {1, 1}, true);
    const uint64_t hash = test.game->stateHash();
    test.saveAndLoad();
    CHECK(test.game->stateHash() == hash);
    test.run(31);
    CHECK(test.stage.printed ==
          "2\tnil\tvec(1, 2, 3)\tvec(1, 2, "
          "3)\ttext\t0.5\tfalse\tchanged\t7\n3\t4\tnil\t1\nbell\t1.0166666666667\n");
    CHECK(test.game->physics.velocity(test.entity("ball")).y == Approx(-61.0 / 6));
}

TEST_CASE("a save loads after fields are added, renamed and removed, and entities come and go") {
    TestGame test;
    test.describe(R"(<class name="Guard"><field name="hp" type="int"/><field name="fur" type="float"/>
        <field name="mood" type="enum" default="calm"><value name="calm"/><value name="mad"/></field></class>)");
    test.write("a.lua",
               "data = {old = 1} function onStart(self) self.hp, self.fur, self.mood, self.data.old = 7, 2, "
               "'mad', 3 end");
    test.start(entityXml("a", "Guard", {0, 0, 0}, "script=a.lua") +
               entityXml("gone", "Guard", {0, 0, 0}, "script=a.lua"));
    test.run(1);
    test.describe(
        R"(<class name="Sentry" was="Guard"><field name="armour" type="vector" default="1 2 3"/><field name="health" was="hp" type="float"/>
        <field name="mood" type="enum" default="calm"><value name="angry" was="mad"/><value name="calm"/></field></class>)");
    test.write("a.lua",
               "data = {old = 1, new = 4} function onLoad(self) print(self.health, self.mood, self.armour, "
               "self.data.old, self.data.new) end");
    const std::string notes = test.saveAndLoad(entityXml("0", "Light", {0, 0, 0}) +
                                               entityXml("a", "Sentry", {0, 0, 0}, "script=a.lua"));
    test.run(1);
    CHECK(test.stage.printed == "7.0\tangry\tvec(1, 2, 3)\t3\t4\n");
    CHECK_THAT(notes, Contains("'fur'") && Contains("no longer in the level"));
}

TEST_CASE("data that is not plain is reported when it is saved") {
    TestGame test;
    const std::string lua = GENERATE("self.data.f = print", "self.data.a = self.data",
                                     "self.data.a, self.data.b = self.data, self.data");
    test.runLua(lua);
    PlainWriter out;
    test.game->save(out);
    CHECK_THAT(test.problems(), Contains("self.lua: error: the data of 'self' cannot all be saved"));
}

TEST_CASE("a save with any byte changed or cut off is refused or runs") {
    TestGame test;
    test.start(busyLevel(test) + entityXml("zone", "Trigger", {0, 0, 0}));
    test.run(3);
    PlainWriter out;
    test.game->save(out);
    size_t refused = 0;
    for (size_t trial = 0; trial < 3 * out.bytes().size(); ++trial) {
        ByteVector bytes(out.bytes().begin(), out.bytes().end());
        const size_t at = trial / 3;
        trial % 3 == 0 ? bytes.resize(at) : void(bytes[at] ^= std::byte(trial % 3 == 1 ? 0x01 : 0xff));
        GameMemory memory(test.level->info().budgets);
        Game game(*test.level, nullptr, memory);
        std::set<std::string> notes;
        const bool resumes = bool(game.resume(bytes, notes));
        refused += size_t(!resumes);
        for (int step = 0; step < 2 && resumes; ++step) game.step();
    }
    CHECK(refused > out.bytes().size());
}

TEST_CASE("two games in one process give the same state, and the hash sees each kind of change") {
    TestGame first;
    TestGame second;
    for (TestGame* test : {&first, &second}) test->start(busyLevel(*test));
    for (int step = 0; step < 200; ++step) {
        for (TestGame* test : {&first, &second}) test->hold(1, {-1, 0}, step % 50 == 0);
        REQUIRE(first.game->stepHash() == second.game->stepHash());
    }
    std::set<uint64_t> hashes;
    const std::vector<std::string> changes{"",
                                           "self.data.x = 1",
                                           "mail.send('x')",
                                           "self.position = vec(0, 0, 1)",
                                           "self.visible = false",
                                           "math.random()",
                                           "game.data.x = 1"};
    for (const std::string& lua : changes) {
        first.runLua(lua);
        hashes.insert(first.game->stateHash());
        first.run(5);
        hashes.insert(first.game->stateHash());
    }
    CHECK(hashes.size() == changes.size());
}

} // namespace kiln::test
