#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "formats/layout.h"
#include "tools/common/diagnostics.h"

namespace kiln {

enum class Domain { Corner, Point, Face, Whole };

/// One corner of one face.
struct Corner {
    uint32_t index;
    uint32_t point;
    uint32_t face;
};

/// Values that a mesh has for each corner, point or face, directly or through an index.
template <class T>
struct CornerValues {
    bool empty() const { return values.empty(); }
    const T& at(Corner corner) const {
        const uint32_t elements[] = {corner.index, corner.point, corner.face, 0};
        const uint32_t element = elements[int(domain)];
        return values[indices.empty() ? element : indices[element]];
    }

    Domain domain = Domain::Corner;
    std::vector<T> values;
    std::vector<uint32_t> indices;
};

struct SourceJoint {
    uint32_t node = 0;
    glm::mat4 meshToJoint{1};
};

struct Influence {
    uint32_t point = 0;
    uint32_t joint = 0;
    float weight = 0;
};

struct SourceShape {
    uint32_t channel = 0; ///< Counted from an instance's first channel.
    float fullWeight = 1;
    std::vector<uint32_t> points;
    std::vector<glm::vec3> offsets;
    std::vector<glm::vec3> normalOffsets; ///< If empty, they are worked out from the moved surface.
};

/// Polygons as the art tool had them.
struct SourceMesh {
    uint32_t faceCount() const { return uint32_t(faceStarts.size() - 1); }
    uint32_t faceSize(uint32_t face) const { return faceStarts[face + 1] - faceStarts[face]; }
    Corner corner(uint32_t face, uint32_t at) const {
        return {faceStarts[face] + at, cornerPoints[faceStarts[face] + at], face};
    }
    size_t elementCount(Domain domain) const {
        const size_t counts[] = {cornerPoints.size(), points.size(), faceCount(), 1};
        return counts[int(domain)];
    }

    std::string name;
    Place place;
    std::vector<glm::vec3> points;
    std::vector<uint32_t> cornerPoints;
    std::vector<uint32_t> faceStarts{0}; ///< Each face's first corner, then the number of corners.

    CornerValues<glm::vec3> normals;
    CornerValues<glm::vec4> tangents; ///< w is the bitangent's sign.
    CornerValues<glm::vec2> uvs[2];   ///< V runs up.
    CornerValues<glm::vec4> colors;   ///< sRGB.
    CornerValues<uint32_t> slots;     ///< Among an instance's materials.

    /// With no normals, one of these says where the surface is smooth; with neither, the angle does.
    CornerValues<uint32_t> smoothingGroups;
    std::vector<bool> smoothEdges; ///< For each corner, the edge that leaves it.

    std::vector<SourceJoint> joints;
    std::vector<Influence> influences;
    std::vector<float> dualQuaternionShares; ///< For each point; empty for linear skinning.
    std::vector<SourceShape> shapes;

    std::vector<size_t> triangleBudgets; ///< For each level, finest first; empty for automatic levels.
};

} // namespace kiln
