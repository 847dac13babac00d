#pragma once

#include <vector>

#include "formats/ui.h"

// It runs while Kiln is built, for the built-in fonts, and in uiconv. No game links it.
namespace kiln {

struct BakedFont {
    std::vector<UiGlyph> glyphs;
    std::vector<UiKerning> kerning;
    std::vector<uint8_t> sheet;
    uint32_t sheetWidth = 0;
};

/// Draws those of `characters`, which are sorted, that a TrueType or OpenType file has.
Result<BakedFont> bakeFont(Bytes file, std::span<const char32_t> characters, float pixelsPerEm);

/// The licence that a font states, as ASCII. bakeFont has accepted the file.
std::string readFontLicence(Bytes file);

} // namespace kiln
