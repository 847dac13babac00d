#pragma once

#include <string_view>

#include "runtime/render/frame.h"
#include "runtime/render/program.h"

namespace kiln {

/// Lines in the world, and text and boxes in pixels from the top left, drawn over everything.
/// Colours are linear.
class Overlay {
public:
    static constexpr float kLineHeight = 21;

    Overlay();

    void line(glm::vec3 from, glm::vec3 to, glm::vec4 color);
    /// These two are hidden by what has been drawn in front of them.
    void surface(const std::array<glm::vec3, 3>& corners, glm::vec4 color);
    void surfaceLine(glm::vec3 from, glm::vec3 to, glm::vec4 color);
    void box(glm::vec2 corner, glm::vec2 size, glm::vec4 color);
    /// `text` is UTF-8.
    void text(glm::vec2 corner, std::string_view text, glm::vec4 color, float scale = 1);
    static float textWidth(std::string_view text);

    /// Draws what was added, and forgets it.
    void draw(const Frame& frame, const glm::mat4& worldToClip) {
        draw(frame, worldToClip, {0, 0}, frame.size());
    }
    /// Into a part of the frame, from whose corner pixels then count.
    void draw(const Frame& frame, const glm::mat4& worldToClip, glm::ivec2 corner, glm::ivec2 size);

private:
    struct Vertex {
        glm::vec3 position;
        glm::vec2 uv; ///< Negative for a plain colour.
        glm::vec4 color;
    };

    void quad(glm::vec4 box, glm::vec4 uvs, glm::vec4 color);
    void flush(GLenum primitive, std::vector<Vertex>& vertices, const glm::mat4& toClip);

    std::vector<Vertex> surfaces_;
    std::vector<Vertex> surfaceLines_;
    std::vector<Vertex> lines_;
    std::vector<Vertex> triangles_;
    GlBuffer buffer_;
    GlVertexArray layout_;
    GlTexture font_;
    Program program_;
};

} // namespace kiln
