#pragma once

#include "tools/textureconv/texture_builder.h"

namespace kiln {

/// What a terrain asks of an image, as the variant in an asset's name.
constexpr std::string_view kTilingVariant = "tiling";
constexpr std::string_view kNormalVariant = "normal";
constexpr std::string_view kWeightsVariant = "weights";
/// What a screen asks: it is seen pixel for pixel, so it is not compressed unless its settings say so.
constexpr std::string_view kScreenVariant = "screen";

struct TextureSettings {
    TextureOptions options;
    bool isCube = false;
};

/// From the image's path plus ".xml", where that exists.
TextureSettings readTextureSettings(const std::filesystem::path& image, Conversion& conversion);

/// Bakes one image as its settings file and `variant` say.
ByteVector convertTextureFile(const std::string& path, std::string_view variant, Conversion& conversion);

} // namespace kiln
