#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"

namespace kiln::test {
namespace {

SourceModel texturedModel(const SourceMaterial& material, std::vector<SourceImage> images) {
    SourceModel model = modelOf(makeTorus(3));
    model.materials = {material};
    model.instances[0].materials = {0};
    model.images = std::move(images);
    return model;
}

Pixel firstPixel(const Baked& model, MaterialMap map) {
    const uint32_t texture = model.materials[0].maps[map].texture;
    REQUIRE(texture != kNone);
    return exportImage(*TextureView::open(*model.textureFile(model.textures[texture])), 0).pixels[0];
}

} // namespace

TEST_CASE("a texture named on another machine is found beside the model") {
    const ScratchFolder folder;
    const std::string where = GENERATE("model/BARK.png", "model/Maps/bark.PNG", "model/Textures/bark.png",
                                       "model/tree.fbm/bark.png", "sourceimages/bark.png");
    folder.write("model/tree.fbx", "");
    folder.write(where, asText(encodePng(Image(4, 4, {9, 8, 7, 255}))));
    SourceMaterial material;
    material.map(SourceMap::Color) = {.image = 0, .gain = 0.8F};
    SourceModel source =
        texturedModel(material, {{.name = "Bark.png", .paths = {R"(C:\Users\art\maps\Bark.png)"}}});
    source.place = {folder / "model/tree.fbx"};
    const Baked found(source);
    CHECK(firstPixel(found, kColorMap) == Pixel(9, 8, 7, 255));
    CHECK(found.materials[0].color == glm::vec4(0.8F, 0.8F, 0.8F, 1));

    std::filesystem::remove(folder / where);
    const Baked lost(source);
    CHECK(lost.materials[0].color == material.color);
    CHECK_THAT(messagesOf(lost.conversion.diagnostics), Contains("Bark.png' was not found"));
}

TEST_CASE("separate maps are merged into the renderer's") {
    SourceMaterial material;
    material.map(SourceMap::Color) = {0};
    material.map(SourceMap::Opacity) = {.image = 1, .inverted = true};
    material.map(SourceMap::Metalness) = {.image = 0, .channel = ImageChannel::Blue};
    material.map(SourceMap::Roughness) = {1};
    const Baked model(texturedModel(material, {{.embeddedPixels = Image(4, 4, {10, 20, 30, 255})},
                                               {.embeddedPixels = Image(8, 8, {55, 55, 55, 255})}}));
    CHECK(firstPixel(model, kColorMap) == Pixel(10, 20, 30, 200));
    CHECK(firstPixel(model, kMetalRoughMap) == Pixel(30, 55, 0, 255));
    CHECK(model.materials[0].alphaMode == AlphaMode::Blend);
}

TEST_CASE("holes make a cut-out, and heights make normals") {
    Image image(32, 32, Pixel(255));
    for (int y = 0; y < 32; ++y) image.at(1, y) = Pixel(0);
    SourceMaterial material;
    material.map(SourceMap::Opacity) = {.image = 0, .channel = ImageChannel::AlphaOrGrey};
    material.map(SourceMap::Bump) = {0};
    const Baked model(texturedModel(material, {{.embeddedPixels = image}}));
    CHECK(model.materials[0].alphaMode == AlphaMode::Cutout);
    CHECK(firstPixel(model, kNormalMap).r > 140);
    CHECK(firstPixel(model, kNormalMap).g == 128);
}

} // namespace kiln::test
