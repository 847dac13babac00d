#pragma once

#include <map>

#include "runtime/core/function_ref.h"
#include "runtime/render/frame.h"
#include "runtime/render/program.h"
#include "runtime/ui/draw_list.h"

namespace kiln {

/// Draws a DrawList over a finished picture, whose depth hides boards. Needs a current GL context.
class UiRenderer {
public:
    UiRenderer();

    /// `textureOf` gives the texture for a batch's image. Returns the number of draw calls.
    uint32_t draw(const Frame& frame, const DrawList& list, FunctionRef<GLuint(uint32_t)> textureOf);
    /// Before the bytes of any font that it has drawn go.
    void forgetFonts() { sheets_.clear(); }

private:
    GLuint sheetOf(const DrawList::Batch& batch);

    Program program_;
    Program plainProgram_;
    GlBuffer buffer_;
    GlVertexArray layout_;
    GlObject<glGenSamplers, glDeleteSamplers> sampler_;
    std::map<const uint8_t*, GlTexture> sheets_;
};

} // namespace kiln
