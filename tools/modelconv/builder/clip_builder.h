#pragma once

#include "tools/common/conversion.h"
#include "tools/modelconv/builder/baked_model.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// Compresses every clip into `baked`, which already has its nodes, meshes and bounds.
void buildClips(const SourceModel& source, BakedModel& baked, Conversion& conversion);

} // namespace kiln
