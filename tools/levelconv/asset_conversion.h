#pragma once

#include "tools/common/asset_collector.h"

namespace kiln {

/// Bakes a model, texture, sound, bank or data file.
ByteVector convertAsset(FileKind kind, const std::string& name, AssetBaker& baker, Conversion& conversion);

/// Converts and embeds whatever `file` names. Warnings and errors go to `conversion`.
EmbeddingBaker makeEmbeddingBaker(const std::filesystem::path& file, Conversion& conversion);

} // namespace kiln
