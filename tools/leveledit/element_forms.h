#pragma once

#include "tools/editor/property_sheet.h"

namespace kiln::leveledit {

/// A form for the attributes of elements that have no class. `type` is one of those in element_forms.cpp.
void drawElementForm(PropertySheet& sheet, Document& document, std::string_view type,
                     std::span<XmlNode* const> nodes, const std::vector<std::string>& choices = {});

} // namespace kiln::leveledit
