#pragma once

#include "tools/common/asset_collector.h"

namespace kiln {

/// Bakes a file of screens on top of the ready-made ones. Throws InputError or ErrorsReported.
ByteVector convertUi(const std::string& path, AssetBaker& baker, Conversion& conversion);

std::string_view standardUiSource();

} // namespace kiln
