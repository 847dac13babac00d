#include "runtime/player/dev_console.h"
#include "tests/ui/screen_rig.h"

namespace kiln::test {
namespace {

constexpr const char* kFormUi = R"(
    <screen name="form" starts-open="true"><column width="600">
      <button id="locked" text="Locked" enabled="key"/>
      <button id="go" text="Go" do="send pressed"/>
      <toggle text="Hard" value="hard"/>
      <slider text="Size" value="size" min="1" max="9" step="2" shows="{value}"/>
      <choice text="Side" value="side"><option text="Red"/><option text="Blue"/></choice>
      <field text="Name" value="name" length="4"/>
    </column></screen>)";
constexpr const char* kTellingLua = "function onUi(_, e) print(e.id, e.value, e.pressed, e.seat, e.row) end";

} // namespace

TEST_CASE("keys work every control, and the game hears of it only in its next step") {
    ScreenRig rig(kFormUi, kTellingLua);
    CHECK_THAT(rig.shown(), Contains("Locked\n> Go\n"));
    const uint64_t before = rig.game->stateHash();
    for (const int key : {kDeviceDown, kDeviceDown, kDeviceRight, kDeviceRight})
        rig.screens.handle({DeviceEvent::Kind::Key, key, true});
    CHECK((rig.game->stateHash() == before && rig.shown().find("> Size 5") != std::string::npos));
    rig.frame();
    CHECK(rig.printed() == "size\t5\tfalse\t1\tnil\n");
    rig.press({kDeviceUp, ' ', 'W', kDeviceEnter});
    CHECK(rig.printed() == "hard\ttrue\tfalse\t1\tnil\ngo\tnil\ttrue\t1\tnil\n");
    CHECK(rig.mail("pressed") == 1);
    rig.screens.handle({DeviceEvent::Kind::Key, 'W', true});
    rig.screens.handle({DeviceEvent::Kind::Key, 'W', true, {0, 0}, true});
    rig.screens.handle({DeviceEvent::Kind::Letter, 'w'});
    rig.type(U"Zoë\n{x}");
    rig.press({kDeviceLeft, kDeviceBackspace, kDeviceEnter, kDeviceUp, kDeviceLeft, kDeviceEscape});
    CHECK_THAT(
        rig.printed(),
        Catch::EndsWith("name\tZo{\ttrue\t1\tnil\nside\t2\tfalse\t1\tnil\nback\tnil\tfalse\t1\tnil\n"));
    CHECK_THAT(rig.shown(), Contains("> Side Blue\nName Zo{\n"));
}

TEST_CASE("a chat line waits for Enter, even while the focus is elsewhere, and then is gone") {
    ScreenRig rig(
        R"(<screen name="chat" starts-open="true"><column><field value="say" clears="true"/><field value="other"/></column></screen>)",
        kTellingLua);
    rig.type(U"hi");
    rig.press({kDeviceTab, kDeviceTab});
    CHECK(rig.printed().empty());
    rig.press({kDeviceEnter, kDeviceTab, kDeviceTab, kDeviceEnter});
    CHECK(rig.printed() == "say\thi\ttrue\t1\tnil\nsay\t\ttrue\t1\tnil\n");
}

TEST_CASE("the mouse presses, drags and scrolls, and a long list follows its focus") {
    ScreenRig rig(
        std::string(kFormUi) + R"(<screen name="many" closes="true"><list of="rows" width="300" height="200">
                    <button id="pick" text="{item}"/></list></screen>)",
        std::string(kTellingLua) + R"( function onMail() local rows = {}
                    for n = 1, 40 do rows[n] = "row" .. n end ui.set("rows", rows) ui.open("many") end)");
    rig.click(rig.where("locked").centre());
    rig.screens.handle({DeviceEvent::Kind::Button, 0, true, rig.where("size").centre()});
    rig.frame();
    rig.screens.handle({DeviceEvent::Kind::Pointer, 0, false, {479, 359}});
    rig.screens.handle({DeviceEvent::Kind::Button, 0, false, rig.where("go").centre()});
    rig.frame();
    CHECK(rig.printed() == "size\t5\tfalse\t1\tnil\nsize\t9\tfalse\t1\tnil\n");
    rig.click(rig.where("go").centre());
    CHECK((rig.printed().starts_with("go\t") && rig.shown().starts_with("> row1\n")));
    rig.click(rig.where("row9").centre());
    CHECK(rig.printed().empty());
    rig.screens.handle({DeviceEvent::Kind::Pointer, 0, false, {50, 50}});
    rig.screens.handle({DeviceEvent::Kind::Wheel, 0, false, {0, -5}});
    rig.frame();
    rig.click(rig.where("row9").centre());
    CHECK(rig.printed() == "pick\tnil\ttrue\t1\t9\n");
    for (int row = 9; row < 40; ++row) rig.press({kDeviceDown});
    CHECK(rig.where("row40").high.y == Approx(100).margin(1));
    rig.press({kDeviceEscape});
    CHECK_THAT(rig.shown(), Contains("> Go") && !Contains("row"));
}

TEST_CASE("a seat's menu obeys that seat's pad, spells a name, and keeps its presses from the game") {
    ScreenRig rig(R"(<screen name="name"><field value="name" length="3" do="close"/></screen>)",
                  R"(function onStart() ui.open("name", {seat = 2}) end
                     function onUi(_, e) if e.pressed then print(e.seat, ui.get("name", 2), ui.get("name")) end end)",
                  2);
    for (const uint32_t pad : {0, 1}) rig.holdOnPad(pad, "Pad-A", false);
    const uint32_t second = rig.controls.pads().seatOf(0) == 1 ? 0 : 1;
    rig.holdOnPad(1 - second, "Pad-A", true);
    CHECK(rig.taken[0].isDown(kJump));
    rig.pressOnPad(
        second, {"Pad-A", "Dpad-Down", "Dpad-Down", "Dpad-Right", "Dpad-Right", "Dpad-Right", "Dpad-Left"});
    rig.holdOnPad(second, "Pad-A", true);
    rig.frame();
    CHECK(rig.printed() == "2\tBA\tnil\n");
    CHECK((!rig.screens.interface.hasMenu(2) && !rig.taken[1].isDown(kJump)));
    for (const bool down : {false, true}) rig.holdOnPad(second, "Pad-A", down);
    CHECK(rig.taken[1].isDown(kJump));
}

TEST_CASE("the ready-made screens change settings and bindings, prompts follow, and the game's state stays") {
    ScreenRig rig(
        R"(<strings language="de" label="Deutsch"><string name="kiln.options" text="Optionen"/></strings>)");
    rig.screens.options.showDisplay(std::array{glm::ivec2(800, 450), glm::ivec2(1280, 720)}, {{800, 450}});
    rig.screens.showMessage(TextPlace::Bottom, "{move}, then {jump} {not a name} {{", 0);
    const uint64_t before = rig.game->stateHash();
    rig.screens.togglePause();
    CHECK(rig.screens.interface.pausesGame());
    rig.press({kDeviceDown, kDeviceDown, kDeviceEnter, kDeviceRight, kDeviceDown});
    CHECK(rig.screens.options.wantedDisplay == DisplayChoice{{1280, 720}});
    rig.press({kDeviceEnter, kDeviceDown, kDeviceRight, kDeviceDown, kDeviceRight, kDeviceDown, kDeviceLeft,
               kDeviceLeft});
    CHECK((rig.screens.options.wantedDisplay->isFullScreen &&
           rig.screens.options.wantedQuality == Quality::Medium));
    CHECK(rig.settings.number("window.width", 0) == 1280);
    CHECK((rig.mixer.volume(hashName("master")) == 0.9F && rig.settings.number("volume.master", 0) == 0.9));
    CHECK_THAT(rig.shown(), Contains("W A S D, then Space {not a name} {\n") && Contains("Optionen") &&
                                Contains("> All sound 90%") && !Contains("Paused"));
    rig.press({kDeviceDown, kDeviceEnter, kDeviceDown, kDeviceDown, kDeviceDown, kDeviceDown, kDeviceDown,
               kDeviceDown, kDeviceDown, kDeviceEnter});
    CHECK_THAT(rig.shown(), Contains("Press the new control for\nJump"));
    rig.press({kDeviceEnter});
    CHECK_THAT(rig.shown(),
               Contains("then Enter") && Contains("Jump\n> Enter\nPad-A") && !Contains("Press the"));
    rig.press({kDeviceEnter, kDeviceEscape, kDeviceRight});
    rig.pressOnPad(0, {"Pad-A", "Pad-B"});
    CHECK_THAT(rig.shown(), Contains("Jump\nEnter\n> Pad-B"));
    rig.press({kDeviceEscape, kDeviceEscape, kDeviceEscape});
    CHECK((!rig.screens.interface.pausesGame() && rig.game->stateHash() == before));
}

TEST_CASE("a prompt names both ends of an axis, and the arrow keys as one") {
    ScreenRig rig;
    rig.write("input.xml", R"(<input><action name="dodge" kind="vector" bind="Arrows"/></input>)");
    rig.start(R"(<settings><set field="input" value="input.xml"/></settings>)");
    Controls controls(rig.game->names.input());
    rig.screens.show(*rig.game, controls, rig.rumble, false);
    rig.screens.showMessage(TextPlace::Bottom, "{rise}, {dodge}", 0);
    rig.frame();
    CHECK_THAT(rig.shown(), Contains("Space / C, Arrows"));
}

TEST_CASE("the controls screen leaves out unused built-in actions, and a string can name one direction") {
    ScreenRig rig;
    rig.write("input.xml", R"(<input><action name="move" bind="none"/><action name="wave" label="Wave"/>
        <action name="turn" label="Turn" kind="axis" positive="D" negative="A"/></input>)");
    rig.write("ui.xml", R"(<ui><strings language="en">
        <string name="action.turn.positive" text="To starboard"/></strings></ui>)");
    rig.start(
        R"(<settings><set field="ui" value="ui.xml"/><set field="input" value="input.xml"/></settings>)");
    Controls controls(rig.game->names.input());
    rig.screens.show(*rig.game, controls, rig.rumble, false);
    rig.screens.interface.open("controls");
    rig.draw();
    CHECK_THAT(rig.shown(), !Contains("Move") && Contains("Jump\n") && Contains("Wave\n") &&
                                Contains("To starboard\nD\n") && Contains("Turn –\nA\n"));
}

TEST_CASE(
    "values come from scripts, fields and mailboxes, players' text stays text, and a save brings all back") {
    ScreenRig rig;
    rig.open(
        R"(<strings language="en"><string name="hi" text="Hi {name}"/><string name="loop" text="{@loop}{@loop}{@loop}{@loop}"/></strings>
                <screen name="hud" layer="hud"><column>
                  <text text="{@hi} {coins} {speed:1} {share:%} {clock:time} {line:text}{@loop}"/>
                  <row of="teams"><text text="{row}:{name}" if="score above 1 and name != Bob"/><row of="kit"><text text="{name}'s {item}"/></row></row>
                </column></screen>)",
        R"(function onStart() ui.open("hud") mail.send("coins", 3)
                  for name, value in pairs{name = "{jump}", share = 0.256, clock = 65.9, line = "{jump}!"} do ui.set(name, value) end
                  ui.set("teams", {{name = "x"}, {}, {}, {kit = {"old"}}})
                  ui.set("teams", {{name = "Ann", score = 2, kit = {"bow"}}, {name = "Bob", score = 5}}) end)",
        floorXml() + entityXml("hero", "Character", {0, 0, 0}, "seat=1"));
    const std::string expected = "Hi {jump} 3 5.0 26% 1:05 Space!\n1:Ann\nAnn's bow\n";
    CHECK(rig.shown() == expected);
    CHECK(!rig.game->screens.values.find("teams.4.kit.1").exists());
    const uint64_t hash = rig.game->stateHash();
    rig.saveAndLoad();
    CHECK(rig.game->stateHash() == hash);
    rig.show();
    CHECK(rig.shown() == expected);
}

TEST_CASE("a step refuses or limits a signal that no player could have made") {
    ScreenRig rig(std::string(kFormUi) + R"(<screen name="theirs"><button id="secret"/></screen>)",
                  std::string(kTellingLua) + " function onStart() ui.open('theirs', {seat = 2}) end");
    const UiView& ui = rig.game->screens.ui();
    const auto widget = [&](std::string_view id) {
        return uint32_t(
            std::ranges::find(ui.widgets, id, [&](const UiWidget& each) { return ui.text(each.id); }) -
            ui.widgets.begin());
    };
    using Kind = SeatSignal::Kind;
    const SeatSignal signals[] = {{Kind::Press, 1, widget("secret")},
                                  {Kind::Press, 1, 1'000'000},
                                  {Kind::Press, 99, widget("go")},
                                  {Kind::Back, 1, widget("go")},
                                  {Kind::Change, 1, widget("size"), 0, kNone, std::nan("")},
                                  {Kind::Change, 1, widget("name"), 0, kNone, 0, std::string_view("longer")},
                                  {Kind::Change, 1, widget("name"), 0, kNone, 0, std::string_view("a\x1b")},
                                  {Kind::Change, 1, widget("size"), 0, kNone, 1e30},
                                  {Kind::Change, 1, widget("side"), 0, kNone, -7},
                                  {Kind::Press, 2, widget("secret")}};
    rig.game->step({}, signals);
    CHECK(rig.printed() == "size\t9\tfalse\t1\tnil\nside\t1\tfalse\t1\tnil\nsecret\tnil\ttrue\t2\tnil\n");
}

TEST_CASE("a script's wrong use of screens or the profile is an error that says what to do") {
    const auto [lua, message] =
        GENERATE(table<std::string, std::string>({{"ui.open('nope')", "there is no screen 'nope'"},
                                                  {"ui.set('a', {print})", "cannot show 'a.1'"},
                                                  {"local t = {} t.t = t ui.set('a', t)", "too deep"},
                                                  {"ui.set('settings.a', 1)", "the player's"},
                                                  {"ui.set('a', 1, self)", "is no player"},
                                                  {"profile.set('a', {self})", "cannot be kept"},
                                                  {"console.addCommand('a b')", "one word"}}));
    TestGame test;
    test.expectsProblems = true;
    CHECK_THAT(test.runLua(lua), Contains("self.lua:1: error") && Contains(message));
}

TEST_CASE("the console completes, recalls, sets variables and folds repeated lines") {
    DevConsole console;
    double speed = 1;
    console.add(DevConsole::variable(
        "speed", "", [&] { return speed; }, [&](double number) { return speed = number, Status(); }));
    console.add({"spawn", "", [](std::string_view what) { return std::string(what); },
                 [] {
                     return std::vector<std::string>{"orc", "owl"};
                 }});
    const auto type = [&](std::string_view letters, std::initializer_list<MenuKey> keys) {
        for (const char letter : letters) console.type(char32_t(letter));
        for (const MenuKey key : keys) console.press(key);
        return std::string(console.editor.text());
    };
    CHECK(type("s", {MenuKey::Next}) == "sp");
    CHECK(type("a", {MenuKey::Next, MenuKey::Next}) == "spawn o");
    type("w", {MenuKey::Next, MenuKey::Accept});
    CHECK(console.log.back(0).text.view() == "owl");
    type("speed 0.5", {MenuKey::Accept});
    CHECK((speed == 0.5 && *console.run("speed") == "speed is 0.5" && !console.run("speed 1,5") &&
           !console.run("sped")));
    CHECK(type("dra", {MenuKey::Up, MenuKey::Up, MenuKey::Up}) == "spawn owl");
    CHECK(type("", {MenuKey::Down, MenuKey::Down}) == "dra");
    for (int count = 0; count < 3000; ++count)
        console.log.add(GameLog::Kind::Print, fmt::format("line {}", count / 2));
    CHECK((console.log.size() == 1000 && console.log.back(999).text.view() == "line 500" &&
           console.log.back(0).repeats == 2));
}

} // namespace kiln::test
