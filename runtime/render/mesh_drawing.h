#pragma once

#include "runtime/render/mesh_list.h"
#include "runtime/render/shading.h"

namespace kiln {

/// Draws one stage of a sorted list, whose instances are in `stream`. Skinning and blend shapes run on the
/// GPU.
void drawMeshes(Shading& shading, const MeshList& list, const InstanceStream& stream, MeshList::Stage stage);

} // namespace kiln
