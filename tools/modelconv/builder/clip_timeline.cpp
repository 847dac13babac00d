#include "tools/modelconv/builder/clip_timeline.h"

#include "runtime/anim/sampling.h"
#include "tools/modelconv/source/check_source.h"

namespace kiln {
namespace {

constexpr size_t kMostKeyedRows = 500'000;
constexpr size_t kMostNodeRows = 50'000'000;
constexpr double kMostFrameRows = 10'000;
constexpr int kMostHalvings = 8;
constexpr size_t kSpareNodeRows = 300'000;
/// The shares of the bound that straight lines between rows may use.
constexpr float kNodeShare = 0.7F;
constexpr float kChannelShare = 0.1F;

double durationOf(const SourceClip& clip) {
    // A single pose lasts one frame.
    return clip.end - clip.start > 1e-4 ? clip.end - clip.start : 1 / clip.frameRate;
}

void refuseIfTooLong(const ClipEvaluator& evaluator, size_t rows) {
    const size_t nodes = evaluator.metric().model().nodes.size();
    if (rows <= kMostKeyedRows && rows * nodes <= kMostNodeRows) return;
    throw InputError(
        evaluator.clip().place,
        "clip '{}' has keys at {} moments for {}, and the limits are 500,000 "
        "moments and 50 million in all; shorten the take, or cut clips from it in the settings file",
        evaluator.clip().name, fmt::group_digits(rows), counted(nodes, "object"));
}

std::vector<TimelineRow> firstRows(const SourceClip& clip) {
    const double duration = durationOf(clip);
    // A jump takes this long: too short to see, but several floats apart.
    const double gap = std::max(2e-5, duration * 5e-7);
    std::map<double, TimelineRow> rows;
    const auto add = [&](double time, double sourceTime, bool startsJump, double clearance) {
        const auto next = rows.lower_bound(time - clearance);
        if (time < 0 || time > duration || (next != rows.end() && next->first <= time + clearance)) return;
        rows[time] = {float(time), sourceTime, startsJump};
    };
    add(0, 0, false, 0);
    add(duration, duration, false, 0);
    for (const double step : clip.stepTimes) {
        // The key's own value holds for a moment on both sides, so that a rounded time still finds it.
        const double time = step - clip.start;
        add(time - 2 * gap, time - 2 * gap, true, gap / 2);
        add(time - gap, time, true, gap / 2);
        add(time + gap, time, true, gap / 2);
        add(time + 2 * gap, time + 2 * gap, false, gap / 2);
    }
    for (const double key : clip.keyTimes) add(key - clip.start, key - clip.start, false, 2 * gap);
    // A very long take skips frames here. Its keys are all in, and refining adds what else it needs.
    const double spacing = std::ceil(duration * clip.frameRate / kMostFrameRows) / clip.frameRate;
    for (int frame = 1; frame * spacing < duration; ++frame)
        add(frame * spacing, frame * spacing, false, spacing / 10);
    std::vector<TimelineRow> sorted;
    sorted.reserve(rows.size());
    for (const auto& entry : rows) sorted.push_back(entry.second);
    return sorted;
}

class TimelineRefiner {
public:
    TimelineRefiner(const ClipEvaluator& evaluator, float bound)
        : evaluator_(evaluator), metric_(evaluator.metric()), timeline_{{}, bound} {}

    Timeline run() {
        const std::vector<TimelineRow> rows = firstRows(evaluator_.clip());
        refuseIfTooLong(evaluator_, rows.size());
        float tightening = 1;
        for (const TimelineRow& row : rows) {
            tightening =
                std::min(tightening, metric_.tighteningFor(evaluator_.sample(row.sourceTime).matrices));
        }
        timeline_.bound *= tightening;
        // Noise can ask for rows without end. Then the whole clip gets fewer, and not only its last part.
        for (const int halvings : {kMostHalvings, 4, 2}) {
            spareRows_ = rows.size() * 8 + kSpareNodeRows / (metric_.model().nodes.size() + 8);
            if (refine(rows, halvings)) break;
        }
        return std::move(timeline_);
    }

private:
    bool refine(std::span<const TimelineRow> rows, int halvings) {
        PoseSample before = sampleRow(rows[0]);
        timeline_.rows = {rows[0]};
        for (const TimelineRow& row : rows.subspan(1)) {
            PoseSample after = sampleRow(row);
            addSpan(before, row, after, timeline_.rows.back().startsJump ? 0 : halvings);
            before = std::move(after);
            if (spareRows_ == 0) return false;
        }
        return true;
    }

    PoseSample sampleRow(const TimelineRow& row) {
        PoseSample sample = evaluator_.sample(row.sourceTime);
        for (size_t node = 0; node < sample.matrices.size(); ++node) {
            const glm::mat4& matrix = sample.matrices[node];
            if (sample.pose.locals[node].translation == metric_.model().restPose[node].translation &&
                sample.pose.locals[node].rotation == metric_.model().restPose[node].rotation) {
                continue;
            }
            timeline_.bound =
                std::max(timeline_.bound, (glm::length(matrix[3]) + metric_.radius(node, matrix)) * 1e-6F);
        }
        return sample;
    }

    void addSpan(const PoseSample& before, const TimelineRow& end, const PoseSample& after,
                 int halvingsLeft) {
        const TimelineRow start = timeline_.rows.back();
        const float time = (start.time + end.time) / 2;
        const auto strays = [&](float share) {
            return straysAt(before, after, share, glm::mix(start.sourceTime, end.sourceTime, share));
        };
        if (halvingsLeft > 0 && spareRows_ > 0 && time > start.time && time < end.time &&
            (strays(1.0F / 3) || strays(2.0F / 3))) {
            --spareRows_;
            const TimelineRow middle{time, time};
            const PoseSample between = sampleRow(middle);
            addSpan(before, middle, between, halvingsLeft - 1);
            addSpan(between, end, after, halvingsLeft - 1);
        } else {
            timeline_.rows.push_back(end);
        }
    }

    bool straysAt(const PoseSample& before, const PoseSample& after, float share, double time) const {
        const PoseSample truth = evaluator_.sample(time);
        for (size_t channel = 0; channel < truth.pose.channels.size(); ++channel) {
            const float line = glm::mix(before.pose.channels[channel], after.pose.channels[channel], share);
            const float miss = std::abs(line - truth.pose.channels[channel]) * metric_.channelLever(channel);
            if (miss > timeline_.bound * kChannelShare) return true;
        }
        const glm::vec3 travel =
            glm::mix(before.pose.rootMotion.translation, after.pose.rootMotion.translation, share);
        if (glm::distance(travel, truth.pose.rootMotion.translation) > timeline_.bound * kNodeShare)
            return true;

        std::vector<Transform> locals = before.pose.locals;
        for (size_t node = 0; node < locals.size(); ++node) {
            const Transform& to = after.pose.locals[node];
            locals[node] = {nlerp(locals[node].rotation, to.rotation, share),
                            locals[node].translation + (to.translation - locals[node].translation) * share,
                            locals[node].scale + (to.scale - locals[node].scale) * share};
        }
        std::vector<glm::mat4> matrices(locals.size());
        computeModelMatrices(metric_.model().nodes, locals, matrices);
        for (size_t node = 0; node < locals.size(); ++node) {
            if (metric_.nodeError(node, truth.matrices[node], matrices[node]) > timeline_.bound * kNodeShare)
                return true;
        }
        return false;
    }

    const ClipEvaluator& evaluator_;
    const ErrorMetric& metric_;
    Timeline timeline_;
    size_t spareRows_ = 0;
};

} // namespace

PoseSample ClipEvaluator::sample(double time) const {
    PoseSample sample{rest_, std::vector<glm::mat4>(rest_.locals.size())};
    clip_.evaluate(std::min(clip_.start + time, clip_.end), sample.pose);
    computeModelMatrices(metric_.model().nodes, sample.pose.locals, sample.matrices);
    const auto refuse = [&](const std::string& name) {
        throw InputError(clip_.place,
                         "in clip '{}' at frame {:.4g}, '{}' is NaN, infinite or far too large; fix that "
                         "key and export again",
                         clip_.name, (clip_.start + time) * clip_.frameRate, name);
    };
    for (size_t node = 0; node < sample.matrices.size(); ++node) {
        if (!isUsable(sample.pose.locals[node]) || !isUsable(sample.matrices[node]))
            refuse(source_.nodes[node].name);
    }
    for (size_t channel = 0; channel < sample.pose.channels.size(); ++channel) {
        if (!isUsable(sample.pose.channels[channel])) refuse(source_.channels[channel].name);
    }
    return sample;
}

Timeline buildTimeline(const ClipEvaluator& evaluator, float bound) {
    return TimelineRefiner(evaluator, bound).run();
}

} // namespace kiln
