#pragma once

#include "tools/common/converter_program.h"

namespace kiln {

Json describeEffect(const ChunkFile& file);

} // namespace kiln
