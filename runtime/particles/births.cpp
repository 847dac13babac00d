#include "runtime/particles/births.h"

namespace kiln {

uint64_t bornBy(const BirthSeries& series, double time) {
    // A birth written as 0.1 is a little later than that as a float, and would miss its step.
    constexpr double kSlack = 1e-6;
    const double since = time - series.start + kSlack;
    if (since < 0) return 0;
    const double rounds = series.period > 0 ? std::floor(since / series.period) : 0;
    const double shots = std::floor((since - rounds * series.period) / series.interval) + 1;
    return (uint64_t(rounds) * series.shots + uint64_t(std::clamp<double>(shots, 0, series.shots))) *
           series.shotSize;
}

double birthTime(const BirthSeries& series, uint64_t number) {
    const uint64_t shot = number / series.shotSize;
    const uint64_t round = shot / series.shots;
    return series.start + double(round) * series.period + double(shot % series.shots) * series.interval;
}

bool isBorn(const BirthSeries& series, const LifeTables& tables, uint64_t number, float quality) {
    const uint32_t roundSize = series.shots * series.shotSize;
    const auto rank = uint32_t(number % roundSize);
    if (series.flags & kSeriesFollowsRateCurve)
        quality *= sampleCurve(tables, kRateCurve, float(rank) / float(roundSize));
    return survivesThinning(rank, quality);
}

uint32_t sourceSeed(uint64_t effectSeed, const EffectEmitter& emitter, uint32_t source) {
    const uint32_t effect = mixSeed(mixSeed(0, uint32_t(effectSeed)), uint32_t(effectSeed >> 32));
    return mixSeed(mixSeed(effect, uint32_t(emitter.name.hash ^ emitter.name.hash >> 32)), source);
}

} // namespace kiln
