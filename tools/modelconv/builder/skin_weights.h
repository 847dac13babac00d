#pragma once

#include <array>

#include "tools/modelconv/source/source_mesh.h"

namespace kiln {

constexpr size_t kMaxWeights = 8;

/// Heaviest first; the weights add up to 65535.
struct PointWeights {
    std::array<uint16_t, kMaxWeights> joints{};
    std::array<uint16_t, kMaxWeights> weights{};
};

struct SkinWeights {
    std::vector<PointWeights> points; ///< Empty for a rigid mesh.
    /// Those that move something. kNone stands for the mesh's own node, which carries unweighted points.
    std::vector<SourceJoint> joints;
    bool needsEight = false;
};

SkinWeights gatherWeights(const SourceMesh& mesh, Diagnostics& diagnostics);

} // namespace kiln
