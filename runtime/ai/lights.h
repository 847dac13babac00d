#pragma once

#include "runtime/world/world.h"

namespace kiln {

/// Whether a point lies within a Light's inner radius, and for a spot its inner angle. A light that is not
/// visible or has no intensity holds nothing, and nor does a directional one. Walls do not count.
bool lightHolds(const World& world, const LiveEntity& light, glm::vec3 point);

/// The nearest awake light that holds the point, or null.
const LiveEntity* findLightAt(const World& world, glm::vec3 point);

} // namespace kiln
