#pragma once

#include <map>

#include "tools/modelconv/builder/morphs.h"
#include "tools/modelconv/builder/skin_weights.h"

namespace kiln {

struct WeldedVertex {
    uint32_t point = 0; ///< Of the source mesh; it brings the position, the weights and the blend shapes.
    uint32_t normal = 0;
    uint32_t tangent = 0;
    glm::u8vec4 color{255};
    glm::vec2 uvs[2] = {};
};

/// The indices of one level's triangles, by material slot.
struct TriangleLevel {
    size_t triangleCount() const {
        size_t count = 0;
        for (const auto& part : parts) count += part.second.size() / 3;
        return count;
    }

    std::map<uint32_t, std::vector<uint32_t>> parts;
    float error = 0;
};

struct WeldedMesh {
    std::vector<WeldedVertex> vertices;
    std::vector<TriangleLevel> levels; ///< Finest first.
};

/// Triangulates, makes the normals and tangents that are missing, and merges corners that are alike.
WeldedMesh weldMesh(const SourceMesh& mesh, const SkinWeights& skin, const Morphs& morphs,
                    Diagnostics& diagnostics);

} // namespace kiln
