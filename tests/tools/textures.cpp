#include "tests/support/checks.h"
#include "tools/common/text.h"
#include "tools/textureconv/atlas.h"
#include "tools/textureconv/cube_map.h"

namespace kiln::test {
namespace {

template <class Paint>
Image paint(int width, int height, Paint colorAt) {
    Image image(width, height);
    for (int at = 0; at < width * height; ++at) image.pixels[at] = colorAt(at % width, at / width);
    return image;
}

struct BakedTexture : TextureView {
    BakedTexture(SourceTexture source, const TextureOptions& options)
        : bytes(buildTexture(std::move(source), options, conversion)) {
        static_cast<TextureView&>(*this) = *TextureView::open(*ChunkFile::open(bytes));
    }
    BakedTexture(const Image& image, const TextureOptions& options)
        : BakedTexture(SourceTexture{{}, {image}}, options) {}
    Image level(uint32_t index) const { return exportImage(*this, index); }

    Conversion conversion;
    ByteVector bytes;
};

} // namespace

TEST_CASE("each format keeps its channels, at sizes that are not whole blocks") {
    const Image image =
        paint(37, 21, [](int x, int y) { return Pixel(x * 3 + y, x * 2 + 50, 200 - y, 255 - x); });
    const auto [format, channels, tolerance] =
        GENERATE(table<PixelFormat, int, int>({{PixelFormat::Rgba8, 4, 0},
                                               {PixelFormat::Bc1, 3, 8},
                                               {PixelFormat::Bc3, 4, 8},
                                               {PixelFormat::Bc4, 1, 2},
                                               {PixelFormat::Bc5, 2, 2}}));
    const BakedTexture texture(image, {TextureUsage::Data, format});
    CHECK(texture.info.levelCount == 6);
    const Image decoded = texture.level(0);
    int worst = 0;
    for (size_t at = 0; at < image.pixels.size(); ++at) {
        for (int channel = 0; channel < channels; ++channel)
            worst = std::max(worst, std::abs(image.pixels[at][channel] - decoded.pixels[at][channel]));
    }
    CHECK(worst <= tolerance);
    CHECK((texture.conversion.diagnostics.warningCount() == 0) == (channels == 4));
}

TEST_CASE("the smallest fitting format is chosen") {
    CHECK(BakedTexture(Image(4, 4, {1, 2, 3, 255}), {}).info.format == PixelFormat::Bc1);
    CHECK(BakedTexture(Image(4, 4, {1, 2, 3, 99}), {}).info.format == PixelFormat::Bc3);
    CHECK(BakedTexture(Image(4, 4, {7, 7, 7, 255}), {TextureUsage::Data}).info.format == PixelFormat::Bc4);
    CHECK(BakedTexture(Image(4, 4, {128, 128, 255, 255}), {TextureUsage::Normal}).info.format ==
          PixelFormat::Bc5);
}

TEST_CASE("colour is filtered in linear light and data is not") {
    const Image chequers =
        paint(16, 16, [](int x, int y) { return Pixel(glm::u8vec3((x ^ y) & 1 ? 255 : 0), 255); });
    CHECK(BakedTexture(chequers, {TextureUsage::Color, PixelFormat::Rgba8}).level(4).pixels[0].r ==
          Approx(188).margin(2));
    CHECK(BakedTexture(chequers, {TextureUsage::Data, PixelFormat::Rgba8}).level(4).pixels[0].r ==
          Approx(128).margin(2));
}

TEST_CASE("cut-outs keep their coverage and get no dark fringe") {
    const Image leaves = paint(256, 256, [](int x, int y) {
        return std::sin(x * 0.9 + y * y * 0.01) + std::sin(y * 0.7 + x * x * 0.013) > 0.8
                   ? Pixel(0, 200, 0, 255)
                   : Pixel(0);
    });
    const BakedTexture kept(leaves, {});
    for (uint32_t level = 1; level < 5; ++level) {
        CHECK(alphaCoverage(kept.level(level), 0.5F) == Approx(alphaCoverage(leaves, 0.5F)).margin(0.05));
        CHECK(std::ranges::min(kept.level(level).pixels, {}, &Pixel::g).g > 190);
    }
    CHECK(alphaCoverage(BakedTexture(leaves, {.cutoff = 0}).level(4), 0.5F) < 0.05);
}

TEST_CASE("normals stay unit length in every level") {
    const Image ridges = paint(8, 8, [](int x, int) { return Pixel(x & 1 ? 218 : 37, 128, 218, 255); });
    CHECK(glm::vec3(BakedTexture(ridges, {TextureUsage::Normal, PixelFormat::Rgba8}).level(3).pixels[0]) ==
          Near({128, 128, 255}, 2));
}

TEST_CASE("a cross unfolds into the cube's faces") {
    const Image cross = paint(16, 12, [](int x, int y) { return Pixel(x / 4, y / 4, 0, 255); });
    const Image faces =
        BakedTexture(assembleCubeMap({{"sky.png", cross}}), {.format = PixelFormat::Rgba8}).level(0);
    const glm::ivec2 cells[] = {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}};
    for (int face = 0; face < 6; ++face) CHECK(glm::ivec2(faces.at(face * 4 + 1, 1)) == cells[face]);
    CHECK_THROWS_WITH(assembleCubeMap({{"sky.png", Image(16, 16)}}), Contains("not a cube map's shape"));
}

TEST_CASE("an atlas keeps its pictures apart in every level") {
    std::vector<NamedImage> images;
    images.reserve(9);
    for (int index = 0; index < 9; ++index)
        images.push_back(
            {fmt::format("{}.png", index), Image(5 + index * 3, 31 - index * 2, {index * 30, 0, 0, 255})});
    const BakedTexture atlas(packAtlas(images, 4, 1024), {});
    REQUIRE(atlas.regions.size() == 9);
    REQUIRE(atlas.info.levelCount == 3);
    for (const AtlasRegion& region : atlas.regions) {
        for (uint32_t level = 0; level < 3; ++level) {
            const double red = 30 * *parseNumber(atlas.text(region.name));
            CHECK(atlas.level(level).at(int(region.x >> level) - 1, int(region.y >> level) - 1).r ==
                  Approx(red).margin(3));
            CHECK(atlas.level(level)
                      .at(int((region.x + region.width) >> level), int((region.y + region.height) >> level))
                      .r == Approx(red).margin(3));
        }
    }
    std::ranges::reverse(images);
    CHECK(BakedTexture(packAtlas(images, 4, 1024), {}).bytes == atlas.bytes);
    CHECK_THROWS_WITH(packAtlas(images, 4, 64), Contains("do not fit"));
}

TEST_CASE("images are decoded whole or not at all") {
    using namespace std::literals;
    const std::string pixels(size_t{3} * 20 * 20, '\x40');
    const std::string file = GENERATE_COPY(
        std::string(asText(encodePng(Image(20, 20, {64, 64, 64, 255})))),
        "\0\0\2\0\0\0\0\0\0\0\0\0\x14\0\x14\0\x18\0"s + pixels,
        "BM\xe6\4\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x14\0\0\0\x14\0\0\0\1\0\x18\0"s + std::string(24, 0) +
            pixels,
        "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\x14\0\0\0\x14\0\x08\0\3"s + std::string(14, 0) + pixels);
    CHECK(decodeImage(asBytes(file), "image").pixels == Image(20, 20, {64, 64, 64, 255}).pixels);
    size_t accepted = 0;
    // A PNG's last four bytes only check its empty closing chunk.
    for (size_t size = 0; size + 4 < file.size(); ++size) {
        try {
            decodeImage(asBytes(file).first(size), "image");
            ++accepted;
        } catch (const InputError&) {
            continue;
        }
    }
    CHECK(accepted == 0);
}

} // namespace kiln::test
