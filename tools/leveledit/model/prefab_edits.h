#pragma once

#include "tools/leveledit/model/entity_edits.h"

// These leave the scene up to date, and throw InputError before they change anything.
namespace kiln::leveledit {

/// Defines a prefab of the entities and paths, in the level, and puts one use of it in their place.
Thing makePrefab(Scene& scene, std::span<const Thing> things, const std::string& name);

/// Whether a use of a prefab, or this part of one, differs from it in more than where the whole stands.
bool hasOverrides(const Scene& scene, const Thing& thing);
/// Moves those differences into the prefab, in whichever file that is.
void applyOverrides(Scene& scene, const Thing& thing);
void revertOverrides(Scene& scene, const Thing& thing);

} // namespace kiln::leveledit
