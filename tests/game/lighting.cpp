#include "tests/game/screen.h"

namespace kiln::test {
namespace {

std::string whiteFloorXml() {
    return drawnBoxXml("floor", {0, -0.5, 0}, {400, 1, 400});
}

constexpr const char* kDownward = R"(rotation="90 0 0")";

} // namespace

TEST_CASE("a light is full within its inner limits and ends at its outer ones, forward and deferred") {
    Screen screen;
    screen.show(
        darkXml() + whiteFloorXml() + overheadXml() +
        R"(<room name="all" min="-300 -9 -300" max="300 30 300"/><room name="cell" min="6 -1 -9" max="10 9 -3"/>)" +
        entityXml("point", "Light", {-8, 3, -4}, "color=#bc0000; innerRadius=3.2; outerRadius=5") +
        entityXml("spot", "Light", {0, 4, 5},
                  "kind=spot; color=#00bc00; innerRadius=9; outerRadius=10; innerAngle=30; outerAngle=45",
                  kDownward) +
        entityXml("kept", "Light", {8, 2, -6},
                  "color=#0000bc; innerRadius=6; outerRadius=7; staysInRoom=true"));
    for (const Quality quality : {Quality::Lowest, Quality::Medium}) {
        screen.shoot(quality);
        CHECK(screen.colorAt({-8, 0, -4}) == Near({188, 0, 0}, 16));
        CHECK(screen.colorAt({-8, 0, -4 + 3.4F}).r > 10);
        CHECK(screen.colorAt({-8, 0, -4 + 4.15F}).r == 0);
        CHECK(screen.colorAt({2, 0, 5}).g > 170);
        CHECK(screen.colorAt({3.5F, 0, 5}).g > 30);
        CHECK(screen.colorAt({4.2F, 0, 5}).g == 0);
        CHECK(screen.colorAt({9.7F, 0, -6}).b > 150);
        CHECK(screen.colorAt({10.4F, 0, -6}).b == 0);
    }
    screen.show(
        darkXml() + whiteFloorXml() + overheadXml() +
        entityXml("moon", "Light", {90, 1, 0}, "kind=directional; color=#bcbcbc", R"(rotation="30 0 0")"));
    screen.shoot(Quality::Medium);
    CHECK(screen.colorAt({-12, 0, 8}) == Near(glm::vec3(137), 8));
}

TEST_CASE("each of hundreds of lights has its own pool") {
    Screen screen;
    std::string lights;
    const auto placeOf = [](int index) {
        return glm::vec3(index % 24 - 11.5, 0, int(index / 24) - 7.5) * 1.2F;
    };
    for (int index = 0; index < 384; ++index)
        lights += entityXml(fmt::format("l{}", index), "Light", placeOf(index) + glm::vec3(0, 0.3F, 0),
                            fmt::format("innerRadius=0.4; outerRadius=0.6; color={}",
                                        index % 5 == 0 ? "#ff0000" : "#0000ff"));
    screen.show(darkXml() + whiteFloorXml() + overheadXml() + lights);
    screen.shoot(Quality::High);
    int wrong = 0;
    for (int index = 0; index < 384; ++index) {
        const glm::vec3 color = screen.colorAt(placeOf(index));
        wrong += int(color[index % 5 == 0 ? 0 : 2] < 180 || color[index % 5 == 0 ? 2 : 0] > 40 ||
                     screen.colorAt(placeOf(index) + glm::vec3(0.6F, 0, 0.6F)) != glm::vec3(0));
    }
    CHECK(wrong == 0);
    CHECK(screen.renderer.takeStats().lights == 384);
}

TEST_CASE("the sun's shadow falls where it should in every cascade, and the lowest quality has blobs") {
    Screen screen;
    for (const float distance : {4.0F, 18.0F, 60.0F}) {
        const glm::vec3 spot(0, 0, -distance);
        const float size = distance / 4;
        // The caster hangs far out of view, toward the sun.
        screen.show(darkXml("sunIntensity=0.7;sunHeading=90;sunHeight=45") + whiteFloorXml() +
                    drawnBoxXml("cloud", spot + glm::vec3(3, 3, 0) * distance, {size, 0.01F, size}) +
                    entityXml("spot", "Entity", spot) +
                    entityXml("eye", "Camera", {0, distance / 2, 0}, "target=spot"));
        screen.shoot(Quality::High);
        CAPTURE(distance);
        CHECK(screen.colorAt(spot + glm::vec3(0.35F * size, 0, 0)).r == 0);
        CHECK(screen.colorAt(spot + glm::vec3(0.7F * size, 0, 0)).r > 150);
        CHECK(screen.colorAt(spot + glm::vec3(0, 0, 0.8F * size)).r > 150);
    }
    screen.show(darkXml("sunIntensity=0.7") + whiteFloorXml() + overheadXml() +
                drawnBoxXml("hopper", {12, 3, 0}, {1, 1, 1}, "takesDecals=false; moves=true"));
    screen.shoot(Quality::Lowest);
    CHECK(screen.colorAt({12, 0, 0}).r < screen.colorAt({12, 0, 3}).r - 40);
}

TEST_CASE("chosen point and spot lights cast shadows in every direction") {
    Screen screen;
    for (int face = 0; face < 7; ++face) {
        const bool isSpot = face == 6;
        const glm::vec3 way = isSpot ? glm::vec3(1, 0, 0) : glm::mat3(face % 2 == 0 ? 1 : -1)[face / 2];
        const glm::vec3 side = glm::abs(glm::vec3(way.z, way.x, way.y));
        const glm::vec3 other = glm::cross(way, side);
        const glm::vec3 flat = 1.0F - 0.99F * glm::abs(way);
        const glm::vec3 shadow = 6.0F * way + 2.0F * side + other;
        screen.show(
            darkXml() + drawnBoxXml("wall", 6.05F * way, flat * 10.0F) +
            drawnBoxXml("blind", shadow / 2.0F, flat * 0.8F) +
            entityXml(
                "lamp", "Light", {},
                fmt::format(
                    "shadows=true; innerRadius=9; outerRadius=10; kind={}; innerAngle=50; outerAngle=55",
                    isSpot ? "spot" : "point"),
                R"(rotation="0 90 0")") +
            entityXml("spot", "Entity", 6.0F * way) +
            entityXml("eye", "Camera", -4.0F * side - 2.0F * way, "target=spot"));
        screen.shoot(Quality::Medium);
        CAPTURE(face);
        CHECK(screen.colorAt(shadow).r == 0);
        CHECK(screen.colorAt(shadow - 2.0F * other).r > 150);
        CHECK(screen.colorAt(shadow - 2.0F * side).r > 150);
    }
}

TEST_CASE("mirrors and water reflect the scene, and shiny things the sky box") {
    Screen screen;
    Image faces(48, 8, {0, 0, 0, 255});
    for (int at = 0; at < 8 * 8; ++at) faces.at(40 + at % 8, at / 8) = {0, 0, at % 8 < 4 ? 200 : 100, 255};
    screen.writePng("sky.png", faces);
    CHECK_THAT(screen.errorsOf(darkXml("skyBox=sky.png")), Catch::Contains("needs a cube map"));
    screen.write("sky.png.xml", R"(<texture cube="true" format="rgba8"/>)");
    for (const std::string& surface : {drawnBoxXml("glass", {0, -0.5, 0}, {40, 1, 40}, "mirror=0.5"),
                                       entityXml("pond", "Water", {0, -0.5, 0}, "size=40 1 40")}) {
        screen.show(darkXml("skyBox=sky.png;windStrength=0") + surface +
                    drawnBoxXml("sign", {3, 2, -12}, {2, 1, 1}, "tint=#ff0000; glow=1") +
                    drawnBoxXml("sunk", {3, -3, -14}, {9, 4, 1}, "tint=#00ff00; glow=1") +
                    entityXml("eye", "Camera", {0, 1, 0}, "", R"(rotation="0 180 0")"));
        screen.shoot(Quality::High);
        CHECK(screen.colorAt({3, -2, -11.5F}).r > 100);
        CHECK(screen.colorAt({3, -2, -11.5F}).g < 30);
        CHECK(screen.colorAt({-3, -2, -11.5F}).r < 10);
        CHECK(screen.colorAt({-3, -2, -11.5F}).b > 80);
        // The image of the face toward -Z is not mirrored.
        CHECK(screen.colorAt({-4, 4, -12}) == Near({0, 0, 200}, 8));
        CHECK(screen.colorAt({5, 4, -12}) == Near({0, 0, 100}, 8));
    }
}

TEST_CASE("the picture is fogged, tone mapped, bloomed, smoothed, tinted and faded") {
    Screen screen;
    const std::string scene =
        overheadXml() + drawnBoxXml("hot", {-8, 0, 0}, {2, 0.1F, 2}, "tint=#ff8000; glow=3") +
        boxXml("slant", {6, 0, 0}, {8, 0.1F, 8}, "drawAs=box; tint=#bcbcbc; glow=1", R"(rotation="0 9 0")");
    const auto greysIn = [&](Quality quality) {
        return std::ranges::count_if(screen.shoot(quality), [](glm::u8vec3 pixel) {
            return pixel.r == pixel.b && pixel.r > 30 && pixel.r < 170;
        });
    };
    screen.show(darkXml() + scene);
    CHECK(greysIn(Quality::Lowest) == 0);
    CHECK(greysIn(Quality::High) > 120);
    CHECK(screen.colorAt({6, 0, 0}) == Near(glm::vec3(188), 2));
    const glm::vec3 hot = screen.colorAt({-8, 0, 0});
    CHECK(hot == Near({251, 210, 0}, 2));
    CHECK(screen.colorAt({-8, 0, 2}).r == 0);
    screen.show(darkXml("bloom=0.5") + scene);
    screen.shoot(Quality::High);
    CHECK(screen.colorAt({-8, 0, 2}).r > 30);

    screen.write(
        "dusk.lua",
        "function onStart() view.tint({r = 1, g = 0, b = 1}) view.fade({r = 0, g = 0, b = 1}, 1) end");
    screen.show(
        darkXml() + scene +
        entityXml(
            "mist", "Atmosphere", {},
            "script=dusk.lua; sunIntensity=0; ambientColor=#000000; horizonColor=#000000; fogDistance=22.2"));
    for (const Quality quality : {Quality::Lowest, Quality::High}) {
        screen.shoot(quality);
        CHECK(screen.colorAt({6, 0, 0}) == Near({136, 0, 139}, 6));
    }
    screen.pass(60);
    screen.shoot(Quality::Lowest);
    CHECK(screen.colorAt({6, 0, 0}) == Near({0, 0, 255}, 1));
}

TEST_CASE("kiln-play says so if OpenGL is too old, and a frame of no size can be drawn") {
    Screen screen;
    screen.show(whiteFloorXml() + overheadXml());
    screen.write("level", asText(screen.level->bytes));
    const CommandResult old =
        screen.LevelFolder::run("MESA_GL_VERSION_OVERRIDE=3.1 kiln-play level --headless --screenshot a.png");
    CHECK((old.exitCode == 1 && !screen.has("a.png")));
    CHECK_THAT(old.err, Catch::Contains("OpenGL 3.3"));
    CHECK(screen.renderer.quality() == (isSoftwareRenderer() ? Quality::Lowest : Quality::High));
    screen.renderer.setQuality(Quality::Medium);
    screen.view->draw(Frame({0, 0}, false), screen.renderer);
    CHECK(glGetError() == GL_NO_ERROR);
}

} // namespace kiln::test
