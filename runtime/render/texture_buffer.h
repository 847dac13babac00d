#pragma once

#include "formats/layout.h"
#include "runtime/render/gl_object.h"

namespace kiln {

/// An array that shaders read with texelFetch.
class TextureBuffer {
public:
    /// Leaves it bound to the unit.
    void fill(int unit, GLenum format, Bytes bytes, GLenum usage = GL_STREAM_DRAW) const {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
        glBufferData(GL_TEXTURE_BUFFER, GLsizeiptr(bytes.size()), bytes.data(), usage);
        bind(unit);
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer_);
    }
    void bind(int unit) const { bindTexture(unit, GL_TEXTURE_BUFFER, texture_); }

private:
    GlBuffer buffer_;
    GlTexture texture_;
};

} // namespace kiln
