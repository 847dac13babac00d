#pragma once

#include <algorithm>
#include <cstdlib>

namespace kiln::bench {

/// How many times the usual size the benchmarks take: KILN_BENCH_SCALE, or 1.
inline int scale() {
    const char* given = std::getenv("KILN_BENCH_SCALE");
    return given != nullptr ? std::max(int(std::strtol(given, nullptr, 10)), 1) : 1;
}

} // namespace kiln::bench
