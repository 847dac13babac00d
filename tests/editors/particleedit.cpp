#include <catch2/catch.hpp>

#include "runtime/render/frame.h"
#include "tests/editors/driver.h"
#include "tools/particleedit/particle_editor.h"

namespace kiln::test {

using Catch::Contains;

TEST_CASE("an effect is built from nothing, saved, and baked") {
    const ScratchFolder folder;
    Driver driver(folder, particleEditorKind());
    driver.click("New effect…");
    driver.type((folder / "fire").native());
    driver.press(kUiEnter);
    for (const char* part : {"Emitter", "Wind"}) {
        driver.click("Add");
        driver.click(part);
    }
    driver.click("emitter");
    driver.setField("name", "flames");
    driver.setField("rate", "55");
    CHECK_THAT(driver.shell.title(), Contains("*"));
    driver.press('S', kUiControl);
    CHECK_THAT(driver.shell.title(), !Contains("*"));
    CHECK_THAT(folder.read("fire.xml"), Contains(R"(name="flames" rate="55")") && Contains(R"(kind="wind")"));
    CHECK(folder.run("particleconv fire.xml -o fire.keffect").exitCode == 0);
}

TEST_CASE("one drag is one step, and several emitters are edited at once") {
    const ScratchFolder folder;
    const std::string original = R"(<effect><emitter name="a" rate="20"/><emitter name="b"/></effect>)";
    folder.write("e.xml", original);
    Driver driver(folder, particleEditorKind(), "e.xml");
    driver.enter("Search the fields", "rate");
    driver.drag("rate", {60, 0});
    CHECK(driver.bytes() != original);
    driver.press('Z', kUiControl);
    CHECK(driver.bytes() == original);
    driver.click("b", kUiControl);
    driver.enter("rate", "7");
    CHECK(driver.bytes() == R"(<effect><emitter name="a" rate="7"/><emitter name="b" rate="7"/></effect>)");
    driver.click("rate reset");
    CHECK_THAT(driver.bytes(), !Contains("rate"));
}

TEST_CASE("typing one end of a range leaves the other, unless it passes it") {
    const ScratchFolder folder;
    folder.write("e.xml", R"(<effect><emitter name="a" speed="0.4 2"/></effect>)");
    Driver driver(folder, particleEditorKind(), "e.xml");
    driver.enter("Search the fields", "speed");
    driver.click("speed 2", kUiControl);
    for (const char* letter : {"0", ".", "7"}) driver.type(letter);
    driver.press(kUiEnter);
    CHECK_THAT(driver.bytes(), Contains(R"(speed="0.4 0.7")"));
    driver.enter("speed 1", "3");
    CHECK_THAT(driver.bytes(), Contains(R"(speed="3")"));
}

TEST_CASE("with no file the presets are offered, and Escape closes a menu") {
    const ScratchFolder folder;
    Driver driver(folder, particleEditorKind());
    driver.click("fire");
    driver.click("Add");
    CHECK(driver.shows("Vortex"));
    driver.press(kUiEscape);
    CHECK((driver.shows("flames") && !driver.shows("Vortex")));
}

TEST_CASE("a preset opens as an untitled copy, which is saved elsewhere") {
    const ScratchFolder folder;
    Driver driver(folder, particleEditorKind());
    driver.click("fire");
    const std::filesystem::path preset = driver.shell.file()->path();
    const std::optional<FileStamp> before = FileStamp::of(preset);
    driver.press('D', kUiControl);
    CHECK(driver.shell.title() == "* Untitled (fire) - particleedit");
    const std::string edited = driver.bytes();
    driver.press('Q', kUiControl);
    driver.click("Save");
    driver.type((folder / "mine.xml").native());
    driver.press(kUiEnter);
    CHECK(folder.read("mine.xml") == edited);
    CHECK(FileStamp::of(preset) == before);
    CHECK(driver.shell.hasQuit());
}

TEST_CASE("every preset opens with no problem where it is installed") {
    const ScratchFolder folder;
    Driver driver(folder, particleEditorKind());
    driver.ui.isShown = false;
    size_t count = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(findInstalled({particleEditorKind().samples}))) {
        if (entry.path().extension() != ".xml") continue;
        driver.shell.open(entry.path());
        driver.settle();
        for (const Diagnostic& problem : driver.shell.editor()->problems) FAIL_CHECK(problem.toString());
        count += size_t(driver.shell.file()->path() == entry.path());
    }
    CHECK(count >= 12);
}

TEST_CASE("the window is still drawn after its scale changes") {
    const ScratchFolder folder;
    Driver driver(folder, particleEditorKind());
    const Frame frame({400, 300}, false);
    for (const float scale : {2.0F, 1.0F}) {
        frame.bind();
        glClearColor(1, 1, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        GLint target = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        driver.ui.beginFrame(frame.size(), 0.05F, scale);
        driver.shell.draw(0.05F);
        UiContext::endFrame(unsigned(target));
        CHECK(frame.readPixels()[400 * 200 + 5].r < 200);
        CHECK(glGetError() == GL_NO_ERROR);
    }
}

TEST_CASE("a flip-book is exported") {
    const ScratchFolder folder;
    folder.write("e.xml", R"(<effect><emitter name="a"/></effect>)");
    Driver driver(folder, particleEditorKind(), "e.xml");
    for (const char* control : {"Export", "A flip-book…", "Export…", "Save"}) driver.click(control);
    CHECK_THAT(folder.run("file e.png").out, Contains("1024 x 1024") && Contains("RGBA"));
}

TEST_CASE("in a real window, work comes back after a kill") {
    const ScratchFolder folder;
    folder.write("e.xml", R"(<effect><emitter name="a"/></effect>)");
    folder.write("session", R"(set -e
        export XDG_STATE_HOME=$PWD/state XDG_CONFIG_HOME=$PWD/config
        await() { for n in $(seq 600); do eval "$1" >/dev/null 2>&1 && return; sleep 0.1; done; exit 1; }
        titled() { await "xdotool search --name '$1' windowfocus"; }
        particleedit e.xml &
        titled e.xml
        xdotool key ctrl+d
        await 'grep -rq a2 state'
        kill -9 $!
        wait $! || true
        particleedit &
        titled particleedit
        await "xdotool key Return search --name e.xml"
        xdotool key ctrl+s
        await 'grep -q a2 e.xml'
        xdotool key ctrl+q
        wait $!)");
    const CommandResult result = folder.runOnDisplay("session");
    INFO(result.err);
    CHECK(result.exitCode == 0);
    CHECK(folder.run("find state -type f").out.empty());
}

} // namespace kiln::test
