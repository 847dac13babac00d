#pragma once

#include "tools/common/asset_collector.h"
#include "tools/modelconv/source/source_material.h"
#include "tools/textureconv/texture_builder.h"

namespace kiln {

/// How one of a material's textures is made from one or two of the artist's images. In a pack the recipe is
/// the texture's name, so that it is baked, cached and shared apart from any model.
struct MapRecipe {
    enum class Kind {
        Albedo, ///< Colour, and opacity.
        Normals,
        Bump,       ///< Heights, unless they turn out to be normals.
        MetalRough, ///< Metalness, and roughness.
        Grey,
        Alpha, ///< No texture: only the AlphaMode that the first input calls for, as one byte.
    };
    struct Input {
        std::string path; ///< Only in a name.
        ImageChannel channel = ImageChannel::Grey;
        bool inverted = false;
    };

    /// Nothing if the name's variant is not a recipe.
    static std::optional<MapRecipe> fromName(std::string_view name);
    std::string name() const;

    /// An image is null where its input is unset.
    Image compose(const Image* first, const Image* second, const Place& place,
                  Diagnostics& diagnostics) const;
    TextureOptions optionsFor(const Image& composed) const;

    Kind kind{};
    std::array<std::optional<Input>, 2> inputs;
    float cutoff = 0;
    bool tiling = false;
    int maxSize = kMaxTextureSize;
};

/// What an image that gives opacity calls for.
AlphaMode classifyOpacity(const Image& image, const MapRecipe::Input& input);

/// Reads a named recipe's images and bakes it.
ByteVector bakeMapRecipe(const MapRecipe& recipe, const AssetBaker& baker, Conversion& conversion);

} // namespace kiln
