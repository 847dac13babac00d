#pragma once

#include "tools/modelconv/source/source_mesh.h"

namespace kiln {

/// Three corners for each triangle, wound as the face was. Faces of fewer than three corners give none.
std::vector<Corner> triangulate(const SourceMesh& mesh);

/// The face's normal, as long as twice its area.
glm::dvec3 faceAreaVector(const SourceMesh& mesh, std::span<const glm::vec3> points, uint32_t face);

} // namespace kiln
