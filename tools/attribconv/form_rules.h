#pragma once

#include "tools/attribconv/class_set.h"

namespace kiln {

/// Checks that each field's range and widget suit its type, and that its condition for showing makes sense.
void checkForm(const ClassSet& classes, const SourceType& type, Diagnostics& diagnostics);

} // namespace kiln
