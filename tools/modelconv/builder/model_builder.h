#pragma once

#include "tools/common/asset_collector.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// The bytes of a model file. `source` has passed checkSource. For `baker`, see ModelOptions.
ByteVector buildModel(const SourceModel& source, Conversion& conversion, AssetBaker* baker = nullptr);

} // namespace kiln
