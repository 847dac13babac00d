#pragma once

#include <glm/glm.hpp>

#include "runtime/render/gl_object.h"

namespace kiln {

/// A texture to draw or copy into.
class TextureTarget {
public:
    enum class Kind {
        Color,
        ColorWithDepth, ///< The depth cannot be read.
        Depth,
        Shadow, ///< Depth for a shadow sampler.
    };

    explicit TextureTarget(GLenum format, Kind kind = Kind::ColorWithDepth) : format_(format), kind_(kind) {}

    /// Its content is lost if the size differs from the last, and then it returns true.
    bool bind(glm::ivec2 size);
    glm::ivec2 size() const { return size_; }
    GLuint texture() const { return texture_; }
    GLuint depthBuffer() const { return depth_; }
    GLuint framebuffer() const { return framebuffer_; }

private:
    void allocate();

    GLenum format_;
    Kind kind_;
    glm::ivec2 size_{0};
    GlTexture texture_;
    GlRenderbuffer depth_;
    GlFramebuffer framebuffer_;
};

} // namespace kiln
