#include "tools/modelconv/builder/key_reduction.h"

#include "runtime/anim/reference.h"
#include "runtime/anim/sampling.h"

namespace kiln {
namespace {

// Shares of the error bound. What is left over covers peaks between the measured moments.
constexpr float kPoseShare = 0.92F;
constexpr float kChannelsShare = 0.15F;
/// How much one track may use, pass by pass. Starting low stops the first tracks from taking it all.
constexpr float kTrackShares[] = {0.2F, 0.45F, 3};

class KeyReducer {
public:
    KeyReducer(const ClipEvaluator& evaluator, const TrackPlan& plan, std::span<const TimelineRow> rows,
               float bound)
        : metric_(evaluator.metric()),
          nodes_(metric_.model().nodes),
          plan_(plan),
          rows_(rows),
          bound_(bound) {
        const bool movesChannels = !plan.moving.empty() && plan.moving.back().kind == TrackKind::Channel;
        poseLimit_ = bound * (kPoseShare - (movesChannels ? kChannelsShare : 0));
        findSubtreeEnds();
        takeSamples(evaluator);
    }

    ReducedBlock run() {
        for (const float share : kTrackShares) {
            for (size_t track = plan_.moving.size(); track-- > 0;) {
                const bool isChannel = plan_.moving[track].kind == TrackKind::Channel;
                for (uint32_t row = 1; row + 1 < rows_.size(); ++row) {
                    tryToDrop(track, row, bound_ * (isChannel ? kChannelsShare : share));
                }
            }
        }
        for (const Moment& moment : moments_) {
            for (size_t node = 0; node < nodes_.size() && moment.measured; ++node) {
                block_.error = std::max(block_.error, errorAt(moment, node));
            }
        }
        return std::move(block_);
    }

private:
    /// Row r is moment 2r.
    struct Moment {
        float time;
        bool measured;
        PoseSample truth;
        PoseSample baked;
    };

    void findSubtreeEnds() {
        subtreeEnds_.resize(nodes_.size());
        for (size_t node = nodes_.size(); node-- > 0;) {
            subtreeEnds_[node] = std::max(subtreeEnds_[node], node + 1);
            const uint32_t parent = nodes_[node].parent;
            if (parent != kNone) subtreeEnds_[parent] = std::max(subtreeEnds_[parent], subtreeEnds_[node]);
        }
    }

    void takeSamples(const ClipEvaluator& evaluator) {
        for (size_t index = 0; index + 1 < rows_.size() * 2; ++index) {
            const TimelineRow& before = rows_[index / 2];
            const TimelineRow& after = rows_[(index + 1) / 2];
            moments_.push_back({(before.time + after.time) / 2,
                                index % 2 == 0 || !before.startsJump,
                                evaluator.sample((before.sourceTime + after.sourceTime) / 2),
                                {plan_.still, std::vector<glm::mat4>(nodes_.size())}});
            if (index % 2 == 0) block_.rootMotion.push_back(moments_.back().truth.pose.rootMotion);
        }
        for (size_t index = 0; index < plan_.moving.size(); ++index) {
            const Track& track = plan_.moving[index];
            ReducedBlock::TrackKeys& keys = block_.tracks.emplace_back();
            keys.keptRows = ~0U >> (kRowsPerBlock - rows_.size());
            for (size_t row = 0; row < rows_.size(); ++row) {
                keys.keys.push_back(track.encode(track.read(moments_[row * 2].truth.pose)));
            }
            for (size_t at = 0; at < moments_.size(); ++at) {
                const size_t from = std::min(at / 2, rows_.size() - 2);
                track.write(moments_[at].baked.pose, valueBetween(index, from, from + 1, at));
            }
        }
        for (Moment& moment : moments_)
            computeModelMatrices(nodes_, moment.baked.pose.locals, moment.baked.matrices);
    }

    glm::vec4 valueBetween(size_t index, size_t fromRow, size_t toRow, size_t moment) const {
        const Track& track = plan_.moving[index];
        const std::vector<glm::uvec3>& keys = block_.tracks[index].keys;
        const float share =
            (moments_[moment].time - rows_[fromRow].time) / (rows_[toRow].time - rows_[fromRow].time);
        return reference::interpolateKeys(track.kind, track.decode(keys[fromRow]), track.decode(keys[toRow]),
                                          share);
    }

    float errorAt(const Moment& moment, size_t node) const {
        return metric_.nodeError(node, moment.truth.matrices[node], moment.baked.matrices[node]);
    }

    /// Returns whether everything that the track moves is then within the limit.
    bool apply(const Track& track, Moment& moment, glm::vec4 value) const {
        track.write(moment.baked.pose, value);
        if (track.kind == TrackKind::Channel) return true;
        const std::vector<Transform>& locals = moment.baked.pose.locals;
        std::vector<glm::mat4>& matrices = moment.baked.matrices;
        bool within = true;
        for (size_t node = track.target; node < subtreeEnds_[track.target]; ++node) {
            const uint32_t parent = nodes_[node].parent;
            matrices[node] = parent == kNone ? toMatrix(locals[node])
                                             : reference::nodeMatrix(nodes_[node], locals[node],
                                                                     matrices[parent], locals[parent].scale);
            within = within && (!moment.measured || errorAt(moment, node) <= poseLimit_);
        }
        return within;
    }

    void tryToDrop(size_t index, uint32_t row, float trackLimit) {
        uint32_t& kept = block_.tracks[index].keptRows;
        if ((kept >> row & 1) == 0) return;
        const size_t from = std::bit_width(kept & ((1U << row) - 1)) - 1;
        const size_t to = row + 1 + std::countr_zero(kept >> (row + 1));
        const Track& track = plan_.moving[index];

        std::array<glm::vec4, size_t{2} * kRowsPerBlock> values;
        for (size_t at = from * 2 + 1; at < to * 2; ++at) {
            values[at] = valueBetween(index, from, to, at);
            const Moment& moment = moments_[at];
            if (moment.measured && track.displacement(values[at], track.read(moment.truth.pose)) > trackLimit)
                return;
        }
        for (size_t at = from * 2 + 1; at < to * 2; ++at) {
            const glm::vec4 value = std::exchange(values[at], track.read(moments_[at].baked.pose));
            if (apply(track, moments_[at], value)) continue;
            for (size_t undo = from * 2 + 1; undo <= at; ++undo) apply(track, moments_[undo], values[undo]);
            return;
        }
        kept &= ~(1U << row);
    }

    const ErrorMetric& metric_;
    std::span<const Node> nodes_;
    const TrackPlan& plan_;
    std::span<const TimelineRow> rows_;
    float bound_;
    float poseLimit_ = 0;
    std::vector<size_t> subtreeEnds_;
    std::vector<Moment> moments_;
    ReducedBlock block_;
};

} // namespace

ReducedBlock reduceKeys(const ClipEvaluator& evaluator, const TrackPlan& plan,
                        std::span<const TimelineRow> rows, float bound) {
    assert(rows.size() >= 2 && rows.size() <= kRowsPerBlock);
    return KeyReducer(evaluator, plan, rows, bound).run();
}

} // namespace kiln
