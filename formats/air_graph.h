#pragma once

#include "formats/box_tree.h"

// The free air of a level: boxes in which a flyer's middle may be, each with those that it opens into.
namespace kiln {

struct AirCell {
    Bounds bounds;
    Range neighbours;      ///< In ANBR.
    uint32_t gate = kNone; ///< The one that shuts it.
};
KILN_ASSERT_LAYOUT(AirCell, 36, bounds, 0, neighbours, 24, gate, 32);

constexpr ChunkId<AirCell> kAirCellChunk{fourCc("ACEL")};
constexpr ChunkId<BoxNode> kAirTreeChunk{fourCc("ATRE")};
constexpr ChunkId<uint32_t> kAirNeighbourChunk{fourCc("ANBR")};

/// What two boxes that touch have in common.
inline Bounds intersection(const Bounds& a, const Bounds& b) {
    return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

} // namespace kiln
