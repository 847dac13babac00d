#pragma once

#include "runtime/player/debug_tools.h"
#include "runtime/player/screen_view.h"
#include "runtime/render/overlay.h"

namespace kiln {

/// Draws what is switched on into one view of a finished picture, and outlines the entity that is inspected.
void drawDebugShapes(const DebugTools& tools, Game& game, const ScreenView& view, const Frame& frame,
                     Overlay& overlay);

/// What a pixel shows: an entity whose origin lies close to it, or else the one that is solid there. kNone
/// for neither.
EntityId findEntityAt(Game& game, const ScreenView& view, glm::vec2 pixel);

} // namespace kiln
