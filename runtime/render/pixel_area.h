#pragma once

#include <glad/gl.h>

#include <glm/glm.hpp>

namespace kiln {

/// A part of a picture, counted from the bottom left as GL does.
struct PixelArea {
    /// Drawing and clearing keep within it, while the scissor test is on.
    void confine() const {
        glViewport(corner.x, corner.y, size.x, size.y);
        glScissor(corner.x, corner.y, size.x, size.y);
    }
    /// To the same place in another framebuffer, which is left bound for drawing.
    void copy(GLuint from, GLuint to, GLbitfield buffers) const {
        const glm::ivec2 end = corner + size;
        const bool isScissored = glIsEnabled(GL_SCISSOR_TEST) != 0;
        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        glBlitFramebuffer(corner.x, corner.y, end.x, end.y, corner.x, corner.y, end.x, end.y, buffers,
                          GL_NEAREST);
        if (isScissored) glEnable(GL_SCISSOR_TEST);
    }

    glm::ivec2 corner{0};
    glm::ivec2 size{1};
};

} // namespace kiln
