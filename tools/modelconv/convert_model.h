#pragma once

#include "tools/common/chunk_writer.h"
#include "tools/common/conversion.h"

namespace kiln {

struct ModelOptions {
    bool fbxThroughAssimp = false;
    std::string settingsFile; ///< If empty, the model's path plus ".xml", where that exists.
};

/// Imports a model, applies its settings and bakes it.
ByteVector convertModel(const std::string& path, const ModelOptions& options, Conversion& conversion);

} // namespace kiln
