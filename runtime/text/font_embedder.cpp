// Usage: kiln-font-embedder OUT.cpp REGULAR.ttf BOLD.ttf
#include <fmt/format.h>

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "runtime/text/font_baker.h"

namespace {

using namespace kiln;

constexpr float kBuiltInPixelsPerEm = 40;

/// As a string, which compiles far faster than a list of numbers.
template <class Record>
std::string embed(std::string& code, const std::string& name, std::string_view type,
                  const std::vector<Record>& records) {
    code += fmt::format("alignas(16) const char {}[] = \"", name);
    for (const std::byte byte : std::as_bytes(std::span(records)))
        fmt::format_to(std::back_inserter(code), "\\{:o}", int(byte));
    code += "\";\n";
    return fmt::format("{{reinterpret_cast<const {}*>({}), {}}}", type, name, records.size());
}

Result<std::string> embedFont(std::string& code, const char* path, int number) {
    std::vector<char32_t> characters;
    for (const auto& [first, last] : kBuiltInCharacters) {
        for (char32_t character = first; character <= last; ++character) characters.push_back(character);
    }
    const Result<MappedFile> file = MappedFile::open(path);
    const Result<BakedFont> font =
        file ? bakeFont(file->bytes(), characters, kBuiltInPixelsPerEm) : file.error();
    if (!font) return font.error();
    const std::string licence = readFontLicence(file->bytes());
    if (number == 0) embed(code, "kBuiltInFontLicence", "char", std::vector(licence.begin(), licence.end()));
    const std::string glyphs = embed(code, fmt::format("kGlyphs{}", number), "UiGlyph", font->glyphs);
    const std::string kerning = embed(code, fmt::format("kKerning{}", number), "UiKerning", font->kerning);
    const std::string sheet = embed(code, fmt::format("kSheet{}", number), "uint8_t", font->sheet);
    return fmt::format("{{{}, {}, {}, {}, {}}},\n", glyphs, kerning, sheet, font->sheetWidth,
                       kBuiltInPixelsPerEm);
}

int failToEmbed(const char* path, const Error& error) {
    fmt::print(stderr, "{}: error: {}\n", path, error.message);
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 + int(kBuiltInFontCount)) return 2;
    std::string code = "#include \"runtime/text/typeface.h\"\nnamespace kiln {\n";
    std::string views;
    for (int at = 2; at < argc; ++at) {
        const Result<std::string> view = embedFont(code, argv[at], at - 2);
        if (!view) return failToEmbed(argv[at], view.error());
        views += *view;
    }
    code += fmt::format("const FontView kBuiltInFonts[] = {{\n{}}};\n}}\n", views);
    const Status written = writeFileAtomically(argv[1], std::as_bytes(std::span(code)));
    return written ? 0 : failToEmbed(argv[1], written.error());
}
