#include <catch2/catch.hpp>

#include "tests/editors/driver.h"
#include "tools/particleedit/particle_editor.h"

namespace kiln::test {
namespace {

constexpr std::string_view kEffect = R"(<effect><emitter name="a"/></effect>)";

/// An editor with one unsaved change.
struct Edited {
    Edited() : path(folder.write("work/e.xml", kEffect)), driver(folder, particleEditorKind(), "work/e.xml") {
        driver.press('D', kUiControl);
        edited = driver.bytes();
        REQUIRE(edited != kEffect);
    }

    ScratchFolder folder;
    std::string path;
    Driver driver;
    std::string edited;
};

} // namespace

TEST_CASE_METHOD(Edited, "quitting asks about unsaved changes") {
    driver.press('Q', kUiControl);
    driver.click("Cancel");
    CHECK(!driver.shell.hasQuit());
    CHECK(folder.read("work/e.xml") == kEffect);
    driver.press('Q', kUiControl);
    driver.click("Save");
    CHECK(driver.shell.hasQuit());
    CHECK(folder.read("work/e.xml") == edited);
}

TEST_CASE_METHOD(Edited,
                 "a change on disk is noticed, is not overwritten unasked, and its reload can be undone") {
    const std::string theirs = R"(<effect><emitter name="theirs"/></effect>)";
    folder.write("work/e.xml", theirs);
    driver.press('S', kUiControl);
    driver.click("Cancel");
    CHECK(folder.read("work/e.xml") == theirs);
    driver.click("Reload");
    CHECK(driver.bytes() == theirs);
    driver.press('Z', kUiControl);
    CHECK(driver.bytes() == edited);
}

TEST_CASE_METHOD(Edited, "a failed save keeps the old file and the edits") {
    folder.run("mv work away && touch work");
    driver.press('Q', kUiControl);
    for (const char* answer : {"Save", "Replace", "OK"}) driver.click(answer);
    CHECK(!driver.shell.hasQuit());
    CHECK(folder.read("away/e.xml") == kEffect);
    CHECK(driver.bytes() == edited);
    CHECK(driver.shell.file()->isDirty());
}

TEST_CASE("a broken file opens to its errors, and is written only once mended and saved") {
    const ScratchFolder folder;
    folder.write("e.xml", "<effect><emitter></effect>");
    Driver driver(folder, particleEditorKind(), "e.xml");
    CHECK(!driver.shell.file()->errors().empty());
    driver.press('S', kUiControl);
    driver.click("broken text");
    driver.press('A', kUiControl);
    driver.type(kEffect);
    driver.click("Try again");
    CHECK(folder.read("e.xml") == "<effect><emitter></effect>");
    driver.press('S', kUiControl);
    CHECK(folder.read("e.xml") == kEffect);
}

} // namespace kiln::test
