#include "runtime/assets/pack.h"
#include "runtime/core/exact_math.h"
#include "runtime/player/presenter.h"
#include "tests/game/screen.h"
#include "tests/particles/heap_count.h"

namespace kiln::test {
namespace {

constexpr const char* kDaylight = "sunIntensity=0.5;sunHeight=90;sunColor=#ffffff";

/// Red on the left and green on the right.
void writeFlag(const Screen& screen) {
    Image flag(16, 16, {0, 255, 0, 255});
    for (int at = 0; at < 8 * 16; ++at) flag.at(at % 8, at / 8) = {255, 0, 0, 255};
    screen.writePng("flag.png", flag);
}

/// A letter for each channel that is lit.
std::string channelsOf(glm::vec3 color) {
    return std::string(color.r > 90 ? "r" : "") + (color.g > 90 ? "g" : "") + (color.b > 90 ? "b" : "");
}

std::string forestXml(const Screen& screen) {
    return fmt::format(R"(<terrain {} spacing="2" position="-64 0 -64">
        <scatter model="cube.obj" per-square-metre="0.1" scale="0.4 1.5" sway="0.5"/></terrain>)",
                       screen.heights({65, 65}, [](uint32_t column, uint32_t row) {
                           return roughGround(column, row) / 30;
                       }));
}

} // namespace

TEST_CASE("an entity draws as its fields say, and as a script changes them") {
    Screen screen;
    writeFlag(screen);
    screen.write("plate.obj",
                 "v -2 0.1 2\nv 2 0.1 2\nv 2 0.1 -2\nv -2 0.1 -2\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 "
                 "3/3 4/4\n");
    screen.write(
        "blush.lua",
        "function onStart(self) wait(1) self.tint = {r = 1, g = 0, b = 0} self.drawSize = vec(8, 1, 1) end");
    const std::string scene =
        darkXml(kDaylight) + overheadXml() + drawnBoxXml("floor", {0, -0.5, 5}, {26, 1, 8}, "tint=#0000ff") +
        drawnBoxXml("tiled", {-10, 0, -7}, {8, 0.1F, 2}, "texture=flag.png; tileSize=4") +
        entityXml("swapped", "Entity", {0, 0, -7}, "model=plate.obj; texture=flag.png") +
        entityXml("unseen", "Entity", {8, 0, -7}, "model=plate.obj; drawAs=nothing") +
        entityXml("card", "Entity", {-10, 0, -2}, "drawAs=billboard; drawSize=4 2 1; texture=flag.png",
                  R"(rotation="0 70 0")") +
        entityXml(
            "wire", "Entity", {0, 0, -2}, "drawAs=lines; tint=#00ffff; lineWidth=0.4", "",
            R"(<set field="linePoints"><item value="-4 0 0"/><item value="-2 0 0"/><item value="-2 0 0"/><item value="2 0 0"/><item value="4 0 0"/></set>)") +
        entityXml("shy", "Entity", {10, 0, -2}, "drawAs=box; script=blush.lua") +
        entityXml("mark", "Decal", {-8, 0, 5}, "texture=flag.png; drawSize=6 2 6") +
        drawnBoxXml("guest", {-7, 0.1F, 6.5F}, {1, 0.2F, 1}, "takesDecals=false; castsShadow=false") +
        drawnBoxXml("upper", {6, 0.4F, 5}, {3, 0.1F, 3}, "tint=#ff0000e0") +
        drawnBoxXml("lower", {7, 0.2F, 5}, {3, 0.1F, 3}, "tint=#00ff00e0");
    const std::pair<glm::vec3, const char*> wanted[] = {
        {{-13, 0, -7}, "r"},       {{-11, 0, -7}, "g"},    {{-9, 0, -7}, "r"},    {{-1, 0, -7}, "r"},
        {{1, 0, -7}, "g"},         {{8, 0, -7}, ""},       {{-11, 0, -2}, "r"},   {{-9, 0, -2}, "g"},
        {{-3, 0, -2}, "gb"},       {{0, 0, -2}, ""},       {{3, 0, -2}, "gb"},    {{10, 0, -2}, "rgb"},
        {{13, 0, -2}, ""},         {{-10, 0, 5}, "r"},     {{-6, 0, 4}, "g"},     {{-4, 0, 5}, "b"},
        {{-7, 0.2F, 6.5F}, "rgb"}, {{6.5F, 0.4F, 5}, "r"}, {{8.2F, 0.2F, 5}, "g"}};
    screen.show(scene);
    for (const Quality quality : {Quality::Lowest, Quality::Medium}) {
        screen.shoot(quality);
        for (const auto& [point, channels] : wanted) {
            CAPTURE(quality, point.x, point.z);
            CHECK(channelsOf(screen.colorAt(point)) == channels);
        }
    }
    screen.pass(70);
    screen.shoot(Quality::Lowest);
    CHECK(channelsOf(screen.colorAt({13, 0, -2})) == "r");
}

TEST_CASE("a backdrop lies behind everything, repeats, scrolls and trails the camera") {
    Screen screen;
    writeFlag(screen);
    screen.show(
        darkXml(kDaylight) + overheadXml() + drawnBoxXml("box", {0, 0, 6}, {2, 1, 2}, "tint=#0000ff") +
        entityXml("stars", "Entity", {900, 0, 0},
                  "drawAs=backdrop; texture=flag.png; tileSize=0.5; scrollSpeed=0.5 0 0; parallax=0.05"));
    const auto row = [&] {
        screen.shoot(Quality::Lowest);
        return channelsOf(screen.pixel({100, 20})) + channelsOf(screen.pixel({140, 20})) +
               channelsOf(screen.pixel({180, 20}));
    };
    CHECK(row() == "rgr");
    CHECK(channelsOf(screen.colorAt({0, 0.5F, 6})) == "b");
    screen.pass(60);
    CHECK(row() == "grg");
    screen.game->world.teleport(screen.entity("eye"), {screen.entity("eye").place.rotation, {5, 21, 0}});
    screen.pass(1);
    CHECK(row() == "rgr");
}

TEST_CASE("plants sway at the top, and give way to characters and the camera") {
    Screen screen;
    screen.write("reed.obj", "v -0.05 0 0\nv 0.05 0 0\nv 0.05 1 0\nv -0.05 1 0\nf 1 2 3 4\n");
    const auto plant = [&](const char* wind, float walkerX) {
        screen.show(darkXml(wind) + floorXml() +
                    entityXml("reed", "Entity", {}, "model=reed.obj; sway=0.4; glow=1; collision=none") +
                    entityXml("walker", "Character", {walkerX, 0, 0}) +
                    entityXml("eye", "Camera", {0, 0.5F, 3}, "", R"(rotation="0 180 0")"));
    };
    const auto middleAt = [&](float height) {
        screen.shoot(Quality::Lowest);
        glm::vec2 sum(0);
        for (int x = 0; x < Screen::kSize.x; ++x)
            sum += glm::vec2(x, 1) * screen.pixel({x, screen.pixelOf({0, height, 0}).y}).r;
        return sum.x / sum.y - 119.5F;
    };
    plant("windStrength=1", 9);
    std::set<float> tops;
    for (int moment = 0; moment < 8; ++moment, screen.pass(30)) {
        tops.insert(middleAt(0.95F));
        CHECK(std::abs(middleAt(0.02F)) < 1.5F);
    }
    CHECK(*tops.rbegin() - *tops.begin() > 8);
    plant("windStrength=0", 9);
    CHECK(std::abs(middleAt(0.5F)) < 1);
    plant("windStrength=0", -0.4F);
    CHECK(middleAt(0.5F) > 10);

    screen.write("tree.obj", "v -9 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
    for (const float distance : {2.0F, 5.0F}) {
        screen.show(darkXml() + entityXml("tree", "Entity", {}, "model=tree.obj; sway=0.1; glow=1") +
                    entityXml("eye", "Camera", {0, 2, distance}, "", R"(rotation="0 180 0")"));
        screen.shoot(Quality::Lowest);
        CHECK((screen.colorAt({0, 2, 0}).r > 0) == (distance > 4));
    }
    for (const float behind : {1.0F, -1.0F}) {
        screen.show(darkXml() + floorXml() +
                    entityXml("tree", "Entity", {}, "model=tree.obj; sway=0.1; glow=1; collision=none") +
                    entityXml("walker", "Character", {0, 0, -behind}) +
                    entityXml("eye", "Camera", {0, 1.1F, 5}, "", R"(rotation="0 180 0")"));
        screen.shoot(Quality::Lowest);
        CHECK((screen.colorAt({0, 1.1F, 0}).r > 0) == (behind < 0));
        CHECK(screen.colorAt({2, 1.1F, 0}).r > 0);
    }
}

TEST_CASE("culling changes no pixel, and a forest takes few draws") {
    Screen screen;
    screen.show(forestXml(screen) + entityXml("eye", "Camera", {0, 4, 0}) +
                entityXml("pond", "Water", {0, 0, 0}, "size=30 1.2 30", R"(underground="true")") +
                entityXml("lamp", "Light", {7, 3, 3}, "shadows=true; intensity=3") +
                entityXml("mark", "Decal", {-6, 1, 4}, "drawSize=6 3 6") +
                entityXml("crate", "Entity", {-4, 5, 6}, "model=cube.obj; moves=true"));
    for (int turn = 0; turn < 4; ++turn) {
        screen.game->world.teleport(screen.entity("eye"),
                                    {exact::turnToLook({1.4F * float(turn), -0.4F}), {0, 4, 0}});
        screen.pass(20);
        const Quality quality = turn == 3 ? Quality::Lowest : Quality::Medium;
        screen.renderer.culls = false;
        const std::vector<glm::u8vec3> whole = screen.shoot(quality);
        const RenderStats all = screen.renderer.takeStats();
        screen.renderer.culls = true;
        CHECK((screen.shoot(quality) == whole));
        const RenderStats some = screen.renderer.takeStats();
        CHECK(some.triangles < all.triangles * 3 / 4);
        CHECK(some.drawCalls < 50);
    }
    CHECK(screen.level->placements.size() > 1500);
}

TEST_CASE("steady frames of two players allocate nothing") {
    Screen screen;
    const std::string hero =
        fmt::format("clip=walk; model={}/assets-src/starter/models/ranger.fbx; seat=", KILN_SOURCE_DIR);
    screen.show(forestXml(screen) + entityXml("one", "Character", {0, 3, 0}, hero + "1") +
                    entityXml("two", "Character", {30, 3, 0}, hero + "2") +
                    entityXml("fire", "Light", {0, 3, 3},
                              fmt::format("flicker=0.5; effect={}/assets-src/nightcamp/effects/torch.xml",
                                          KILN_SOURCE_DIR)),
                2);
    screen.renderer.setQuality(Quality::Lowest);
    size_t before = 0;
    for (int frame = 0; frame < 12; ++frame) {
        if (frame == 8) before = newAllocations();
        for (int step = 0; step < 40; ++step) screen.game->step();
        std::array<glm::vec2, 2> looks{};
        screen.view->advance(0.3, 0.3, 1, looks);
        screen.draw();
    }
    const size_t since = newAllocations() - before;
    CHECK(since == 0);
    CHECK(screen.view->views().size() == 2);
}

TEST_CASE("a level's models leave the GPU when another level starts") {
    const Screen screen;
    screen.write("game/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    screen.write("game/level1.xml",
                 "<level>" + overheadXml() + entityXml("a", "Entity", {0, 0, 0}, "model=a.obj") + "</level>");
    screen.write("game/bare.xml", "<level/>");
    REQUIRE(screen.ScratchFolder::run("kiln-bake game -qo game.kpack --cache cache").exitCode == 0);
    Pack pack = orThrow(Pack::open(screen / "game.kpack"), "game.kpack");
    Presenter presenter(SoundOutput::Silent, "");
    Renderer renderer;
    const auto buffersIn = [&](std::string_view name) {
        const LevelView level = *LevelView::open(*pack.findLevel(name));
        GameMemory memory(level.info().budgets);
        Game game(level, &pack, memory);
        game.start();
        presenter.show(game, false);
        presenter.draw(Frame({64, 64}, false), renderer, false);
        presenter.hide();
        int count = 0;
        for (GLuint buffer = 1; buffer < 1000; ++buffer) count += glIsBuffer(buffer);
        return count;
    };
    const int withModel = buffersIn("level1");
    CHECK(buffersIn("bare") < withModel);
    CHECK(buffersIn("level1") == withModel);
}

} // namespace kiln::test
