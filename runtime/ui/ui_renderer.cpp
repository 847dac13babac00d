#include "runtime/ui/ui_renderer.h"

#include <ui_shaders.h>

namespace kiln {

UiRenderer::UiRenderer()
    : program_({kUiVertexShader}, {kUiFragmentShader}),
      plainProgram_({kUiVertexShader}, {"in vec4 color; out vec4 pixel; void main() { pixel = color; }"}) {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const auto describe = [](GLuint location, int count, GLenum type, size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, GLboolean(type != GL_FLOAT), sizeof(UiVertex),
                              bufferOffset(offset));
    };
    describe(0, 2, GL_FLOAT, offsetof(UiVertex, position));
    describe(1, 2, GL_FLOAT, offsetof(UiVertex, uv));
    describe(2, 4, GL_FLOAT, offsetof(UiVertex, shape));
    describe(3, 4, GL_UNSIGNED_BYTE, offsetof(UiVertex, color));
    describe(4, 4, GL_UNSIGNED_BYTE, offsetof(UiVertex, edgeColor));
    describe(5, 1, GL_FLOAT, offsetof(UiVertex, kind));
    glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(sampler_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

GLuint UiRenderer::sheetOf(const DrawList::Batch& batch) {
    if (batch.sheet.empty()) return 0;
    const auto [entry, isNew] = sheets_.try_emplace(batch.sheet.data());
    if (!isNew) return entry->second;
    bindTexture(0, GL_TEXTURE_2D, entry->second);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLsizei(batch.sheetWidth),
                 GLsizei(batch.sheet.size() / batch.sheetWidth), 0, GL_RED, GL_UNSIGNED_BYTE,
                 batch.sheet.data());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    return entry->second;
}

uint32_t UiRenderer::draw(const Frame& frame, const DrawList& list, FunctionRef<GLuint(uint32_t)> textureOf) {
    if (list.vertices().empty()) return 0;
    frame.bind();
    // Screens blend as they do in the programs that artists draw them in.
    glDisable(GL_FRAMEBUFFER_SRGB);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(list.vertices().size_bytes()), list.vertices().data(),
                 GL_STREAM_DRAW);
    glBindSampler(0, sampler_);
    const std::span<const DrawList::Batch> batches = list.batches();
    for (size_t index = 0; index < batches.size(); ++index) {
        const DrawList::Batch& batch = batches[index];
        const UiSurface& surface = list.surfaces()[batch.surface];
        const size_t end =
            index + 1 < batches.size() ? batches[index + 1].firstVertex : list.vertices().size();
        const glm::ivec2 size = surface.viewport.size();
        glViewport(GLint(surface.viewport.low.x), frame.size().y - GLint(surface.viewport.high.y), size.x,
                   size.y);
        setEnabled(GL_DEPTH_TEST, surface.isInWorld);
        Program& program = batch.isPlain ? plainProgram_ : program_;
        program.use();
        program.set("toClip", surface.toClip);
        bindTexture(0, GL_TEXTURE_2D, batch.image != kNone ? textureOf(batch.image) : sheetOf(batch));
        glDrawArrays(GL_TRIANGLES, GLint(batch.firstVertex), GLsizei(end - batch.firstVertex));
    }
    glBindSampler(0, 0);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    frame.bind();
    return uint32_t(batches.size());
}

} // namespace kiln
