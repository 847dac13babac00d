#pragma once

#include "tools/attribconv/class_set.h"

namespace kiln {

std::vector<std::string> widgetsFor(FieldType type);
std::vector<std::string_view> splitCondition(std::string_view text);

/// Checks that each field's range and widget suit its type, and that its condition for showing makes sense.
void checkForm(const ClassSet& classes, const SourceType& type, Diagnostics& diagnostics);

} // namespace kiln
