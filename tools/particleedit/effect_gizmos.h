#pragma once

#include "tools/editor/model/form_values.h"
#include "tools/editor/viewport.h"

namespace kiln {

/// Draws the shape of an emitter or the reach of a force, with handles that change it.
void drawEffectGizmo(Viewport& viewport, const glm::mat4& effectToWorld, FormObject& object,
                     Document& document);

} // namespace kiln
