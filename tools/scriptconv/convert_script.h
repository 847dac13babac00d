#pragma once

#include "tools/common/asset_collector.h"

namespace kiln {

/// Compiles the Lua script that is the asset `name`. Throws InputError or ErrorsReported.
ByteVector convertScript(const std::string& name, AssetBaker& baker, Conversion& conversion);

} // namespace kiln
