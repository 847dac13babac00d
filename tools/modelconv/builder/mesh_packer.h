#pragma once

#include "tools/modelconv/builder/baked_model.h"
#include "tools/modelconv/builder/welding.h"

namespace kiln {

/// Positions take 16 bits unless that would move one further than this, in metres in the model.
constexpr float kMostPositionError = 0.00025F;

struct MeshParts {
    const SourceMesh& source;
    SkinWeights skin;
    Morphs morphs;
    WeldedMesh welded;
};

/// Adds the mesh's records, vertices and indices. `scale` is the most that any instance enlarges it.
void packMesh(const MeshParts& parts, float scale, BakedModel& baked);

} // namespace kiln
