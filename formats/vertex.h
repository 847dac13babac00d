#pragma once

#include <glm/gtc/packing.hpp>

#include "formats/mesh.h"

namespace kiln {

/// Decodes one baked vertex on the CPU, as the GPU does from the same bytes.
class VertexReader {
public:
    VertexReader(const Mesh& mesh, Bytes vertices, uint32_t index)
        : mesh_(mesh), layout_(mesh.flags), bytes_(vertices.data() + size_t(index) * layout_.stride) {}

    glm::vec3 position() const { return mesh_.positionOffset + mesh_.positionScale * glm::vec3(stored()); }
    float dualQuaternionShare() const { return stored().w; }
    glm::vec3 normal() const { return glm::unpackSnorm3x10_1x2(load<uint32_t>(layout_.normal)); }

    /// Its w is the sign of the bitangent, cross(normal, tangent), which points up the image.
    glm::vec4 tangent() const { return glm::unpackSnorm3x10_1x2(load<uint32_t>(layout_.tangent)); }

    /// V runs down the image.
    glm::vec2 uv(int set) const {
        const glm::vec2 value = mesh_.flags & kMeshFloatUvs
                                    ? load<glm::vec2>(layout_.uv[set])
                                    : glm::vec2(load<glm::u16vec2>(layout_.uv[set])) / 65535.0F;
        const int u = set * 2;
        return {mesh_.uvOffset[u] + mesh_.uvScale[u] * value.x,
                mesh_.uvOffset[u + 1] + mesh_.uvScale[u + 1] * value.y};
    }

    /// sRGB, with linear alpha.
    glm::u8vec4 color() const { return load<glm::u8vec4>(layout_.color); }

    uint32_t weightCount() const { return layout_.weightCount; }
    float weight(uint32_t at) const { return float(load<uint16_t>(layout_.weights + at * 2)) / 65535.0F; }
    uint32_t joint(uint32_t at) const {
        return mesh_.flags & kMeshWideJoints ? load<uint16_t>(layout_.joints + at * 2)
                                             : load<uint8_t>(layout_.joints + at);
    }

    /// Among the mesh's own deltas.
    Range morphDeltas() const { return layout_.morphDeltas ? load<Range>(layout_.morphDeltas) : Range{}; }

private:
    template <class T>
    T load(uint32_t offset) const {
        return loadUnaligned<T>(bytes_ + offset);
    }

    glm::vec4 stored() const {
        return mesh_.flags & kMeshFloatPositions ? load<glm::vec4>(0)
                                                 : glm::vec4(load<glm::u16vec4>(0)) / 65535.0F;
    }

    const Mesh& mesh_;
    VertexLayout layout_;
    const std::byte* bytes_;
};

} // namespace kiln
