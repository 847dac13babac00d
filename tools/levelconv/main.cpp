#include "runtime/core/command_line.h"
#include "tools/common/text.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"
#include "tools/levelconv/summary.h"

namespace kiln {
namespace {

struct LevelCommand {
    std::string input;
    ConverterOptions converter;
    bool isHeightmap = false;
    SourceTerrain terrain{.options = {.onCommandLine = true}};
    std::string rawSize;
    std::string noData;
};

void describeOptions(CLI::App& app, LevelCommand& command) {
    app.footer(
        "Examples:\n  levelconv valley.xml -o valley.klevel\n"
        "  levelconv hills.png -o hills.klevel --spacing 2 --height 120");
    app.add_option("IN", command.input, "A level's XML, or a PNG, PGM, BMP, TGA, RAW, R16 or TIFF heightmap")
        ->required();
    command.converter.addTo(app);
    auto* group = app.add_option_group("For a bare heightmap");
    SourceTerrain& terrain = command.terrain;
    auto* spacing = group->add_option("--spacing", terrain.spacing, "Between samples")->type_name("METRES");
    group
        ->add_option("--height", terrain.height,
                     "Of the format's largest value; float and signed TIFF hold metres")
        ->type_name("METRES");
    group->add_option("--size", command.rawSize, "Of a RAW file that is not a square of 16-bit samples")
        ->type_name("COLUMNSxROWS");
    group->add_flag("--big-endian", terrain.options.rawIsBigEndian,
                    "For a RAW file with the high byte first");
    group->add_option("--no-data", command.noData, "What samples with no height give (default: error)")
        ->transform(CLI::IsMember({"error", "holes"}, CLI::ignore_case));
    app.callback([&command, &terrain, group, spacing] {
        const std::string extension = lowercase(std::filesystem::path(command.input).extension().native());
        command.isHeightmap =
            isHeightmapExtension(extension) || (extension != ".xml" && spacing->count() > 0);
        if (!command.isHeightmap && group->count_all() > 0)
            throw CLI::ValidationError("a level sets these in its <terrain>, so leave them out");
        if (command.isHeightmap && spacing->count() == 0)
            throw CLI::ValidationError("a heightmap needs --spacing METRES");
        const bool inRange = terrain.spacing >= 1e-3 && terrain.spacing <= 1e5 &&
                             terrain.height.value_or(0) >= 0 && terrain.height.value_or(0) <= 1e6;
        if (!inRange)
            throw CLI::ValidationError("--spacing takes 0.001 to 100000, and --height 0 to 1000000");
        if (!command.rawSize.empty()) terrain.options.rawSize = parseSampleCounts(command.rawSize);
        if (!command.rawSize.empty() && !terrain.options.rawSize)
            throw CLI::ValidationError("--size takes columns and rows, such as 513x257");
        terrain.options.noDataIsHole = command.noData == "holes";
        terrain.heightmap = command.input;
    });
}

ConverterResult convert(const LevelCommand& command, Conversion& conversion) {
    EmbeddingBaker baker = makeEmbeddingBaker(command.input, conversion);
    ConverterResult result;
    if (command.isHeightmap) {
        LevelSource source = makeTerrainLevel(command.terrain, conversion);
        result.baked = buildLevel(source, baker, conversion);
    } else {
        result.baked = convertLevel(command.input, baker, conversion);
    }
    conversion.diagnostics.stopIfErrors();
    result.facts = summarizeLevel(*LevelView::open(*ChunkFile::open(result.baked)), result.baked.size());
    result.summary = formatLevelSummary(result.facts);
    return result;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    LevelCommand command;
    CLI::App app("Checks a level and bakes it, with its terrain, navmeshes and assets, into one file.",
                 "levelconv");
    describeOptions(app, command);
    if (const std::optional<int> exitCode = parseCommandLine(app, argc, argv)) return *exitCode;
    return runConverter(command.converter, command.input,
                        [&](Conversion& conversion) { return convert(command, conversion); });
}
