#pragma once

#include "formats/model_view.h"

namespace kiln {

/// How the root moves between two times of a clip, in the space that it has at the first.
RootMotion rootMotionBetween(const ModelView& model, const Clip& clip, float from, float to);

/// `first`, and from where that ends, `second`.
RootMotion followedBy(const RootMotion& first, const RootMotion& second);

glm::mat4 toMatrix(const RootMotion& motion);

} // namespace kiln
