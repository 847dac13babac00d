#pragma once

#include "runtime/render/gl_object.h"

namespace kiln {

/// Tiling fractal noise, unrelated in each of four channels, that the built-in sprites are shaped from.
GlTexture makeCloudTexture();

} // namespace kiln
