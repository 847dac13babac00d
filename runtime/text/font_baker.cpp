#include "runtime/text/font_baker.h"

#include <stb_rect_pack.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "runtime/core/color.h"

namespace kiln {
namespace {

/// A glyph is drawn this many times as large, and measured there. stb's own distance fields go wrong at cubic
/// curves and overlapping contours.
constexpr int kOversampling = 3;
constexpr size_t kMostKerned = 640;
constexpr float kWidestGlyphEms = 8;

uint32_t bigEndianAt(Bytes file, size_t at, size_t size) {
    uint32_t value = 0;
    for (size_t byte = at; byte < at + size && byte < file.size(); ++byte)
        value = value << 8 | uint32_t(file[byte]);
    return value;
}

/// stb_truetype checks no bounds, so a file that was cut short must not reach it.
bool hasWholeTables(Bytes file, size_t start) {
    const size_t count = bigEndianAt(file, start + 4, 2);
    if (!fits(start, 12 + 16 * count, file.size())) return false;
    for (size_t entry = start + 12; entry < start + 12 + 16 * count; entry += 16) {
        if (!fits(bigEndianAt(file, entry + 8, 4), bigEndianAt(file, entry + 12, 4), file.size()))
            return false;
    }
    return true;
}

/// Turns squared distances along one line into the least over that line, after Felzenszwalb and Huttenlocher.
class DistanceSweep {
public:
    void run(float* line, int count, ptrdiff_t stride) {
        heights_.resize(size_t(count));
        for (int at = 0; at < count; ++at) heights_[at] = line[at * stride];
        parabolas_.assign(1, {0, -1e30F});
        for (int at = 1; at < count; ++at) {
            while (crossing(parabolas_.back().first, at) <= parabolas_.back().second) parabolas_.pop_back();
            parabolas_.emplace_back(at, crossing(parabolas_.back().first, at));
        }
        size_t lowest = 0;
        for (int at = 0; at < count; ++at) {
            while (lowest + 1 < parabolas_.size() && parabolas_[lowest + 1].second < float(at)) ++lowest;
            const int from = parabolas_[lowest].first;
            line[at * stride] = heights_[from] + float((at - from) * (at - from));
        }
    }

private:
    float crossing(int left, int right) const {
        return (heights_[right] - heights_[left] + float(right * right - left * left)) /
               float(2 * (right - left));
    }

    std::vector<float> heights_;
    std::vector<std::pair<int, float>> parabolas_; ///< Each one's place, and from where it is the lowest.
};

/// To the nearest pixel that is inside, or to the nearest outside.
std::vector<float> squaredDistances(const std::vector<uint8_t>& coverage, glm::ivec2 size, bool toInside) {
    std::vector<float> field(coverage.size());
    for (size_t at = 0; at < field.size(); ++at) {
        const float covered = float(toInside ? coverage[at] : 255 - coverage[at]) / 255;
        const float edge = std::max(0.5F - covered, 0.0F);
        field[at] = covered == 0 ? 1e7F : edge * edge;
    }
    DistanceSweep sweep;
    for (int x = 0; x < size.x; ++x) sweep.run(&field[x], size.y, size.x);
    for (int y = kOversampling / 2; y < size.y; y += kOversampling)
        sweep.run(&field[size_t(y) * size.x], size.x, 1);
    return field;
}

class FontBaker {
public:
    FontBaker(const stbtt_fontinfo& font, float pixelsPerEm)
        : font_(font), pixelsPerEm_(pixelsPerEm), toEms_(stbtt_ScaleForMappingEmToPixels(&font, 1)) {}

    Result<BakedFont> run(std::span<const char32_t> characters) {
        for (const char32_t character : characters) measure(character);
        if (!pack()) return Error{"its characters do not fit one sheet; lower its detail"};
        for (size_t index = 0; index < shapes_.size(); ++index) draw(baked_.glyphs[index], shapes_[index]);
        kern();
        return std::move(baked_);
    }

private:
    void measure(char32_t character) {
        const int shape = stbtt_FindGlyphIndex(&font_, int(character));
        if (shape == 0) return;
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font_, shape, &advance, nullptr);
        glm::ivec2 low;
        glm::ivec2 high;
        const float scale = toEms_ * pixelsPerEm_;
        stbtt_GetGlyphBitmapBox(&font_, shape, scale, scale, &low.x, &low.y, &high.x, &high.y);
        const glm::ivec2 reach = glm::max(glm::abs(low), glm::abs(high));
        if (float(std::max(reach.x, reach.y)) > kWidestGlyphEms * pixelsPerEm_) return;
        const auto margin = int(std::ceil(kFontSpread * pixelsPerEm_));
        const bool isBlank = high.x <= low.x || high.y <= low.y;
        baked_.glyphs.push_back({character,
                                 {0, 0},
                                 isBlank ? glm::ivec2(0) : high - low + 2 * margin,
                                 glm::vec2(low - margin) / pixelsPerEm_,
                                 std::min(float(advance) * toEms_, kWidestGlyphEms)});
        shapes_.push_back(shape);
    }

    bool pack() {
        std::vector<stbrp_rect> cells;
        size_t area = 0;
        for (const UiGlyph& glyph : baked_.glyphs) {
            cells.push_back({.w = glyph.size.x, .h = glyph.size.y});
            area += size_t{glyph.size.x} * glyph.size.y;
        }
        const auto least = uint32_t(std::max(std::sqrt(double(area)), 2.0 * kWidestGlyphEms * pixelsPerEm_));
        baked_.sheetWidth = std::min(std::bit_ceil(least), kLargestFontSheet);
        std::vector<stbrp_node> nodes(baked_.sheetWidth);
        stbrp_context packer;
        stbrp_init_target(&packer, int(baked_.sheetWidth), kLargestFontSheet, nodes.data(),
                          int(nodes.size()));
        // One at a time, since its own sort leaves the order of ties to the C library.
        std::vector<size_t> order(cells.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return cells[index].h; });
        size_t height = 1;
        for (const size_t index : order) {
            if (stbrp_pack_rects(&packer, &cells[index], 1) == 0) return false;
            baked_.glyphs[index].corner = {cells[index].x, cells[index].y};
            height = std::max(height, size_t(cells[index].y + cells[index].h));
        }
        baked_.sheet.resize(height * baked_.sheetWidth);
        return true;
    }

    void draw(const UiGlyph& glyph, int shape) {
        if (glyph.size.x == 0) return;
        const glm::ivec2 size = glm::ivec2(glyph.size) * kOversampling;
        const float scale = toEms_ * pixelsPerEm_ * kOversampling;
        glm::ivec2 low;
        glm::ivec2 high;
        stbtt_GetGlyphBitmapBox(&font_, shape, scale, scale, &low.x, &low.y, &high.x, &high.y);
        const glm::ivec2 start = low - glm::ivec2(glm::round(glyph.offset * pixelsPerEm_)) * kOversampling;
        std::vector<uint8_t> coverage(size_t(size.x) * size.y);
        stbtt_MakeGlyphBitmap(&font_, &coverage[size_t(start.y) * size.x + start.x], high.x - low.x,
                              high.y - low.y, size.x, scale, scale, shape);
        const std::vector<float> outside = squaredDistances(coverage, size, true);
        const std::vector<float> inside = squaredDistances(coverage, size, false);
        for (size_t y = 0; y < glyph.size.y; ++y) {
            for (size_t x = 0; x < glyph.size.x; ++x) {
                const size_t at =
                    (y * kOversampling + kOversampling / 2) * size.x + x * kOversampling + kOversampling / 2;
                const float ems =
                    (std::sqrt(inside[at]) - std::sqrt(outside[at])) / (pixelsPerEm_ * kOversampling);
                baked_.sheet[(glyph.corner.y + y) * baked_.sheetWidth + glyph.corner.x + x] =
                    unitToByte(0.5F + 0.5F * ems / kFontSpread);
            }
        }
    }

    void kern() {
        size_t count = std::min(shapes_.size(), kMostKerned);
        while (count > 0 && baked_.glyphs[count - 1].character > 0xffff) --count;
        for (size_t first = 0; first < count; ++first) {
            for (size_t second = 0; second < count; ++second) {
                const float ems =
                    float(stbtt_GetGlyphKernAdvance(&font_, shapes_[first], shapes_[second])) * toEms_;
                if (ems != 0 && std::abs(ems) < 1)
                    baked_.kerning.push_back(
                        {baked_.glyphs[first].character << 16 | baked_.glyphs[second].character, ems});
            }
        }
    }

    const stbtt_fontinfo& font_;
    float pixelsPerEm_;
    float toEms_;
    std::vector<int> shapes_;
    BakedFont baked_;
};

} // namespace

Result<BakedFont> bakeFont(Bytes file, std::span<const char32_t> characters, float pixelsPerEm) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(file.data());
    const int start = file.size() >= 16 ? stbtt_GetFontOffsetForIndex(bytes, 0) : -1;
    if (start < 0) return Error{"it is no TrueType or OpenType font; use a .ttf, .otf or .ttc file"};
    stbtt_fontinfo font{};
    if (!hasWholeTables(file, size_t(start)) || stbtt_InitFont(&font, bytes, start) == 0 ||
        !(stbtt_ScaleForMappingEmToPixels(&font, 1) < 0.1F))
        return Error{"the font is damaged or has no outlines; use another copy"};
    return FontBaker(font, pixelsPerEm).run(characters);
}

std::string readFontLicence(Bytes file) {
    constexpr int kLicenceNameId = 13;
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const uint8_t*>(file.data()), 0);
    int size = 0;
    const char* wide =
        stbtt_GetFontNameString(&font, &size, STBTT_PLATFORM_ID_MICROSOFT, STBTT_MS_EID_UNICODE_BMP,
                                STBTT_MS_LANG_ENGLISH, kLicenceNameId);
    std::string text;
    for (int at = 0; wide != nullptr && at + 1 < size; at += 2)
        text += wide[at] == 0 && wide[at + 1] > 0 ? wide[at + 1] : '?';
    return text;
}

} // namespace kiln
