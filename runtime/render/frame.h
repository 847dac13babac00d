#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <vector>

#include "formats/result.h"
#include "runtime/render/gl_object.h"

namespace kiln {

/// An off-screen sRGB picture to draw into, the same with a window and without.
class Frame {
public:
    Frame(glm::ivec2 size, bool antialiased);

    glm::ivec2 size() const { return size_; }
    GLuint framebuffer() const { return drawn_; }
    void bind() const;

    /// 0 is the window.
    void copyTo(GLuint framebuffer) const;
    /// Top row first.
    std::vector<glm::u8vec3> readPixels() const;
    /// Of a pixel from the top left, from 0 to 1. It waits for the drawing.
    float readDepth(glm::ivec2 pixel) const;
    Status savePng(const std::filesystem::path& path) const;

private:
    /// Returns the framebuffer with the finished picture.
    GLuint resolve() const;

    glm::ivec2 size_;
    bool isAntialiased_;
    GlRenderbuffer color_;
    GlRenderbuffer depth_;
    GlRenderbuffer resolvedColor_;
    GlRenderbuffer resolvedDepth_;
    GlFramebuffer drawn_;
    GlFramebuffer resolved_;
};

} // namespace kiln
