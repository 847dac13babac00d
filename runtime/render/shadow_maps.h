#pragma once

#include "runtime/core/function_ref.h"
#include "runtime/render/quality.h"
#include "runtime/render/scene_items.h"
#include "runtime/render/shading.h"
#include "runtime/render/texture_target.h"

namespace kiln {

/// One for a spot light that a single picture can cover, and otherwise six.
int shadowFacesOf(const Lamp& lamp);
/// The tangent of half the angle that each face sees.
float shadowSpreadOf(const Lamp& lamp);

/// Draws depth as the sun and the lamps see it, and leaves the maps bound for shading.
class ShadowMaps {
public:
    /// Draws the depth of all that casts a shadow.
    using DrawCasters = FunctionRef<void(const View&, const PixelArea&)>;

    ShadowMaps();

    /// Sets the cascades in `lighting`.
    void drawSun(const QualityPreset& preset, const Environment& environment, const View& view,
                 ViewLighting& lighting, DrawCasters drawCasters);
    /// Gives faces to the first lamps that want them, for as long as there are any.
    void drawLamps(const QualityPreset& preset, std::span<Lamp> lamps, const View& view,
                   DrawCasters drawCasters);

private:
    TextureTarget sun_{GL_DEPTH_COMPONENT16, TextureTarget::Kind::Shadow};
    TextureTarget lamps_{GL_DEPTH_COMPONENT24, TextureTarget::Kind::Shadow};
};

} // namespace kiln
