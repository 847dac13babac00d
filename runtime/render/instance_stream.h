#pragma once

#include <glm/glm.hpp>
#include <span>

#include "runtime/render/gl_object.h"

namespace kiln {

/// One copy of whatever is drawn, as shaders/instance.glsl reads it.
struct DrawInstance {
    glm::mat3x4 rows{1}; ///< To the world, transposed.
    glm::vec4 tint{1};
    glm::vec4 traits{0}; ///< Sway, glow, mirror, and the model's height or a tile's size.
};

class InstanceStream {
public:
    void upload(std::span<const DrawInstance> instances) const {
        glBindBuffer(GL_ARRAY_BUFFER, buffer_);
        glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(instances.size_bytes()), instances.data(), GL_STREAM_DRAW);
    }

    /// Binds the vertex array, and has its next draw start at this instance, which GL 3.3's draw calls
    /// cannot.
    void bind(GLuint vertexArray, size_t first) const {
        constexpr GLuint kFirstLocation = 11;
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffer_);
        for (GLuint vector = 0; vector < sizeof(DrawInstance) / sizeof(glm::vec4); ++vector) {
            glEnableVertexAttribArray(kFirstLocation + vector);
            glVertexAttribDivisor(kFirstLocation + vector, 1);
            glVertexAttribPointer(kFirstLocation + vector, 4, GL_FLOAT, GL_FALSE, sizeof(DrawInstance),
                                  bufferOffset(first * sizeof(DrawInstance) + vector * sizeof(glm::vec4)));
        }
    }

private:
    GlBuffer buffer_;
};

} // namespace kiln
