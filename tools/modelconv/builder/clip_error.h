#pragma once

#include "formats/model_view.h"
#include "runtime/core/transform_math.h"

namespace kiln {

/// Measures how far a wrong pose moves what can be seen: the vertices that each node carries, or points
/// 10 cm from a node that carries none.
class ErrorMetric {
public:
    /// `model` has its nodes, meshes and bounds, and must outlive the metric.
    explicit ErrorMetric(const ModelView& model);

    const ModelView& model() const { return model_; }

    /// In metres: 1 mm, or 0.05% of the model's longest side if that is less.
    float bound() const { return bound_; }

    /// From 0.1 to 1: a clip that draws the model together gets a bound to suit its smallest size.
    float tighteningFor(std::span<const glm::mat4> matrices) const;

    float nodeError(size_t node, const glm::mat4& truth, const glm::mat4& other) const;

    /// How far from the node the measured points lie.
    float radius(size_t node, const glm::mat4& matrix) const;

    /// How far a change of 1 in a channel moves the furthest vertex.
    float channelLever(size_t channel) const { return channelLevers_[channel]; }

private:
    void addInstance(const MeshInstance& instance, std::span<const glm::mat4> restMatrices);

    const ModelView& model_;
    std::vector<BoundsBuilder> carried_; ///< In each node's space.
    std::vector<float> channelLevers_;
    float bound_ = 0;
};

} // namespace kiln
