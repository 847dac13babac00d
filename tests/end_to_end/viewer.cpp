#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"

namespace kiln::test {
namespace {

/// Converts the sample with small textures, to be quick.
struct ViewerFolder : ScratchFolder {
    ViewerFolder() {
        std::filesystem::create_symlink(KILN_SOURCE_DIR "/assets-src/showcase/models", *this / "models");
        write("small.xml", R"(<model max-texture-size="64"/>)");
        REQUIRE(run("modelconv models/ranger.fbx --settings small.xml -o ranger").exitCode == 0);
    }

    Image picture(const std::string& name) const { return decodeImage(asBytes(read(name)), name); }

    Image shoot(const std::string& arguments) const {
        const CommandResult result =
            run("env -u DISPLAY kiln-play --headless --size 200x200 --no-text --screenshot shot.png " +
                arguments);
        INFO(result.err);
        REQUIRE(result.exitCode == 0);
        return picture("shot.png");
    }
};

size_t countDifferences(const Image& a, const Image& b) {
    REQUIRE(a.pixels.size() == b.pixels.size());
    size_t count = 0;
    for (size_t at = 0; at < a.pixels.size(); ++at)
        count += size_t(glm::distance(glm::vec3(a.pixels[at]), glm::vec3(b.pixels[at])) > 12);
    return count;
}

} // namespace

TEST_CASE("the viewer frames, animates and overlays the sample with no display") {
    const ViewerFolder folder;
    const Image walking = folder.shoot("ranger --clip walk");
    CHECK(std::ranges::count_if(walking.pixels, [](Pixel pixel) {
              return pixel.g > pixel.r + 20 && pixel.g > pixel.b + 20;
          }) > 800);
    CHECK(countDifferences(walking, folder.shoot("ranger --clip walk")) == 0);
    for (const char* change :
         {"--frames 15", "--time 0.25", "--skeleton", "--wireframe", "--view 180,10", "--lod 2"}) {
        INFO(change);
        CHECK(countDifferences(walking, folder.shoot(std::string("ranger --clip walk ") + change)) > 50);
    }
    CHECK(countDifferences(folder.shoot("ranger --clip walk --frames 36"),
                           folder.shoot("ranger --clip walk --clip run --hold 0.5 --frames 36")) > 50);
}

TEST_CASE("the viewer shows textures and explains failures") {
    const ViewerFolder folder;
    folder.write("a.png", asText(encodePng(Image(8, 8, {255, 0, 0, 255}))));
    REQUIRE(
        folder
            .run(
                "textureconv a.png -o flat && textureconv --cube a.png a.png a.png a.png a.png a.png -o cube")
            .exitCode == 0);
    CHECK(folder.shoot("flat").at(100, 100) == Pixel(255, 0, 0, 255));
    CHECK(folder.shoot("cube").at(100, 100) == Pixel(255, 0, 0, 255));
    CHECK_THAT(folder.run("kiln-play ranger --headless --clip fly").err, Contains("use one of 'idle'"));
    CHECK_THAT(folder.run("kiln-play a.png --headless").err, Contains("not a baked Kiln file"));
    CHECK_THAT(folder.run("env -u DISPLAY -u WAYLAND_DISPLAY kiln-play ranger").err, Contains("no display"));
    CHECK(folder.run("kiln-play ranger --headless --screenshot nowhere/a.png").exitCode == 1);
}

TEST_CASE("in a window, the viewer takes keys and drags, and survives a broken reload") {
    const ViewerFolder folder;
    folder.write("session", R"(set -e
        await() { for _ in $(seq 600); do grep -q "$1" log && return; sleep 0.1; done; exit 9; }
        cp ranger shown
        kiln-play shown --size 200x200 --no-text --clip walk --time 0 --screenshot window.png >log 2>&1 &
        window=$(timeout 60 xdotool search --sync --onlyvisible --name Kiln)
        xdotool windowfocus --sync "$window"
        echo broken >shown; await 'error:'
        cp ranger next; mv next shown; await reloaded
        xdotool mousemove --window "$window" 150 100 mousedown 1 mousemove --window "$window" 50 100 mouseup 1 key s f
        sleep 2.5
        xdotool key Escape
        wait $!)");
    const CommandResult result = folder.runOnDisplay("session");
    INFO(result.err << folder.read("log"));
    REQUIRE(result.exitCode == 0);
    const Image window = folder.picture("window.png");
    const size_t asAsked =
        countDifferences(window, folder.shoot("ranger --clip walk --skeleton --view 70,14"));
    CHECK(asAsked + 100 < countDifferences(window, folder.shoot("ranger --clip walk --view 70,14")));
    CHECK(asAsked + 100 < countDifferences(window, folder.shoot("ranger --clip walk --skeleton")));
}

} // namespace kiln::test
