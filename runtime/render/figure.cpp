#include "runtime/render/figure.h"

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "runtime/render/gpu_model.h"

namespace kiln {

void Figure::pose(const GpuModel& gpu, const Pose& pose) {
    matrices_.resize(gpu.model.nodes.size());
    computeModelMatrices(gpu.model.nodes, pose.locals, matrices_);
    this->pose(gpu, matrices_, pose.channels);
}

void Figure::pose(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels) {
    gpu_ = &gpu;
    pieces_.clear();
    texels_.clear();
    for (const MeshInstance& instance : gpu.model.instances) {
        if (!isVisible(instance, channels)) continue;
        deformation_.compute(gpu.model, instance, matrices, channels);
        addPiece(instance, matrices);
    }
    if (texels_.empty()) return;
    if (!buffer_) buffer_.emplace();
    buffer_->fill(0, GL_RGBA32F, std::as_bytes(std::span(texels_)));
}

void Figure::addPiece(const MeshInstance& instance, std::span<const glm::mat4> matrices) {
    const ModelView& model = gpu_->model;
    const Mesh& mesh = model.meshes[instance.mesh];
    const auto firstJoint = int(texels_.size());
    if (mesh.flags & kMeshSkinned)
        std::ranges::copy(viewAs<glm::vec4>(std::as_bytes(deformation_.palette())),
                          std::back_inserter(texels_));
    const auto firstShape = int(texels_.size());
    for (uint32_t target = 0; target < mesh.morphTargets.count; ++target) {
        const glm::vec4 steps(model.morphTargets[mesh.morphTargets.first + target].deltaScale,
                              kMorphNormalStep, 0, 0);
        texels_.push_back(steps * deformation_.morphWeights()[target]);
    }
    const glm::mat4 toModel(glm::transpose(deformation_.palette()[0].rows));
    const float scale = largestScale(toModel);
    pieces_.push_back({&instance, &mesh, toModel,
                       transformPoint(toModel, (mesh.bounds.min + mesh.bounds.max) / 2.0F),
                       glm::distance(mesh.bounds.min, mesh.bounds.max) * scale / 2, scale,
                       instance.lodGroup != kNone ? glm::vec3(matrices[instance.lodGroup][3]) : glm::vec3(0),
                       firstJoint, firstShape, deformation_.mirrored()});
}

} // namespace kiln
