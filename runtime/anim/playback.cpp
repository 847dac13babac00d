#include "runtime/anim/playback.h"

#include "runtime/anim/root_motion.h"
#include "runtime/anim/sampling.h"

namespace kiln {
namespace {

/// A step owns its start but not its end. An event on the last frame belongs to the step that reaches it.
void fireEvents(const ModelView& model, const Clip& clip, double from, double to, EventListener& listener) {
    for (const ClipEvent& event : slice(model.events, clip.events)) {
        const double phase = double(event.time) / model.duration(clip);
        if (from < to && phase >= from && (phase < to || to == 1)) listener.onEvent(clip, event);
    }
}

RootMotion motionOverPhases(const ModelView& model, uint32_t index, double from, double to) {
    const Clip& clip = model.clips[index];
    return rootMotionBetween(model, clip, float(from * model.duration(clip)),
                             float(to * model.duration(clip)));
}

} // namespace

Playback::Playback(std::span<const BlendPoint> points, bool loops, double phase)
    : count_(std::min(points.size(), kMaxBlendPoints)), phase_(std::clamp(phase, 0.0, 1.0)), loops_(loops) {
    assert(points.size() <= kMaxBlendPoints && std::ranges::is_sorted(points, {}, &BlendPoint::parameter));
    std::ranges::copy(points.first(count_), points_.begin());
}

Playback::Mix Playback::mix() const {
    size_t above = 0;
    while (above < count_ && points_[above].parameter <= parameter_) ++above;
    const BlendPoint& low = points_[above == 0 ? 0 : above - 1];
    if (above == 0 || above == count_) return {low.clip, low.clip, 0};
    const BlendPoint& high = points_[above];
    return {low.clip, high.clip, (parameter_ - low.parameter) / (high.parameter - low.parameter)};
}

RootMotion Playback::advance(const ModelView& model, double seconds, EventListener* listener) {
    assert(seconds >= 0 && std::isfinite(seconds));
    if (empty()) return {};
    const Mix clips = mix();
    const double cycleSeconds = glm::mix(model.duration(model.clips[clips.first]),
                                         model.duration(model.clips[clips.second]), clips.share);
    double target = phase_ + seconds / cycleSeconds;
    RootMotion motion;
    while (loops_ && target >= 1) {
        motion = followedBy(motion, advanceWithinCycle(model, 1, listener));
        phase_ = 0;
        eventClip_ = kNone;
        target -= 1;
    }
    return followedBy(motion, advanceWithinCycle(model, std::min(target, 1.0), listener));
}

RootMotion Playback::advanceWithinCycle(const ModelView& model, double to, EventListener* listener) {
    const Mix clips = mix();
    const double from = std::exchange(phase_, to);
    if (from == to) return {};
    if (eventClip_ == kNone) eventClip_ = clips.share < 0.5F ? clips.first : clips.second;
    if (listener != nullptr) fireEvents(model, model.clips[eventClip_], from, to, *listener);
    const RootMotion first = motionOverPhases(model, clips.first, from, to);
    if (clips.share == 0) return first;
    const RootMotion second = motionOverPhases(model, clips.second, from, to);
    return {glm::mix(first.translation, second.translation, clips.share),
            glm::mix(first.yaw, second.yaw, clips.share)};
}

void Playback::sample(const ModelView& model, double phase, Pose& pose, Pose& scratch) const {
    assert(!empty());
    const Mix clips = mix();
    const Clip& first = model.clips[clips.first];
    sampleClip(model, first, float(phase * model.duration(first)), pose);
    if (clips.share == 0) return;
    const Clip& second = model.clips[clips.second];
    sampleClip(model, second, float(phase * model.duration(second)), scratch);
    blendPose(pose, scratch, clips.share);
}

} // namespace kiln
