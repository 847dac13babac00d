#include "runtime/text/font_baker.h"
#include "tools/common/supervisor.h"
#include "tools/common/text.h"
#include "tools/uiconv/ui_build.h"

namespace kiln {
namespace {

constexpr int kUsualDetail = 48;

bool isBuiltInCharacter(char32_t character) {
    return std::ranges::any_of(kBuiltInCharacters,
                               [&](const auto& run) { return character >= run[0] && character <= run[1]; });
}

/// ASCII for numbers and names, all that the screens and strings show, and what the font asks for.
std::vector<char32_t> charactersFor(UiBuild& build, XmlFields& fields) {
    std::vector<char32_t> characters;
    for (char32_t character = ' '; character <= '~'; ++character) characters.push_back(character);
    for (const auto& [character, place] : build.characters) characters.push_back(character);
    std::string more(fields.view("characters").value_or(""));
    if (const std::optional<std::string_view> written = fields.view("characters-of")) {
        if (const auto path = build.conversion.findNamedFile(*written, fields.place()))
            more += decodeTextFile(build.conversion.files.read(*path).bytes());
    }
    for (std::string_view rest = more; !rest.empty();)
        characters.push_back(std::max(takeCharacter(rest), U' '));
    sortAndDropRepeats(characters);
    return characters;
}

void buildFont(UiBuild& build, const UiElement& element) {
    XmlFields fields = element.fields(build.conversion.diagnostics);
    const Name name = build.names.add(fields.requiredView("name"));
    const std::string_view written = fields.requiredView("file");
    const auto detail = float(fields.integer("detail", 16, 256).value_or(kUsualDetail));
    const std::vector<char32_t> characters = charactersFor(build, fields);
    fields.rejectTheRest();
    const auto path =
        written.empty() ? std::nullopt : build.conversion.findNamedFile(written, fields.place());
    if (!path) return;
    const MappedFile file = build.conversion.files.read(*path);
    // stb_truetype trusts the offsets in a font.
    ForeignReader reader(*path);
    reader.allow(file.bytes().size() + characters.size() * size_t(detail * detail));
    const BakedFont font = orThrow(bakeFont(file.bytes(), characters, detail), *path);
    build.fonts.push_back({name, appendRange(build.glyphs, font.glyphs),
                           appendRange(build.kerning, font.kerning), appendRange(build.sheets, font.sheet),
                           font.sheetWidth, detail});
}

} // namespace

void buildFonts(UiBuild& build) {
    Diagnostics& diagnostics = build.conversion.diagnostics;
    for (const std::vector<UiElement>& same : build.source.fonts.elements)
        recordFailures(*same.back().file, diagnostics, [&] { buildFont(build, same.back()); });
    if (build.fonts.size() < build.source.fonts.names.size()) return;
    std::set<char32_t> drawn;
    for (const UiGlyph& glyph : build.glyphs) drawn.insert(glyph.character);
    std::map<std::pair<std::string, size_t>, std::vector<std::string>> missing;
    for (const auto& [character, place] : build.characters) {
        if (isBuiltInCharacter(character) || drawn.contains(character)) continue;
        appendUtf8(missing[{place.file, place.line}].emplace_back(), character);
    }
    for (const auto& [place, characters] : missing)
        diagnostics.add(Severity::Warning, {place.first, place.second},
                        "no font has {}, so an empty box shows instead; add a <font> that has {}",
                        listNames(characters), characters.size() > 1 ? "them" : "it");
}

} // namespace kiln
