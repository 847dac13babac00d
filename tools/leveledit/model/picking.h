#pragma once

#include "tools/leveledit/model/scene.h"

namespace kiln::leveledit {

using ItemFilter = std::function<bool(const Item&)>;

/// A place where something can be put.
struct Landing {
    glm::vec3 point{0};
    bool isOnTerrain = false;
};

/// The entity or part whose model the ray meets first, unless the terrain hides it. Something small counts if
/// the ray only passes through its box.
std::optional<Thing> pickThing(const Scene& scene, Ray ray, const ItemFilter& counts);
/// On the terrain, with its holes filled. With none, on the plane y = 0.
std::optional<Landing> pickGround(const Scene& scene, const Ray& ray);
/// On a model, or else on the ground.
std::optional<Landing> pickSurface(const Scene& scene, Ray ray, const ItemFilter& counts);

} // namespace kiln::leveledit
