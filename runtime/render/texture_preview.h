#pragma once

#include "formats/texture_view.h"
#include "runtime/render/frame.h"
#include "runtime/render/program.h"

namespace kiln {

/// Fills a frame with one level of a texture, over a chequerboard. A cube map is unfolded.
class TexturePreview {
public:
    explicit TexturePreview(const TextureView& texture);

    void draw(const Frame& frame, uint32_t level);

private:
    TextureInfo info_;
    GlTexture texture_;
    GlVertexArray noVertices_;
    Program program_;
};

} // namespace kiln
