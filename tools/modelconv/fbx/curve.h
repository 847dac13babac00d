#pragma once

#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace kiln::fbx {

enum class Interpolation { Hold, HoldNext, Linear, Cubic };

/// How a cubic key gets its slopes.
struct TangentRule {
    enum class Kind { Given, Automatic, TensionContinuityBias };

    Kind kind = Kind::Given;
    bool flatBesideEqualKey = false;
    bool neverOvershoots = false;
    bool ignoresSpacing = false;
    glm::dvec3 tcb{0};
};

struct Tangent {
    double slope = 0;        ///< For each second.
    double weight = 1.0 / 3; ///< The handle's reach, as a share of the span.
};

struct Key {
    double time = 0;
    double value = 0;
    Interpolation interpolation = Interpolation::Linear; ///< Up to the next key.
    Tangent in;
    Tangent out;
    TangentRule rule;
};

struct Extrapolation {
    enum class Kind { Constant, Slope, Repeat, Mirror, RepeatWithOffset };

    Kind kind = Kind::Constant;
    int repetitions = -1; ///< Negative for no end.
};

/// One animated number. Times are seconds.
class Curve {
public:
    /// `keys` is not empty and is in order of time.
    Curve(std::vector<Key> keys, Extrapolation before, Extrapolation after);

    double evaluate(double time) const;
    std::span<const Key> keys() const { return keys_; }

    /// Appends the times of its keys and of its jumps, with their repeats from `start` to `end`.
    void collectTimes(double start, double end, std::vector<double>& keyTimes,
                      std::vector<double>& stepTimes) const;

private:
    double evaluateWithinKeys(double time) const;
    double edgeSlope(bool atEnd) const;

    std::vector<Key> keys_;
    Extrapolation before_;
    Extrapolation after_;
};

} // namespace kiln::fbx
