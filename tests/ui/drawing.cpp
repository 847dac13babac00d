#include "tests/particles/heap_count.h"
#include "tests/ui/screen_rig.h"

namespace kiln::test {
namespace {

std::string hudXml(std::string_view content, std::string_view more = "") {
    return fmt::format(R"(<screen name="hud" layer="hud" starts-open="true" {}>{}</screen>)", more, content);
}

size_t countPixels(const Frame& frame, int least, int most) {
    return size_t(std::ranges::count_if(
        frame.readPixels(), [&](glm::u8vec3 pixel) { return pixel.r >= least && pixel.r <= most; }));
}

} // namespace

TEST_CASE("anchors, shares and fills hold at any window size, and a window of no size draws nothing") {
    ScreenRig rig(
        hudXml(R"(<panel anchor="bottom-right" offset="-20 -40" width="200" height="100" fill="#f00"/>
        <row width="50%" height="60" gap="20"><panel width="100" height="fill" fill="#0f0"/><panel width="fill" height="20" fill="#00f"/></row>)"));
    CHECK(rig.extentOf(0) == glm::vec4(370, 290, 470, 340));
    CHECK(rig.extentOf(1) == glm::vec4(0, 0, 50, 30));
    CHECK(rig.extentOf(2) == glm::vec4(60, 10, 240, 20));
    rig.resize({1200, 720});
    rig.draw();
    CHECK(rig.extentOf(0) == glm::vec4(980, 580, 1180, 680));
    CHECK(rig.extentOf(2) == glm::vec4(120, 20, 600, 40));
    rig.screens.togglePause();
    rig.resize({1, 1});
    rig.click({0, 0});
    DrawList list;
    list.begin({0, 0});
    rig.screens.interface.setViews({0, 0}, {});
    rig.screens.interface.paint(list);
    CHECK(std::ranges::all_of(list.vertices(), [](const UiVertex& vertex) {
        return UiRect{{0, 0}, {1.01, 1.01}}.contains(vertex.position);
    }));
    rig.resize({480, 360});
    rig.draw();
    CHECK_THAT(rig.shown(), Contains("> Resume"));
}

TEST_CASE("boxes have round corners, borders and sRGB blending, and sliced images keep their corners") {
    ScreenRig rig;
    Image image(12, 12, {0, 0, 255, 255});
    for (int at = 0; at < 16; ++at) image.pixels[size_t(at / 4 * 12 + at % 4)] = {128, 255, 0, 255};
    rig.writePng("frame.png", image);
    rig.open(hudXml(
        R"(<panel width="200" height="200" radius="60" fill="#ffffff80" border="#f00" border-width="10"/>
                       <panel anchor="top-right" width="400" height="300" image="frame.png" slice="4" image-scale="10"/>)"));
    CHECK(rig.colorAt({3, 3}) == glm::vec3(0));
    CHECK(rig.colorAt({50, 4}) == glm::vec3(255, 0, 0));
    CHECK(rig.colorAt({50, 5}) == Near(glm::vec3(128), 2));
    CHECK(rig.colorAt({285, 5}) == Near({128, 255, 0}, 2));
    CHECK(rig.colorAt({296, 16}) == Near({128, 255, 0}, 2));
    CHECK(rig.colorAt({345, 45}) == glm::vec3(0, 0, 255));
    CHECK(rig.extentOf(2).z == 480);
}

TEST_CASE("text wraps within its width, stays sharp when large, and shows a box for a missing glyph") {
    ScreenRig rig(hudXml(R"(<text text="{line}" width="400" size="40" color="#f00"/>)"));
    const auto drawLine = [&](std::string_view line) {
        rig.game->screens.values.set("line", UiValue::ofText(line));
        rig.frame();
        return rig.picture->readPixels();
    };
    drawLine("Größe und Länge ändern sich, Привет");
    CHECK((rig.extentOf(0).z <= 200 && rig.extentOf(0).w > 40));
    drawLine(std::string(60, 'W'));
    CHECK((rig.extentOf(0).z <= 200 && rig.extentOf(0).z > 180));
    const auto box = drawLine("□");
    CHECK(countPixels(*rig.picture, 100, 255) > 20);
    CHECK((drawLine("語") == box && drawLine("\xff") == box && drawLine("ü") != box));
    rig.resize({2400, 1800});
    drawLine("H");
    // An edge of one pixel round a letter that is 73 high.
    CHECK(countPixels(*rig.picture, 20, 235) < countPixels(*rig.picture, 236, 255) / 4);
    const Typeface face;
    CHECK(face.width("AV") < face.width("A") + face.width("V") - 0.02F);
    std::string_view words = "one two three";
    CHECK(face.takeLine(words, face.width("one two t")) == "one two");
    CHECK(words == "three");
}

TEST_CASE("a project's font is baked for the characters used, and the built-in one fills its gaps") {
    ScreenRig rig;
    rig.open(
        R"(<font name="regular" file="/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf" characters="ß" detail="24"/>)" +
        hudXml(R"(<text text="Ỳi{more}" size="200"/>)"));
    const UiView& ui = rig.game->screens.ui();
    const Typeface own(ui, kBuiltInFontCount);
    CHECK(own.width("iỲß") == Approx(3 * own.width("W")));
    CHECK(own.width("Ж") == Typeface().width("Ж"));
    CHECK(ui.glyphs.size() < 110);
    CHECK(rig.extentOf(0).w > 90);
}

TEST_CASE("each player's HUD lies in that player's view, with that player's values") {
    ScreenRig rig(
        hudXml(
            R"(<bar anchor="bottom-right" value="health" max="100" width="200" height="40" padding="0" radius="0"
                              accent="#f00" selected="seat == 2"><selected accent="#00f"/></bar>)",
            R"(each-player="true")"),
        "function onStart() ui.set('health', 100) ui.set('health', 50, 2) end", 2);
    CHECK(rig.extentOf(0) == glm::vec4(168, 346, 240, 360));
    CHECK(rig.extentOf(2) == glm::vec4(408, 346, 444, 360));
    rig.views = {ScreenRig::viewOf({0, 0}, {480, 180}, 2), ScreenRig::viewOf({0, 180}, {480, 180}, 1),
                 ScreenRig::viewOf({0, 0}, {99, 99}, 0)};
    rig.draw();
    CHECK(rig.extentOf(0) == glm::vec4(408, 346, 480, 360));
    CHECK(rig.extentOf(2) == glm::vec4(408, 166, 444, 180));
}

TEST_CASE("a board stands in the world and can be clicked, and a marker follows its entity until that goes") {
    ScreenRig rig(
        R"(<screen name="board" metres="4" width="400" height="200" fill="#f00">
                       <button id="knock" anchor="right" width="100" height="100" fill="none"><focused fill="none"/></button></screen>
                     <screen name="mark" layer="hud" width="40" height="40" fill="#0f0" stays-in-view="true"/>)",
        R"(function onStart(self) ui.open("board", {on = self}) ui.open("mark", {on = self, offset = vec(0, 2.5, 0)}) end
                     function onUi(self, event) print(event.id, event.entity) end)");
    CHECK(rig.extentOf(0) == glm::vec4(168, 144, 312, 216));
    CHECK(rig.extentOf(1) == glm::vec4(230, 70, 250, 90));
    rig.draw(true, 0.5);
    CHECK((rig.extentOf(0) == glm::vec4(0) && rig.extentOf(1) != glm::vec4(0)));
    rig.views = {ScreenRig::viewOf({0, 0}, {480, 360}, 1, {3, 0, 3})};
    rig.draw();
    const float right = rig.extentOf(0).z;
    rig.click({right + 3, 180});
    rig.click({245, 180});
    CHECK(rig.printed().empty());
    rig.click({right - 3, 180});
    CHECK(rig.printed() == "knock\tself\n");
    rig.game->world.teleport(rig.entity("self"), {{1, 0, 0, 0}, {90, -2.5, 10}});
    rig.frame();
    CHECK((rig.extentOf(0) == glm::vec4(0) && rig.extentOf(1).z == 474));
    rig.game->world.destroy(rig.entity("self"));
    rig.frame();
    CHECK((rig.extentOf(1) == glm::vec4(0) && rig.game->screens.opened().empty()));
}

TEST_CASE("a board cannot be clicked where something hides it") {
    ScreenRig rig(R"(<screen name="board" metres="4" width="400" height="200">
                       <button id="knock" width="400" height="200"/></screen>)",
                  R"(function onStart(self) ui.open("board", {on = self}) end
                     function onUi(self, event) print(event.id) end)");
    const bool isAntialiased = GENERATE(false, true);
    rig.picture.emplace(glm::ivec2(480, 360), isAntialiased);
    // The board is 5 m away, and the wall covers the top half of the picture.
    const auto clickBy = [&](float wallMetres, glm::vec2 pixel) {
        const glm::vec4 wall = rig.views[0].view.projection * glm::vec4(0, 0, -wallMetres, 1);
        rig.screens.handle({DeviceEvent::Kind::Pointer, 0, false, pixel});
        rig.draw();
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 180, 480, 180);
        glClearDepth((wall.z / wall.w + 1) / 2);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        rig.screens.draw(*rig.picture, rig.views, rig.assets, true);
        rig.click(pixel);
        return rig.printed();
    };
    CHECK(clickBy(4.99F, {240, 170}).empty());
    CHECK(clickBy(4.99F, {240, 190}) == "knock\n");
    CHECK(clickBy(5.01F, {240, 170}) == "knock\n");
}

TEST_CASE("a screen fades in and out over its seconds") {
    ScreenRig rig(R"(<screen name="red" fill="#f00" seconds="0.2"/>)");
    const auto redAfter = [&](double seconds) {
        rig.screens.advance(rig.clock, seconds);
        rig.draw(false);
        return rig.colorAt({9, 9}).r;
    };
    redAfter(1);
    rig.screens.interface.open("red");
    CHECK(redAfter(0.1) == Approx(128).margin(2));
    CHECK(redAfter(0.1) == 255);
    rig.screens.interface.close("red");
    CHECK(redAfter(0.05) == Approx(191).margin(2));
    CHECK(!rig.screens.interface.hasMenu(1));
}

TEST_CASE("steady frames of screens never call the system's allocator") {
    ScreenRig rig(
        hudXml(
            R"(<list of="rows" height="99"><text text="{name} {n:2} {jump} {@kiln.back}"/></list><bar value="time" max="9"/>)"),
        R"(function onUpdate() ui.set("time", world.time())
                       ui.set("rows", {{name = ("long"):rep(9), n = math.random()}, {name = "b"}}) end)");
    rig.screens.interface.open("controls");
    const auto play = [&] {
        for (int frame = 0; frame < 40; ++frame) {
            rig.screens.showMessage(TextPlace::Top, "A message that is too long to fit a small string", 1);
            rig.screens.handle({DeviceEvent::Kind::Pointer, 0, false, {240, frame * 9}});
            rig.press({kDeviceDown});
        }
    };
    play();
    // GL's driver is left out. It is C, but for the first draws.
    const size_t before = newAllocations();
    play();
    CHECK(newAllocations() - before == 0);
}

TEST_CASE("a list shows up to 1,000 rows, and a screen up to 50,000 boxes") {
    const auto rowsOf = [](std::string_view list) {
        ScreenRig rig(hudXml(list), "function onStart() ui.set('rows', 1001) end");
        return std::ranges::count(rig.shown(), '*');
    };
    CHECK(rowsOf(R"(<panel of="rows"><text text="*"/></panel>)") == 1000);
    const auto shown = rowsOf(R"(<panel of="rows"><panel of="rows"><text text="*"/></panel></panel>)");
    CHECK((shown > 49'900 && shown < 50'000));
}

} // namespace kiln::test
