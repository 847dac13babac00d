#include "tools/modelconv/settings/extract_root_motion.h"

#include "runtime/anim/root_motion.h"
#include "runtime/core/transform_math.h"
#include "tools/modelconv/settings/names.h"

namespace kiln {
namespace {

/// The first joint that travels or turns; a rig's own root often stays at the origin.
uint32_t findMovingRoot(const SourceClip& clip, const SourceModel& model) {
    constexpr int kLooks = 7;
    std::vector<std::vector<glm::mat4>> poses;
    for (int look = 0; look <= kLooks; ++look) {
        SourcePose pose = model.restPose();
        clip.evaluate(glm::mix(clip.start, clip.end, double(look) / kLooks), pose);
        poses.push_back(model.modelMatrices(pose.locals));
    }
    for (uint32_t node = 0; node < model.nodes.size(); ++node) {
        const auto moves = [&](const std::vector<glm::mat4>& pose) { return pose[node] != poses[0][node]; };
        if ((model.nodes[node].flags & kNodeJoint) && std::ranges::any_of(poses, moves)) return node;
    }
    return kNone;
}

float yawBetween(const glm::mat4& from, const glm::mat4& to) {
    const glm::quat turn = toTransform(to).rotation * glm::conjugate(toTransform(from).rotation);
    return 2 * std::atan2(turn.w < 0 ? -turn.y : turn.y, std::abs(turn.w));
}

} // namespace

void extractRootMotion(SourceClip& clip, const SourceModel& model, const ClipSettings& settings) {
    const uint32_t root = settings.rootJoint
                              ? requireNamed(model.nodes, *settings.rootJoint, "joint", settings.place)
                              : findMovingRoot(clip, model);
    if (root == kNone) {
        throw InputError(settings.place,
                         "no joint moves in clip '{}'; name the object that does with root-joint, or "
                         "remove root-motion",
                         clip.name);
    }
    SourcePose first = model.restPose();
    clip.evaluate(clip.start, first);
    clip.hasRootMotion = true;
    clip.evaluate = [inner = std::move(clip.evaluate), skeleton = SourceModel{.nodes = model.nodes}, root,
                     axes = settings.rootMotion,
                     start = model.modelMatrices(first.locals)[root]](double time, SourcePose& pose) {
        inner(time, pose);
        const std::vector<glm::mat4> matrices = skeleton.modelMatrices(pose.locals);
        const glm::vec3 origin = start[3];
        const glm::vec3 travel = glm::mix(glm::vec3(0), glm::vec3(matrices[root][3]) - origin, axes.moves);
        RootMotion& motion = pose.rootMotion;
        motion.yaw = axes.turns ? yawBetween(start, matrices[root]) : 0;
        // The turn is about the joint, which need not start at the model's origin.
        motion.translation = origin + travel - transformPoint(toMatrix(RootMotion{{}, motion.yaw}), origin);

        const uint32_t parent = skeleton.nodes[root].parent;
        const glm::mat4 frame = parent == kNone ? glm::mat4(1) : matrices[parent];
        const glm::mat4 undo = glm::inverse(toMatrix(motion) * frame) * frame;
        Transform& local = pose.locals[root];
        local.translation = transformPoint(undo, local.translation);
        local.rotation = glm::normalize(toTransform(undo).rotation * local.rotation);
    };
}

} // namespace kiln
