// Usage: kiln-font-generator FONT.ttf OUT.cpp
#include <fmt/format.h>
#include <stb_truetype.h>

#include <vector>

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "runtime/render/font_data.h"

namespace {

using namespace kiln;

std::vector<int> readLicence(const uint8_t* file) {
    constexpr int kLicenceNameId = 13;
    stbtt_fontinfo info{};
    stbtt_InitFont(&info, file, 0);
    int size = 0;
    const char* wide =
        stbtt_GetFontNameString(&info, &size, STBTT_PLATFORM_ID_MICROSOFT, STBTT_MS_EID_UNICODE_BMP,
                                STBTT_MS_LANG_ENGLISH, kLicenceNameId);
    std::vector<int> text;
    for (int at = 0; wide != nullptr && at + 1 < size; at += 2)
        text.push_back(wide[at] == 0 && wide[at + 1] > 0 ? wide[at + 1] : '?');
    text.push_back(0);
    return text;
}

Status generate(const char* fontPath, const char* outputPath) {
    const Result<MappedFile> file = MappedFile::open(fontPath);
    if (!file) return file.error();
    const auto* bytes = reinterpret_cast<const uint8_t*>(file->bytes().data());
    std::vector<uint8_t> sheet(size_t{font::kSheetSize} * font::kSheetSize);
    std::vector<stbtt_bakedchar> glyphs(font::kCharacterCount);
    if (stbtt_BakeFontBitmap(bytes, 0, font::kPixelHeight, sheet.data(), font::kSheetSize, font::kSheetSize,
                             font::kFirstCharacter, font::kCharacterCount, glyphs.data()) <= 0) {
        return Error{"its glyphs do not fit the sheet; raise kSheetSize"};
    }
    std::string code =
        "#include \"runtime/render/font_data.h\"\nnamespace kiln::font {\nconst Glyph kGlyphs[] = {\n";
    for (const stbtt_bakedchar& glyph : glyphs) {
        code += fmt::format("{{{}, {}, {}, {}, {}, {}, {}}},\n", glyph.x0, glyph.y0, glyph.x1, glyph.y1,
                            glyph.xoff, glyph.yoff, glyph.xadvance);
    }
    code += fmt::format("}};\nconst uint8_t kSheet[] = {{{}}};\nconst char kLicence[] = {{{}}};\n}}\n",
                        fmt::join(sheet, ","), fmt::join(readLicence(bytes), ","));
    return writeFileAtomically(outputPath, std::as_bytes(std::span(code)));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const Status generated = generate(argv[1], argv[2]);
    if (!generated) fmt::print(stderr, "{}: error: {}\n", argv[1], generated.error().message);
    return generated ? 0 : 1;
}
