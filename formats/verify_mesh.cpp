#include <vector>

#include "formats/verifier.h"
#include "formats/vertex.h"

namespace kiln {
namespace {

/// How many of each an instance of a mesh has to supply.
struct MeshNeeds {
    uint64_t materials = 0;
    uint64_t joints = 0;
    uint64_t channels = 0;
};

bool verifyMeshRanges(const ModelView& model, Verifier& verifier, const Mesh& mesh) {
    const uint64_t vertexSize = uint64_t(mesh.vertexCount) * VertexLayout(mesh.flags).stride;
    const uint64_t indexSize = uint64_t(mesh.indexCount) * mesh.indexSize();
    verifier.require((mesh.flags & ~kMeshKnownFlags) == 0, "its vertex layout is unknown");
    verifier.require(
        mesh.vertexOffset % 4 == 0 && fits(mesh.vertexOffset, vertexSize, model.vertexBytes.size()),
        "its vertices are out of place");
    verifier.require(mesh.indexOffset % 4 == 0 && fits(mesh.indexOffset, indexSize, model.indexBytes.size()),
                     "its indices are out of place");
    verifier.require(mesh.lods.count > 0, "it has no level");
    verifier.range(mesh.lods, model.lods.size(), "levels");
    verifier.range(mesh.morphTargets, model.morphTargets.size(), "blend shapes");
    verifier.range(mesh.morphDeltas, model.morphDeltas.size(), "blend shape deltas");
    verifier.finite(mesh.positionError, mesh.bounds, mesh.positionOffset, mesh.positionScale, mesh.uvOffset,
                    mesh.uvScale);
    return bool(verifier.status());
}

void verifyTriangles(const ModelView& model, Verifier& verifier, const Mesh& mesh, MeshNeeds& needs) {
    for (const MeshLod& lod : slice(model.lods, mesh.lods)) {
        verifier.finite(lod.error);
        if (!verifier.range(lod.parts, model.parts.size(), "parts")) return;
        for (const MeshPart& part : slice(model.parts, lod.parts)) {
            verifier.range(part.indices, mesh.indexCount, "triangles");
            verifier.require(part.indices.count % 3 == 0, "a part ends inside a triangle");
            needs.materials = std::max(needs.materials, uint64_t(part.slot) + 1);
        }
    }
    for (size_t at = 0; at < mesh.indexCount; ++at) {
        verifier.require(model.index(mesh, at) < mesh.vertexCount, "an index is past the last vertex");
    }
}

void verifyVertices(const ModelView& model, Verifier& verifier, const Mesh& mesh, MeshNeeds& needs) {
    const Bytes vertices = model.vertices(mesh);
    for (uint32_t index = 0; index < mesh.vertexCount; ++index) {
        const VertexReader vertex(mesh, vertices, index);
        verifier.finite(vertex.position(), vertex.dualQuaternionShare());
        if (mesh.flags & kMeshUv0) verifier.finite(vertex.uv(0));
        if (mesh.flags & kMeshUv1) verifier.finite(vertex.uv(1));
        verifier.range(vertex.morphDeltas(), mesh.morphDeltas.count, "vertices' deltas");
        for (uint32_t at = 0; at < vertex.weightCount(); ++at) {
            needs.joints = std::max(needs.joints, uint64_t(vertex.joint(at)) + 1);
        }
    }
}

void verifyMorphs(const ModelView& model, Verifier& verifier, const Mesh& mesh, MeshNeeds& needs) {
    const MorphTarget* previous = nullptr;
    for (const MorphTarget& target : slice(model.morphTargets, mesh.morphTargets)) {
        verifier.finite(target.fullWeight, target.deltaScale);
        const bool sorted = previous == nullptr || std::pair(previous->channel, previous->fullWeight) <
                                                       std::pair(target.channel, target.fullWeight);
        verifier.require(sorted && target.fullWeight != 0, "its blend shapes are out of order");
        needs.channels = uint64_t(target.channel) + 1;
        previous = &target;
    }
    for (const MorphDelta& delta : slice(model.morphDeltas, mesh.morphDeltas)) {
        verifier.require(delta.target < mesh.morphTargets.count, "a delta's blend shape is missing");
    }
}

void verifyInstance(const ModelView& model, Verifier& verifier, const MeshInstance& instance,
                    const MeshNeeds& needs) {
    verifier.require(instance.node < model.nodes.size(), "its node is missing");
    verifier.require(instance.lodGroup == kNone || instance.lodGroup < model.nodes.size(),
                     "its LOD group is missing");
    verifier.range(instance.materials, model.slots.size(), "materials");
    verifier.range(instance.skin, model.skinJoints.size(), "joints");
    verifier.require(instance.materials.count >= needs.materials, "it has too few materials");
    verifier.require(instance.skin.count >= needs.joints, "it has too few joints");
    verifier.require(fits(instance.firstChannel, needs.channels, model.channels.size()),
                     "it has too few channels");
    verifier.require(instance.visibility == kNone || instance.visibility < model.channels.size(),
                     "its visibility channel is missing");
    verifier.finite(instance.nearDistance, instance.farDistance, instance.meshToNode);
}

} // namespace

void verifyMeshes(const ModelView& model, Verifier& verifier) {
    std::vector<MeshNeeds> needs;
    verifier.each("mesh", model.meshes, [&](const Mesh& mesh) {
        if (!verifyMeshRanges(model, verifier, mesh)) return;
        verifyTriangles(model, verifier, mesh, needs.emplace_back());
        verifyVertices(model, verifier, mesh, needs.back());
        verifyMorphs(model, verifier, mesh, needs.back());
    });
    verifier.each("instance", model.instances, [&](const MeshInstance& instance) {
        if (verifier.require(instance.mesh < needs.size(), "its mesh is missing")) {
            verifyInstance(model, verifier, instance, needs[instance.mesh]);
        }
    });
}

} // namespace kiln
