#include "runtime/script/bindings.h"
#include "runtime/script/pattern_trial.h"
#include "tests/game/test_game.h"

namespace kiln::test {

TEST_CASE("tasks wait, timers ring, and mail reaches its owner or everyone") {
    TestGame test;
    test.write("a.lua", R"(
        local function say(what) print(math.floor(world.time() * 60 + 0.5), what) end
        function onStart(self)
            self:startTimer("tick", 0.5, true)
            startTask(function(word) waitUntil(function() return mail.read("go") > 0 end) say(word) end, "went")
            startTask(function() wait(1.5) say("never") end)
            wait(1.1) say("waited")
            self:stopTimer("tick") mail.add("go", 2) world.find("b"):send("poke", 0.5)
            wait(0.1) stopTasks() self:destroy()
        end
        function onTimer(self, name) say(name) assert(self:timeLeft(name) == 0.5) end
        function onDestroy(self) say("bye " .. self.id) end)");
    test.write("b.lua",
               "function onMail(self, name, value, sender) print(name, value, sender, self:read(name)) end");
    test.start(entityXml("a", "Entity", {0, 0, 0}, "script=a.lua") +
               entityXml("b", "Entity", {0, 0, 0}, "script=b.lua"));
    test.run(120);
    CHECK(test.stage.printed ==
          "31\ttick\n61\ttick\n67\twaited\n67\twent\ngo\t2\ta\t0\npoke\t0.5\ta\t0.5\n73\tbye a\n");
}

TEST_CASE("onUpdate is not called again while it waits") {
    TestGame test;
    test.write("a.lua", "function onUpdate() mail.add('calls') wait(1) end");
    test.start(entityXml("a", "Entity", {0, 0, 0}, "script=a.lua"));
    test.run(150);
    CHECK(test.mail("calls") == 3);
}

TEST_CASE("every type of attribute is read and written by name, within its range") {
    TestGame test;
    test.describe(
        R"(<struct name="Loot"><field name="gold" type="int" default="3"/><field name="note" type="string"/></struct>
        <class name="Thing"><field name="count" type="int" max="9"/><field name="turn" type="angle" default="90"/>
        <field name="paint" type="color" default="#ff0000"/><field name="loot" type="Loot"/><field name="friend" type="entity" class="Light"/>
        <field name="moods" type="flags"><value name="sad"/><value name="wild"/></field><field name="bell" type="mailbox"/>
        <field name="sizes" type="list" of="float"><item value="1.5"/><item value="2"/></field>
        <field name="ramp" type="curve" default="0 0; 2 8"/></class>)");
    test.runLua(
        R"(
        local it, lamp = world.find("it"), world.find("lamp")
        local function refuses(field, value, word) local ok, why = pcall(function() it[field] = value end) assert(not ok and why:find(word), why) end
        assert(it.count == 0 and it.turn == 90 and it.paint.r == 1 and it.loot.gold == 3 and it.sizes[1] == 1.5 and it.ramp(0.5) == 2)
        assert(it.friend == nil and not it.moods.sad and lamp.kind == "point" and world.setting("gravity") == 10)
        it.count, it.turn, it.paint, it.loot, it.friend, it.moods = 9, 45, {r = 0, g = 1, b = 0}, {note = "hi"}, lamp, {wild = true}
        lamp.kind, it.tags = "spot", "new words"
        assert(it.count == 9 and it.turn == 45 and it.paint.g == 1 and it.loot.note == "hi" and it.loot.gold == 3 and it.friend == lamp)
        assert(it.moods.wild and lamp.kind == "spot" and it:hasTag("words"))
        mail.send(it.bell, 4) assert(lamp:read("ring") == 4)
        refuses("count", 10, "out of range") refuses("count", 1.5, "whole") refuses("count", 0 / 0, "range") refuses("friend", it, "needs a Light")
        refuses("sizes", {}, "fixed") refuses("cuont", 1, "no field 'cuont'") refuses("position", vec(0, 0, 0), "moves=") refuses("id", "x", "only be read"))",
        entityXml("it", "Thing", {0, 0, 0}, "bell=lamp:ring") + entityXml("lamp", "Light", {0, 0, 0}));
}

TEST_CASE("pairs, next, sort, random and maths give one result") {
    TestGame test;
    CHECK(test.runLua(R"(
        local t, keys = {z = 1, a = 1, [10] = 1, [2.5] = 1, [true] = 1, [self] = 1, B = 1, 1}, {}
        for key in pairs(t) do keys[#keys + 1] = tostring(key) t.z = nil end
        print(table.concat(keys, " "), (next(t)), (next(t, 10)), next({}))
        local list = {}
        for at = 1, 300 do list[at] = {rank = at * 7 % 3, at = at} end
        table.sort(list, function(a, b) return a.rank < b.rank end)
        for at = 2, 300 do assert(list[at - 1].rank < list[at].rank or list[at - 1].at < list[at].at) end
        print({}, print, ("%s"):format({}), pcall(pairs, {[{}] = 1}) or pcall(string.format, "%p", t) or pcall(setmetatable, {}, {__gc = 1}) or false)
        assert(math.abs(math.sin(1) - 0.8414709848078965) < 1e-15 and 2 ^ 10 == 1024 and math.random(5, 5) == 5))") ==
          "1 2.5 10 B a self true\t1\tB\tnil\ntable\tfunction\ttable\tfalse\n");
    const auto draws = [&](uint64_t seed) {
        test.stage.printed.clear();
        test.write("a.lua", "function onStart() print(math.random(), math.random(1000)) end");
        test.start(entityXml("a", "Entity", {0, 0, 0}, "script=a.lua"), {.seed = seed});
        test.run(1);
        return test.stage.printed;
    };
    CHECK((draws(1) == draws(1) && draws(1) != draws(2)));
}

TEST_CASE("a script reaches no file or process") {
    TestGame test;
    test.expectsProblems = true;
    const std::string name =
        GENERATE("io", "os", "debug", "package", "dofile", "loadfile", "load", "collectgarbage");
    CHECK_THAT(test.runLua("local _ = " + name), Contains("there is no '" + name + "'"));
}

TEST_CASE("an error or an endless loop names script, line and entity, and stops that script alone") {
    TestGame test;
    test.expectsProblems = true;
    const auto [lua, words] = GENERATE(table<std::string, std::string>({
        {"local x = nil + 1", "attempt to perform arithmetic"},
        {"error({})", "not text"},
        {"score = 1", "'score' is a new global"},
        {"self.position = 3", "needs a vector, and got number"},
        {"self.destroy()", "with a colon"},
        {"world.query{clas = 'Light'}", "use one of 'class'"},
        {"sound.play('bang')", "no cue 'bang'"},
        {"while true do end", "runs for too long"},
        {"while true do pcall(function() while true do end end) end", "runs for too long"},
        {"while true do xpcall(function() while true do end end, function() while true do end end) end",
         "runs for too long"},
        {"while true do pcall(coroutine.wrap(function() while true do end end)) end", "runs for too long"},
        {"('a'):rep(60):find(('a*'):rep(30) .. 'b')", "in a string pattern"},
        {"for _ in ('a'):rep(5000):gmatch('.-.-.-b') do end", "in a string pattern"},
        {"('x' .. ('a'):rep(40)):gsub(('a?'):rep(40) .. ('a'):rep(41), '')", "in a string pattern"},
        {"while true do pcall(string.match, ('('):rep(99999), '%b()') end", "runs for too long"},
        {"('a'):rep(400000):find(('a'):rep(200000) .. 'b', 1, true)", "in a string pattern"},
        {"local s = ('a'):rep(99999) while true do local _ = s .. s end", "runs for too long"},
        {"('a'):find('[a')", "malformed pattern"},
        {"table.move({}, 1, 1 << 60, 2)", "too many"},
        {"local function f() return 1 + f() end f()", ""},
        {"coroutine.wrap(function() wait(1) end)()", "only a callback or a task can wait"},
    }));
    CAPTURE(lua);
    test.write("bad.lua", "function onUpdate(self)\n mail.add('bad');\n" + lua + "\nend");
    test.write("good.lua", "function onUpdate() for _ = 1, 5000 do end mail.add('good') end");
    test.start(entityXml("imp", "Entity", {0, 0, 0}, "script=bad.lua; moves=true") +
               entityXml("saint", "Entity", {0, 0, 0}, "script=good.lua"));
    test.run(5);
    CHECK_THAT(test.problems(),
               Catch::StartsWith("bad.lua:3: error: ") && Contains(words) && Contains("'imp'"));
    CHECK((test.mail("bad") == 1 && test.mail("good") == 5));
}

TEST_CASE("the count of a pattern's work follows the very match that Lua finds") {
    constexpr std::array kItems = {"a",    "b",  ".",    "%a",    "%D", "[ab]", "[^a]", "[a-c(]", "[%d-]",
                                   "[]a]", "*",  "+",    "-",     "?",  "(",    ")",    "(.)",    "()",
                                   "%1",   "%2", "%b()", "%f[a]", "$",  "%",    "["};
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    luaL_requiref(lua.get(), "string", luaopen_string, 1);
    Random random{1};
    int matches = 0;
    for (int round = 0; round < 50'000; ++round) {
        std::string text;
        std::string pattern = random.below(2) == 0 ? "()" : "a?";
        for (size_t left = random.below(9); left > 0; --left) text += "aaab1()-]"[random.below(9)];
        for (size_t left = random.below(7); left > 0; --left) pattern += kItems[random.below(kItems.size())];
        int64_t work = 1'000'000;
        const std::optional<PatternTrial::Match> found = PatternTrial(text, pattern, work).find(0);
        lua_settop(lua.get(), 1);
        lua_getfield(lua.get(), 1, "find");
        lua_pushstring(lua.get(), text.c_str());
        lua_pushstring(lua.get(), pattern.c_str());
        if (lua_pcall(lua.get(), 2, 2, 0) != LUA_OK) continue;
        matches += int(found.has_value());
        if (size_t(lua_tointeger(lua.get(), 2)) != (found ? found->start + 1 : 0) ||
            size_t(lua_tointeger(lua.get(), 3)) != (found ? found->end : 0))
            FAIL("'" << pattern << "' in '" << text << "'");
    }
    CHECK(matches > 5000);
    CHECK(TestGame().runLua(R"lua(
        local words, text = 0, ("one, two; "):rep(20000)
        for _ in text:gmatch("%a+") do words = words + 1 end
        print(words, #text:gsub("%s*;%s*", ""), text:find("two", -9, true), text:match("^(%a+)", 6), ("x"):find("", 9)))lua") ==
          "40000\t160000\t199996\ttwo\tnil\n");
}

TEST_CASE("scripts that feed themselves within a step are stopped") {
    TestGame test;
    test.expectsProblems = true;
    const std::string lua = GENERATE(
        "function onStart() mail.send('x') end function onMail() mail.send('x') end",
        "function onStart() local function f() startTask(f) end f() end",
        "function onStart(self) world.spawn('copy', vec(0, 0, 0)) self:destroy() end", "while true do end");
    test.write("a.lua", lua);
    test.start(
        R"(<prefab name="copy" spawnable="true"><set field="script" value="a.lua"/></prefab><entity id="a" prefab="copy"/>)");
    test.run(2);
    CHECK_THAT(test.problems(), Contains("error: "));
}

TEST_CASE("require shares one module, and the baker reports bad syntax and missing files by line") {
    TestGame test;
    test.write("lib/util.lua", "print('loaded') return {twice = function(n) return 2 * n end}");
    CHECK(test.runLua("print(require('lib/util').twice(4), require('lib/util') == require 'lib/util')") ==
          "loaded\n8\ttrue\n");
    for (const char* lua : {"\nlocal = 3", "\nrequire('nothing')"}) {
        test.write("a.lua", lua);
        CHECK_THAT(test.errorsOf(entityXml("a", "Entity", {0, 0, 0}, "script=a.lua")),
                   Contains("a.lua:2: error"));
    }
}

TEST_CASE("the annotations and the reference have every name of the interface") {
    const ScratchFolder folder;
    const std::string annotations = folder.read(KILN_SOURCE_DIR "/runtime/script/kiln.lua");
    const std::string reference = folder.read(KILN_SOURCE_DIR "/docs/script-reference.md");
    for (const Library* library : allLibraries()) {
        for (const Binding& function : library->functions) {
            const std::string name =
                (library->table != nullptr ? library->table + std::string(".") : "") + function.name + "(";
            CHECK((annotations.find("function " + name) != std::string::npos &&
                           reference.find(name) != std::string::npos
                       ? ""
                       : name)
                      .empty());
        }
        for (const Binding& method : library->methods) {
            CAPTURE(method.name);
            CHECK(annotations.find(fmt::format("function Entity:{}(", method.name)) != std::string::npos);
            CHECK(reference.find(fmt::format(":{}(", method.name)) != std::string::npos);
        }
        for (const Property& property : library->properties) {
            CAPTURE(property.name);
            CHECK(annotations.find(fmt::format("---@field {} ", property.name)) != std::string::npos);
            CHECK(reference.find(fmt::format("`{}`", property.name)) != std::string::npos);
        }
    }
}

} // namespace kiln::test
