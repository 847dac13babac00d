#pragma once

#include "tools/common/conversion.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// Reads any format that Assimp does. Assimp can crash or hang on bad files, so run this supervised.
SourceModel importWithAssimp(const std::string& path, Conversion& conversion);

} // namespace kiln
