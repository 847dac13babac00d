#pragma once

#include "formats/level_view.h"
#include "tools/common/converter_program.h"

namespace kiln {

Json describeClasses(const ClassView& classes);

/// Each entity comes with all its values, by name.
Json describeLevel(const LevelView& level);

} // namespace kiln
