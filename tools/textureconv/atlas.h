#pragma once

#include "tools/textureconv/texture_builder.h"

namespace kiln {

/// Packs images into one, each named after its file and ringed by `padding` copies of its edge. The
/// atlas gets only as many mip levels as that padding keeps apart. The order of `images` does not matter.
SourceTexture packAtlas(std::vector<NamedImage> images, int padding, int maxSize);

} // namespace kiln
