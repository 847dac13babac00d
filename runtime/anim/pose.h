#pragma once

#include <memory_resource>
#include <vector>

#include "formats/model_view.h"

namespace kiln {

/// Every node's transform in its parent's space, and every channel's value.
struct Pose {
    Pose() = default;
    /// The model's rest pose.
    explicit Pose(const ModelView& model,
                  std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    void resetToRest(const ModelView& model);

    std::pmr::vector<Transform> locals;
    std::pmr::vector<float> channels;
};

/// Moves `pose` toward `target` by `weight`. `mask`, unless empty, scales that for each node and then
/// for each channel.
void blendPose(Pose& pose, const Pose& target, float weight, std::span<const float> mask = {});

/// Turns `pose` into its difference from `reference`, for addPose.
void subtractPose(Pose& pose, const Pose& reference);

/// Applies a difference on top of `pose`. `weight` and `mask` are as in blendPose.
void addPose(Pose& pose, const Pose& difference, float weight, std::span<const float> mask = {});

} // namespace kiln
