#include "formats/texture_view.h"
#include "runtime/core/command_line.h"
#include "tools/common/converter_program.h"
#include "tools/common/text.h"
#include "tools/textureconv/atlas.h"
#include "tools/textureconv/cube_map.h"
#include "tools/textureconv/texture_file.h"

namespace kiln {
namespace {

struct TextureCommand {
    std::vector<std::string> inputs;
    std::string usage;
    std::string format;
    bool cube = false;
    bool atlas = false;
    int padding = 4;
    TextureOptions texture;
    ConverterOptions converter;
};

void describeOptions(CLI::App& app, TextureCommand& command) {
    app.footer(
        "Examples:\n  textureconv bark.png -o bark.ktex\n"
        "  textureconv bark_normal.png --usage normal -o bark_normal.ktex\n"
        "  textureconv --atlas icons/*.png -o icons.ktex");
    app.add_option("IN", command.inputs, "PNG, JPEG, TGA, BMP or PSD")->required();
    command.converter.addTo(app);
    app.add_option("--usage", command.usage, "What the pixels mean (default: color, or as --format implies)")
        ->transform(CLI::IsMember({"color", "normal", "data"}, CLI::ignore_case));
    app.add_option("--format", command.format,
                   "How to store them (default: the smallest that keeps the content)")
        ->transform(CLI::IsMember({"bc1", "bc3", "bc4", "bc5", "rgba8"}, CLI::ignore_case));
    app.add_option("--cutout", command.texture.cutoff,
                   "Keep the coverage at this alpha in every level; 0: never")
        ->check(CLI::Range(0.0, 1.0));
    app.add_flag_callback(
        "--no-mips", [&] { command.texture.mipmaps = false; }, "Store only the full size");
    app.add_flag("--tiling", command.texture.tiling, "Filter across the edges, for a texture that repeats");
    app.add_flag("--flip-green", command.texture.flipGreen, "For a normal map made for DirectX");
    app.add_option("--max-size", command.texture.maxSize, "Scale down to this many pixels a side")
        ->check(CLI::Range(1, int(kMaxTextureSize)));
    auto* cube =
        app.add_flag("--cube", command.cube, "A cube map, from a strip, a cross or +X -X +Y -Y +Z -Z");
    auto* atlas =
        app.add_flag("--atlas", command.atlas, "Pack all the inputs into one texture")->excludes(cube);
    app.add_option("--padding", command.padding, "Pixels round each picture of an atlas (default: 4)")
        ->check(CLI::Range(0, 64))
        ->needs(atlas);
}

void settleOptions(TextureCommand& command) {
    const size_t count = command.inputs.size();
    if (count > 1 && !command.atlas && !(command.cube && count == 6)) {
        throw CLI::ValidationError("give one image, six with --cube, or any number with --atlas");
    }
    for (uint32_t format = 0; format <= uint32_t(PixelFormat::Bc5); ++format) {
        if (equalsIgnoringCase(command.format, pixelFormatName(PixelFormat(format)))) {
            command.texture.format = PixelFormat(format);
        }
    }
    if (command.usage == "color" && (command.format == "bc4" || command.format == "bc5")) {
        throw CLI::ValidationError("bc4 and bc5 cannot hold colour, so use bc1, bc3 or rgba8");
    }
    if (command.usage.empty() && command.format == "bc4") command.usage = "data";
    if (command.usage.empty() && command.format == "bc5") command.usage = "normal";
    if (command.usage == "normal") command.texture.usage = TextureUsage::Normal;
    if (command.usage == "data") command.texture.usage = TextureUsage::Data;
}

SourceTexture readSource(const TextureCommand& command, Conversion& conversion) {
    std::vector<NamedImage> images;
    for (const std::string& input : command.inputs) {
        try {
            images.push_back({input, decodeImage(conversion.files.read(input).bytes(), input)});
        } catch (const InputError& error) {
            conversion.diagnostics.add(error);
        }
    }
    conversion.diagnostics.stopIfErrors();
    if (command.cube) return assembleCubeMap(std::move(images));
    if (command.atlas) return packAtlas(std::move(images), command.padding, command.texture.maxSize);
    SourceTexture source{{command.inputs[0]}};
    source.faces.push_back(std::move(images[0].image));
    return source;
}

/// What the command line leaves at its default comes from the image's settings file.
void addSettingsFile(TextureCommand& command, Conversion& conversion) {
    const auto [saved, isCube] = readTextureSettings(command.inputs[0], conversion);
    TextureOptions& options = command.texture;
    if (command.usage.empty() && !options.format) {
        options.usage = saved.usage;
        options.format = saved.format;
    }
    if (!options.cutoff) options.cutoff = saved.cutoff;
    if (options.maxSize == TextureOptions().maxSize) options.maxSize = saved.maxSize;
    options.mipmaps &= saved.mipmaps;
    options.tiling |= saved.tiling;
    options.flipGreen |= saved.flipGreen;
    command.cube |= isCube;
}

ConverterResult convertTexture(TextureCommand& command, Conversion& conversion) {
    if (command.inputs.size() == 1 && !command.atlas) addSettingsFile(command, conversion);
    ConverterResult result{buildTexture(readSource(command, conversion), command.texture, conversion)};
    const TextureView texture = *TextureView::open(*ChunkFile::open(result.baked));
    const TextureInfo& info = texture.info;
    constexpr const char* kUsages[] = {"color", "normal", "data"};
    const char* usage = kUsages[int(command.texture.usage)];
    result.summary =
        fmt::format("{} x {} {} {}{}{}, {}, {}\n", info.width, info.height, pixelFormatName(info.format),
                    usage, command.cube ? " cube map" : "",
                    command.atlas ? " atlas of " + counted(texture.regions.size(), "picture") : "",
                    counted(info.levelCount, "level"), counted(result.baked.size(), "byte"));
    result.facts = {{"bytes", result.baked.size()},
                    {"width", info.width},
                    {"height", info.height},
                    {"format", pixelFormatName(info.format)},
                    {"usage", usage},
                    {"levels", info.levelCount},
                    {"faces", info.faceCount},
                    {"regions", texture.regions.size()}};
    return result;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    kiln::TextureCommand command;
    CLI::App app("Bakes images into a mipmapped, compressed texture.", "textureconv");
    describeOptions(app, command);
    app.callback([&] { settleOptions(command); });
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    return runConverter(command.converter, command.inputs[0],
                        [&](kiln::Conversion& conversion) { return convertTexture(command, conversion); });
}
