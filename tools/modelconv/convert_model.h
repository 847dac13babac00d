#pragma once

#include "tools/common/asset_collector.h"

namespace kiln {

struct ModelOptions {
    bool fbxThroughAssimp = false;
    std::string settingsFile;    ///< If empty, the model's path plus ".xml", where that exists.
    AssetBaker* baker = nullptr; ///< If set, textures that have files of their own are named, not embedded.
};

/// Imports a model, applies its settings and bakes it.
ByteVector convertModel(const std::string& path, const ModelOptions& options, Conversion& conversion);

} // namespace kiln
