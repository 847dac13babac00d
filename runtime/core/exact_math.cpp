#include "runtime/core/exact_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kiln::exact {
namespace {

/// Series are summed in a wider type, which leaves one rounding that matters.
template <class Real>
using Wider = std::conditional_t<std::is_same_v<Real, float>, double, long double>;

template <class Wide>
constexpr size_t kTerms = std::is_same_v<Wide, double> ? 8 : 13;

/// 1/first!, 1/(first + stride)!, and so on.
template <class Wide, size_t Count>
constexpr std::array<Wide, Count> inverseFactorials(int first, int stride) {
    std::array<Wide, Count> terms{};
    for (size_t term = 0; term < Count; ++term) {
        long double product = 1;
        for (int factor = 2; factor <= first + int(term) * stride; ++factor) product *= factor;
        terms[term] = Wide(1 / product);
    }
    return terms;
}

template <class Wide, size_t Count>
Wide polynomial(const std::array<Wide, Count>& terms, Wide x) {
    Wide sum = terms[Count - 1];
    for (size_t term = Count - 1; term-- > 0;) sum = sum * x + terms[term];
    return sum;
}

/// 1 + x/3 + x²/5 + ...
template <class Wide>
Wide oddReciprocalSeries(Wide x) {
    static constexpr auto kSeries = [] {
        std::array<Wide, kTerms<Wide> + 1> terms{};
        for (size_t term = 0; term < terms.size(); ++term) terms[term] = 1 / Wide(2 * term + 1);
        return terms;
    }();
    return polynomial(kSeries, x);
}

int64_t nearestWhole(double value) {
    return int64_t(value < 0 ? value - 0.5 : value + 0.5);
}

template <class Wide>
Wide sineAfterQuarterTurns(Wide angle, int64_t extraQuarters) {
    static constexpr auto kSine = inverseFactorials<Wide, kTerms<Wide> - 1>(1, 2);
    static constexpr auto kCosine = inverseFactorials<Wide, kTerms<Wide> - 1>(0, 2);
    // Half of pi in two parts. The first is short, so its multiples are exact.
    constexpr Wide kHigh = 0x1.921fb544p0L;
    constexpr Wide kLow = 6.0771005065061926014751442098584699687553e-11L;
    if (!std::isfinite(angle)) return std::numeric_limits<Wide>::quiet_NaN();
    if (std::abs(angle) > Wide(1.5e6)) angle = std::fmod(angle, 2 * std::numbers::pi_v<Wide>);
    const int64_t quarters = nearestWhole(double(angle) * (2 / std::numbers::pi));
    const Wide rest = quarters == 0 ? angle : angle - Wide(quarters) * kHigh - Wide(quarters) * kLow;
    const int64_t quadrant = (quarters + extraQuarters) & 3;
    const Wide value =
        quadrant & 1 ? polynomial(kCosine, -rest * rest) : rest * polynomial(kSine, -rest * rest);
    return quadrant & 2 ? -value : value;
}

template <class Wide>
Wide angleOf(Wide y, Wide x) {
    if (std::isnan(x) || std::isnan(y)) return x + y;
    const auto [shorter, longer] = std::minmax({std::abs(x), std::abs(y)});
    Wide slope = shorter == longer ? Wide(longer > 0) : shorter / longer;
    // Halving the angle twice makes the series short.
    for (int halving = 0; halving < 2; ++halving) slope /= 1 + std::sqrt(1 + slope * slope);
    Wide angle = 4 * slope * oddReciprocalSeries(-slope * slope);
    if (std::abs(y) > std::abs(x)) angle = std::numbers::pi_v<Wide> / 2 - angle;
    return std::copysign(std::signbit(x) ? std::numbers::pi_v<Wide> - angle : angle, y);
}

template <class Wide>
Wide exponential(Wide power) {
    static constexpr auto kSeries = inverseFactorials<Wide, kTerms<Wide> + 4>(0, 1);
    constexpr Wide kHigh = 0x1.62e42feep-1L;
    constexpr Wide kLow = 1.9082149292705878161442656807550013436026e-10L;
    if (std::isnan(power)) return power;
    power = glm::clamp<Wide>(power, -800, 800);
    const int64_t doublings = nearestWhole(double(power) * std::numbers::log2e);
    const Wide rest = power - Wide(doublings) * kHigh - Wide(doublings) * kLow;
    return std::ldexp(polynomial(kSeries, rest), int(doublings));
}

template <class Wide>
Wide logarithm(Wide value) {
    if (value == 0) return -std::numeric_limits<Wide>::infinity();
    if (value < 0) return std::numeric_limits<Wide>::quiet_NaN();
    if (!std::isfinite(value)) return value;
    int doublings = 0;
    Wide rest = std::frexp(value, &doublings);
    if (rest < std::numbers::sqrt2_v<Wide> / 2) {
        rest *= 2;
        --doublings;
    }
    const Wide ratio = (rest - 1) / (rest + 1);
    return 2 * ratio * oddReciprocalSeries(ratio * ratio) + Wide(doublings) * std::numbers::ln2_v<Wide>;
}

template <class Wide>
Wide raise(Wide base, Wide power) {
    if (power == 0 || base == 1 || (base == -1 && std::isinf(power))) return 1;
    const bool isWhole = power == std::floor(power);
    if (isWhole && std::abs(power) <= 64) {
        Wide product = 1;
        for (auto bits = unsigned(std::abs(power)); bits != 0; bits >>= 1, base *= base) {
            if (bits & 1) product *= base;
        }
        return power < 0 ? 1 / product : product;
    }
    if (base < 0 && !isWhole && std::isfinite(base)) return std::numeric_limits<Wide>::quiet_NaN();
    const Wide size = exponential(power * logarithm(std::abs(base)));
    return std::signbit(base) && isWhole && std::abs(std::fmod(power, Wide(2))) == 1 ? -size : size;
}

} // namespace

template <class Real>
Real sin(Real angle) {
    return Real(sineAfterQuarterTurns<Wider<Real>>(angle, 0));
}

template <class Real>
Real cos(Real angle) {
    return Real(sineAfterQuarterTurns<Wider<Real>>(angle, 1));
}

template <class Real>
Real tan(Real angle) {
    return Real(sineAfterQuarterTurns<Wider<Real>>(angle, 0) / sineAfterQuarterTurns<Wider<Real>>(angle, 1));
}

template <class Real>
Real asin(Real sine) {
    const Wider<Real> wide = sine;
    return Real(angleOf(wide, std::sqrt((1 - wide) * (1 + wide))));
}

template <class Real>
Real acos(Real cosine) {
    const Wider<Real> wide = cosine;
    return Real(angleOf(std::sqrt((1 - wide) * (1 + wide)), wide));
}

template <class Real>
Real atan2(Real y, Real x) {
    return Real(angleOf<Wider<Real>>(y, x));
}

template <class Real>
Real exp(Real power) {
    return Real(exponential<Wider<Real>>(power));
}

template <class Real>
Real log(Real value) {
    return Real(logarithm<Wider<Real>>(value));
}

template <class Real>
Real log(Real value, Real base) {
    return Real(logarithm<Wider<Real>>(value) / logarithm<Wider<Real>>(base));
}

template <class Real>
Real pow(Real base, Real power) {
    return Real(raise<Wider<Real>>(base, power));
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define KILN_EXACT_MATH_FOR(Real)    \
    template Real sin(Real);         \
    template Real cos(Real);         \
    template Real tan(Real);         \
    template Real asin(Real);        \
    template Real acos(Real);        \
    template Real atan2(Real, Real); \
    template Real exp(Real);         \
    template Real log(Real);         \
    template Real log(Real, Real);   \
    template Real pow(Real, Real);
// NOLINTEND(bugprone-macro-parentheses)
KILN_EXACT_MATH_FOR(float)
KILN_EXACT_MATH_FOR(double)

} // namespace kiln::exact
