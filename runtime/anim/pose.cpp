#include "runtime/anim/pose.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

float masked(float weight, std::span<const float> mask, size_t index) {
    return mask.empty() ? weight : weight * mask[index];
}

} // namespace

Pose::Pose(const ModelView& model, std::pmr::memory_resource* memory)
    : locals(model.nodes.size(), memory), channels(model.channels.size(), memory) {
    resetToRest(model);
}

void Pose::resetToRest(const ModelView& model) {
    assert(locals.size() == model.nodes.size() && channels.size() == model.channels.size());
    std::ranges::copy(model.restPose, locals.begin());
    std::ranges::transform(model.channels, channels.begin(), &Channel::restValue);
}

void blendPose(Pose& pose, const Pose& target, float weight, std::span<const float> mask) {
    for (size_t node = 0; node < pose.locals.size(); ++node) {
        const float share = masked(weight, mask, node);
        Transform& from = pose.locals[node];
        const Transform& to = target.locals[node];
        if (share >= 1) {
            from = to;
        } else if (share > 0) {
            from = {nlerp(from.rotation, to.rotation, share),
                    glm::mix(from.translation, to.translation, share), glm::mix(from.scale, to.scale, share)};
        }
    }
    for (size_t channel = 0; channel < pose.channels.size(); ++channel) {
        const float share = masked(weight, mask, pose.locals.size() + channel);
        pose.channels[channel] = glm::mix(pose.channels[channel], target.channels[channel], share);
    }
}

void subtractPose(Pose& pose, const Pose& reference) {
    for (size_t node = 0; node < pose.locals.size(); ++node) {
        Transform& local = pose.locals[node];
        const Transform& base = reference.locals[node];
        local.rotation = glm::conjugate(base.rotation) * local.rotation;
        local.translation -= base.translation;
        for (int axis = 0; axis < 3; ++axis) {
            local.scale[axis] = base.scale[axis] != 0 ? local.scale[axis] / base.scale[axis] : 1;
        }
    }
    for (size_t channel = 0; channel < pose.channels.size(); ++channel) {
        pose.channels[channel] -= reference.channels[channel];
    }
}

void addPose(Pose& pose, const Pose& difference, float weight, std::span<const float> mask) {
    for (size_t node = 0; node < pose.locals.size(); ++node) {
        const float share = masked(weight, mask, node);
        Transform& local = pose.locals[node];
        const Transform& change = difference.locals[node];
        local.rotation = local.rotation * nlerp(Transform{}.rotation, change.rotation, share);
        local.translation += change.translation * share;
        local.scale *= glm::mix(glm::vec3(1), change.scale, share);
    }
    for (size_t channel = 0; channel < pose.channels.size(); ++channel) {
        pose.channels[channel] +=
            difference.channels[channel] * masked(weight, mask, pose.locals.size() + channel);
    }
}

} // namespace kiln
