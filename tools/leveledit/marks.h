#pragma once

#include "tools/leveledit/sketch.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// A mark that can be clicked.
struct Spot {
    glm::vec2 pixel;
    Thing thing;
    std::optional<glm::vec3> gap; ///< If set, a click makes a point here, after the thing.
    std::optional<PrefabPoint> prefabPoint;
};

/// Null if none is near.
const Spot* spotUnder(std::span<const Spot> spots, glm::vec2 pixel);

/// Draws what has no model, with paths, references, wires and the selection. Later spots lie on top.
std::vector<Spot> drawMarks(Workbench& bench, const Sketch& sketch);

} // namespace kiln::leveledit
