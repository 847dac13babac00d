#pragma once

#include "tools/leveledit/model/entity_edits.h"

// These leave the scene up to date, and throw InputError before they change anything.
namespace kiln::leveledit {

/// Defines a prefab of the entities and paths, in the level, and puts one use of it in their place.
Thing makePrefab(Scene& scene, std::span<const Thing> things, const std::string& name);

/// Moves the entities and paths into the prefab that `use` is of, in whichever file that is. They stay where
/// they are in this use, and every other gains them.
void addToPrefab(Scene& scene, std::span<const Thing> things, const Thing& use);

/// The prefab in which a part or path, such as "camp/fire", is written. It may lie inside the one that is
/// used.
const SourcePrefab& homeOfPart(const Scene& scene, const std::string& id);
/// Takes it out of that prefab, with its children. Overrides of it and references to it are cleared, in the
/// level and the prefabs that it includes.
void removeFromPrefab(Scene& scene, const std::string& id);
/// Changes the prefab, and so every use of it. A point on the ground keeps its lift.
void movePrefabPoint(Scene& scene, const Thing& use, PrefabPoint which, glm::vec3 to);

/// Whether a use of a prefab, or this part of one, differs from it in more than where the whole stands.
bool hasOverrides(const Scene& scene, const Thing& thing);
/// Moves those differences into the prefab, in whichever file that is.
void applyOverrides(Scene& scene, const Thing& thing);
void revertOverrides(Scene& scene, const Thing& thing);

} // namespace kiln::leveledit
