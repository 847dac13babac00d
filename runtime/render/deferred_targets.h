#pragma once

#include "runtime/render/frame.h"
#include "runtime/render/shading.h"
#include "runtime/render/texture_target.h"

namespace kiln {

/// The pictures of the deferred path, from surfaces to light to the finished frame. Each is as large as the
/// frame, and a view uses its own part, so views can change their size at no cost.
class DeferredTargets {
public:
    explicit DeferredTargets(Shading& shading);

    /// For surfaces. It clears the light and the depth.
    void beginSurfaces(glm::ivec2 frameSize, const PixelArea& area);
    /// While set, only the colours of surfaces change.
    static void keepShapes(bool keeps);
    /// Lights the surfaces, whose depth has been copied. What is drawn next adds to that light.
    void light();
    /// Adds bloom, tone maps and smooths the edges into the frame, which also gets the depth.
    void develop(const Frame& frame);

private:
    static constexpr size_t kBloomLevels = 5;

    void spreadBloom();

    Shading& shading_;
    TextureTarget light_{GL_RGBA16F};
    TextureTarget diffuse_{GL_SRGB8_ALPHA8, TextureTarget::Kind::Color};
    TextureTarget normals_{GL_RGB10_A2, TextureTarget::Kind::Color};
    TextureTarget reflectance_{GL_SRGB8_ALPHA8, TextureTarget::Kind::Color};
    GlFramebuffer surfaces_;
    std::vector<TextureTarget> bloom_;
};

} // namespace kiln
