#pragma once

#include <cstdint>

// The overlay's font, which font_generator.cpp draws at build time so that the runtime reads no font file.
namespace kiln::font {

constexpr int kPixelHeight = 17;
constexpr int kSheetSize = 512;
constexpr char32_t kFirstCharacter = ' ';
/// Latin, Greek and Cyrillic.
constexpr int kCharacterCount = 0x460 - kFirstCharacter;

struct Glyph {
    uint16_t left, top, right, bottom; ///< In the sheet.
    float offsetX, offsetY, advance;   ///< From the pen, which is on the baseline.
};

extern const Glyph kGlyphs[kCharacterCount];
extern const uint8_t kSheet[kSheetSize * kSheetSize];
extern const char kLicence[];

} // namespace kiln::font
