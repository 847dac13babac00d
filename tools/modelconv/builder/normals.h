#pragma once

#include "tools/modelconv/source/source_mesh.h"

namespace kiln {

/// With no smoothing data, faces that meet at more than this many degrees get a hard edge.
constexpr int kCreaseDegrees = 60;

/// A normal for each corner, from the mesh's smoothing groups, its smooth edges or the crease angle.
CornerValues<glm::vec3> computeNormals(const SourceMesh& mesh);

/// The angle at `b`, by which a face counts toward the normal and tangent there.
float cornerAngle(glm::vec3 a, glm::vec3 b, glm::vec3 c);

} // namespace kiln
