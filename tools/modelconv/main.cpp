#include "runtime/core/command_line.h"
#include "tools/modelconv/convert_model.h"
#include "tools/modelconv/summary.h"

int main(int argc, char** argv) {
    using namespace kiln;
    std::string input;
    std::string importer;
    ModelOptions options;
    ConverterOptions converter;

    CLI::App app("Bakes a model, with its materials, textures, skeleton and clips, into one file.",
                 "modelconv");
    app.footer(
        "Example:\n  modelconv hero.fbx -o hero.kmodel\n\n"
        "Clips, events, sockets, scale and budgets are set in hero.fbx.xml, beside the model.");
    app.add_option("IN", input, "FBX, glTF, OBJ, COLLADA, .x, 3DS or another of Assimp's formats")
        ->required();
    converter.addTo(app);
    app.add_option("--settings", options.settingsFile, "Use this settings file, not IN.xml")
        ->type_name("FILE");
    app.add_option("--importer", importer, "What reads FBX (default: kiln); Assimp reads everything else")
        ->transform(CLI::IsMember({"kiln", "assimp"}, CLI::ignore_case));
    if (const std::optional<int> exitCode = parseCommandLine(app, argc, argv)) return *exitCode;
    options.fbxThroughAssimp = importer == "assimp";

    return runConverter(converter, input, [&](Conversion& conversion) {
        ConverterResult result{convertModel(input, options, conversion)};
        result.facts = summarizeModel(*ModelView::open(*ChunkFile::open(result.baked)), result.baked.size());
        result.summary = formatModelSummary(result.facts);
        return result;
    });
}
