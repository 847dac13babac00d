#include "runtime/anim/root_motion.h"

#include "runtime/anim/clip_rows.h"
#include "runtime/core/exact_math.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

RootMotion rootMotionAt(const ModelView& model, const Clip& clip, float time) {
    const std::span<const float> times = slice(model.clipTimes, clip.times);
    time = clampTime(times, time);
    const uint32_t row = findRow(times, time);
    const float share = (time - times[row]) / (times[row + 1] - times[row]);
    const RootMotion& before = model.rootMotion[clip.rootMotion.first + row];
    const RootMotion& after = model.rootMotion[clip.rootMotion.first + row + 1];
    return {glm::mix(before.translation, after.translation, share), glm::mix(before.yaw, after.yaw, share)};
}

} // namespace

RootMotion rootMotionBetween(const ModelView& model, const Clip& clip, float from, float to) {
    if (clip.rootMotion.count == 0) return {};
    const RootMotion start = rootMotionAt(model, clip, from);
    const RootMotion end = rootMotionAt(model, clip, to);
    return {exact::turnToHeading(-start.yaw) * (end.translation - start.translation), end.yaw - start.yaw};
}

RootMotion followedBy(const RootMotion& first, const RootMotion& second) {
    return {first.translation + exact::turnToHeading(first.yaw) * second.translation, first.yaw + second.yaw};
}

glm::mat4 toMatrix(const RootMotion& motion) {
    return toMatrix(Transform{exact::turnToHeading(motion.yaw), motion.translation});
}

} // namespace kiln
