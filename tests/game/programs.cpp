#include <fcntl.h>
#include <unistd.h>

#include <fstream>

#include "runtime/core/descriptor.h"
#include "runtime/game/game_files.h"
#include "runtime/game/session.h"
#include "tests/game/test_game.h"
#include "tools/common/converter_program.h"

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

bool isInMemory(const void* address) {
    const Descriptor pages(open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC));
    uint64_t entry = 0;
    REQUIRE(pread(pages, &entry, sizeof entry,
                  off_t(uintptr_t(address) / size_t(getpagesize()) * sizeof entry)) > 0);
    return entry >> 63 != 0;
}

/// Plays through a Session, as a player at the keys would.
struct Bot {
    glm::vec3 hero() const { return session.game().world.findSeated(1)->position(); }
    World& world() const { return session.game().world; }
    LiveEntity& entity(std::string_view id) const { return *world().find(world().level().findEntity(id)); }
    glm::vec3 at(std::string_view id) const { return entity(id).position(); }
    const Character& body() const { return *session.game().characters.find(*world().findSeated(1)); }
    /// The awake entities of a spawnable prefab.
    std::vector<const LiveEntity*> spawned(std::string_view prefab) const {
        std::vector<const LiveEntity*> found;
        std::ranges::copy_if(world().awake(), std::back_inserter(found),
                             [&](const LiveEntity* own) { return world().nameOf(*own).substr(1) == prefab; });
        return found;
    }
    double mail(std::string_view name) const { return session.game().mailboxes.read({kNone, name}); }

    void waitUntil(const std::function<bool()>& holds) {
        for (int step = 0; !holds(); ++step) {
            if (step == 1200) FAIL("stuck at " << Catch::StringMaker<glm::vec3>::convert(hero()));
            session.step({&actions, 1});
        }
    }
    void wait(int steps) {
        waitUntil([&] { return steps-- == 0; });
    }
    void press(std::string_view action) {
        const uint32_t value = session.game().names.input().findAction(hashName(action))->firstValue;
        actions.set(value, 1);
        wait(1);
        actions.set(value, 0);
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
        wait(30);
    }

    Session& session;
    Actions actions;
};

void pressButton(Session& session, std::string_view text) {
    const UiView& ui = session.game().screens.ui();
    const auto button =
        std::ranges::find(ui.widgets, text, [&](const UiWidget& widget) { return ui.text(widget.text); });
    session.step({},
                 std::array{SeatSignal{SeatSignal::Kind::Press, 1, uint32_t(button - ui.widgets.begin())}});
}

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

void tryHingesAndSprings(Bot& bot) {
    CHECK(!bot.entity("partner").isAwake());
    bot.goTo({-0.3, 8});
    CHECK((bot.at("gate").z > 5.7F &&
           glm::distance(bot.at("gate"), {1.1, 0.05, 5}) == Approx(1.1).margin(0.03)));
    CHECK(bot.entity("seesaw").forward().y > 0.1F);
    bot.goTo({0, 14});
    CHECK(bot.entity("seesaw").forward().y < -0.1F);
    bot.goTo({0.7, 26});
    CHECK(std::abs(bot.at("light_bob").z - 24) + std::abs(bot.at("light_bob").x - 0.9F) > 0.1F);
    bot.goTo({6, 28});
    bot.goTo({6, 28.7});
    bot.goTo({3, 28.7});
    CHECK((bot.at("slider1").x < 3 && bot.at("slider1").z == Approx(29).margin(1e-3)));
}

void tryArms(Bot& bot) {
    bot.goTo({6, 28});
    bot.goTo({6, 32});
    bot.goTo({0, 38});
    bot.goTo({0, 40.9});
    bot.press("slash");
    bot.wait(90);
    CHECK(bot.at("partner").z > 45);
    CHECK((!bot.entity("gate").isAwake() && bot.at("gate").z > 5.3F));
    bot.goTo({-4, 41});
    bot.goTo({-4, 44});
    bot.press("shoot");
    bot.wait(60);
    const LiveEntity& arrow = *bot.spawned("arrow").at(0);
    CHECK((arrow.position().z == Approx(51.8).margin(0.1) && arrow.position().y > 1.2F &&
           arrow.forward().z > 0.98F));
    REQUIRE(bot.spawned("brittle crate").size() == 3);
    const LiveEntity& crate =
        *std::ranges::min(bot.spawned("brittle crate"), {}, [](auto* own) { return own->position().z; });
    const EntityId broken = crate.id;
    bot.goTo({crate.position().x, 42});
    bot.goTo({crate.position().x, crate.position().z - 1});
    bot.press("slash");
    bot.wait(120);
    CHECK((bot.world().find(broken) == nullptr && bot.spawned("brittle crate").size() == 3));
}

void tryLedgeAndFlight(Bot& bot) {
    bot.goTo({7, 43});
    bot.goTo({7, 58});
    bot.goTo({0, 59});
    bot.actions.setLook({0, -0.3});
    bot.actions.set(kMoveForward, 0.5F);
    bot.waitUntil([&] { return bot.body().stunned > 0; });
    CHECK(bot.body().velocity.y > 4);
    bot.goTo({6, 59});
    bot.goTo({6, 68});
    bot.goTo({0, 69.5});
    bot.actions.setLook({0, -0.3});
    bot.actions.set(kMoveForward, 1);
    bot.press("jump");
    bot.waitUntil([&] { return bot.body().mode == CharacterMode::Ledge; });
    bot.goTo({0, 72});
    CHECK(bot.hero().y == Approx(3).margin(0.05));
    bot.goTo({0, 81});
    bot.actions.set(kRise, 1);
    bot.waitUntil([&] { return bot.hero().y > 9; });
    CHECK(bot.body().mode == CharacterMode::Flight);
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
    pressButton(*session, "New game");
    playStarter(*session);
    Bot{*session}.waitUntil([&] {
        return session->game().screens.isOpen(findByName(session->game().screens.ui().screens, "won"), {});
    });
    pressButton(*session, "Done");
    CHECK((session->levelName() == "title" && session->game().facts().kept.contains("times")));
    CHECK((!session->hadProblems() && project.has("saves/quick.ksave")));
    REQUIRE(session->writeRecording(project / "run"));
    const std::string hash = fmt::format("{:016x}\n", session->game().stateHash());
    CHECK(project.play("--replay run --state-hash").out == hash);
    CHECK(
        project.play("--replay run --state-hash", "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512F,-AVX2,-FMA,-FMA4")
            .out == hash);
    CHECK(project.play("--replay run --state-hash --size 64x64 --screenshot a.png").out == hash);
    CHECK(!project.has("data"));
    CHECK(project.play("--level level1 --frames 60 --memory").out.find("physics") != std::string::npos);

    project.run("sed -i 's/\"0 1 5\"/\"0 1 5.5\"/' game/level1.xml");
    project.bake();
    const CommandResult diverged = project.play("--replay run");
    CHECK(diverged.exitCode == 1);
    CHECK_THAT(diverged.err, Contains("diverges at frame 2;") && Contains("another bake"));
}

TEST_CASE("a player gets through the trial yard, and each of its contraptions works") {
    const Project project;
    REQUIRE(
        project
            .run("kiln-bake '" KILN_SOURCE_DIR "/assets-src/showcase' -o game.kpack --cache cache --strict")
            .exitCode == 0);
    Pack pack = orThrow(Pack::open(project / "game.kpack"), "pack");
    const auto session = orThrow(
        Session::open(pack, {.level = "trial", .saveFolder = project / "saves", .records = true}), "pack");
    Bot bot{*session};
    tryHingesAndSprings(bot);
    tryArms(bot);
    tryLedgeAndFlight(bot);
    CHECK(!session->hadProblems());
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

TEST_CASE("console lines and the profile reach scripts and replays, and looking changes no state") {
    const Project project;
    project.make(R"(data = {mood = "calm"}
        function onStart()
            console.addCommand("give", "ITEM: a gift") console.addVariable("luck", 3)
            local runs = profile.get("runs") or {count = 0}
            profile.set("runs", {count = runs.count + 1})
            print("run", profile.get("runs").count)
        end
        function onCommand(_, name, item, count) print(name, item, math.type(count), mail.read("luck")) end)",
                 entityXml("lamp", "Light", {0, 0, 0}) + bodyXml("box", {0, 2, 0}, {1, 1, 1}));
    CHECK(project.play("--exec luck --exec 'help gi' --exec 'inspect a'")
              .out.starts_with(
                  "run\t1\nluck is 3\ngive\tITEM: a gift\nposition\t0 0 0\nheading\t0°\ndata.mood\tcalm\n"));
    const std::string played =
        project.play(R"(--frames 5 --record run --state-hash --exec 'luck 9' --exec 'give "red key" 2')").out;
    CHECK(played.starts_with("run\t2\ngive\tred key\tinteger\t9\n"));
    CHECK(project.play("--replay run --state-hash").out == played);
    const std::string picture = "--replay run --state-hash --size 320x180 --screenshot ";
    CHECK(project.play(picture + "plain.png").out == played);
    for (const std::string tool : {"console", "log", "stats", "pointer", "colliders", "lights"}) {
        CAPTURE(tool);
        CHECK((project.play(picture + "tool.png --exec " + tool).out == played &&
               project.read("tool.png") != project.read("plain.png")));
    }
    const CommandResult wrong = project.play("--exec gvie");
    CHECK((wrong.exitCode == 1 && wrong.out == "run\t3\n" &&
           wrong.err.starts_with("--exec: error: there is no command 'gvie'")));
    project.write("data/kiln/A%2FGame/profile.kprofile", "junk\n");
    const CommandResult damaged = project.play("");
    CHECK((damaged.out == "run\t1\n" &&
           project.read("data/kiln/A%2FGame/profile.kprofile.damaged") == "junk\n"));
}

TEST_CASE("a trace has each frame, with its step and subsystems inside it") {
    const Project project;
    project.make("function onUpdate() for _ = 1, 9999 do end end");
    REQUIRE(project.play("--frames 20 --trace run.json").exitCode == 0);
    const Json trace = Json::parse(project.read("run.json"));
    std::map<std::string, std::vector<glm::dvec2>> spans;
    for (const Json& event : trace.at("traceEvents")) {
        if (event["ph"] == "X")
            spans[event["name"]].emplace_back(event["ts"].get<double>(),
                                              event["ts"].get<double>() + event["dur"].get<double>());
    }
    CHECK((spans["step"].size() == 20 && spans["frame"].size() == 21 && spans["scripts"].size() >= 20));
    for (const auto& [inner, outer] : {std::pair("scripts", "step"), {"step", "frame"}}) {
        for (const glm::dvec2 span : spans[inner])
            CHECK(std::ranges::any_of(spans[outer], [&](glm::dvec2 around) {
                return around.x <= span.x && span.y <= around.y + 0.01;
            }));
    }
    CHECK(project.play("--trace nowhere/run.json").exitCode == 1);
}

TEST_CASE("the open rooms and their neighbours are in memory, and the rest give their pages back") {
    const Project project;
    std::string rooms = entityXml("watcher", "Entity", {0, 0, 0}, "wakesRooms=true; moves=true");
    for (int room = 0; room < 9; ++room) {
        rooms += fmt::format(R"(<room name="r{}" min="-5 -5 {}" max="5 5 {}"/>)", room, 10 * room - 5,
                             10 * room + 5);
        project.write(fmt::format("game/{}.lua", room),
                      fmt::format("local _ = '{}'", std::string(100'000, char('a' + room))));
        rooms += entityXml(fmt::format("e{}", room), "Entity", {0, 0, 10 * room},
                           fmt::format("script={}.lua", room));
    }
    project.make("", rooms);
    Pack pack = orThrow(Pack::open(project / "game.kpack"), "pack");
    const LevelView level = *LevelView::open(*pack.findLevel("level1"));
    GameMemory memory(level.info().budgets);
    Game game(level, &pack, memory, {.runsScripts = false});
    game.start();
    ReadAhead reader(level, pack);
    const auto roomsInMemoryAt = [&](float z) {
        game.world.teleport(*game.world.find(level.findEntity("watcher")), {.translation = {0, 0, z}});
        for (int step = 0; step < 150; ++step) game.step();
        reader.follow(game.world.rooms());
        reader.settle();
        std::string digits;
        for (int room = 0; room < 9; ++room) {
            const AssetEntry& asset =
                pack.view().assets[pack.view().find(hashName(fmt::format("{}.lua", room)))];
            if (isInMemory(&pack.view().assetBytes[asset.offset + asset.size / 2]))
                digits += char('0' + room);
        }
        return digits;
    };
    // The system maps pages near those that are read, so only the rooms that were left are sure to be absent.
    CHECK_THAT(roomsInMemoryAt(40), Contains("23456"));
    CHECK_THAT(roomsInMemoryAt(10), Contains("0123") && !Contains("4") && !Contains("5") && !Contains("6"));
    CHECK_THAT(roomsInMemoryAt(70),
               Contains("5678") && !Contains("0") && !Contains("1") && !Contains("2") && !Contains("3"));
}

TEST_CASE("each world has its own view of a pack's navmesh, mapped from the file") {
    const Project project;
    project.make("", floorXml() + R"(<navigation min="-20 -1 -20" max="20 5 20"/>)" +
                         entityXml("guard", "Agent", {0, 0, 0}) +
                         entityXml("gate", "NavGate", {0, 1, 5}, "size=60 4 1; open=true"));
    Pack pack = orThrow(Pack::open(project / "game.kpack"), "pack");
    const LevelView level = *LevelView::open(*pack.findLevel("level1"));
    NavMesh one(level, 0, std::pmr::get_default_resource(), &pack);
    NavMesh other(level, 0, std::pmr::get_default_resource(), &pack);
    one.setGate(0, false);
    CHECK((!one.route({0, 0, 0}, {0, 0, 10}).reachesGoal && other.route({0, 0, 0}, {0, 0, 10}).reachesGoal));
    CHECK(pack.findLevel("level1")->checkChecksum());
    const auto pathOfMapping = [&](const void* within) {
        std::ifstream maps("/proc/self/maps");
        uintptr_t start = 0;
        uintptr_t end = 0;
        std::string rest;
        while (maps >> std::hex >> start && maps.ignore() >> end && std::getline(maps, rest) &&
               end <= uintptr_t(within)) {
        }
        return rest;
    };
    CHECK_THAT(pathOfMapping(one.mesh().getTile(0)->header), Contains("rw-p") && Contains("game.kpack"));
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
        function onStart(self) self.data.count = 5 console.addCommand("shout") print("started") waitUntil(function() return world.player().position.z > 1 end) print("moved") end
        function onUpdate() if input.wasPressed(1, "jump") then print("jumped") end end
        function onCommand(_, ...) print(...) end)";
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
        xdotool key F1 s h Tab 7 Return Escape
        await 'grep -q "shout.7" log'
        kill $player; wait $player
        kiln-play game.kpack --headless --replay run --state-hash | cmp - log
        kiln-bake game -o game.kpack --cache cache --watch >bake 2>&1 & baker=$!
        await 'grep -q "up to date" bake'
        kiln-play game.kpack --size 160x120 --paused >log 2>errors & player=$!
        xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name A/Game)" key Up Up Return \
            Up Left Return Down Down Down Down Down Down Down Return
        await 'xdotool key j; grep -qs "jump.*J" config/kiln/*/settings.txt'
        await 'grep -q started log || { xdotool key period; false; }'
        xdotool key Escape
        await 'xdotool key j; grep -q jumped log'
        cp newer.lua game/a.lua
        await 'grep -q "newer.5" log'
        kill $player $baker; wait)sh");
    const CommandResult result = project.runOnDisplay("session");
    INFO(result.out << result.err << project.read("errors") << project.read("bake"));
    CHECK((result.out.empty() && result.exitCode == 0));
}

} // namespace kiln::test
