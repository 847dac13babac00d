#include <catch2/catch.hpp>

#include "tests/editors/driver.h"
#include "tools/attribedit/attribute_editor.h"

namespace kiln::test {
namespace {

struct Guards {
    Guards() {
        folder.write(
            "classes.xml",
            R"(<classes><class name="Guard"><field name="health" type="int" default="10 / 2" max="99"/>
            <field name="motto" type="string"/></class></classes>)");
        folder.write("level.xml", R"(<level><include file="classes.xml"/>
            <entity id="ann" class="Guard"><set field="health" value="10"/></entity>
            <entity id="bob" class="Guard"><set field="health" value="9"/><set field="motto" value="=1+1"/></entity>
            <entity id="cy" class="Guard"/></level>)");
    }

    std::string bakedListing() const {
        return folder.run("levelconv level.xml -q -o level.klevel && chunkdump level.klevel").out;
    }

    ScratchFolder folder;
};

} // namespace

TEST_CASE_METHOD(Guards, "a field is added, and another renamed with no value lost") {
    Driver driver(folder, attributeEditorKind(), "classes.xml");
    driver.click("Add a field");
    driver.type("speed");
    driver.press(kUiEnter);
    CHECK(driver.shows("speed"));
    driver.click("health: int");
    driver.enter("field name", "hitPoints");
    CHECK((driver.shows("use by ann") && driver.shows("use by bob") && !driver.shows("use by cy")));
    driver.click("Change it");
    driver.press('S', kUiControl);
    CHECK_THAT(folder.read("classes.xml"), Catch::Contains(R"(was="health")"));
    CHECK_THAT(bakedListing(), Catch::Matches(R"([^]*hitPoints\W+10\b[^]*hitPoints\W+9\b[^]*)"));
}

TEST_CASE_METHOD(Guards, "a narrower range lists only the entities beyond it, and can be called off") {
    Driver driver(folder, attributeEditorKind(), "classes.xml");
    driver.click("health: int");
    driver.enter("field max", "9");
    CHECK((driver.shows("use by ann") && !driver.shows("use by bob")));
    driver.click("Cancel");
    CHECK(!driver.shell.file()->isDirty());
}

TEST_CASE_METHOD(Guards, "the form edits an entity") {
    Driver driver(folder, attributeEditorKind(), "level.xml");
    driver.click("cy");
    driver.setField("motto", "a<b");
    CHECK_THAT(driver.bytes(), Catch::Contains(R"(<set field="motto" value="a&lt;b"/>)"));
}

TEST_CASE_METHOD(Guards, "an override starts from what its prefabs give") {
    folder.write("level.xml", R"(<level><include file="classes.xml"/>
        <prefab name="post"><entity id="guard" class="Guard"><set field="health" value="6"/></entity></prefab>
        <prefab name="fort"><entity id="gate" prefab="post">
            <override entity="guard"><set field="health" value="7"/></override></entity></prefab>
        <entity id="north" prefab="fort"><override entity="gate/guard"/></entity></level>)");
    Driver driver(folder, attributeEditorKind(), "level.xml");
    driver.click("north/gate/guard");
    driver.setField("health", "7");
    CHECK(driver.bytes() == folder.read("level.xml"));
    driver.enter("health", "6");
    CHECK_THAT(driver.bytes(), Catch::Matches(R"([^]*gate/guard">\s*<set field="health" value="6"/>[^]*)"));
}

TEST_CASE_METHOD(Guards, "the table sorts, copies, and pastes all or nothing") {
    Driver driver(folder, attributeEditorKind(), "level.xml");
    for (const char* control : {"Table", "column health", "cell 1 id"}) driver.click(control);
    driver.press('A', kUiControl);
    driver.press('C', kUiControl);
    CHECK_THAT(ImGui::GetClipboardText(),
               Catch::Matches("id\t[^]*\ncy\t[^]*\nbob\t.*\t'=1\\+1\t[^]*\nann\t[^]*"));
    CHECK_THAT(ImGui::GetClipboardText(), Catch::Contains("\ncy\t0 0 0\t5\t"));
    driver.press('V', kUiControl);
    CHECK(!driver.shell.file()->isDirty());

    ImGui::SetClipboardText("id\thealth\nann\t1\ncy\t100\n");
    driver.press('V', kUiControl);
    driver.click("OK");
    CHECK(!driver.shell.file()->isDirty());

    ImGui::SetClipboardText("id\thealth\nann\t1\ncy\t77\n");
    driver.press('V', kUiControl);
    CHECK_THAT(driver.bytes(), Catch::Contains(R"(value="1")") && Catch::Contains(R"(value="77")"));
    driver.press('Z', kUiControl);
    CHECK(driver.bytes() == folder.read("level.xml"));
}

} // namespace kiln::test
