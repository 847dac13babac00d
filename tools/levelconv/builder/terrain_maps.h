#pragma once

#include "tools/attribconv/setting.h"
#include "tools/textureconv/image.h"

// Grey images that are stretched over a whole terrain, and used up at bake time.
namespace kiln {

/// Nothing if none is named, or after an error.
std::optional<Image> readTerrainMap(std::optional<std::string_view> written, const SourceLine& line,
                                    Conversion& conversion);

/// From 0 to 1, at a point that runs from 0 to 1 across the terrain. Transparent counts as black.
inline float greyAt(const Image& image, glm::vec2 share) {
    const Pixel pixel = image.clamped(int(share.x * float(image.width)), int(share.y * float(image.height)));
    return float((pixel.r + pixel.g + pixel.b) * pixel.a) / (3 * 255 * 255);
}

} // namespace kiln
