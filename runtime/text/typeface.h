#pragma once

#include "formats/ui.h"

namespace kiln {

struct FontView {
    const UiGlyph* find(char32_t character) const;
    glm::vec2 sheetSize() const { return {sheetWidth, sheet.size() / sheetWidth}; }

    std::span<const UiGlyph> glyphs;
    std::span<const UiKerning> kerning;
    std::span<const uint8_t> sheet;
    uint32_t sheetWidth = 0;
    float pixelsPerEm = 0;
};

extern const FontView kBuiltInFonts[kBuiltInFontCount];
extern const char kBuiltInFontLicence[];

/// In laid-out text, this turns the accent colour on or off. It has no width.
constexpr char kAccentMark = '\1';

/// A font, and the built-in one for what it lacks. A character that neither has shows as an empty box. All
/// lengths are ems.
class Typeface {
public:
    static constexpr float kLineHeight = 1.3F;
    static constexpr float kBaseline = 1;

    struct Letter {
        // Left, top, right and bottom: from the start of its baseline, and across its font's sheet.
        glm::vec4 box() const {
            const glm::vec2 low = glyph->offset + glm::vec2(pen, 0);
            return {low, low + glm::vec2(glyph->size) / font->pixelsPerEm};
        }
        glm::vec4 uvs() const {
            return glm::vec4(glyph->corner, glyph->corner + glyph->size) /
                   glm::vec4(font->sheetSize(), font->sheetSize());
        }

        const FontView* font = nullptr;
        const UiGlyph* glyph = nullptr; ///< Null for what is never drawn.
        char32_t character = 0;
        float pen = 0; ///< Where it stands in its line.
        float end = 0;
    };

    /// `font` counts as in UiLook.
    Typeface(const UiView& ui, uint32_t font);
    explicit Typeface(uint32_t builtIn = 0) : own_(kBuiltInFonts[builtIn]) {}

    /// Takes one off the front of a line. The result lasts as long as the typeface.
    Letter takeLetter(std::string_view& line, const Letter& before) const;
    /// Of its widest line.
    float width(std::string_view text) const;
    /// Takes off the front what fits, and at least one character. It breaks between words where it can.
    std::string_view takeLine(std::string_view& text, float width) const;
    uint32_t countLines(std::string_view text, float width) const;

private:
    FontView own_;
};

} // namespace kiln
