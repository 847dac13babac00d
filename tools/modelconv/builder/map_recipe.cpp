#include "tools/modelconv/builder/map_recipe.h"

#include "tools/common/text.h"
#include "tools/modelconv/builder/map_images.h"

namespace kiln {
namespace {

constexpr std::array<std::string_view, 6> kKindWords = {"albedo",      "normals", "bump",
                                                        "metal-rough", "grey",    "alpha"};
/// In the order of ImageChannel. A capital is inverted.
constexpr std::string_view kChannelLetters = "rgbalo";

Image channelOf(const Image& image, const MapRecipe::Input& input) {
    return extractChannel(image, {.channel = input.channel, .inverted = input.inverted});
}

} // namespace

std::string MapRecipe::name() const {
    const Input& leading = inputs[0] ? *inputs[0] : *inputs[1];
    std::string text = fmt::format("{}{}{}", leading.path, kVariantSeparator, kKindWords[size_t(kind)]);
    const bool isPlain = !inputs[1] && leading.channel == Input().channel && !leading.inverted;
    for (size_t index = 0; index < inputs.size() && !isPlain; ++index) {
        if (inputs[index])
            text += fmt::format(
                ",{}={}", index + 1,
                char(kChannelLetters[size_t(inputs[index]->channel)] - (inputs[index]->inverted ? 32 : 0)));
    }
    if (tiling) text += ",tiling";
    if (cutoff > 0) text += fmt::format(",cutoff={}", cutoff);
    if (maxSize != kMaxTextureSize) text += fmt::format(",max={}", maxSize);
    if (inputs[1] && inputs[1]->path != leading.path)
        text += fmt::format("{}{}", kVariantSeparator, inputs[1]->path);
    return text;
}

std::optional<MapRecipe> MapRecipe::fromName(std::string_view name) {
    std::string spaced(sourceOfAsset(variantOfAsset(name)));
    std::ranges::replace(spaced, ',', ' ');
    std::string_view words = spaced;
    const auto* kind = std::ranges::find(kKindWords, takeWord(words));
    if (kind == kKindWords.end()) return std::nullopt;
    MapRecipe recipe{Kind(kind - kKindWords.begin())};
    const std::string_view secondPath = variantOfAsset(variantOfAsset(name));
    for (const std::string_view word : splitWords(words)) {
        const std::string_view value = word.substr(word.find('=') + 1);
        recipe.tiling |= word == "tiling";
        if (word.starts_with("cutoff=")) recipe.cutoff = float(parseNumber(value).value_or(0));
        if (word.starts_with("max=")) recipe.maxSize = int(parseNumber(value).value_or(1));
        if (word[0] != '1' && word[0] != '2') continue;
        recipe.inputs[size_t(word[0] - '1')] = {
            std::string(word[0] == '2' && !secondPath.empty() ? secondPath : sourceOfAsset(name)),
            ImageChannel(kChannelLetters.find(char(value[0] | 32))), value[0] < 'a'};
    }
    const bool needsFirst =
        !recipe.inputs[1] || (recipe.kind != Kind::Albedo && recipe.kind != Kind::MetalRough);
    if (!recipe.inputs[0] && needsFirst) recipe.inputs[0] = {std::string(sourceOfAsset(name))};
    return recipe;
}

Image MapRecipe::compose(const Image* first, const Image* second, const Place& place,
                         Diagnostics& diagnostics) const {
    if (first == nullptr && kind != Kind::Albedo && kind != Kind::MetalRough)
        throw InputError(place, "a map has no image; give it one");
    if (kind == Kind::Grey) return channelOf(*first, *inputs[0]);
    if (kind == Kind::Normals || (kind == Kind::Bump && looksLikeNormalMap(*first))) return *first;
    if (kind == Kind::Bump) {
        diagnostics.add(Severity::Changed, place, "bump map '{}' to a normal map",
                        fileNameOf(inputs[0]->path));
        return heightsToNormals(*first);
    }
    Image image = kind == Kind::Albedo && first != nullptr ? *first : Image(1, 1, Pixel(255));
    for (Pixel& pixel : image.pixels) pixel.a = 255;
    if (kind == Kind::MetalRough && first != nullptr)
        mergeChannel(image, 0, channelOf(*first, *inputs[0]), false);
    if (second != nullptr)
        mergeChannel(image, kind == Kind::Albedo ? 3 : 1, channelOf(*second, *inputs[1]),
                     kind == Kind::Albedo);
    return image;
}

TextureOptions MapRecipe::optionsFor(const Image& composed) const {
    TextureOptions options{
        .usage = TextureUsage::Data, .cutoff = cutoff, .tiling = tiling, .maxSize = maxSize};
    if (kind == Kind::Albedo) options.usage = TextureUsage::Color;
    if (kind == Kind::Normals || kind == Kind::Bump) options.usage = TextureUsage::Normal;
    // Palettes and pixel art are tiny, and blocks would smear their colours.
    if (composed.pixels.size() <= 4096) options.format = PixelFormat::Rgba8;
    if (kind == Kind::MetalRough) options.format = PixelFormat::Bc5;
    return options;
}

AlphaMode classifyOpacity(const Image& image, const MapRecipe::Input& input) {
    Image alpha = channelOf(image, input);
    for (Pixel& pixel : alpha.pixels) pixel.a = pixel.r;
    if (!alpha.hasTransparency()) return AlphaMode::Opaque;
    return looksCutOut(alpha) ? AlphaMode::Cutout : AlphaMode::Blend;
}

ByteVector bakeMapRecipe(const MapRecipe& recipe, const AssetBaker& baker, Conversion& conversion) {
    std::array<std::optional<Image>, 2> images;
    Place place;
    for (size_t index = images.size(); index-- > 0;) {
        if (!recipe.inputs[index]) continue;
        place.file = baker.pathOf(recipe.inputs[index]->path);
        images[index] = decodeImage(conversion.files.read(place.file).bytes(), place.file);
    }
    if (recipe.kind == MapRecipe::Kind::Alpha)
        return makeDataFile(std::array{std::byte(classifyOpacity(*images[0], *recipe.inputs[0]))});
    SourceTexture texture{place};
    texture.faces.push_back(recipe.compose(images[0] ? &*images[0] : nullptr,
                                           images[1] ? &*images[1] : nullptr, place, conversion.diagnostics));
    const TextureOptions options = recipe.optionsFor(texture.faces[0]);
    return buildTexture(std::move(texture), options, conversion);
}

} // namespace kiln
