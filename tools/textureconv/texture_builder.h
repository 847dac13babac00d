#pragma once

#include "formats/texture.h"
#include "tools/common/conversion.h"
#include "tools/textureconv/mipmaps.h"

namespace kiln {

struct SourceRegion {
    std::string name;
    glm::ivec2 corner{0};
    glm::ivec2 size{0};
};

struct SourceTexture {
    Place place;
    std::vector<Image> faces;          ///< One, or a cube map's six.
    std::vector<SourceRegion> regions; ///< Only in an atlas.
    int mostLevels = 32;
};

struct TextureOptions {
    TextureUsage usage = TextureUsage::Color;
    std::optional<PixelFormat> format; ///< If unset, the smallest that keeps the content.
    std::optional<float> cutoff; ///< Keeps coverage at this alpha; 0 never does. If unset, goes by the image.
    bool mipmaps = true;
    bool tiling = false;
    bool flipGreen = false;
    int maxSize = kMaxTextureSize;
};

ByteVector buildTexture(SourceTexture source, const TextureOptions& options, Conversion& conversion);

} // namespace kiln
