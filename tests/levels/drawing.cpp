#include <glm/gtc/matrix_transform.hpp>

#include "runtime/render/frame.h"
#include "runtime/render/gpu_terrain.h"
#include "runtime/render/headless_context.h"
#include "runtime/world/rays.h"
#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

constexpr int kDepthPixels = 300;
constexpr float kEyeHeight = 64;

/// Draws the terrain from straight above, with the detail for `eye`, and calls `visit(place, height)` for
/// each pixel. Where nothing was drawn there is no height.
void forEachDrawnHeight(const BakedLevel& level, glm::vec3 eye, float tolerance,
                        const std::function<void(glm::vec2, std::optional<float>)>& visit) {
    const auto context = orThrow(HeadlessContext::create(), "GL");
    const Frame frame(glm::ivec2(kDepthPixels), false);
    GpuAssets assets;
    GpuTerrain terrain(level, assets);
    const Bounds box = terrainBounds(terrain.view());
    const glm::mat4 toClip = glm::ortho(box.min.x, box.max.x, -box.max.z, -box.min.z, 0.0F, kEyeHeight + 1) *
                             glm::lookAt<float, glm::defaultp>({0, kEyeHeight, 0}, {0, 0, 0}, {0, 0, -1});
    frame.bind();
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClear(GL_DEPTH_BUFFER_BIT);
    Shading shading;
    shading.beginPass({{.projection = toClip}, {{0, 0}, frame.size()}, ShadeMode::Wire});
    terrain.draw(shading, TerrainDetail(terrain.view(), eye, tolerance), Frustum(toClip));
    std::vector<float> depths(size_t{kDepthPixels} * kDepthPixels);
    glReadPixels(0, 0, kDepthPixels, kDepthPixels, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    REQUIRE(glGetError() == GL_NO_ERROR);
    for (size_t at = 0; at < depths.size(); ++at) {
        const glm::vec2 share =
            (glm::vec2(at % kDepthPixels, at / kDepthPixels) + 0.5F) / float(kDepthPixels);
        visit({glm::mix(box.min.x, box.max.x, share.x), glm::mix(box.max.z, box.min.z, share.y)},
              depths[at] < 1 ? std::optional(kEyeHeight - depths[at] * (kEyeHeight + 1)) : std::nullopt);
    }
}

} // namespace

TEST_CASE("the drawn triangles are where the queries say, with the same holes") {
    LevelFolder folder;
    Image mask(3, 3, Pixel(255));
    mask.at(2, 1) = Pixel(0);
    folder.writePng("holes.png", mask);
    const BakedLevel level(
        folder.bake(fmt::format(R"(<terrain {} spacing="2" position="-30 1 5" holes="holes.png"/>)",
                                folder.heights({76, 51}, roughGround))));
    float worst = 0;
    size_t holes = 0;
    size_t disagreements = 0;
    forEachDrawnHeight(level, {40, 10, 50}, 0, [&](glm::vec2 place, std::optional<float> drawn) {
        const std::optional<Surface> surface = terrainSurface(*level.terrain(), place);
        holes += size_t(!drawn);
        disagreements += size_t(surface.has_value() != drawn.has_value());
        if (surface && drawn) worst = std::max(worst, std::abs(surface->height - *drawn));
    });
    CHECK(worst < 0.01F);
    CHECK(disagreements == 0);
    CHECK(holes == 9600);
}

TEST_CASE("coarse patches are drawn with no gap") {
    LevelFolder folder;
    const BakedLevel level(
        folder.bake(fmt::format(R"(<terrain {} spacing="1"/>)", folder.heights({421, 300}, roughGround))));
    size_t gaps = 0;
    glm::vec2 worst(0);
    forEachDrawnHeight(level, {0, 20, 0}, 1, [&](glm::vec2 place, std::optional<float> drawn) {
        gaps += size_t(!drawn);
        float& error = worst[int(std::max(place.x, place.y) > 30)];
        error =
            std::max(error, std::abs(terrainSurface(*level.terrain(), place)->height - drawn.value_or(0)));
    });
    CHECK(gaps == 0);
    CHECK(worst[0] < 0.02F);
    CHECK(worst[1] > 1);
}

TEST_CASE("kiln-play paints the five layers by the blend map, and lights them by the normal map") {
    LevelFolder folder;
    Image blend(40, 8);
    for (int at = 0; at < 40 * 8; ++at) {
        if (at % 40 >= 8) blend.pixels[size_t(at)][at % 40 / 8 - 1] = 255;
    }
    folder.writePng("blend.png", blend);
    folder.writePng("green.png", Image(4, 4, {0, 255, 0, 255}));
    folder.writePng("west.png", Image(4, 4, {20, 128, 190, 255}));
    const auto draw = [&](const char* more) {
        folder.write("level", asText(folder.bake(fmt::format(
                                  R"(<terrain {} spacing="1" blend="blend.png" {}>
            <layer color="#ff0000"/><layer texture="green.png"/><layer color="#0000ff"/><layer color="#ffff00"/>
            <layer color="#ff00ff"/></terrain>
          <settings><set field="sunHeading" value="90"/><set field="fogDistance" value="1e6"/></settings>
          <entity id="eye" class="Camera" position="25 5 5" rotation="90 180 0"><set field="fieldOfView" value="90"/></entity>)",
                                  folder.heights({51, 11}, [](uint32_t, uint32_t) { return 0; }), more))));
        REQUIRE(folder
                    .run("kiln-play level --quality medium --headless --no-text --size 100x20 "
                         "--screenshot a.png")
                    .err.empty());
        return decodeImage(asBytes(folder.read("a.png")), "a.png");
    };
    const Image plain = draw("");
    const glm::ivec3 channels[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {1, 0, 1}};
    for (int layer = 0; layer < 5; ++layer)
        CHECK(glm::ivec3(glm::greaterThan(glm::ivec3(plain.at(10 + layer * 20, 10)), glm::ivec3(80))) ==
              channels[layer]);
    CHECK(draw(R"(normals="west.png")").at(10, 10).r < plain.at(10, 10).r - 30);
}

} // namespace kiln::test
