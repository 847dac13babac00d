#pragma once

#include "formats/container.h"

namespace kiln {

/// Checks the checksum, then every index, offset, count and number. What passes is safe to use.
Status verify(const ChunkFile& file);

} // namespace kiln
