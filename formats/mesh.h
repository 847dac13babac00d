#pragma once

#include <glm/glm.hpp>
#include <utility>

#include "formats/container.h"

namespace kiln {

struct Bounds {
    glm::vec3 min{0};
    glm::vec3 max{0};
};
KILN_ASSERT_LAYOUT(Bounds, 24, min, 0, max, 12);

enum MeshFlag : uint32_t {
    kMeshFloatPositions = 1 << 0,
    kMeshUv0 = 1 << 1, ///< Tangents come with it.
    kMeshUv1 = 1 << 2,
    kMeshFloatUvs = 1 << 3,
    kMeshColors = 1 << 4,
    kMeshSkinned = 1 << 5,
    kMeshEightWeights = 1 << 6,
    kMeshWideJoints = 1 << 7,
    kMeshDualQuaternion = 1 << 8, ///< A position's w is its share of dual-quaternion skinning.
    kMeshMorphs = 1 << 9,
    kMeshWideIndices = 1 << 10,
    kMeshKnownFlags = (1 << 11) - 1,
};

/// Byte offsets in an interleaved vertex. The position is at 0, so 0 marks what is absent.
struct VertexLayout {
    constexpr explicit VertexLayout(uint32_t flags) {
        const auto append = [&](uint32_t needed, uint32_t size) {
            return (flags & needed) == needed ? std::exchange(stride, stride + size) : 0;
        };
        const uint32_t uvSize = flags & kMeshFloatUvs ? 8 : 4;
        if (flags & kMeshSkinned) weightCount = flags & kMeshEightWeights ? 8 : 4;
        stride = flags & kMeshFloatPositions ? 16 : 8;
        normal = append(0, 4);
        tangent = append(kMeshUv0, 4);
        uv[0] = append(kMeshUv0, uvSize);
        uv[1] = append(kMeshUv1, uvSize);
        color = append(kMeshColors, 4);
        joints = append(kMeshSkinned, weightCount * (flags & kMeshWideJoints ? 2 : 1));
        weights = append(kMeshSkinned, weightCount * 2);
        morphDeltas = append(kMeshMorphs, sizeof(Range));
    }

    uint32_t stride = 0;
    uint32_t weightCount = 0;
    uint32_t normal = 0;
    uint32_t tangent = 0;
    uint32_t uv[2] = {};
    uint32_t color = 0;
    uint32_t joints = 0;
    uint32_t weights = 0;
    uint32_t morphDeltas = 0;
};

struct Mesh {
    Name name;
    uint64_t vertexOffset = 0; ///< Bytes into VERT; a multiple of 4.
    uint64_t indexOffset = 0;  ///< Bytes into INDX; a multiple of 4.
    uint32_t flags = 0;
    uint32_t vertexCount = 0;
    uint32_t indexCount = 0; ///< Of all levels together.
    float positionError = 0; ///< The furthest that quantising moved a vertex.
    Range lods;              ///< Finest first.
    Range morphTargets;
    Range morphDeltas;
    Bounds bounds;
    glm::vec3 positionOffset{0}; ///< position = offset + scale * stored, with 16-bit values read as 0 to 1.
    glm::vec3 positionScale{1};
    glm::vec4 uvOffset{0}; ///< The same for both UV sets: u0, v0, u1, v1.
    glm::vec4 uvScale{1};

    uint32_t indexSize() const { return flags & kMeshWideIndices ? 4 : 2; }
};
KILN_ASSERT_LAYOUT(Mesh, 152, name, 0, vertexOffset, 16, indexOffset, 24, flags, 32, vertexCount, 36,
                   indexCount, 40, positionError, 44, lods, 48, morphTargets, 56, morphDeltas, 64, bounds, 72,
                   positionOffset, 96, positionScale, 108, uvOffset, 120, uvScale, 136);

struct MeshLod {
    Range parts;
    float error = 0; ///< How far it strays from the finest level, in the mesh's space.
};
KILN_ASSERT_LAYOUT(MeshLod, 12, parts, 0, error, 8);

/// The triangles of one level that share a material.
struct MeshPart {
    Range indices;     ///< Among the mesh's own.
    uint32_t slot = 0; ///< Among an instance's materials.
};
KILN_ASSERT_LAYOUT(MeshPart, 12, indices, 0, slot, 8);

/// One shape of a blend shape channel. A mesh's targets are sorted by channel, then by full weight.
struct MorphTarget {
    uint32_t channel = 0; ///< Counted from an instance's first channel.
    float fullWeight = 1; ///< The channel's value at which only this shape shows. Never 0.
    float deltaScale = 0; ///< The length of one step of its deltas' positions.
};
KILN_ASSERT_LAYOUT(MorphTarget, 12, channel, 0, fullWeight, 4, deltaScale, 8);

constexpr float kMorphNormalStep = 1.0F / 16383;

/// How one target moves one vertex.
struct MorphDelta {
    int16_t position[3] = {};
    uint16_t target = 0;    ///< Among the mesh's own.
    int16_t normal[3] = {}; ///< In steps of 1/16383.
    uint16_t reserved = 0;
};
KILN_ASSERT_LAYOUT(MorphDelta, 16, position, 0, target, 6, normal, 8, reserved, 14);

struct SkinJoint {
    uint32_t node = 0;
    glm::mat4x3 meshToJoint{1}; ///< The inverse bind matrix.
};
KILN_ASSERT_LAYOUT(SkinJoint, 52, node, 0, meshToJoint, 4);

/// A mesh placed on a node.
struct MeshInstance {
    uint32_t node = 0;
    uint32_t mesh = 0;
    Range materials;             ///< In SLOT.
    Range skin;                  ///< Empty unless the mesh is skinned.
    uint32_t firstChannel = 0;   ///< Of its blend shapes.
    uint32_t visibility = kNone; ///< A channel; the mesh shows while it is 0.5 or more, or if there is none.
    uint32_t lodGroup = kNone;   ///< The node whose distance from the camera picks among an artist's levels.
    uint32_t lodLevel = 0;
    float nearDistance = 0;    ///< This level shows from here...
    float farDistance = 0;     ///< ...to here.
    glm::mat4x3 meshToNode{1}; ///< Not inherited by children. Skins have it in their joints already.
};
KILN_ASSERT_LAYOUT(MeshInstance, 96, node, 0, mesh, 4, materials, 8, skin, 16, firstChannel, 24, visibility,
                   28, lodGroup, 32, lodLevel, 36, nearDistance, 40, farDistance, 44, meshToNode, 48);

constexpr ChunkId<Bounds> kBoundsChunk{fourCc("BNDS")};
constexpr ChunkId<Mesh> kMeshChunk{fourCc("MESH")};
constexpr ChunkId<MeshLod> kLodChunk{fourCc("LODS")};
constexpr ChunkId<MeshPart> kPartChunk{fourCc("PART")};
constexpr ChunkId<MorphTarget> kMorphTargetChunk{fourCc("MTGT")};
constexpr ChunkId<MorphDelta> kMorphDeltaChunk{fourCc("MDLT")};
constexpr ChunkId<SkinJoint> kSkinChunk{fourCc("SKIN")};
constexpr ChunkId<MeshInstance> kInstanceChunk{fourCc("INST")};
constexpr ChunkId<uint32_t> kSlotChunk{fourCc("SLOT")};
constexpr ChunkId<std::byte> kVertexChunk{fourCc("VERT")};
constexpr ChunkId<std::byte> kIndexChunk{fourCc("INDX")};

} // namespace kiln
