#include "runtime/render/texture_preview.h"

#include <shader_sources.h>

#include "runtime/render/gpu_texture.h"

namespace kiln {

TexturePreview::TexturePreview(const TextureView& texture)
    : info_(texture.info),
      texture_(uploadTexture(texture)),
      program_({shaders::preview_vert},
               {info_.faceCount == 6 ? "#define CUBE 1\n" : "#define CUBE 0\n", shaders::preview_frag}) {
    glTexParameteri(textureTarget(info_), GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(textureTarget(info_), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void TexturePreview::draw(const Frame& frame, uint32_t level) {
    frame.bind();
    glClearColor(0.045F, 0.052F, 0.066F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    const glm::vec2 shape = (info_.faceCount == 6 ? glm::vec2(4, 3) : glm::vec2(info_.width, info_.height)) /
                            glm::vec2(frame.size());
    program_.use();
    program_.set("halfSize", shape * 0.8F / std::max(shape.x, shape.y));
    program_.set("level", float(level));
    program_.set("flags", int(info_.flags));
    bindTexture(0, textureTarget(info_), texture_);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace kiln
