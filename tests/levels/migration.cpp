#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

constexpr const char* kRenamedClasses = R"(
  <flags name="Senses"><value name="sight" was="eyes"/><value name="hearing"/></flags>
  <struct name="Gun"><field name="reach" was="range" type="float"/></struct>
  <class name="Sentry" was="Guard">
    <field name="health" was="hp, life" type="int" max="100"/>
    <field name="mood" type="enum" default="calm"><value name="calm"/><value name="wary" was="alert"/></field>
    <field name="senses" type="Senses"/><field name="weapon" was="gun" type="Gun"/>
    <removed field="luck"/>
  </class>)";

std::string levelWith(bool isOld) {
    return fmt::format(
        "<?xml version='1.0'?>\r\n<!-- é <set field=\"hp\"/> -->\r\n<level><include "
        "file='classes.xml'/>\r\n\r\n"
        "\t<entity  id='a>b' class = '{}'>\r\n<set field=\"{}\" value='7'/><set value='{}' field='mood'/>\r\n"
        "<set field='senses' value='hearing | {}'/><set field='{}' value='2.50'/><set field='luck' "
        "value='3'/>"
        "</entity>\r\n<?editor hp?><studio note='Guard'><![CDATA[<set field='hp'>]]></studio></level>",
        isOld ? "Guard" : "Sentry", isOld ? "hp" : "health", isOld ? "alert" : "wary",
        isOld ? "eyes" : "sight", isOld ? "gun.range" : "weapon.reach");
}

} // namespace

TEST_CASE("a renamed field, class or value keeps its values") {
    LevelFolder folder;
    folder.describe(kRenamedClasses);
    const ByteVector current = folder.bake(R"(<entity id="a" class="Sentry"><set field="health" value="7"/>
      <set field="mood" value="wary"/><set field="senses" value="sight"/><set field="weapon.reach" value="2"/></entity>)");
    const BakedLevel old(folder.bake(R"(<entity id="a" class="Guard"><set field="life" value="7"/>
      <set field="mood" value="alert"/><set field="senses" value="eyes"/><set field="gun.range" value="2"/></entity>)"));
    CHECK(old.get<int>("a", "health") == 7);
    CHECK(old.get<uint32_t>("a", "mood") == enumNumber("wary"));
    CHECK(bool(old.bytes == current));
    CHECK_THAT(folder.messages, Contains("level.xml:1: note: read 'life' as 'health'"));
}

TEST_CASE("migrating changes the old names and no other byte") {
    const WideEncoding encoding = GENERATE(WideEncoding{}, WideEncoding{2, false}, WideEncoding{2, true});
    const auto encoded = [&](bool isOld) {
        return encoding.unitSize == 1 ? levelWith(isOld) : encodeWide("\ufeff" + levelWith(isOld), encoding);
    };
    LevelFolder folder;
    folder.describe(kRenamedClasses);
    folder.write("one.XML", encoded(true));
    const CommandResult shown = folder.run("attribconv --migrate --dry-run one.XML");
    CHECK_THAT(shown.out, Contains(R"(one.XML:5: class="Guard" becomes class="Sentry")") &&
                              Contains("5 old names in 1 file found; nothing was written"));
    CHECK(folder.read("one.XML") == encoded(true));

    const CommandResult done = folder.run("attribconv --migrate .");
    CHECK(done.exitCode == 0);
    CHECK_THAT(done.err, Contains("one.XML:7: warning: dropped the value of 'luck'"));
    CHECK(folder.read("one.XML") == encoded(false));
    CHECK_THAT(folder.run("attribconv --migrate .").out, Contains("0 old names"));
}

TEST_CASE("migrating reaches overrides and unused prefabs, and keeps Windows-1252") {
    LevelFolder folder;
    folder.describe(kRenamedClasses);
    const auto prefabs = [](std::string_view type, std::string_view field) {
        return fmt::format(R"(<prefabs><include file="classes.xml"/><!-- caf{2} -->
          <prefab name="post"><entity id="g" class="{0}"/></prefab>
          <prefab name="spare" base="post"><override entity="g"><set field="{1}" value="1"/></override></prefab>
          </prefabs>)",
                           type, field, '\xe9');
    };
    folder.write("prefabs.xml", prefabs("Guard", "hp"));
    folder.write("level.xml",
                 R"(<level><include file="prefabs.xml"/><entity id="p" prefab="post"/></level>)");
    REQUIRE(folder.run("attribconv --migrate level.xml").exitCode == 0);
    CHECK(folder.read("prefabs.xml") == prefabs("Sentry", "health"));
}

TEST_CASE("values that no longer fit are reported at their line and stay in the source") {
    LevelFolder folder;
    folder.describe(kRenamedClasses);
    const std::string errors = folder.errorsOf(R"(<entity id="a" class="Sentry">
      <set field="hp" value="250"/>
      <set field="mood" value="asleep"/>
      <set field="armour" value="2"/>
      <set field="luck" value="3"/></entity>)");
    CHECK_THAT(messagesAt(errors, "level.xml:2"),
               Contains(R"(error: health="250" is out of range; use at most 100)"));
    CHECK_THAT(messagesAt(errors, "level.xml:3"), Contains("error: mood=\"asleep\""));
    CHECK_THAT(messagesAt(errors, "level.xml:4"), Contains("error: Sentry has no field 'armour'"));
    CHECK_THAT(messagesAt(errors, "level.xml:5"), Contains("warning: dropped the value of 'luck'"));

    std::string expected = folder.read("level.xml");
    CHECK(folder.run("attribconv --migrate --strict level.xml").exitCode == 1);
    CHECK(folder.read("level.xml") == expected);
    CHECK(folder.run("attribconv --migrate level.xml").exitCode == 0);
    CHECK(folder.read("level.xml") == expected.replace(expected.find("hp"), 2, "health"));
}

TEST_CASE("nothing is migrated by a broken description") {
    LevelFolder folder;
    folder.describe(kRenamedClasses + std::string(R"(<class name="Guard"/>)"));
    folder.write("level.xml", levelWith(true));
    CHECK(folder.run("attribconv --migrate level.xml").exitCode == 1);
    CHECK(folder.read("level.xml") == levelWith(true));
}

} // namespace kiln::test
