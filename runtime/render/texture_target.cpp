#include "runtime/render/texture_target.h"

namespace kiln {

bool TextureTarget::bind(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size.x, size.y);
    const bool isNew = std::exchange(size_, size) != size;
    if (isNew) allocate();
    return isNew;
}

void TextureTarget::allocate() {
    const bool isDepth = kind_ == Kind::Depth || kind_ == Kind::Shadow;
    bindTexture(0, GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(format_), size_.x, size_.y, 0,
                 isDepth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, nullptr);
    setSampling(kind_ == Kind::Depth ? GL_NEAREST : GL_LINEAR, GL_CLAMP_TO_EDGE);
    if (kind_ == Kind::Shadow)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture_, 0);
    if (isDepth) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    if (kind_ != Kind::ColorWithDepth) return;
    glBindRenderbuffer(GL_RENDERBUFFER, depth_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
}

} // namespace kiln
