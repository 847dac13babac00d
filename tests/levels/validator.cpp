#include "tests/levels/level_folder.h"

namespace kiln::test {

TEST_CASE("the validator reports every mistake in one run, each once and at its line") {
    LevelFolder folder;
    folder.describe(R"(<class name="Shape" abstract="true"/><class name="Guard">
      <field name="health" type="int" default="1" min="1" max="9"/><field name="boss" type="entity" class="Guard"/>
      </class>)");
    const auto guard = [](const char* id, const char* field, const char* value) {
        return fmt::format(
            R"(<entity id="{}" class="Guard" position="2 5 2"><set field="{}" value="{}"/></entity>)", id,
            field, value);
    };
    const std::pair<std::string, const char*> lines[] = {
        {fmt::format(R"(<terrain {} spacing="1"/>)",
                     folder.heights({33, 33}, [](uint32_t, uint32_t) { return 5; })),
         ""},
        {R"(<room name="all" min="0 0 0" max="32 20 32"/><navigation min="0 0 0" max="32 20 32"/>)", ""},
        {R"(<entity id="wall" class="Entity" position="16 5 16" scale="1 4 40"><set field="model" value="cube.obj"/></entity>)",
         ""},
        {R"(<entity id="mole" class="Guard" position="2 1 2" underground="true"/>)", ""},
        {guard("captain", "boss", "captian"), "there is no entity 'captian'; did you mean 'captain'?"},
        {guard("a", "boss", "wall"), "'wall' is of class Entity, and boss takes class Guard"},
        {guard("b", "boss", "beat"), "'beat' is a path; name an entity"},
        {guard("c", "path", "wall"), "'wall' is an entity; name a path"},
        {guard("d", "health", "10"), "out of range; use 1 to 9"},
        {guard("e", "health", "2.5"), "not a whole number"},
        {guard("f", "helth", "2"), "did you mean 'health'?"},
        {guard("g", "collision", "bx"), "did you mean 'box'?"},
        {guard("h", "model", "sphere.obj"), "sphere.obj"},
        {guard("captain", "health", "2"), "duplicate id 'captain', which line 5 has too"},
        {R"(<entity id="i" class="Gaurd"/>)", "did you mean 'Guard'?"},
        {R"(<entity id="j" class="Shape" ground="true"/>)", "class Shape is abstract"},
        {R"(<entity id="k" prefab="lop"/>)", "did you mean 'loop'?"},
        {R"(<prefab name="loop"><entity id="again" prefab="loop"/></prefab>)", "cycle, loop -> loop"},
        {R"(<prefab name="spare" class="Guard"><set field="health" value="0"/></prefab>)", "out of range"},
        {R"(<prefab name="kit"><entity id="part" class="Group"/></prefab>)", ""},
        {R"(<entity id="l" prefab="kit"><override entity="prat"/></entity>)", "did you mean 'part'?"},
        {R"(<entity id="m" class="Group" parent="m"/>)", "among its own parents"},
        {R"(<entity id="n" class="Guard" position="2 1 2"/>)", "'n' is 4.00 m under the ground"},
        {R"(<entity id="o" class="Guard" position="2 50 2"/>)", "outside every room"},
        {R"(<entity id="p" class="Group" position="1,5 0 0"/>)", "has a comma"},
        {R"(<entity id="q" class="Group" postion="1 0 0"/>)", "did you mean 'position'?"},
        {R"(<entity id="r" class="Group" position="-9 0 0" ground="true"/>)",
         "there is no terrain at x = -9"},
        {R"(<entity id="s" class="Group"><entity id="t" class="Group" parent="q"/></entity>)",
         "that it is inside"},
        {R"(<entity id="w" class="Group" moves="true"/>)", "a field goes inside it"},
        {R"(<path id="x" kind="patrol"><point position="4 5 4"/></path>)", "use one of 'pace'"},
        {R"(<room name="far" min="90 0 0" max="99 9 9" neighbours="al"/>)", "did you mean 'all'?"},
        {R"(<path id="beat" kind="pace"><point position="4 5 4"/><point position="12 5 28"/>)", ""},
        {R"(<point position="24 5 4"/>)",
         "point 3 of patrol 'beat', at 24.00 5.00 4.00, cannot be reached by 'person': no way"},
        {R"(<point position="24 15 4"/>)", "it is in the air"},
        {R"(<point position="60 5 4"/></path>)", "it is outside <navigation>"},
        {R"(<path id="u" kind="pace" walker="persn"><point position="4 5 4"/></path>)",
         "did you mean 'person'?"},
        {R"(<path id="v" kind="timed"><point time="1" position="0 0 0"/><point time="1" position="0 0 0"/></path>)",
         "make the times rise"}};
    std::string content;
    for (const auto& line : lines) content += line.first + "\n";
    folder.errorsOf(content);
    const CommandResult result = folder.run("levelconv level.xml -o out");
    CHECK(result.exitCode == 1);
    CHECK(!folder.has("out"));
    for (size_t line = 0; line < std::size(lines); ++line) {
        const std::string said = messagesAt(result.err, fmt::format("level.xml:{}: error", line + 1));
        INFO(lines[line].first << "\n" << said);
        CHECK_THAT(said, Contains(lines[line].second));
        CHECK(std::ranges::count(said, '\n') == int(*lines[line].second != 0));
    }
}

TEST_CASE("a mistake in an included file names that file, once however often it is used") {
    LevelFolder folder;
    folder.write("kit/lamps.xml", R"(<prefabs>
      <prefab name="lamp" class="Light"><set field="intensity" value="-1"/></prefab></prefabs>)");
    CHECK(
        folder.errorsOf(
            R"(<include file="kit\lamps.xml"/><entity id="a" prefab="lamp"/><entity id="b" prefab="lamp"/>)") ==
        "kit/lamps.xml:2: error: intensity=\"-1\" is out of range; use at least 0\n");
}

TEST_CASE("a missing include is the only error, though its classes are unknown") {
    const std::string errors = LevelFolder().errorsOf(
        R"(<include file="gone.xml"/><entity id="a" class="Guard"/><entity id="b" prefab="camp"/>)");
    CHECK_THAT(errors, Contains("gone.xml"));
    CHECK(std::ranges::count(errors, '\n') == 1);
}

} // namespace kiln::test
