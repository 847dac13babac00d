#pragma once

#include "formats/level_view.h"
#include "tools/common/converter_program.h"

namespace kiln {

Json describeBrain(const ChunkFile& file);

/// A level's costs, gates, links, free air and ready-made brains.
Json describeWays(const LevelView& level);

} // namespace kiln
