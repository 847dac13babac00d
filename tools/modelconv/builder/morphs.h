#pragma once

#include "formats/mesh.h"
#include "tools/modelconv/source/source_mesh.h"

namespace kiln {

struct Morphs {
    std::span<const MorphDelta> deltasOf(uint32_t point) const {
        return targets.empty() ? std::span<const MorphDelta>() : slice(std::span(deltas), points[point]);
    }

    std::vector<MorphTarget> targets;
    std::vector<MorphDelta> deltas; ///< Grouped by point.
    std::vector<Range> points;
};

Morphs gatherMorphs(const SourceMesh& mesh, Diagnostics& diagnostics);

} // namespace kiln
