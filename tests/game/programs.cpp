#include "runtime/game/game_files.h"
#include "runtime/game/session.h"
#include "tests/game/test_game.h"

namespace kiln::test {
namespace {

/// A project's folder, with the user's own folders inside it.
struct Project : ScratchFolder {
    CommandResult play(const std::string& options, const std::string& before = "") const {
        return run("XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config " + before +
                   " kiln-play game.kpack --headless " + options);
    }
    void bake() const { REQUIRE(run("kiln-bake game -o game.kpack --cache cache --strict").exitCode == 0); }
    void make(const std::string& lua, const std::string& content = "") const {
        write("game/project.xml", R"(<project name="A/Game" start="level1"/>)");
        write("game/a.lua", lua);
        for (const char* level : {"game/level1.xml", "game/level2.xml"})
            write(level,
                  fmt::format(R"(<level><settings><set field="title" value="{}"/></settings>{}{}</level>)",
                              level + 5, entityXml("a", "Entity", {0, 0, 0}, "script=a.lua"), content));
        bake();
    }
};

/// Plays through a Session, as a player at the keys would.
struct Bot {
    glm::vec3 hero() const { return session.game().world.findSeated(1)->position(); }
    glm::vec3 at(std::string_view id) const {
        return session.game().world.find(session.game().world.level().findEntity(id))->position();
    }
    double mail(std::string_view name) const { return session.game().mailboxes.read({kNone, name}); }

    void waitUntil(const std::function<bool()>& holds) {
        for (int step = 0; !holds(); ++step) {
            if (step == 1200) FAIL("stuck at " << Catch::StringMaker<glm::vec3>::convert(hero()));
            session.step({&actions, 1});
        }
    }
    void goTo(glm::vec2 goal, bool jumps = false) {
        actions.set(kJump, float(jumps));
        waitUntil([&] {
            const glm::vec2 way = goal - glm::vec2(hero().x, hero().z);
            actions.setLook({std::atan2(way.x, way.y), -0.3});
            actions.set(kMoveForward, 2 * glm::length(way));
            return glm::length(way) < 0.15F;
        });
        actions.values = {};
        waitUntil([steps = 30]() mutable { return steps-- == 0; });
    }

    Session& session;
    Actions actions;
};

void playStarter(Session& session) {
    Bot bot{session};
    bot.goTo({0, 3.4});
    bot.goTo({0, -1}, true);
    bot.goTo({0, -3.8}, true);
    bot.goTo({3.5, -4});
    bot.waitUntil([&] { return bot.hero().x < 1; });
    bot.goTo({0, -5.6});
    bot.waitUntil([&] { return bot.at("ferry").z < -8; });
    bot.waitUntil([&] { return bot.at("ferry").z > -7.51; });
    bot.goTo({0, -7.5});
    REQUIRE(session.save("quick"));
    bot.goTo({4, -9});
    REQUIRE(session.load("quick"));
    bot.waitUntil([&] { return bot.at("ferry").z < -14.49; });
    for (const glm::vec2 goal :
         {glm::vec2(0, -17.5), {0, -21}, {-7, -21}, {-7, -25}, {-3, -24}, {0, -26}, {0, -32.3}})
        bot.goTo(goal);
    CHECK((bot.mail("won") == 1 && bot.mail("coins") >= 5));
}

} // namespace

TEST_CASE(
    "the new project can be won, and its recording replays to the same hash, drawn or not, with or without "
    "FMA") {
    const Project project;
    REQUIRE(project.run("kiln-bake --new game").exitCode == 0);
    project.bake();
    Pack pack = orThrow(Pack::open(project / "game.kpack"), "pack");
    const auto session =
        orThrow(Session::open(pack, {.seed = 7, .saveFolder = project / "saves", .records = true}), "pack");
    playStarter(*session);
    CHECK((!session->hadProblems() && project.has("saves/checkpoint.ksave")));
    REQUIRE(session->writeRecording(project / "run"));
    const std::string hash = fmt::format("{:016x}\n", session->game().stateHash());
    CHECK(project.play("--replay run --state-hash").out == hash);
    CHECK(
        project.play("--replay run --state-hash", "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512F,-AVX2,-FMA,-FMA4")
            .out == hash);
    CHECK(project.play("--replay run --state-hash --size 64x64 --screenshot a.png").out == hash);
    CHECK(!project.has("data"));
    CHECK(project.play("--frames 60 --memory").out.find("physics") != std::string::npos);

    project.run("sed -i 's/\"0 1 5\"/\"0 1 5.5\"/' game/level1.xml");
    project.bake();
    const CommandResult diverged = project.play("--replay run");
    CHECK(diverged.exitCode == 1);
    CHECK_THAT(diverged.err, Contains("diverges at frame 1;") && Contains("another bake"));
}

TEST_CASE("a replay names the first frame that differs, and a damaged one is refused") {
    const Project project;
    project.make("function onStart() wait(1) mail.send('x', 1) end");
    REQUIRE(project.play("--frames 100 --record run").exitCode == 0);
    project.make("function onStart() wait(1) mail.send('x', 2) end");
    CHECK_THAT(project.play("--replay run").err, Contains("run: error: the replay diverges at frame 61;"));
    CHECK_THAT(project.play("--replay cut", "head -c 200 run > cut;").err, Contains("'cut': it is damaged"));
    CHECK(project.play("--replay run --seed 3").exitCode == 2);
}

TEST_CASE("scripts change level with game.data, save, load and quit, and an error makes the exit code 1") {
    const Project project;
    project.make(R"(
        function onStart()
            print(world.setting("title"), game.data.visits, game.hasSave("auto"))
            game.data.visits = (game.data.visits or 0) + 1
            if game.data.visits == 1 then return game.goTo("level2") end
            game.save("auto") wait(1) game.load("auto")
        end
        function onLoad() print("loaded", game.hasSave("auto")) game.quit() end)");
    const CommandResult played = project.play("--frames 1000 --record run");
    CHECK(played.out == "level1.xml\tnil\tfalse\nlevel2.xml\t1\tfalse\nloaded\ttrue\n");
    CHECK((played.exitCode == 0 && project.has("data/kiln/A%2FGame/auto.ksave")));
    CHECK(project.play("--replay run").out == played.out);
    CHECK(project.play("--load auto").out == "loaded\ttrue\n");
    project.make("function onUpdate()\nerror('oops') end");
    const CommandResult failed = project.play("--frames 9");
    CHECK((failed.exitCode == 1 && failed.err == "a.lua:2: error: oops (the script of 'a' is stopped)\n"));
}

TEST_CASE("a damaged save gives a message and is kept, even when a new one takes its name") {
    const Project project;
    project.make("");
    REQUIRE(project.play("--save ./one").exitCode == 0);
    std::string bytes = project.read("one");
    bytes.back() ^= 1;
    project.write("one", bytes);
    const CommandResult loaded = project.play("--load ./one");
    CHECK((loaded.exitCode == 1 && loaded.err.starts_with("./one: error: it is damaged") &&
           project.read("one") == bytes));
    CHECK((project.play("--save ./one").exitCode == 0 && project.read("one.damaged") == bytes));
    CHECK(project.play("--load ./one").exitCode == 0);
    CHECK(project.play("--save game.kpack/one").exitCode == 1);
}

TEST_CASE(
    "in a real window, keys move the player and are rebound, and a script reloads under --watch with its "
    "data") {
    const Project project;
    const std::string script = R"(data = {count = 0}
        function onStart(self) self.data.count = 5 print("started") waitUntil(function() return world.player().position.z > 1 end) print("moved") end
        function onUpdate() if input.wasPressed(1, "jump") then print("jumped") end end)";
    project.make(script, floorXml() + entityXml("hero", "Character", {0, 0, 0}, "seat=1"));
    project.write("newer.lua", script + "\nfunction onLoad(self) print('newer', self.data.count) end");
    project.write("session", R"sh(
        export XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config ALSOFT_DRIVERS=null
        await() { for _ in $(seq 1200); do eval "$1" && return; sleep 0.05; done; echo "never: $1"; }
        kiln-play game.kpack --size 160x120 --record run --state-hash >log 2>errors & player=$!
        await 'grep -q started log'
        xdotool windowfocus --sync "$(xdotool search --name A/Game)" keydown w
        await 'grep -q moved log'
        xdotool keyup w key F5
        await 'test -e data/kiln/*/quick.ksave'
        kill $player; wait $player
        kiln-play game.kpack --headless --replay run --state-hash | cmp - log
        kiln-bake game -o game.kpack --cache cache --watch >bake 2>&1 & baker=$!
        await 'grep -qi watching bake'
        kiln-play game.kpack --size 160x120 --paused >log 2>errors & player=$!
        xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name A/Game)" key Down Down Down Down Return
        await 'xdotool key j; grep -qs "jump.*J" config/kiln/*/settings.txt'
        await 'grep -q started log || { xdotool key period; false; }'
        xdotool key Escape
        await 'xdotool key j; grep -q jumped log'
        cp newer.lua game/a.lua
        await 'grep -q "newer.5" log'
        kill $player $baker; wait)sh");
    const CommandResult result = project.runOnDisplay("session");
    CHECK(result.out.empty());
    CHECK(result.exitCode == 0);
}

} // namespace kiln::test
