#include "tools/modelconv/builder/mesh_packer.h"

#include "formats/vertex.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// Over this range, 16 bits miss by at most an eighth of a pixel of a 4096 texture.
constexpr float kWidestCompactUvRange = 4;

glm::vec2 flipV(glm::vec2 uv) {
    return {uv.x, 1 - uv.y};
}

uint16_t toUnorm16(float value, float offset, float scale) {
    return scale > 0 ? uint16_t(std::lround(std::clamp((double(value) - offset) / scale, 0.0, 1.0) * 65535))
                     : 0;
}

uint32_t contentFlags(const MeshParts& parts) {
    const bool skinned = !parts.skin.points.empty();
    const std::pair<bool, uint32_t> features[] = {
        {!parts.source.uvs[0].empty(), kMeshUv0},
        {!parts.source.uvs[1].empty(), kMeshUv1},
        {!parts.source.colors.empty(), kMeshColors},
        {skinned, kMeshSkinned},
        {parts.skin.needsEight, kMeshEightWeights},
        {parts.skin.joints.size() > 256, kMeshWideJoints},
        {skinned && !parts.source.dualQuaternionShares.empty(), kMeshDualQuaternion},
        {!parts.morphs.targets.empty(), kMeshMorphs},
        {parts.welded.vertices.size() > 65535, kMeshWideIndices},
    };
    uint32_t flags = 0;
    for (const auto& [present, flag] : features) flags |= present ? flag : 0;
    return flags;
}

void choosePrecision(const MeshParts& parts, float scale, Mesh& mesh) {
    BoundsBuilder box;
    glm::vec4 low(std::numeric_limits<float>::max());
    glm::vec4 high = -low;
    for (const WeldedVertex& vertex : parts.welded.vertices) {
        box.add(parts.source.points[vertex.point]);
        const glm::vec4 uvs(flipV(vertex.uvs[0]), flipV(vertex.uvs[1]));
        low = glm::min(low, uvs);
        high = glm::max(high, uvs);
    }
    mesh.bounds = box.bounds();
    const glm::vec3 size = mesh.bounds.max - mesh.bounds.min;
    if (glm::length(size) / 65535 / 2 * scale > kMostPositionError) {
        mesh.flags |= kMeshFloatPositions;
    } else {
        mesh.positionOffset = mesh.bounds.min;
        mesh.positionScale = size;
    }
    if (glm::any(glm::greaterThan(high - low, glm::vec4(kWidestCompactUvRange)))) {
        mesh.flags |= kMeshFloatUvs;
    } else {
        mesh.uvOffset = low;
        mesh.uvScale = high - low;
    }
}

class VertexWriter {
public:
    VertexWriter(const MeshParts& parts, const Mesh& mesh)
        : parts_(parts), mesh_(mesh), layout_(mesh.flags) {}

    void write(const WeldedVertex& vertex, std::byte* into) {
        into_ = into;
        writePosition(vertex.point);
        put(layout_.normal, vertex.normal);
        if (layout_.tangent != 0) put(layout_.tangent, vertex.tangent);
        for (const int set : {0, 1}) {
            if (layout_.uv[set] != 0) writeUv(set, flipV(vertex.uvs[set]));
        }
        if (layout_.color != 0) put(layout_.color, vertex.color);
        for (uint32_t at = 0; at < layout_.weightCount; ++at) {
            const PointWeights& point = parts_.skin.points[vertex.point];
            if (mesh_.flags & kMeshWideJoints) put(layout_.joints + at * 2, point.joints[at]);
            if (!(mesh_.flags & kMeshWideJoints)) put(layout_.joints + at, uint8_t(point.joints[at]));
            put(layout_.weights + at * 2, point.weights[at]);
        }
        if (layout_.morphDeltas != 0) put(layout_.morphDeltas, parts_.morphs.points[vertex.point]);
    }

private:
    template <class T>
    void put(uint32_t offset, const T& value) {
        std::memcpy(into_ + offset, &value, sizeof value);
    }

    void writePosition(uint32_t point) {
        const glm::vec3 position = parts_.source.points[point];
        const float share = mesh_.flags & kMeshDualQuaternion ? parts_.source.dualQuaternionShares[point] : 0;
        if (mesh_.flags & kMeshFloatPositions) return put(0, glm::vec4(position, share));
        for (int axis = 0; axis < 3; ++axis) {
            put(axis * 2, toUnorm16(position[axis], mesh_.positionOffset[axis], mesh_.positionScale[axis]));
        }
        put(6, toUnorm16(share, 0, 1));
    }

    void writeUv(int set, glm::vec2 uv) {
        if (mesh_.flags & kMeshFloatUvs) return put(layout_.uv[set], uv);
        for (const int axis : {0, 1}) {
            put(layout_.uv[set] + axis * 2,
                toUnorm16(uv[axis], mesh_.uvOffset[set * 2 + axis], mesh_.uvScale[set * 2 + axis]));
        }
    }

    const MeshParts& parts_;
    const Mesh& mesh_;
    VertexLayout layout_;
    std::byte* into_ = nullptr;
};

void packVertices(const MeshParts& parts, Mesh& mesh, BakedModel& baked) {
    const size_t stride = VertexLayout(mesh.flags).stride;
    ByteVector bytes(stride * mesh.vertexCount);
    VertexWriter writer(parts, mesh);
    for (uint32_t index = 0; index < mesh.vertexCount; ++index) {
        const WeldedVertex& vertex = parts.welded.vertices[index];
        writer.write(vertex, &bytes[index * stride]);
        const glm::vec3 stored = VertexReader(mesh, bytes, index).position();
        mesh.positionError =
            std::max(mesh.positionError, glm::distance(stored, parts.source.points[vertex.point]));
    }
    mesh.vertexOffset = appendAligned(baked.vertexBytes, bytes, 4);
}

void packLevels(const WeldedMesh& welded, Mesh& mesh, BakedModel& baked) {
    std::vector<uint32_t> all;
    mesh.lods = {uint32_t(baked.lods.size()), uint32_t(welded.levels.size())};
    for (const TriangleLevel& level : welded.levels) {
        baked.lods.push_back({{uint32_t(baked.parts.size()), uint32_t(level.parts.size())},
                              level.error - welded.levels[0].error});
        // Slots are renumbered by their place among the finest level's, which leaves no gaps.
        for (const auto& [slot, indices] : level.parts) {
            const auto& finest = welded.levels[0].parts;
            baked.parts.push_back(
                {appendRange(all, indices), uint32_t(std::distance(finest.begin(), finest.find(slot)))});
        }
    }
    mesh.indexCount = uint32_t(all.size());
    if (mesh.flags & kMeshWideIndices) {
        mesh.indexOffset = appendAligned(baked.indexBytes, std::as_bytes(std::span(all)), 4);
    } else {
        const std::vector<uint16_t> narrow(all.begin(), all.end());
        mesh.indexOffset = appendAligned(baked.indexBytes, std::as_bytes(std::span(narrow)), 4);
    }
}

} // namespace

void packMesh(const MeshParts& parts, float scale, BakedModel& baked) {
    Mesh mesh{.name = baked.names.add(parts.source.name),
              .flags = contentFlags(parts),
              .vertexCount = uint32_t(parts.welded.vertices.size())};
    choosePrecision(parts, scale, mesh);
    packVertices(parts, mesh, baked);
    packLevels(parts.welded, mesh, baked);
    mesh.morphTargets = appendRange(baked.morphTargets, parts.morphs.targets);
    mesh.morphDeltas = appendRange(baked.morphDeltas, parts.morphs.deltas);
    baked.meshes.push_back(mesh);
}

} // namespace kiln
