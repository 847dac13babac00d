#pragma once

#include "tools/modelconv/builder/clip_error.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

struct PoseSample {
    SourcePose pose;
    std::vector<glm::mat4> matrices;
};

/// Evaluates a source clip exactly, and refuses poses that cannot be baked.
class ClipEvaluator {
public:
    ClipEvaluator(const SourceModel& source, const SourceClip& clip, const ErrorMetric& metric)
        : source_(source), clip_(clip), metric_(metric), rest_(source.restPose()) {}

    const SourceClip& clip() const { return clip_; }
    const ErrorMetric& metric() const { return metric_; }

    /// `time` counts from the clip's start.
    PoseSample sample(double time) const;

private:
    const SourceModel& source_;
    const SourceClip& clip_;
    const ErrorMetric& metric_;
    SourcePose rest_;
};

struct TimelineRow {
    float time = 0;
    double sourceTime = 0;   ///< Differs from `time` only beside a jump.
    bool startsJump = false; ///< Nothing between this row and the next is measured.
};

struct Timeline {
    std::vector<TimelineRow> rows;
    /// The bound that was asked for; less if the model shrinks, and more where the clip goes so far out that
    /// floats are coarser than that.
    float bound = 0;
};

/// Chooses the moments at which tracks may have keys: every frame and source key, both sides of each jump,
/// and more wherever straight lines between those would stray from the curves.
Timeline buildTimeline(const ClipEvaluator& evaluator, float bound);

} // namespace kiln
