#include "runtime/text/typeface.h"

#include <algorithm>

#include "runtime/text/utf8.h"

namespace kiln {
namespace {

constexpr char32_t kEmptyBox = 0x25a1;
/// Lines are measured and then broken at that measure, which rounding must not make too short.
constexpr float kLineSlack = 0.01F;

/// Chinese and Japanese have no spaces, but a line does not start with their punctuation.
bool startsLineAnywhere(char32_t character) {
    return (character >= 0x3040 && character < 0xa000 && character != 0x30fc) || character >= 0x20000;
}

float kerningOf(const FontView& font, char32_t first, char32_t second) {
    if ((first | second) > 0xffff) return 0;
    const uint32_t pair = first << 16 | second;
    const auto found = std::ranges::lower_bound(font.kerning, pair, {}, &UiKerning::pair);
    return found != font.kerning.end() && found->pair == pair ? found->ems : 0;
}

} // namespace

const UiGlyph* FontView::find(char32_t character) const {
    const auto found = std::ranges::lower_bound(glyphs, uint32_t(character), {}, &UiGlyph::character);
    return found != glyphs.end() && found->character == character ? &*found : nullptr;
}

Typeface::Typeface(const UiView& ui, uint32_t font)
    : own_(kBuiltInFonts[font < kBuiltInFontCount ? font : 0]) {
    if (font < kBuiltInFontCount) return;
    const UiFont& baked = ui.fonts[font - kBuiltInFontCount];
    own_ = {slice(ui.glyphs, baked.glyphs), slice(ui.kerning, baked.kerning), slice(ui.sheets, baked.sheet),
            baked.sheetWidth, baked.pixelsPerEm};
}

Typeface::Letter Typeface::takeLetter(std::string_view& line, const Letter& before) const {
    Letter letter{&own_, nullptr, takeCodePoint(line), before.end, before.end};
    if (letter.character == '\t') letter.character = ' ';
    if (letter.character < ' ') return letter;
    letter.glyph = own_.find(letter.character);
    if (letter.glyph == nullptr) letter.font = &kBuiltInFonts[0];
    if (letter.glyph == nullptr) letter.glyph = letter.font->find(letter.character);
    if (letter.glyph == nullptr) letter.glyph = letter.font->find(kEmptyBox);
    if (letter.font == before.font) letter.pen += kerningOf(*letter.font, before.character, letter.character);
    letter.end = letter.pen + (letter.glyph != nullptr ? letter.glyph->advance : 0);
    return letter;
}

float Typeface::width(std::string_view text) const {
    float widest = 0;
    for (Letter letter; !text.empty();) {
        letter = takeLetter(text, letter);
        widest = std::max(widest, letter.end);
        if (letter.character == '\n') letter = {};
    }
    return widest;
}

std::string_view Typeface::takeLine(std::string_view& text, float width) const {
    size_t lastBreak = 0;
    size_t end = text.size();
    Letter before;
    for (std::string_view rest = text; !rest.empty();) {
        const size_t at = text.size() - rest.size();
        const Letter letter = takeLetter(rest, before);
        if (letter.character == '\n') return std::exchange(text, rest).substr(0, at);
        if (before.character == ' ' || before.character == '-' || startsLineAnywhere(letter.character))
            lastBreak = at;
        if (letter.end > width + kLineSlack && letter.character > ' ' && at > 0) {
            end = lastBreak > 0 ? lastBreak : at;
            break;
        }
        before = letter;
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    return text.empty() ? line : line.substr(0, line.find_last_not_of(' ') + 1);
}

uint32_t Typeface::countLines(std::string_view text, float width) const {
    uint32_t count = 0;
    for (; !text.empty(); ++count) takeLine(text, width);
    return count;
}

} // namespace kiln
