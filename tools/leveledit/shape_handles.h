#pragma once

#include "tools/leveledit/sketch.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// Shows, with knobs to drag, the extent of the one thing that is selected. They go by the names of its
/// fields, so a game's own classes get them too.
void drawShapeHandles(Workbench& bench, const Sketch& sketch);

} // namespace kiln::leveledit
