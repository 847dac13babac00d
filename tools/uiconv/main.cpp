#include "formats/ui.h"
#include "tools/common/plain_converter.h"
#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/uiconv/convert_ui.h"

namespace kiln {
namespace {

ConverterResult convertUiFile(const std::string& input, Conversion& conversion) {
    EmbeddingBaker baker = makeEmbeddingBaker(input, conversion);
    ConverterResult result{convertUi(input, baker, conversion)};
    const UiView ui = *UiView::open(*ChunkFile::open(result.baked));
    result.facts = {{"bytes", result.baked.size()},
                    {"screens", ui.screens.size()},
                    {"languages", ui.languages.size()},
                    {"glyphs", ui.glyphs.size()},
                    {"images", ui.assets.size()}};
    result.summary = fmt::format("{}, {}, {}, {}, {}\n", counted(ui.screens.size(), "screen"),
                                 counted(ui.languages.size(), "language"), counted(ui.glyphs.size(), "glyph"),
                                 counted(ui.assets.size(), "image"), formatBytes(result.baked.size()));
    return result;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    CLI::App app(
        "Checks a game's screens and bakes them, with their strings, fonts and images, into one file.",
        "uiconv");
    app.footer("Example:\n  uiconv screens.xml -o screens.kui && chunkdump screens.kui");
    app.add_flag_callback(
        "--standard",
        [] {
            fmt::print("{}", standardUiSource());
            throw CLI::Success();
        },
        "Print the XML of the ready-made screens, to copy from");
    return runPlainConverter(app, "The screens' XML", argc, argv, convertUiFile);
}
