#pragma once

#include "runtime/render/environment.h"
#include "runtime/render/scene_items.h"

namespace kiln {

/// Of those that face the eye, the one that looks largest. Null if there is none.
const MirrorFace* chooseMirror(std::span<const MirrorFace> mirrors, glm::vec3 eye);

/// The view from behind the plane, with all on that side cut away. It is flipped from left to right, so that
/// faces keep their winding.
View mirroredView(const View& view, glm::vec4 plane);

} // namespace kiln
