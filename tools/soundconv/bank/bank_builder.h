#pragma once

#include "tools/common/asset_collector.h"
#include "tools/soundconv/bank/source_bank.h"

namespace kiln {

/// Reports each sound that is missing or does not bake. After any error the result is of no use.
ByteVector buildBank(const SourceBank& bank, AssetBaker& baker, Conversion& conversion);

} // namespace kiln
