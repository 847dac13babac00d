#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

constexpr const char* kEveryType = R"xml(
  <constant name="walk" value="1.5"/><constant name="run" value="walk * (2 + 1)"/>
  <flags name="Senses"><value name="sight"/><value name="hearing"/><value name="smell"/></flags>
  <struct name="Loot"><field name="count" type="int" default="1"/><field name="icon" type="string"/></struct>
  <group name="Health"><field name="health" type="int" default="10 * 10" min="1" max="500"/></group>
  <class name="Creature" abstract="true"><use group="Health"/></class>
  <class name="Guard" base="Creature">
    <field name="awake" type="bool"/>
    <field name="topSpeed" type="float" default="run" min="0" max="run * 2" unit="m/s" widget="slider"
           label="Pace" help="At a run." group="Moving" show-if="awake and mood != calm"/>
    <field name="greeting" type="string" default="Halt"/>
    <field name="mood" type="enum" default="calm"><value name="calm"/><value name="angry"/></field>
    <field name="senses" type="Senses" default="sight"/>
    <field name="paint" type="colour" default="#ff0000"/>
    <field name="eye" type="vector" default="0 (walk + 0.25) 0"/>
    <field name="cone" type="angle" default="180 / 2"/>
    <field name="alert" type="curve" default="0 1; 10 0"/>
    <field name="pause" type="range" default="1 2"/>
    <field name="shine" type="gradient" default="0 #000000; 1 #ffffff"/>
    <field name="purse" type="Loot"><set field="count" value="7"/></field>
    <field name="drops" type="list" of="Loot"/>
    <field name="friends" type="list" of="entity" class="Guard"/>
    <field name="notes" type="asset" kind="data"/>
    <field name="onAlarm" type="mailbox"/>
    <field name="retreat" type="path"/>
    <set field="health" value="80"/>
  </class>)xml";

} // namespace

TEST_CASE("defaults come from constants, groups, bases and arithmetic") {
    LevelFolder folder;
    folder.describe(kEveryType);
    const BakedLevel level(folder.bake(R"(<entity id="a" class="Guard"/>)"));
    CHECK(level.get<int>("a", "health") == 80);
    CHECK(level.get<float>("a", "topSpeed") == 4.5F);
    CHECK(level.text(level.get<Range>("a", "greeting")) == "Halt");
    CHECK(level.get<uint32_t>("a", "mood") == enumNumber("calm"));
    CHECK(level.get<glm::vec4>("a", "paint") == glm::vec4(1, 0, 0, 1));
    CHECK(level.get<glm::vec3>("a", "eye") == glm::vec3(0, 1.75F, 0));
    CHECK(level.get<float>("a", "cone") == Approx(glm::half_pi<float>()));
    CHECK(level.evaluateCurve(level.get<Range>("a", "alert"), 2.5F) == 0.75F);
    CHECK(level.get<glm::vec2>("a", "pause") == glm::vec2(1, 2));
    CHECK(level.get<glm::ivec3>("a", "purse").x == 7);
    CHECK(level.get<uint32_t>("a", "notes") == kNone);
    CHECK(level.isA(level.entity("a").type, findByName(level.types, "Creature")));

    const Field& speed = *level.findField(level.entity("a").type, "topSpeed");
    CHECK(fmt::format("{}|{}|{}|{}|{}|{}|{}|{}", level.text(speed.label), level.text(speed.help),
                      level.text(speed.unit), level.text(speed.widget), level.text(speed.group),
                      level.text(speed.showIf), speed.least,
                      speed.most) == "Pace|At a run.|m/s|slider|Moving|awake and mood != calm|0|9");
}

TEST_CASE("a level sets a value of every type") {
    LevelFolder folder;
    folder.describe(kEveryType);
    folder.write("notes.txt", "keep out");
    const BakedLevel level(folder.bake(R"(<entity id="b" class="Guard"/>
      <path id="home" kind="pace" walker="None"><point position="1 2 3"/></path>
      <entity id="a" class="guard">
        <set field="Awake" value="YES"/><set field="greeting" value="Grüß &amp; go"/>
        <set field="mood" value="Angry"/><set field="senses" value="smell | hearing"/>
        <set field="paint" value="0.5 0.5 0.5 0.25"/><set field="purse.count" value="-3"/>
        <set field="shine" value="0.5 #00ff00"/>
        <set field="drops"><item/><item><set field="count" value="4"/></item></set>
        <set field="friends"><item value="b"/><item value="a"/></set>
        <set field="notes" value="notes.txt"/><set field="onAlarm" value="bell"/>
        <set field="retreat" value="home"/>
      </entity>)"));
    CHECK(folder.messages.empty());
    CHECK(level.get<uint32_t>("a", "awake") == 1);
    CHECK(level.text(level.get<Range>("a", "greeting")) == "Grüß & go");
    CHECK(level.get<uint32_t>("a", "mood") == enumNumber("angry"));
    CHECK(level.get<uint32_t>("a", "senses") == 0b101);
    CHECK(level.get<glm::vec4>("a", "paint").r == Approx(0.214).margin(1e-3));
    CHECK(level.get<glm::vec4>("a", "paint").a == 0.25F);
    CHECK(level.get<glm::ivec3>("a", "purse").x == -3);
    CHECK(level.load<GradientKey>(level.get<Range>("a", "shine").first).color == glm::vec4(0, 1, 0, 1));
    const auto drops = level.get<Range>("a", "drops");
    REQUIRE(drops.count == 2);
    CHECK(level.load<int>(drops.first) == 1);
    CHECK(level.load<int>(drops.first + 3) == 4);
    CHECK(level.load<glm::uvec2>(level.get<Range>("a", "friends").first) ==
          glm::uvec2(level.findEntity("b"), level.findEntity("a")));
    CHECK(level.text(level.assets[level.get<uint32_t>("a", "notes")].name) == "notes.txt");
    CHECK(level.text(level.mailboxes[level.get<uint32_t>("a", "onAlarm")].name) == "bell");
    CHECK(level.get<uint32_t>("a", "retreat") == 0);
}

TEST_CASE("reordering a description changes no byte of the table, header, annotations or level") {
    std::vector<std::string> fields{R"(<field name="b" type="string" default="bee"/>)",
                                    R"(<use group="G"/>)",
                                    R"(<field name="a" type="E" default="x"/>)",
                                    R"(<field name="f" type="F"/>)",
                                    R"(<set field="clip" value="idle"/>)",
                                    R"(<set field="g" value="gee"/>)"};
    std::vector<std::string> values{R"(<value name="x"/>)", R"(<value name="y"/>)", R"(<value name="z"/>)"};
    std::vector<std::string> parts{R"(<set field="p" value="pea"/>)", R"(<set field="q" value="queue"/>)"};
    std::array<std::string, 2> outputs;
    for (std::string& output : outputs) {
        std::vector<std::string> types{
            fmt::format(R"(<class name="C">{}</class>)", fmt::join(fields, "")),
            fmt::format(R"(<enum name="E">{0}</enum><flags name="F">{0}</flags>)", fmt::join(values, "")),
            fmt::format(R"(<class name="D"><field name="s" type="S">{}</field></class>)",
                        fmt::join(parts, "")),
            R"(<struct name="S"><field name="p" type="string"/><field name="q" type="string"/></struct>)",
            R"(<group name="G"><field name="g" type="string"/></group>)"};
        if (&output != outputs.data()) std::ranges::reverse(types);
        LevelFolder folder;
        folder.describe(fmt::to_string(fmt::join(types, "\n")));
        REQUIRE(folder.run("attribconv classes.xml -o t --header h --lua l").err.empty());
        output = folder.read("t") + folder.read("h") + folder.read("l");
        output += asText(folder.bake(R"(<entity id="e" class="C"><set field="f" value="x"/></entity>)"));
        for (auto* list : {&fields, &values, &parts}) std::ranges::reverse(*list);
    }
    CHECK(bool(outputs[0] == outputs[1]));
}

TEST_CASE("generated code compiles and runs, whatever the labels and names") {
    LevelFolder folder;
    folder.describe(kEveryType + std::string(R"xml(
      <constant name="new" value="1e30"/>
      <enum name="union"><value name="default" label="*/ ]] \"/><value name="NULL"/><value name="end"/></enum>
      <struct name="Nothing"/><class name="Bare" base="none"/>
      <class name="Built" base="Bare"><field name="size" type="int"/></class>
      <class name="class" base="Guard" label="a&#10;#error no&#13;error('no')" help="&#x202e;ends in ??/">
        <field name="int" type="int" default="3" help="a backslash \ " unit="&quot;\"/>
        <field name="Loot" type="Loot" label="--[[ @field"/><field name="errno" type="union" default="NULL"/>
        <field name="std" type="list" of="bool"/><field name="void" type="Nothing"/>
        <field name="function" type="bool" default="true" label="{} %s /*"/>
      </class>)xml"));
    folder.write("level", asText(folder.bake(R"(<entity id="e" class="class"><set field="int" value="42"/>
      <set field="senses" value="smell"/><set field="drops"><item><set field="icon" value="gem"/></item></set>
      </entity><entity id="lamp" class="Light"/><settings><set field="fogDistance" value="9"/></settings>)")));
    folder.write("game.cpp", R"(#include <cerrno>
      #include <cstdio>
      #include "game.h"
      #include "formats/level_view.h"
      alignas(16) std::byte file[1 << 20];
      int main() {
          const auto level = *kiln::LevelView::open(*kiln::ChunkFile::open({file, fread(file, 1, sizeof file, stdin)}));
          const kiln::Entity& entity = level.entities[level.findEntity("e")];
          const auto& own = *level.attributes<game::class_>(entity);
          const auto& guard = *level.attributes<game::Guard>(entity);
          const game::Loot& loot = level.items(guard.drops)[0];
          printf("%d %d %d %g %d%d %.3s %d %g", own.int_, own.function, own.errno_ == game::union_::NULL_,
                 guard.topSpeed, guard.senses & game::Senses::smell, guard.senses & game::Senses::sight,
                 level.strings.data() + loot.icon.first, level.attributes<game::Light>(entity) == nullptr,
                 level.settings<game::LevelSettings>()->fogDistance);
      })");
    const CommandResult game =
        folder.run("attribconv classes.xml -q -o table --header game.h --lua game.lua && " KILN_COMPILER
                   " -std=gnu++20 -Wall -Wextra -Werror -I '" KILN_SOURCE_DIR
                   "' game.cpp " KILN_GAME_LIBRARIES " -o game && ./game < level");
    CHECK(game.err.empty());
    CHECK(game.out == "42 1 1 4.5 10 gem 1 9");
    INFO(game.err);
    CHECK(folder.run("lua5.4 game.lua && ! grep -v -e '^--' -e '^$' game.lua").exitCode == 0);
    CHECK_THAT(folder.read("game.lua"), Contains("---@class Guard: Creature\n") &&
                                            Contains("---@field public friends Guard[] #") &&
                                            Contains("topSpeed number # Pace (0 to 9 m/s): At a run.\n"));
}

TEST_CASE("every mistake in a description is reported in one run, at its line") {
    const std::pair<const char*, const char*> mistakes[] = {
        {R"(<class name="A" base="Entty"/>)", "did you mean 'Entity'?"},
        {R"(<class name="B" base="B"/>)", "B -> B goes round in a circle"},
        {R"(<class name="C"><field name="x" type="flaot"/></class>)", "did you mean 'float'?"},
        {R"(<class name="D"><field name="x" type="int" default="9" max="5"/></class>)", "use at most 5"},
        {R"(<class name="E"><field name="x" type="float" default="1,5"/></class>)", "has a comma"},
        {R"(<class name="F"><field name="x" type="float" default="1 / 0"/></class>)", "divides by zero"},
        {R"(<class name="G"><field name="model" type="int"/></class>)",
         "already stands for the field 'model'"},
        {R"(<class name="H"><field name="x" type="bool" show-if="modle"/></class>)", "did you mean 'model'?"},
        {R"(<class name="I"><field name="x" type="int" widget="slider"/></class>)", "needs both ends"},
        {R"(<class name="J"><field name="x" type="Light"/></class>)", R"(type="entity" class="Light")"},
        {R"(<class name="K"><field name="x" type="Collision"/></class>)", "has no default"},
        {R"(<class name="L"><field name="x" type="asset" kind="modle"/></class>)", "did you mean 'model'?"},
        {R"(<class name="M"><field name="x" type="list" of="list"/></class>)", "describe a <struct>"},
        {R"(<class name="N"><field name="x" type="struct"/></class>)", "has no of"},
        {R"(<class name="my class"/>)", "cannot be a name in code"},
        {R"(<constant name="k" value="k + 1"/>)", "depends on itself"},
        {R"(<struct name="S"><field name="s" type="S"/></struct>)", "goes round in a circle"}};
    LevelFolder folder;
    std::string content;
    for (const auto& mistake : mistakes) content += fmt::format("{}\n", mistake.first);
    folder.describe(content);
    const CommandResult result = folder.run("attribconv classes.xml -o table --header game.h");
    CHECK(result.exitCode == 1);
    CHECK(!(folder.has("table") || folder.has("game.h")));
    for (size_t line = 0; line < std::size(mistakes); ++line)
        CHECK_THAT(messagesAt(result.err, fmt::format("classes.xml:{}", line + 1)),
                   Contains(mistakes[line].second));
}

} // namespace kiln::test
