#include "tools/modelconv/builder/clip_tracks.h"

#include "runtime/anim/clip_rows.h"
#include "runtime/anim/reference.h"
#include "runtime/anim/sampling.h"

namespace kiln {
namespace {

// Shares of the error bound.
constexpr float kStillShare = 0.01F;
constexpr float kFirstRoundingShare = 0.3F;
constexpr float kChannelRoundingShare = 0.03F;
constexpr float kAllRoundingShare = 0.45F;

constexpr float kLargestKey = (1 << kMaxComponentBits) - 1;

float finestStep(const Track& track) {
    return std::max({track.range.x, track.range.y, track.range.z}) / (kLargestKey - 2);
}

/// A step in a rotation's components turns it by up to four times as much.
float stepLever(const Track& track) {
    return track.lever * (track.kind == TrackKind::Rotation ? 4.0F : 1.0F);
}

/// Widths are whole bits, so a somewhat finer step often costs nothing.
void fillWidths(Track& track) {
    const glm::vec3 largestKeys = glm::max((glm::uvec3(1) << track.widths()) - 1U, 1U);
    // A component with no bits must stay below half a step.
    const glm::vec3 steps =
        track.range / glm::mix(largestKeys, glm::vec3(0.49F), glm::equal(track.widths(), glm::uvec3(0)));
    track.step = std::min(track.step, std::max({steps.x, steps.y, steps.z, finestStep(track)}));
}

/// For each node, how far away the furthest point that it moves can be.
std::vector<float> measureReach(const ErrorMetric& metric, const PoseSample& sample) {
    std::vector<float> reach(sample.matrices.size());
    for (size_t node = reach.size(); node-- > 0;) {
        reach[node] = std::max(reach[node], metric.radius(node, sample.matrices[node]));
        const uint32_t parent = metric.model().nodes[node].parent;
        if (parent == kNone) continue;
        const float bone = glm::distance(sample.matrices[node][3], sample.matrices[parent][3]);
        reach[parent] = std::max(reach[parent], reach[node] + bone);
    }
    return reach;
}

float leverOf(const Track& track, const ErrorMetric& metric, const PoseSample& sample,
              std::span<const float> reach) {
    if (track.kind == TrackKind::Channel) return metric.channelLever(track.target);
    if (track.kind == TrackKind::Rotation) return reach[track.target];
    if (track.kind == TrackKind::Scale) {
        const glm::vec3 scale = glm::abs(sample.pose.locals[track.target].scale);
        return reach[track.target] / std::max({scale.x, scale.y, scale.z, 1e-3F});
    }
    const uint32_t parent = metric.model().nodes[track.target].parent;
    return parent == kNone ? 1 : largestScale(sample.matrices[parent]);
}

struct TrackSurvey {
    Track track;
    BoundsBuilder components;
    glm::vec4 first{0};
    float furthestFromFirst = 0; ///< In the track's own units.
};

std::vector<TrackSurvey> surveyTracks(const ClipEvaluator& evaluator, const Timeline& timeline) {
    const ModelView& model = evaluator.metric().model();
    std::vector<TrackSurvey> surveys;
    for (const TrackKind kind :
         {TrackKind::Rotation, TrackKind::Translation, TrackKind::Scale, TrackKind::Channel}) {
        const size_t count = kind == TrackKind::Channel ? model.channels.size() : model.nodes.size();
        for (uint32_t target = 0; target < count; ++target) surveys.push_back({{kind, target}});
    }
    for (const TimelineRow& row : timeline.rows) {
        const PoseSample sample = evaluator.sample(row.sourceTime);
        const std::vector<float> reach = measureReach(evaluator.metric(), sample);
        for (TrackSurvey& survey : surveys) {
            Track& track = survey.track;
            const glm::vec4 value = track.read(sample.pose);
            if (survey.components.empty()) survey.first = value;
            survey.components.add(track.components(value));
            const Track unit{.kind = track.kind, .lever = 1};
            survey.furthestFromFirst =
                std::max(survey.furthestFromFirst, unit.displacement(survey.first, value));
            track.lever = std::max(track.lever, leverOf(track, evaluator.metric(), sample, reach));
        }
    }
    return surveys;
}

/// The node that rounding alone moves furthest, if that is too far.
uint32_t findOverRounded(const ErrorMetric& metric, const TrackPlan& plan, const PoseSample& truth,
                         float limit) {
    SourcePose pose = truth.pose;
    for (const Track& track : plan.moving) {
        const glm::vec3 key = track.decode(track.encode(track.read(truth.pose)));
        track.write(pose, reference::interpolateKeys(track.kind, key, key, 0));
    }
    std::vector<glm::mat4> matrices(pose.locals.size());
    computeModelMatrices(metric.model().nodes, pose.locals, matrices);
    uint32_t worst = kNone;
    for (uint32_t node = 0; node < matrices.size(); ++node) {
        const float error = metric.nodeError(node, truth.matrices[node], matrices[node]);
        if (error > limit) std::tie(worst, limit) = std::pair(node, error);
    }
    return worst;
}

/// Makes the coarsest step above `node` finer. Returns false if all are as fine as is any use.
bool refineChain(const ModelView& model, TrackPlan& plan, uint32_t node, float bound) {
    std::vector<bool> isAbove(model.nodes.size());
    for (; node != kNone; node = model.nodes[node].parent) isAbove[node] = true;
    Track* coarsest = nullptr;
    float worst = bound * 1e-4F;
    for (Track& track : plan.moving) {
        if (track.kind == TrackKind::Channel || !isAbove[track.target] ||
            track.step * 0.9F < finestStep(track))
            continue;
        if (track.step * stepLever(track) > worst)
            std::tie(coarsest, worst) = std::pair(&track, track.step * stepLever(track));
    }
    if (coarsest == nullptr) return false;
    coarsest->step *= 0.9F;
    fillWidths(*coarsest);
    return true;
}

/// Errors add up along a limb, so this measures them and makes the steps finer where they have to be.
void refineSteps(const ClipEvaluator& evaluator, const Timeline& timeline, TrackPlan& plan) {
    const ErrorMetric& metric = evaluator.metric();
    bool changed = true;
    for (int pass = 0; changed && pass < 6; ++pass) {
        changed = false;
        for (const TimelineRow& row : timeline.rows) {
            const PoseSample truth = evaluator.sample(row.sourceTime);
            uint32_t node = kNone;
            while ((node = findOverRounded(metric, plan, truth, timeline.bound * kAllRoundingShare)) !=
                       kNone &&
                   refineChain(metric.model(), plan, node, timeline.bound)) {
                changed = true;
            }
        }
    }
}

} // namespace

glm::vec4 Track::read(const SourcePose& pose) const {
    if (kind == TrackKind::Channel) return {pose.channels[target], 0, 0, 0};
    const Transform& local = pose.locals[target];
    if (kind == TrackKind::Rotation)
        return {local.rotation.x, local.rotation.y, local.rotation.z, local.rotation.w};
    return {kind == TrackKind::Translation ? local.translation : local.scale, 0};
}

void Track::write(SourcePose& pose, glm::vec4 value) const {
    setTrackValue(pose, kind, target, value);
}

glm::vec3 Track::components(glm::vec4 value) const {
    if (kind != TrackKind::Rotation) return value;
    return glm::vec3(value) / (value.w < 0 ? value.w - 1 : value.w + 1);
}

glm::uvec3 Track::encode(glm::vec4 value) const {
    return glm::round(glm::clamp(components(value) - minimum, glm::vec3(0), range) / step);
}

glm::uvec3 Track::widths() const {
    const glm::uvec3 largest = glm::round(range / step);
    return {std::bit_width(largest.x), std::bit_width(largest.y), std::bit_width(largest.z)};
}

float Track::displacement(glm::vec4 a, glm::vec4 b) const {
    if (kind != TrackKind::Rotation) return glm::distance(a, b) * lever;
    return 2 * glm::distance(a, glm::dot(a, b) < 0 ? -b : b) * lever;
}

TrackPlan planTracks(const ClipEvaluator& evaluator, const Timeline& timeline) {
    const ModelView& model = evaluator.metric().model();
    TrackPlan plan{.still = {{model.restPose.begin(), model.restPose.end()}}};
    for (const Channel& channel : model.channels) plan.still.channels.push_back(channel.restValue);

    const float unnoticed = timeline.bound * kStillShare;
    for (TrackSurvey& survey : surveyTracks(evaluator, timeline)) {
        Track& track = survey.track;
        if (survey.furthestFromFirst * track.lever > unnoticed) {
            track.minimum = survey.components.bounds().min;
            track.range = survey.components.bounds().max - track.minimum;
            const float share =
                track.kind == TrackKind::Channel ? kChannelRoundingShare : kFirstRoundingShare;
            track.step = std::max(timeline.bound * share / stepLever(track), finestStep(track));
            fillWidths(track);
            plan.moving.push_back(track);
        } else if (track.displacement(survey.first, track.read(plan.still)) > unnoticed) {
            plan.constants.push_back(
                {uint32_t(track.kind) | track.target << kTrackTargetShift, survey.first});
            track.write(plan.still, survey.first);
        }
    }
    refineSteps(evaluator, timeline, plan);
    return plan;
}

} // namespace kiln
