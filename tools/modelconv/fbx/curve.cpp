#include "tools/modelconv/fbx/curve.h"

#include <algorithm>

namespace kiln::fbx {
namespace {

/// A time this close to a key is on it: sums of seconds land a little either side.
constexpr double kSameTime = 1e-9;
constexpr double kMostRepeatedKeys = 100'000;

double chordSlope(const Key& from, const Key& to) {
    return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
}

/// `bias` leans the slope toward the span before (-100) or after (100).
double automaticSlope(const Key* previous, const Key& key, const Key* next, double bias) {
    if (previous == nullptr || next == nullptr) {
        if (key.rule.neverOvershoots || previous == next) return 0;
        return previous != nullptr ? chordSlope(*previous, key) : chordSlope(key, *next);
    }
    const double left = chordSlope(*previous, key);
    const double right = chordSlope(key, *next);
    if (key.rule.flatBesideEqualKey && (left == 0 || right == 0)) return 0;
    double slope = chordSlope(*previous, *next);
    if (!key.rule.ignoresSpacing && next->time > previous->time) {
        slope =
            (slope + glm::mix(left, right, (key.time - previous->time) / (next->time - previous->time))) / 2;
        slope = glm::mix(slope, bias > 0 ? right : left, std::abs(bias) / 100);
    }
    if (!key.rule.neverOvershoots) return slope;
    if (left * right <= 0) return 0;
    // Neither handle may pass its neighbour's value.
    const double steepest = std::min(std::abs(left) / key.in.weight, std::abs(right) / key.out.weight);
    return std::clamp(slope, -steepest, steepest);
}

void solveKochanekBartels(const Key* previous, Key& key, const Key* next) {
    const double left = previous != nullptr ? chordSlope(*previous, key) : 0;
    const double right = next != nullptr ? chordSlope(key, *next) : 0;
    const double scale = (1 - key.rule.tcb.x) * (previous != nullptr && next != nullptr ? 0.5 : 1);
    const double continuity = key.rule.tcb.y;
    const double fromLeft = left * (1 + key.rule.tcb.z) * scale;
    const double fromRight = right * (1 - key.rule.tcb.z) * scale;
    key.in.slope = fromLeft * (1 - continuity) + fromRight * (1 + continuity);
    key.out.slope = fromLeft * (1 + continuity) + fromRight * (1 - continuity);
}

double bezier(double a, double b, double c, double d, double at) {
    const double rest = 1 - at;
    return rest * rest * (a * rest + 3 * b * at) + at * at * (3 * c * rest + d * at);
}

/// Weighted handles bend time too, so the curve's parameter has to be searched for.
double parameterAtShare(double outWeight, double inWeight, double share) {
    if (std::abs(outWeight - 1.0 / 3) < 1e-6 && std::abs(inWeight - 1.0 / 3) < 1e-6) return share;
    double low = 0;
    double width = 1;
    for (int step = 0; step < 40; ++step) {
        width /= 2;
        if (bezier(0, outWeight, 1 - inWeight, 1, low + width) <= share) low += width;
    }
    return low;
}

double evaluateSpan(const Key& from, const Key& to, double time) {
    const double span = to.time - from.time;
    const double share = (time - from.time) / span;
    switch (from.interpolation) {
        case Interpolation::Hold: return from.value;
        case Interpolation::HoldNext: return to.value;
        case Interpolation::Linear: return glm::mix(from.value, to.value, share);
        case Interpolation::Cubic: break;
    }
    return bezier(from.value, from.value + from.out.slope * from.out.weight * span,
                  to.value - to.in.slope * to.in.weight * span, to.value,
                  parameterAtShare(from.out.weight, to.in.weight, share));
}

bool repeats(Extrapolation rule) {
    return rule.kind >= Extrapolation::Kind::Repeat && rule.repetitions != 0;
}

std::vector<const Key*> keysAtJumps(std::span<const Key> keys) {
    std::vector<const Key*> jumps;
    for (size_t index = 0; index + 1 < keys.size(); ++index) {
        const Key& key = keys[index];
        const Key& next = keys[index + 1];
        if (next.value == key.value) continue;
        if (key.interpolation == Interpolation::Hold) jumps.push_back(&next);
        if (key.interpolation == Interpolation::HoldNext || next.time == key.time) jumps.push_back(&key);
    }
    return jumps;
}

} // namespace

Curve::Curve(std::vector<Key> keys, Extrapolation before, Extrapolation after)
    : keys_(std::move(keys)), before_(before), after_(after) {
    for (size_t index = 0; index < keys_.size(); ++index) {
        Key& key = keys_[index];
        const Key* previous = index > 0 ? &keys_[index - 1] : nullptr;
        const Key* next = index + 1 < keys_.size() ? &keys_[index + 1] : nullptr;
        for (Tangent* tangent : {&key.in, &key.out})
            tangent->weight = tangent->weight > 1e-6 ? std::min(tangent->weight, 1.0) : 1e-6;
        if (key.rule.kind == TangentRule::Kind::Automatic) {
            // For such a key, the file's slopes hold the bias.
            key.in.slope = automaticSlope(previous, key, next, -key.in.slope);
            key.out.slope = automaticSlope(previous, key, next, key.out.slope);
        }
        if (key.rule.kind == TangentRule::Kind::TensionContinuityBias)
            solveKochanekBartels(previous, key, next);
    }
}

double Curve::evaluateWithinKeys(double time) const {
    const auto next = std::ranges::upper_bound(keys_, time + kSameTime, {}, &Key::time);
    if (next == keys_.begin()) return next->value;
    if (next == keys_.end() || time - next[-1].time <= kSameTime) return next[-1].value;
    return evaluateSpan(next[-1], *next, time);
}

double Curve::edgeSlope(bool atEnd) const {
    const Key& key = atEnd ? keys_.back() : keys_.front();
    if (key.interpolation == Interpolation::Cubic) return key.out.slope;
    if (key.interpolation != Interpolation::Linear || keys_.size() == 1) return 0;
    return atEnd ? chordSlope(keys_[keys_.size() - 2], key) : chordSlope(key, keys_[1]);
}

double Curve::evaluate(double time) const {
    const Key& first = keys_.front();
    const Key& last = keys_.back();
    if (time >= first.time - kSameTime && time <= last.time + kSameTime) return evaluateWithinKeys(time);
    const bool isAfter = time > last.time;
    const Extrapolation rule = isAfter ? after_ : before_;
    const Key& edge = isAfter ? last : first;
    if (rule.kind == Extrapolation::Kind::Slope) return edge.value + edgeSlope(isAfter) * (time - edge.time);
    const double span = last.time - first.time;
    if (!repeats(rule) || span <= kSameTime) return edge.value;

    // Cycle 0 is the keys themselves.
    const double limit = rule.repetitions < 0 ? std::numeric_limits<double>::max() : rule.repetitions;
    const double cycle = std::clamp(std::floor((time - first.time + kSameTime) / span), -limit, limit);
    double within = std::clamp(time - first.time - cycle * span, 0.0, span);
    if (rule.kind == Extrapolation::Kind::Mirror && std::fmod(cycle, 2) != 0) within = span - within;
    const double offset =
        rule.kind == Extrapolation::Kind::RepeatWithOffset ? cycle * (last.value - first.value) : 0;
    return evaluateWithinKeys(first.time + within) + offset;
}

void Curve::collectTimes(double start, double end, std::vector<double>& keyTimes,
                         std::vector<double>& stepTimes) const {
    const double origin = keys_.front().time;
    const double span = keys_.back().time - origin;
    const std::vector<const Key*> jumps = keysAtJumps(keys_);
    const auto cyclesTo = [&](double time, Extrapolation rule) {
        if (!repeats(rule) || span <= kSameTime) return 0;
        const double most = kMostRepeatedKeys / double(keys_.size());
        return int(std::clamp(std::floor((time - origin) / span), -most, most));
    };
    for (int cycle = std::min(cyclesTo(start, before_), 0); cycle <= std::max(cyclesTo(end, after_), 0);
         ++cycle) {
        const Extrapolation::Kind kind = (cycle < 0 ? before_ : after_).kind;
        const bool reversed = kind == Extrapolation::Kind::Mirror && cycle % 2 != 0;
        const auto placed = [&](const Key& key) {
            return origin + cycle * span + (reversed ? span - (key.time - origin) : key.time - origin);
        };
        if (cycle != 0 && kind == Extrapolation::Kind::Repeat && keys_.front().value != keys_.back().value) {
            stepTimes.push_back(placed(cycle < 0 ? keys_.back() : keys_.front()));
        }
        for (const Key& key : keys_) keyTimes.push_back(placed(key));
        for (const Key* key : jumps) stepTimes.push_back(placed(*key));
    }
}

} // namespace kiln::fbx
