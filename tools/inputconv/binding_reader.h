#pragma once

#include "formats/input.h"
#include "tools/common/xml_fields.h"

namespace kiln {

/// The controls that an <action> or its <second-player> names. Nothing if it has no attribute for them.
std::optional<std::vector<InputBinding>> readBindings(XmlFields& fields, uint32_t action, ActionKind kind,
                                                      uint8_t seat, Diagnostics& diagnostics);

} // namespace kiln
