#pragma once

#include "tools/attribconv/class_set.h"

namespace kiln {

/// A header that needs only the standard library: a plain struct for each record, with asserted offsets.
std::string writeCppHeader(const ClassSet& classes, std::string_view cppNamespace);

/// Annotations for the Lua language server.
std::string writeLuaAnnotations(const ClassSet& classes);

/// A name with an underscore after it, if C++ or its usual headers would take it for something else.
std::string cppName(std::string_view name);

/// Label, help, unit and range on one line, with nothing in it that could end or extend a comment.
std::string commentFor(const Described& item, const SourceField* field = nullptr);

} // namespace kiln
