#pragma once

#include <glm/glm.hpp>

#include "runtime/render/gl_object.h"

namespace kiln {

/// A texture to draw or copy into: colour with a depth buffer beside it, or depth alone.
class TextureTarget {
public:
    explicit TextureTarget(GLenum format) : format_(format) {}

    /// Its content is lost if the size differs from the last.
    void bind(glm::ivec2 size);
    GLuint texture() const { return texture_; }
    GLuint framebuffer() const { return framebuffer_; }

private:
    void allocate();

    GLenum format_;
    glm::ivec2 size_{0};
    GlTexture texture_;
    GlRenderbuffer depth_;
    GlFramebuffer framebuffer_;
};

} // namespace kiln
