#pragma once

#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// Reads FBX 6.1 to 7.7, binary or ASCII. The result does not refer to `content`. Throws InputError.
SourceModel importFbx(Bytes content, const std::string& name, Diagnostics& diagnostics);

} // namespace kiln
