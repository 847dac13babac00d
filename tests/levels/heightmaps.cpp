#include <tiffio.h>

#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

/// Odd, unequal, and more than one TIFF tile each way.
constexpr glm::uvec2 kOddSize(37, 19);

uint16_t wideSample(uint32_t column, uint32_t row) {
    return uint16_t(65535 - column * 1001 - row * 7);
}

uint8_t narrowSample(uint32_t column, uint32_t row) {
    return uint8_t(255 - column * 5 - row);
}

template <class Sample>
std::string rowOf(Sample (*sample)(uint32_t, uint32_t), uint32_t row, bool bigEndian = false,
                  int copies = 1) {
    std::string bytes;
    for (uint32_t column = 0; column < kOddSize.x; ++column) {
        auto one = std::bit_cast<std::array<char, sizeof(Sample)>>(sample(column, row));
        if (bigEndian) std::ranges::reverse(one);
        for (int copy = 0; copy < copies; ++copy) bytes.append(one.data(), one.size());
    }
    return bytes;
}

std::string eachRow(const std::function<std::string(uint32_t)>& row, bool bottomFirst = false) {
    std::string bytes;
    for (uint32_t index = 0; index < kOddSize.y; ++index)
        bytes += row(bottomFirst ? kOddSize.y - 1 - index : index);
    return bytes;
}

template <class Word>
std::string words(std::initializer_list<Word> values) {
    return std::string(asText(std::as_bytes(std::span(values))));
}

std::string bigEndianWord(uint32_t value) {
    return words({__builtin_bswap32(value)});
}

/// Grey, with its rows in one stored block.
std::string makePng(char bits, const std::string& rows) {
    const auto chunk = [](const std::string& body) {
        uint32_t sum = ~0U;
        for (const char byte : body) {
            sum ^= uint8_t(byte);
            for (int bit = 0; bit < 8; ++bit) sum = sum >> 1 ^ (sum & 1) * 0xedb88320;
        }
        return bigEndianWord(uint32_t(body.size() - 4)) + body + bigEndianWord(~sum);
    };
    glm::uvec2 adler(1, 0);
    for (const char byte : rows)
        adler = glm::uvec2(adler.x + uint8_t(byte), adler.y + adler.x + uint8_t(byte)) % 65521U;
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR" + bigEndianWord(kOddSize.x) + bigEndianWord(kOddSize.y) + bits + std::string(4, 0)) +
           chunk("IDAT\x78\x01\x01" + words({uint16_t(rows.size()), uint16_t(~rows.size())}) + rows +
                 bigEndianWord(adler.y << 16 | adler.x)) +
           chunk("IEND");
}

struct TiffStyle {
    bool tiled = false;
    const char* mode = "w";
    const char* noData = nullptr;
};

template <class Sample>
void writeTiff(const std::string& path, const TiffStyle& style, const HeightRule& sample) {
    TIFF* tiff = TIFFOpen(path.c_str(), style.mode);
    constexpr int kIntegerFormat = std::is_signed_v<Sample> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
    const glm::uvec2 block = style.tiled ? glm::uvec2(16) : glm::uvec2(kOddSize.x, 4);
    const std::pair<uint32_t, uint32_t> tags[] = {
        {TIFFTAG_IMAGEWIDTH, kOddSize.x},
        {TIFFTAG_IMAGELENGTH, kOddSize.y},
        {TIFFTAG_BITSPERSAMPLE, sizeof(Sample) * 8},
        {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
        {TIFFTAG_SAMPLEFORMAT, std::is_integral_v<Sample> ? kIntegerFormat : SAMPLEFORMAT_IEEEFP},
        {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
        {style.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.y}};
    for (const auto& [tag, value] : tags) TIFFSetField(tiff, tag, value);
    if (style.tiled) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.x);
    std::string name = "GDALNoDataValue";
    const TIFFFieldInfo field{TIFFTAG_GDAL_NODATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()};
    TIFFMergeFieldInfo(tiff, &field, 1);
    if (style.noData != nullptr) TIFFSetField(tiff, TIFFTAG_GDAL_NODATA, style.noData);
    std::vector<Sample> samples(size_t(block.x) * block.y);
    for (uint32_t top = 0, index = 0; top < kOddSize.y; top += block.y) {
        for (uint32_t left = 0; left < kOddSize.x; left += block.x) {
            for (uint32_t at = 0; at < samples.size(); ++at)
                samples[at] = Sample(sample(left + at % block.x, top + at / block.x));
            const size_t rows = style.tiled ? block.y : std::min(block.y, kOddSize.y - top);
            (style.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(
                tiff, index++, samples.data(), tmsize_t(rows * block.x * sizeof(Sample)));
        }
    }
    TIFFClose(tiff);
}

/// Converts a bare heightmap, compares every sample, and returns the warnings.
std::string checkHeights(const LevelFolder& folder, const std::string& arguments,
                         const HeightRule& expected) {
    const CommandResult result = folder.run("levelconv -o out --spacing 2 " + arguments);
    INFO(arguments << result.err);
    REQUIRE(result.exitCode == 0);
    const BakedLevel level(folder.read("out"));
    REQUIRE(level.terrain()->info.samples == kOddSize);
    CHECK(level.walkers.empty());
    double worst = 0;
    for (uint32_t at = 0; at < kOddSize.x * kOddSize.y; ++at) {
        const glm::uvec2 sample(at % kOddSize.x, at / kOddSize.x);
        const glm::dvec3 wanted(sample.x * 2, expected(sample.x, sample.y), sample.y * 2);
        worst = std::max(worst, glm::distance(glm::dvec3(level.terrain()->position(sample)), wanted));
    }
    CHECK(worst < 0.02);
    return result.err;
}

} // namespace

TEST_CASE("sixteen bits stay sixteen bits in every format") {
    const LevelFolder folder;
    const std::string big = eachRow([](uint32_t row) { return rowOf(wideSample, row, true); });
    folder.write("a.png",
                 makePng(16, eachRow([](uint32_t row) { return '\0' + rowOf(wideSample, row, true); })));
    folder.write("a.PGM", "P5\n# made by a test\n37 19\n65535\n" + big);
    folder.write("text.pgm", "P2 37 19 65535\r\n" + eachRow([](uint32_t row) {
                                 std::string line;
                                 for (uint32_t column = 0; column < kOddSize.x; ++column)
                                     line += fmt::format("{} ", wideSample(column, row));
                                 return line + "\r\n";
                             }));
    folder.write("a.r16", eachRow([](uint32_t row) { return rowOf(wideSample, row); }));
    folder.write("mac.raw", big);
    writeTiff<uint16_t>(folder / "strips.tif", {}, wideSample);
    writeTiff<uint16_t>(folder / "tiles.tiff", {true, "wb"}, wideSample);
    writeTiff<uint32_t>(folder / "deep.tif", {false, "w8"},
                        [](uint32_t column, uint32_t row) { return wideSample(column, row) * 65537.0; });
    for (const std::string file :
         {"a.png", "a.PGM", "text.pgm", "a.r16 --size 37x19", "mac.raw --size 37x19 --big-endian",
          "strips.tif", "tiles.tiff", "deep.tif"})
        CHECK(checkHeights(folder, file + " --height 65535", wideSample).empty());
}

TEST_CASE("eight bits reach the full height, with a warning about terracing") {
    const LevelFolder folder;
    const auto plain = [](uint32_t row) { return rowOf(narrowSample, row); };
    folder.write("a.png", makePng(8, eachRow([&](uint32_t row) { return '\0' + plain(row); })));
    folder.write("a.pgm", "P5 37 19 255\n" + eachRow(plain));
    folder.write("a.raw", eachRow(plain));
    folder.write("a.tga", words<uint16_t>({0, 3, 0, 0, 0, 0, 37, 19, 8}) + eachRow(plain, true));
    folder.write("a.bmp",
                 "BM" + words<uint32_t>({54 + 112 * 19, 0, 54, 40, 37, 19, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) +
                     eachRow([](uint32_t row) { return rowOf(narrowSample, row, false, 3) + '\0'; }, true));
    writeTiff<uint8_t>(folder / "a.tif", {}, narrowSample);
    for (const std::string file : {"a.png", "a.pgm", "a.raw --size 37x19", "a.tga", "a.bmp", "a.tif"})
        CHECK_THAT(checkHeights(folder, file + " --height 255", narrowSample), Contains("terracing"));
}

TEST_CASE("float and signed TIFF hold metres") {
    const LevelFolder folder;
    const TiffStyle style{GENERATE(false, true)};
    const auto whole = [](uint32_t column, uint32_t row) { return column * 40.0 - row * 21; };
    const auto fine = [&](uint32_t column, uint32_t row) { return whole(column, row) + 0.37; };
    writeTiff<int16_t>(folder / "short.tif", style, whole);
    writeTiff<int32_t>(folder / "int.tif", style, whole);
    writeTiff<float>(folder / "float.tif", style, fine);
    writeTiff<double>(folder / "double.tif", style, fine);
    checkHeights(folder, "short.tif", whole);
    checkHeights(folder, "int.tif --height 5", whole);
    checkHeights(folder, "float.tif", fine);
    checkHeights(folder, "double.tif", fine);
}

TEST_CASE("NaN and no-data heights are reported, or become holes") {
    const auto [gap, tag] =
        GENERATE(table<double, const char*>({{NAN, nullptr},
                                             {-9999, nullptr},
                                             {-500, "-500"},
                                             {-3.4028234663852886e38, "-3.4028234663852886e+38"}}));
    const LevelFolder folder;
    writeTiff<float>(folder / "a.tif", {true, "w", tag}, [missing = gap](uint32_t column, uint32_t row) {
        return column == 20 && row == 3 ? missing : 7;
    });
    const CommandResult refused = folder.run("levelconv a.tif -o out --spacing 1");
    CHECK(refused.exitCode == 1);
    CHECK_THAT(refused.err, Contains("1 sample with no height") && Contains("column 20, row 3") &&
                                Contains("--no-data holes"));
    checkHeights(folder, "a.tif --no-data holes", [](uint32_t, uint32_t) { return 7; });
    const BakedLevel level(folder.read("out"));
    CHECK(level.terrain()->isHole({19, 2}));
    CHECK(level.terrain()->isHole({20, 3}));
    CHECK(!level.terrain()->isHole({21, 3}));
}

TEST_CASE("a RAW file is square, or asks for its size") {
    const LevelFolder folder;
    const auto convert = [&](size_t bytes, const std::string& more) {
        folder.write("a.raw", std::string(bytes, 'x'));
        return folder.run("levelconv a.raw -o out --spacing 1 --height 9 " + more);
    };
    REQUIRE(convert(50, "").exitCode == 0);
    CHECK(BakedLevel(folder.read("out")).terrain()->info.samples == glm::uvec2(5));
    CHECK_THAT(convert(60, "").err, Contains("add --size COLUMNSxROWS"));
    CHECK_THAT(convert(60, "--size 7x5").err, Contains("7 x 5 samples of 16 bits need 70"));
    CHECK(convert(size_t{4} * 8193, "--size 8193x2").exitCode == 0);
    CHECK_THAT(convert(size_t{4} * 8194, "--size 2x8194").err, Contains("2 to 8,193 a side"));
    CHECK_THAT(convert(2, "").err, Contains("2 to 8,193 a side"));
    CHECK(convert(50, "--size wide").exitCode == 2);
}

TEST_CASE("a heightmap that is cut short or breaks its own header is refused") {
    LevelFolder folder;
    writeTiff<float>(folder / "a.tif", {}, wideSample);
    const std::string rows = eachRow([](uint32_t row) { return rowOf(narrowSample, row); });
    const std::pair<std::string, std::string> files[] = {
        {"a.tif", folder.read("a.tif").substr(0, 900)},
        {"a.png", makePng(8, rows + rows).substr(0, 500)},
        {"a.tga", words<uint16_t>({0, 3, 0, 0, 0, 0, 37, 19, 8}) + rows.substr(9)},
        {"a.pgm", "P5 37 19 255\n" + rows.substr(1)},
        {"high.pgm", "P5 37 19 100\n" + rows},
        {"empty.bmp", ""}};
    for (const auto& [name, content] : files) {
        folder.write(name, content);
        CHECK_THAT(folder.errorsOf(fmt::format(R"(<terrain heightmap="{}" spacing="1" height="1"/>)", name)),
                   Contains(name + ": error: "));
    }
}

TEST_CASE("a heightmap that is mislabelled, broken or empty of heights says so") {
    LevelFolder folder;
    folder.writePng("picture.raw", Image(2, 2, Pixel(9, 9, 9, 255)));
    folder.write("high.pgm", "P2 2 2 999 0 0 0 1000");
    folder.write("wordy.pgm", "P2 2 2 999 0 0 0 high");
    folder.write("flat.pgm", "P2 2 2 999 0 0 0 0");
    const auto [attributes, message] = GENERATE(table<std::string, std::string>({
        {R"(heightmap="picture.raw")", "this is a PNG image"},
        {R"(heightmap="high.pgm")", "broken or too large"},
        {R"(heightmap="wordy.pgm")", "broken or too large"},
        {R"(heightmap="flat.pgm" size="2x2")", "only a .raw or .r16 file"},
        {R"(heightmap="flat.pgm" size="2.5x2")", "not columns and rows"},
        {R"(heightmap="flat.pgm" size="2x1e12")", "not columns and rows"},
    }));
    CHECK_THAT(folder.errorsOf(R"(<terrain spacing="1" height="1" )" + attributes + "/>"), Contains(message));
}

TEST_CASE("a coloured heightmap gives its mean, and its clear pixels are holes") {
    LevelFolder folder;
    Image image(3, 3, GENERATE(Pixel(30, 60, 30, 255), Pixel(30, 30, 60, 255)));
    image.pixels[0].a = 0;
    folder.writePng("colour.png", image);
    const BakedLevel level(
        folder.bake(R"(<terrain heightmap="colour.png" spacing="1" height="255" no-data="holes"/>
        <entity id="a" class="Entity" position="1.5 0 1.5" ground="true"/>)"));
    CHECK(level.placeOf("a").y == Approx(40).margin(0.01));
    CHECK_THAT(folder.messages, Contains("it is in colour") && Contains("made holes of 1 sample"));
}

} // namespace kiln::test
