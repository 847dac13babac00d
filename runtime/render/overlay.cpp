#include "runtime/render/overlay.h"

#include <shader_sources.h>

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/text/typeface.h"

namespace kiln {
namespace {

constexpr float kBaseline = 15;
constexpr float kTextPixels = 14.6F;

} // namespace

Overlay::Overlay() : program_({shaders::overlay_vert}, {shaders::overlay_frag}) {
    bindTexture(0, GL_TEXTURE_2D, font_);
    const FontView& font = kBuiltInFonts[0];
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLsizei(font.sheetWidth), GLsizei(font.sheetSize().y), 0, GL_RED,
                 GL_UNSIGNED_BYTE, font.sheet.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const auto describe = [](GLuint location, int count, size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offset));
    };
    describe(0, 3, offsetof(Vertex, position));
    describe(1, 2, offsetof(Vertex, uv));
    describe(2, 4, offsetof(Vertex, color));
}

void Overlay::line(glm::vec3 from, glm::vec3 to, glm::vec4 color) {
    lines_.push_back({from, glm::vec2(-1), color});
    lines_.push_back({to, glm::vec2(-1), color});
}

void Overlay::surface(const std::array<glm::vec3, 3>& corners, glm::vec4 color) {
    for (const glm::vec3 corner : corners) surfaces_.push_back({corner, glm::vec2(-1), color});
}

void Overlay::surfaceLine(glm::vec3 from, glm::vec3 to, glm::vec4 color) {
    for (const glm::vec3 end : {from, to}) surfaceLines_.push_back({end, glm::vec2(-1), color});
}

void Overlay::box(glm::vec2 corner, glm::vec2 size, glm::vec4 color) {
    quad({corner, corner + size}, glm::vec4(-1), color);
}

void Overlay::quad(glm::vec4 box, glm::vec4 uvs, glm::vec4 color) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) {
        const int x = corner & 1 ? 2 : 0;
        const int y = corner & 2 ? 3 : 1;
        triangles_.push_back({{box[x], box[y], 0}, {uvs[x], uvs[y]}, color});
    }
}

void Overlay::text(glm::vec2 corner, std::string_view text, glm::vec4 color, float scale) {
    const Typeface face;
    const glm::vec2 start = glm::round(corner + glm::vec2(0, kBaseline * scale));
    for (Typeface::Letter letter; !text.empty();) {
        letter = face.takeLetter(text, letter);
        if (letter.glyph == nullptr) continue;
        quad(glm::vec4(start, start) + letter.box() * kTextPixels * scale, letter.uvs(), color);
    }
}

float Overlay::textWidth(std::string_view text) {
    return Typeface().width(text) * kTextPixels;
}

void Overlay::draw(const Frame& frame, const glm::mat4& worldToClip, glm::ivec2 corner, glm::ivec2 size) {
    frame.bind();
    glViewport(corner.x, frame.size().y - corner.y - size.y, size.x, size.y);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    program_.use();
    bindTexture(0, GL_TEXTURE_2D, font_);
    glBindVertexArray(layout_);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    flush(GL_TRIANGLES, surfaces_, worldToClip);
    // A line on a surface is drawn a little nearer, or the surface would hide half of it.
    flush(GL_LINES, surfaceLines_, glm::translate(glm::mat4(1), {0, 0, -2e-5F}) * worldToClip);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    flush(GL_LINES, lines_, worldToClip);
    flush(GL_TRIANGLES, triangles_, glm::ortho(0.0F, float(size.x), float(size.y), 0.0F));
    frame.bind();
}

void Overlay::flush(GLenum primitive, std::vector<Vertex>& vertices, const glm::mat4& toClip) {
    program_.set("toClip", toClip);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(vertices.size() * sizeof(Vertex)), vertices.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(primitive, 0, GLsizei(vertices.size()));
    vertices.clear();
}

} // namespace kiln
