#pragma once

#include <cstdint>

namespace kiln {

/// SplitMix64. Its whole state is one number, so it is easy to save.
struct Random {
    static constexpr uint64_t mix(uint64_t value) {
        value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
        value = (value ^ value >> 27) * 0x94d049bb133111eb;
        return value ^ value >> 31;
    }

    uint64_t next() { return mix(state += 0x9e3779b97f4a7c15); }
    /// From 0 up to 1, which it never gives.
    float unit() { return float(next() >> 40) / (1 << 24); }
    float between(float least, float most) { return least + (most - least) * unit(); }
    /// `count` is above 0.
    uint64_t below(uint64_t count) { return uint64_t(__uint128_t{next()} * count >> 64); }

    uint64_t state = 0;
};

} // namespace kiln
