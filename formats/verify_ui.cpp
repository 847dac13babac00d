#include <algorithm>
#include <vector>

#include "formats/ui.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

/// Each argument is made of floats alone. False for NaN too.
template <class... Floats>
bool liesBetween(float least, float most, const Floats&... values) {
    const auto holds = [&](Bytes bytes) {
        return std::ranges::all_of(viewAs<float>(bytes),
                                   [&](float each) { return each >= least && each <= most; });
    };
    return (holds(std::as_bytes(std::span(&values, 1))) && ...);
}

void verifyFonts(const UiView& ui, Verifier& verifier) {
    verifier.each("font", ui.fonts, [&](const UiFont& font) {
        if (!verifier.range(font.glyphs, ui.glyphs.size(), "glyphs") ||
            !verifier.range(font.kerning, ui.kerning.size(), "pairs") ||
            !verifier.range(font.sheet, ui.sheets.size(), "pixels") ||
            !verifier.require(font.sheetWidth > 0 && font.sheetWidth <= kLargestFontSheet,
                              "its sheet has no width"))
            return;
        const uint32_t height = font.sheet.count / std::max(font.sheetWidth, 1U);
        verifier.require(height > 0 && height <= kLargestFontSheet && liesBetween(1, 1024, font.pixelsPerEm),
                         "its size is out of range");
        verifier.require(std::ranges::is_sorted(slice(ui.glyphs, font.glyphs), {}, &UiGlyph::character) &&
                             std::ranges::is_sorted(slice(ui.kerning, font.kerning), {}, &UiKerning::pair),
                         "its glyphs are out of order");
        for (const UiGlyph& glyph : slice(ui.glyphs, font.glyphs))
            verifier.require(fits(glyph.corner.x, glyph.size.x, font.sheetWidth) &&
                                 fits(glyph.corner.y, glyph.size.y, height) &&
                                 liesBetween(-64, 64, glyph.offset, glyph.advance),
                             "a glyph lies outside its sheet");
    });
    verifier.each("pair", ui.kerning, [&](const UiKerning& pair) {
        verifier.require(liesBetween(-64, 64, pair.ems), "its distance is out of range");
    });
}

void verifyLook(const UiView& ui, const UiLook& look, Verifier& verifier) {
    verifier.require(
        liesBetween(0, kLongestUiLength, look.borderWidth, look.radius, look.glowSize, look.slice) &&
            liesBetween(0.01F, 2 * kLongestUiLength, look.zoom, look.textSize, look.imageSize,
                        look.imageScale) &&
            liesBetween(0, 1, look.opacity),
        "a number is out of range");
    verifier.require(look.font < kBuiltInFontCount + ui.fonts.size() &&
                         (look.image == kNone || look.image < ui.assets.size()),
                     "its font or image is out of range");
}

void verifyWidget(const UiView& ui, const UiWidget& widget, Verifier& verifier) {
    const UiPlacing& placing = widget.placing;
    verifier.require(widget.kind <= WidgetKind::Field && widget.screen < ui.screens.size() &&
                         std::ranges::max(widget.looks) < ui.looks.size(),
                     "its kind, screen or look is unknown");
    for (const UiLength& length : placing.size)
        verifier.require(
            length.kind <= UiLength::Kind::Fill && liesBetween(0, kLongestUiLength, length.amount),
            "its size is out of range");
    verifier.require(
        liesBetween(-1, 1, placing.anchor, placing.align) &&
            liesBetween(-kLongestUiLength, kLongestUiLength, placing.offset) &&
            liesBetween(0, kLongestUiLength, placing.padding, placing.gap, placing.fadeSeconds) &&
            liesBetween(-1e9F, 1e9F, widget.least, widget.most) && widget.least < widget.most &&
            liesBetween(0, 2e9F, widget.step),
        "a number is out of range");
    for (const Range text :
         {widget.id, widget.text, widget.detail, widget.value, widget.list, widget.tint, widget.mostValue})
        verifier.range(text, ui.strings.size(), "letters");
    for (const Range tests : {widget.shownIf, widget.enabledIf, widget.selectedIf})
        verifier.range(tests, ui.conditions.size(), "conditions");
    verifier.range(widget.actions, ui.actions.size(), "actions");
    verifier.range(widget.options, ui.options.size(), "options");
}

void verifyWidgets(const UiView& ui, Verifier& verifier) {
    std::vector<uint32_t> ends{uint32_t(ui.widgets.size())};
    verifier.each("widget", ui.widgets, [&](const UiWidget& widget) {
        const auto index = uint32_t(&widget - ui.widgets.data());
        while (ends.back() <= index) ends.pop_back();
        verifier.require(widget.end > index && widget.end <= ends.back() && ends.size() <= kDeepestWidget,
                         "it does not lie within its parent");
        ends.push_back(widget.end);
        verifyWidget(ui, widget, verifier);
    });
}

} // namespace

Status verifyUi(const ChunkFile& file) {
    const Result<UiView> opened = UiView::open(file);
    if (!opened) return opened.error();
    const UiView& ui = *opened;
    const size_t letters = ui.strings.size();
    Verifier verifier({ui.strings.data(), letters});
    verifier.assets(ui.assets, ui.assetBytes);
    verifier.each("header", ui.infos, [&](const UiInfo& info) {
        verifier.name(info.focusSound);
        verifier.name(info.pressSound);
    });
    verifyFonts(ui, verifier);
    verifier.each("look", ui.looks, [&](const UiLook& look) { verifyLook(ui, look, verifier); });
    verifier.each("condition", ui.conditions, [&](const UiCondition& condition) {
        verifier.range(condition.value, letters, "letters");
        verifier.range(condition.text, letters, "letters");
        verifier.require(condition.test < UiCondition::Test::Count, "its test is unknown");
    });
    verifier.each("action", ui.actions, [&](const UiAction& action) {
        verifier.range(action.argument, letters, "letters");
        verifier.require(action.deed <= UiDeed::Send, "its kind is unknown");
    });
    verifier.each("option", ui.options, [&](Range text) { verifier.range(text, letters, "letters"); });
    verifier.each("string", ui.translations,
                  [&](const UiString& entry) { verifier.range(entry.text, letters, "letters"); });
    verifier.each("language", ui.languages, [&](const UiLanguage& language) {
        verifier.range(language.label, letters, "letters");
        verifier.range(language.strings, ui.translations.size(), "strings");
    });
    verifyWidgets(ui, verifier);
    verifier.each("screen", ui.screens, [&](const UiScreen& screen) {
        verifier.require(screen.root < ui.widgets.size() && screen.layer <= UiLayer::Notice &&
                             screen.transition <= UiTransition::Zoom &&
                             liesBetween(0, kLongestUiLength, screen.seconds, screen.metres, screen.reach),
                         "a number is out of range");
    });
    return verifier.status();
}

} // namespace kiln
