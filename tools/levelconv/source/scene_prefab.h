#pragma once

#include "formats/model_view.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// A scene from an art tool as a prefab: its geometry is the root, and its marked locators, lights, cameras
/// and animated locators are the content.
SourcePrefab makeScenePrefab(const ModelView& model, const std::filesystem::path& path, SourceFiles& files,
                             Diagnostics& diagnostics);

} // namespace kiln
