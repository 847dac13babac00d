#include "tools/modelconv/builder/clip_error.h"

#include "formats/vertex.h"
#include "runtime/anim/sampling.h"

namespace kiln {
namespace {

constexpr float kMostError = 0.001F;
constexpr float kMostErrorOfSize = 0.0005F;
constexpr float kBareNodeRadius = 0.1F;

float longestSide(const Bounds& box) {
    const glm::vec3 size = box.max - box.min;
    return std::max({size.x, size.y, size.z});
}

float furthestCorner(const Bounds& box, const glm::mat4& matrix) {
    const glm::vec3 half = (box.max - box.min) * 0.5F;
    const glm::vec4 centre = matrix * glm::vec4(box.min + half, 1);
    float furthest = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec4 point = centre + matrix[0] * (corner & 1 ? half.x : -half.x) +
                                matrix[1] * (corner & 2 ? half.y : -half.y) +
                                matrix[2] * (corner & 4 ? half.z : -half.z);
        furthest = std::max(furthest, glm::dot(point, point));
    }
    return std::sqrt(furthest);
}

} // namespace

ErrorMetric::ErrorMetric(const ModelView& model)
    : model_(model), carried_(model.nodes.size()), channelLevers_(model.channels.size()) {
    const float longest = longestSide(model.bounds[0]);
    bound_ = longest > 0 ? std::min(kMostError, longest * kMostErrorOfSize) : kMostError;
    // Visibility and unused channels move nothing, but still have to keep their values.
    std::ranges::fill(channelLevers_, bound_ * 10);

    std::vector<glm::mat4> matrices(model.nodes.size());
    computeModelMatrices(model.nodes, model.restPose, matrices);
    for (const MeshInstance& instance : model.instances) addInstance(instance, matrices);
    for (BoundsBuilder& box : carried_) {
        if (!box.empty()) box.add(glm::vec3(0));
    }
}

void ErrorMetric::addInstance(const MeshInstance& instance, std::span<const glm::mat4> restMatrices) {
    const Mesh& mesh = model_.meshes[instance.mesh];
    const std::span<const SkinJoint> joints = slice(model_.skinJoints, instance.skin);
    float scale = 0;
    if (joints.empty()) {
        carried_[instance.node].add(mesh.bounds, glm::mat4(instance.meshToNode));
        scale = largestScale(restMatrices[instance.node] * glm::mat4(instance.meshToNode));
    }
    for (const SkinJoint& joint : joints) {
        scale = std::max(scale, largestScale(restMatrices[joint.node] * glm::mat4(joint.meshToJoint)));
    }
    for (uint32_t index = 0; index < mesh.vertexCount && !joints.empty(); ++index) {
        const VertexReader vertex(mesh, model_.vertices(mesh), index);
        for (uint32_t at = 0; at < vertex.weightCount() && vertex.weight(at) > 0; ++at) {
            const SkinJoint& joint = joints[vertex.joint(at)];
            carried_[joint.node].add(joint.meshToJoint * glm::vec4(vertex.position(), 1));
        }
    }
    for (const MorphTarget& target : slice(model_.morphTargets, mesh.morphTargets)) {
        float& lever = channelLevers_[instance.firstChannel + target.channel];
        lever =
            std::max(lever, target.deltaScale * 32767 * scale / std::min(std::abs(target.fullWeight), 1.0F));
    }
}

float ErrorMetric::tighteningFor(std::span<const glm::mat4> matrices) const {
    BoundsBuilder posed;
    for (size_t node = 0; node < matrices.size(); ++node) {
        if (!carried_[node].empty()) posed.add(carried_[node].bounds(), matrices[node]);
    }
    // Crouching halves a character, and should not cost it bytes.
    return posed.empty()
               ? 1
               : std::clamp(2 * longestSide(posed.bounds()) * kMostErrorOfSize / bound_, 0.1F, 1.0F);
}

float ErrorMetric::nodeError(size_t node, const glm::mat4& truth, const glm::mat4& other) const {
    const glm::mat4 miss = other - truth;
    if (!carried_[node].empty()) return furthestCorner(carried_[node].bounds(), miss);
    // A small turn by an angle changes the axes by sqrt(2) times that angle, taken together.
    const glm::vec3 axes(glm::dot(miss[0], miss[0]), glm::dot(miss[1], miss[1]), glm::dot(miss[2], miss[2]));
    const float change = std::max({axes.x, axes.y, axes.z, (axes.x + axes.y + axes.z) / 2});
    const float scale = std::max(
        {glm::dot(truth[0], truth[0]), glm::dot(truth[1], truth[1]), glm::dot(truth[2], truth[2]), 1e-8F});
    return glm::length(miss[3]) + kBareNodeRadius * std::sqrt(change / scale);
}

float ErrorMetric::radius(size_t node, const glm::mat4& matrix) const {
    if (carried_[node].empty()) return kBareNodeRadius;
    return furthestCorner(carried_[node].bounds(), {matrix[0], matrix[1], matrix[2], glm::vec4(0)});
}

} // namespace kiln
