#include "tools/levelconv/terrain/heightmap.h"

#include "formats/terrain.h"
#include "tools/common/text.h"
#include "tools/textureconv/image.h"

namespace kiln {
namespace {

std::string optionText(const HeightmapOptions& options, std::string_view name, std::string_view value) {
    return options.onCommandLine ? fmt::format("--{} {}", name, value)
                                 : fmt::format(R"({}="{}" to <terrain>)", name, value);
}

Heightmap fromIntegers(glm::uvec2 size, Bytes bytes, bool sixteenBits, bool bigEndian, double fullValue) {
    Heightmap map{size, false, fullValue};
    const std::span<uint16_t> samples = map.allocate<uint16_t>();
    const std::span<const uint8_t> stored = viewAs<uint8_t>(bytes);
    for (size_t at = 0; at < samples.size(); ++at) {
        samples[at] =
            sixteenBits
                ? uint16_t(stored[2 * at + size_t(!bigEndian)] << 8 | stored[2 * at + size_t(bigEndian)])
                : stored[at];
    }
    return map;
}

Heightmap readRaw(Bytes content, const std::string& path, const HeightmapOptions& options) {
    const auto side = uint64_t(std::llround(std::sqrt(double(content.size()) / 2)));
    if (!options.rawSize && side * side * 2 != content.size()) {
        throw InputError({path}, "its {} are not a square of 16-bit samples, so its shape is unknown; add {}",
                         counted(content.size(), "byte"), optionText(options, "size", "COLUMNSxROWS"));
    }
    const glm::uvec2 size = options.rawSize
                                ? checkedHeightmapSize(options.rawSize->x, options.rawSize->y, path)
                                : checkedHeightmapSize(side, side, path);
    const size_t count = size_t(size.x) * size.y;
    if (content.size() != count && content.size() != 2 * count) {
        throw InputError({path}, "it has {}, where {} x {} samples of 16 bits need {}; correct the size",
                         counted(content.size(), "byte"), size.x, size.y, fmt::group_digits(2 * count));
    }
    const bool sixteenBits = content.size() > count;
    return fromIntegers(size, content, sixteenBits, options.rawIsBigEndian, sixteenBits ? 65535 : 255);
}

/// stb_image swaps the bytes of a 16-bit PGM, and has no text form.
Heightmap readPgm(std::string_view rest, const std::string& path) {
    const bool isText = rest[1] == '2';
    rest.remove_prefix(2);
    const auto takeNumber = [&](uint64_t most) {
        for (rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
             rest.starts_with('#');) {
            rest.remove_prefix(
                std::min(rest.find_first_not_of(" \t\r\n", rest.find_first_of("\r\n")), rest.size()));
        }
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        const std::optional<double> number = parseNumber(digits);
        if (!number || *number > double(most))
            throw InputError({path},
                             "it is cut short, or a number in it is broken or too large; export it again");
        rest.remove_prefix(digits.size());
        return uint64_t(*number);
    };
    const uint64_t width = takeNumber(UINT32_MAX);
    const glm::uvec2 size = checkedHeightmapSize(width, takeNumber(UINT32_MAX), path);
    const uint64_t most = std::max<uint64_t>(takeNumber(65535), 1);
    const size_t needed = size_t(size.x) * size.y * (most > 255 || isText ? 2 : 1);
    if (rest.size() < needed + size_t(!isText)) throw InputError({path}, "it is cut short; export it again");
    // One blank ends the header, but a Windows program may have written two.
    const size_t gap = rest.starts_with("\r\n") && rest.size() == needed + 2 ? 2 : 1;
    Heightmap map{size, false, double(most)};
    if (!isText) {
        map = fromIntegers(size, asBytes(rest.substr(gap)), most > 255, true, double(most));
        if (std::ranges::max(viewAs<uint16_t>(map.samples)) <= most) return map;
        throw InputError({path}, "a sample is above {}, the largest that its header allows; export it again",
                         most);
    }
    for (uint16_t& sample : map.allocate<uint16_t>()) sample = uint16_t(takeNumber(most));
    return map;
}

template <class Sample>
void copyBrightness(const RawImage& image, Heightmap& map, const std::string& path,
                    Diagnostics& diagnostics) {
    const auto* pixel = static_cast<const Sample*>(image.samples.get());
    const std::span<uint16_t> samples = map.allocate<uint16_t>();
    bool isColored = false;
    for (size_t at = 0; at < samples.size(); ++at, pixel += image.channels) {
        samples[at] = pixel[0];
        if (image.channels >= 3) {
            isColored |= pixel[0] != pixel[1] || pixel[0] != pixel[2];
            samples[at] = uint16_t((pixel[0] + pixel[1] + pixel[2] + 1) / 3);
        }
        if (image.channels % 2 != 0 || pixel[image.channels - 1] != 0) continue;
        map.missing.resize(samples.size());
        map.missing[at] = true;
    }
    // Some programs leave an unused alpha channel at zero.
    if (std::ranges::count(map.missing, false) == 0) map.missing.clear();
    if (isColored) {
        diagnostics.add(Severity::Warning, {path},
                        "it is in colour, so the mean of red, green and blue was used; save it as grey");
    }
}

Heightmap readImage(Bytes content, const std::string& path, Diagnostics& diagnostics) {
    const RawImage image = decodeRawImage(content, path);
    Heightmap map{checkedHeightmapSize(uint64_t(image.width), uint64_t(image.height), path), false,
                  image.sixteenBits ? 65535 : 255};
    (image.sixteenBits ? copyBrightness<uint16_t> : copyBrightness<uint8_t>)(image, map, path, diagnostics);
    return map;
}

/// Gives every missing sample the lowest real height.
template <class Sample>
void fillMissing(Heightmap& map) {
    const std::span<Sample> samples = map.allocate<Sample>();
    Sample lowest = std::numeric_limits<Sample>::max();
    for (size_t at = 0; at < samples.size(); ++at) {
        if (!map.missing[at]) lowest = std::min(lowest, samples[at]);
    }
    for (size_t at = 0; at < map.missing.size(); ++at) {
        if (map.missing[at]) samples[at] = lowest;
    }
}

void reportMissing(const Heightmap& map, const std::string& path, const HeightmapOptions& options,
                   Diagnostics& diagnostics) {
    const auto count = size_t(std::count(map.missing.begin(), map.missing.end(), true));
    if (count == 0) return;
    if (count == map.sampleCount())
        throw InputError({path}, "every sample is NaN or no-data; export it again");
    const auto first = size_t(std::find(map.missing.begin(), map.missing.end(), true) - map.missing.begin());
    const std::string what =
        fmt::format("{} with no height (NaN, no-data or transparent), the first at column {}, row {}",
                    counted(count, "sample"), first % map.size.x, first / map.size.x);
    if (!options.noDataIsHole)
        throw InputError({path}, "it has {}; fill them in, or add {}", what,
                         optionText(options, "no-data", "holes"));
    diagnostics.add(Severity::Changed, {path}, "made holes of {}", what);
}

} // namespace

bool isHeightmapExtension(std::string_view extension) {
    constexpr std::string_view kExtensions[] = {".png", ".pgm", ".bmp", ".tga",
                                                ".raw", ".r16", ".tif", ".tiff"};
    return std::ranges::count(kExtensions, extension) > 0;
}

std::optional<glm::uvec2> parseSampleCounts(std::string_view text) {
    const size_t cross = text.find_first_of("xX");
    const std::optional<double> width = parseNumber(text.substr(0, cross));
    const std::optional<double> depth =
        cross == std::string_view::npos ? width : parseNumber(text.substr(cross + 1));
    const auto isCount = [](std::optional<double> count) {
        return count >= 1 && count < 1e9 && count == std::floor(*count);
    };
    return isCount(width) && isCount(depth) ? std::optional(glm::uvec2(*width, *depth)) : std::nullopt;
}

glm::uvec2 checkedHeightmapSize(uint64_t width, uint64_t depth, const std::string& path) {
    if (std::min(width, depth) >= 2 && std::max(width, depth) <= kMaxTerrainSamples) return {width, depth};
    throw InputError({path}, "it has {} x {} samples, and a terrain has 2 to 8,193 a side; resize it", width,
                     depth);
}

Heightmap readHeightmap(const std::string& path, const HeightmapOptions& options, Conversion& conversion) {
    const MappedFile file = conversion.files.read(path);
    const std::string_view content = asText(file.bytes());
    if (content.empty()) throw InputError({path}, "the file is empty; export it again");
    const std::string extension = lowercase(std::filesystem::path(path).extension().native());
    const bool isTiff =
        content.starts_with("II*") || content.starts_with("II+") || content.starts_with({"MM\0", 3});
    Heightmap map;
    if (extension == ".raw" || extension == ".r16") {
        if (content.starts_with("\x89PNG\r\n"))
            throw InputError({path}, "this is a PNG image; rename it to end in .png");
        map = readRaw(file.bytes(), path, options);
    } else if (options.rawSize || options.rawIsBigEndian) {
        throw InputError({path},
                         "only a .raw or .r16 file needs its size or byte order given; leave those out");
    } else if (content.starts_with("P5") || content.starts_with("P2")) {
        map = readPgm(content, path);
    } else if (decodeTextFile(asBytes(content.substr(0, 16))).starts_with("P2")) {
        map = readPgm(decodeTextFile(file.bytes()), path);
    } else {
        map = (isTiff ? readTiffHeightmap : readImage)(file.bytes(), path, conversion.diagnostics);
    }
    if (!map.missing.empty()) (map.isFloat ? fillMissing<float> : fillMissing<uint16_t>)(map);
    reportMissing(map, path, options, conversion.diagnostics);
    if (map.fullValue && *map.fullValue <= 255) {
        conversion.diagnostics.add(
            Severity::Warning, {path},
            "it is an 8-bit heightmap, so gentle slopes will show terracing; export it with 16 bits");
    }
    return map;
}

} // namespace kiln
