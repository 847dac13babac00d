#include "runtime/anim/skinning.h"

#include "formats/vertex.h"
#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

PaletteEntry makePaletteEntry(const glm::mat4& matrix, bool withDualQuaternion) {
    PaletteEntry entry{glm::transpose(glm::mat4x3(matrix)), {1, 0, 0, 0}, {0, 0, 0, 0}, glm::vec4(1)};
    if (withDualQuaternion) {
        const Transform parts = toTransform(matrix);
        entry.real = parts.rotation;
        entry.dual = glm::quat(0, parts.translation) * parts.rotation * 0.5F;
        entry.scale = {parts.scale, 1};
    }
    return entry;
}

/// A channel's shapes are stations on a line, with the unmoved mesh at 0. The two around `value` are mixed,
/// and the outermost two carry on past the ends.
void weighInBetweens(std::span<const MorphTarget> targets, float value, std::span<float> weights) {
    const auto rest =
        size_t(std::ranges::count_if(targets, [](auto& target) { return target.fullWeight < 0; }));
    const auto target = [&](size_t station) { return station < rest ? station : station - 1; };
    const auto place = [&](size_t station) {
        return station == rest ? 0 : targets[target(station)].fullWeight;
    };
    size_t high = 1;
    while (high < targets.size() && place(high) < value) ++high;
    const float share = (value - place(high - 1)) / (place(high) - place(high - 1));
    if (high - 1 != rest) weights[target(high - 1)] = 1 - share;
    if (high != rest) weights[target(high)] = share;
}

glm::mat4 blendDualQuaternions(std::span<const PaletteEntry> palette, const VertexReader& vertex) {
    glm::quat real{0, 0, 0, 0};
    glm::quat dual{0, 0, 0, 0};
    glm::vec3 scale{0};
    for (uint32_t at = 0; at < vertex.weightCount(); ++at) {
        const PaletteEntry& entry = palette[vertex.joint(at)];
        const float side = glm::dot(entry.real, palette[vertex.joint(0)].real) < 0 ? -1 : 1;
        real += entry.real * (vertex.weight(at) * side);
        dual += entry.dual * (vertex.weight(at) * side);
        scale += glm::vec3(entry.scale) * vertex.weight(at);
    }
    const float length = std::max(glm::length(real), 1e-12F);
    const glm::quat move = dual * glm::conjugate(real) * (2 / (length * length));
    return toMatrix({real / length, {move.x, move.y, move.z}, scale});
}

glm::mat4x3 skinMatrix(std::span<const PaletteEntry> palette, const Mesh& mesh, const VertexReader& vertex) {
    if (vertex.weightCount() == 0) return glm::transpose(palette[0].rows);
    glm::mat3x4 rows(0);
    for (uint32_t at = 0; at < vertex.weightCount(); ++at)
        rows += palette[vertex.joint(at)].rows * vertex.weight(at);
    const float share = mesh.flags & kMeshDualQuaternion ? vertex.dualQuaternionShare() : 0;
    if (share == 0) return glm::transpose(rows);
    return glm::transpose(rows) * (1 - share) + glm::mat4x3(blendDualQuaternions(palette, vertex)) * share;
}

} // namespace

void Deformation::compute(const ModelView& model, const MeshInstance& instance,
                          std::span<const glm::mat4> matrices, std::span<const float> channels) {
    const Mesh& mesh = model.meshes[instance.mesh];
    palette_.clear();
    int mirroredVotes = 0;
    const auto add = [&](const glm::mat4& matrix) {
        palette_.push_back(makePaletteEntry(matrix, (mesh.flags & kMeshDualQuaternion) != 0));
        mirroredVotes += isMirrored(matrix) ? 1 : -1;
    };
    for (const SkinJoint& joint : slice(model.skinJoints, instance.skin)) {
        add(matrices[joint.node] * glm::mat4(joint.meshToJoint));
    }
    if (palette_.empty()) add(matrices[instance.node] * glm::mat4(instance.meshToNode));
    mirrored_ = mirroredVotes > 0;

    const std::span<const MorphTarget> targets = slice(model.morphTargets, mesh.morphTargets);
    morphWeights_.assign(targets.size(), 0);
    for (size_t first = 0, end = 0; first < targets.size(); first = end) {
        while (end < targets.size() && targets[end].channel == targets[first].channel) ++end;
        weighInBetweens(targets.subspan(first, end - first),
                        channels[instance.firstChannel + targets[first].channel],
                        std::span(morphWeights_).subspan(first));
    }
}

Deformation::Vertex Deformation::vertex(const ModelView& model, const Mesh& mesh, uint32_t index) const {
    const VertexReader stored(mesh, model.vertices(mesh), index);
    glm::vec3 position = stored.position();
    glm::vec3 normal = stored.normal();
    for (const MorphDelta& delta : slice(slice(model.morphDeltas, mesh.morphDeltas), stored.morphDeltas())) {
        const float weight = morphWeights_[delta.target];
        const float step = model.morphTargets[mesh.morphTargets.first + delta.target].deltaScale;
        position += glm::vec3(delta.position[0], delta.position[1], delta.position[2]) * (weight * step);
        normal += glm::vec3(delta.normal[0], delta.normal[1], delta.normal[2]) * (weight * kMorphNormalStep);
    }
    const glm::mat4x3 matrix = skinMatrix(palette_, mesh, stored);
    return {matrix * glm::vec4(position, 1),
            normalizeOr(normalMatrix(glm::mat3(matrix)) * normal, {0, 1, 0})};
}

Bounds computePosedBounds(const ModelView& model, const Pose& pose) {
    std::vector<glm::mat4> matrices(model.nodes.size());
    computeModelMatrices(model.nodes, pose.locals, matrices);
    BoundsBuilder box;
    Deformation deformation;
    for (const MeshInstance& instance : model.instances) {
        if (instance.lodLevel > 0) continue;
        const Mesh& mesh = model.meshes[instance.mesh];
        deformation.compute(model, instance, matrices, pose.channels);
        for (uint32_t index = 0; index < mesh.vertexCount; ++index) {
            box.add(deformation.vertex(model, mesh, index).position);
        }
    }
    for (const uint32_t required : {uint32_t(kNodeJoint), 0U}) {
        if (!box.empty()) break;
        for (size_t node = 0; node < matrices.size(); ++node) {
            if ((model.nodes[node].flags & required) == required) box.add(matrices[node][3]);
        }
    }
    return box.bounds();
}

} // namespace kiln
