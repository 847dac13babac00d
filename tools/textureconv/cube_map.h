#pragma once

#include "tools/textureconv/texture_builder.h"

namespace kiln {

/// From six squares (+X, -X, +Y, -Y, +Z, -Z), or one image: a strip in that order, or a cross.
SourceTexture assembleCubeMap(std::vector<NamedImage> images);

} // namespace kiln
