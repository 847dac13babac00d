#pragma once

#include "formats/level_view.h"
#include "runtime/core/function_ref.h"
#include "runtime/world/terrain.h"

namespace kiln {

struct Ray {
    glm::vec3 at(float distance) const { return origin + direction * distance; }

    glm::vec3 origin{0};
    glm::vec3 direction{0, -1, 0};
    float reach = 1e9F; ///< In lengths of `direction`, as is a hit's distance.
};

struct RayHit {
    float distance = 0;
    glm::vec3 normal{0, 1, 0};  ///< On the side that the ray came from.
    uint32_t placement = kNone; ///< kNone on the terrain.
};

/// The nearest hit, from above or below. It passes through holes.
std::optional<RayHit> castRay(const TerrainView& terrain, Ray ray);

/// The nearest hit on the collision shapes of what never moves. `counts` picks placements.
std::optional<RayHit> castRayAtPlacements(const LevelView& level, Ray ray,
                                          FunctionRef<bool(const Placement&)> counts);

/// The nearest hit on either.
std::optional<RayHit> castRay(const LevelView& level, Ray ray);

} // namespace kiln
