#pragma once

#include <array>

#include "runtime/anim/pose.h"

namespace kiln {

/// A clip that shows alone when the blend's parameter has this value.
struct BlendPoint {
    uint32_t clip = 0;
    float parameter = 0;
};

/// Hears of each event as it is passed. It must not call back into what is advancing.
class EventListener {
public:
    virtual ~EventListener() = default;
    virtual void onEvent(const Clip& clip, const ClipEvent& event) = 0;
};

/// One clip, or several blended by a parameter, that run through their cycles in step.
class Playback {
public:
    static constexpr size_t kMaxBlendPoints = 8;

    /// Plays nothing.
    Playback() = default;
    /// `points` rise by parameter. `phase` is how much of the first cycle to skip, from 0 to 1.
    Playback(std::span<const BlendPoint> points, bool loops, double phase);

    bool empty() const { return count_ == 0; }
    bool finished() const { return !loops_ && phase_ >= 1; }
    double phase() const { return phase_; }
    void seek(double phase) { phase_ = std::clamp(phase, 0.0, 1.0); }
    void setParameter(float parameter) { parameter_ = parameter; }

    RootMotion advance(const ModelView& model, double seconds, EventListener* listener);
    void sample(const ModelView& model, double phase, Pose& pose, Pose& scratch) const;

private:
    /// The two clips around the parameter, and the second one's share.
    struct Mix {
        uint32_t first;
        uint32_t second;
        float share;
    };

    Mix mix() const;
    RootMotion advanceWithinCycle(const ModelView& model, double to, EventListener* listener);

    std::array<BlendPoint, kMaxBlendPoints> points_{};
    size_t count_ = 0;
    float parameter_ = 0;
    double phase_ = 0;
    bool loops_ = false;
    /// Chosen once a cycle: switching midway could repeat or skip a footstep.
    uint32_t eventClip_ = kNone;
};

} // namespace kiln
