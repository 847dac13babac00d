#pragma once

#include "tools/modelconv/source/source_material.h"

// Pixel work that turns an artist's maps into the renderer's.
namespace kiln {

/// A grey image of the number that `use` takes from `image`.
Image extractChannel(const Image& image, const SourceTextureUse& use);

/// Puts `grey` in one channel of `into`. The smaller of the two is scaled up to match.
void mergeChannel(Image& into, int channel, Image grey, bool intoIsColor);

/// Whether it is mostly the pale blue of tangent-space normals. Art tools put these in the bump slot too.
bool looksLikeNormalMap(const Image& image);

Image heightsToNormals(const Image& heights);

} // namespace kiln
