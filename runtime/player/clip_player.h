#pragma once

#include "runtime/anim/animator.h"

namespace kiln {

/// The viewer's transport: which clip, where in it, how fast.
class ClipPlayer : private EventListener {
public:
    explicit ClipPlayer(const ModelView& model) : model_(model), animator_(model) {}

    /// kNone shows the pose that was saved in the source file.
    void select(uint32_t clip, bool fade);
    /// Steps through the clips and the saved pose.
    void selectNeighbour(int direction);
    void advance(double seconds);
    void seek(double seconds);
    void stepFrames(int frames);

    uint32_t clip() const { return clip_; }
    double duration() const { return clip_ == kNone ? 0 : model_.duration(model_.clips[clip_]); }
    double time() { return animator_.current(0).phase() * duration(); }
    bool isMoving() const { return !paused && (clip_ != kNone || fadeLeft_ > 0); }
    const Pose& pose() { return animator_.evaluate(); }
    /// All root motion so far.
    const RootMotion& travel() const { return travel_; }
    /// The name of an event that fired a moment ago, if any did.
    std::string_view recentEvent() const { return eventShownFor_ > 0 ? lastEvent_ : ""; }

    bool paused = false;
    double speed = 1;

private:
    void onEvent(const Clip& clip, const ClipEvent& event) override;

    const ModelView& model_;
    Animator animator_;
    uint32_t clip_ = kNone;
    double fadeLeft_ = 0;
    RootMotion travel_;
    std::string_view lastEvent_;
    double eventShownFor_ = 0;
};

} // namespace kiln
