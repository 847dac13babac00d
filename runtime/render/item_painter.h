#pragma once

#include "runtime/render/instance_stream.h"
#include "runtime/render/scene_items.h"
#include "runtime/render/shading.h"

namespace kiln {

/// Draws all of a view that is neither a mesh nor terrain. Each call needs the depth test on and blending
/// off, and leaves them so.
class ItemPainter {
public:
    explicit ItemPainter(Shading& shading);

    /// The sky, and the backdrops from far to near, wherever nothing has been drawn.
    void drawBackground(std::span<const TiledBackdrop> backdrops);
    void drawGround();
    /// These two read the scene's depth.
    void drawDecals(std::span<const Decal> decals);
    void drawWaters(std::span<const WaterSheet> waters);
    void drawLines(std::span<const GlowLine> lines);
    /// The view's tint and fade.
    void drawVeil();

private:
    void drawBackdrop(const TiledBackdrop& backdrop);

    Shading& shading_;
    std::vector<DrawInstance> instances_;
    InstanceStream stream_;
    GlVertexArray layout_;
    GlTexture dot_;
};

/// Blends, and writes no depth, for as long as it lives.
class Blending {
public:
    explicit Blending(GLenum ofNew = GL_SRC_ALPHA, GLenum ofOld = GL_ONE_MINUS_SRC_ALPHA) {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(ofNew, ofOld, GL_ZERO, GL_ONE);
        glDepthMask(GL_FALSE);
    }
    Blending(const Blending&) = delete;
    Blending& operator=(const Blending&) = delete;
    ~Blending() {
        glDisable(GL_BLEND);
        glDepthMask(GL_TRUE);
    }
};

} // namespace kiln
