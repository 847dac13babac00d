#include "runtime/render/frame.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "runtime/core/staged_file.h"
#include "runtime/render/pixel_area.h"

namespace kiln {
namespace {

void attach(GLuint framebuffer, GLenum attachment, GLuint renderbuffer, GLenum format, glm::ivec2 size,
            int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

} // namespace

Frame::Frame(glm::ivec2 size, bool antialiased) : size_(glm::max(size, 1)), isAntialiased_(antialiased) {
    const int samples = antialiased ? 4 : 0;
    attach(drawn_, GL_COLOR_ATTACHMENT0, color_, GL_SRGB8_ALPHA8, size_, samples);
    attach(drawn_, GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, size_, samples);
    if (!antialiased) return;
    attach(resolved_, GL_COLOR_ATTACHMENT0, resolvedColor_, GL_SRGB8_ALPHA8, size_, 0);
    attach(resolved_, GL_DEPTH_ATTACHMENT, resolvedDepth_, GL_DEPTH_COMPONENT24, size_, 0);
}

void Frame::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
    glViewport(0, 0, size_.x, size_.y);
    glEnable(GL_FRAMEBUFFER_SRGB);
}

GLuint Frame::resolve() const {
    if (isAntialiased_) PixelArea{{0, 0}, size_}.copy(drawn_, resolved_, GL_COLOR_BUFFER_BIT);
    // From here on the bytes are copied as they are.
    glDisable(GL_FRAMEBUFFER_SRGB);
    return isAntialiased_ ? resolved_ : drawn_;
}

void Frame::copyTo(GLuint framebuffer) const {
    PixelArea{{0, 0}, size_}.copy(resolve(), framebuffer, GL_COLOR_BUFFER_BIT);
}

std::vector<glm::u8vec3> Frame::readPixels() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolve());
    const auto width = size_t(size_.x);
    const auto height = size_t(size_.y);
    std::vector<glm::u8vec3> pixels(width * height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    for (size_t row = 0; row < height / 2; ++row) {
        std::swap_ranges(&pixels[row * width], &pixels[row * width] + width,
                         &pixels[(height - 1 - row) * width]);
    }
    return pixels;
}

float Frame::readDepth(glm::ivec2 pixel) const {
    const glm::ivec2 corner(pixel.x, size_.y - 1 - pixel.y);
    if (isAntialiased_) PixelArea{corner, {1, 1}}.copy(drawn_, resolved_, GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, isAntialiased_ ? resolved_ : drawn_);
    float depth = 1;
    glReadPixels(corner.x, corner.y, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    return depth;
}

Status Frame::savePng(const std::filesystem::path& path) const {
    std::string png;
    const auto append = [](void* user, void* data, int size) {
        static_cast<std::string*>(user)->append(static_cast<const char*>(data), size_t(size));
    };
    if (stbi_write_png_to_func(append, &png, size_.x, size_.y, 3, readPixels().data(), 0) == 0) {
        return Error{"memory ran out; ask for a smaller picture"};
    }
    return writeFileAtomically(path, std::as_bytes(std::span(png)));
}

} // namespace kiln
