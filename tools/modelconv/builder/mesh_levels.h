#pragma once

#include "tools/modelconv/builder/welding.h"

namespace kiln {

/// Adds coarser levels, or makes those of the mesh's triangle budgets. All share the vertices.
void simplifyMesh(const SourceMesh& source, WeldedMesh& mesh, Diagnostics& diagnostics);

/// Orders triangles for the vertex cache and vertices by first use, and drops unused vertices.
void optimizeMeshOrder(WeldedMesh& mesh);

} // namespace kiln
