#pragma once

#include "formats/texture_view.h"
#include "runtime/render/gl_object.h"

namespace kiln {

inline GLenum textureTarget(const TextureInfo& info) {
    return info.faceCount == 6 ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
}

/// Hands the baked bytes to GL as they lie.
GlTexture uploadTexture(const TextureView& texture);

} // namespace kiln
