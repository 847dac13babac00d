#pragma once

#include "tools/leveledit/model/scene.h"

namespace kiln::leveledit {

/// The level's XML with only the entities that play meets first: those near the start, those that are awake
/// everywhere or shape the navmesh, and all that these name. Empty unless that leaves out most of a large
/// level. `earlier` is any bake of it with no errors.
std::string draftOfLevel(const Scene& scene, const LevelView& earlier, std::optional<glm::vec3> start);

} // namespace kiln::leveledit
