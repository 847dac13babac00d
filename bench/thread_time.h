#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

#include "runtime/core/function_ref.h"

namespace kiln::bench {

inline double millisecondsOn(clockid_t clock, FunctionRef<void()> work) {
    const auto now = [&] {
        timespec time{};
        clock_gettime(clock, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

inline double threadMilliseconds(FunctionRef<void()> work) {
    return millisecondsOn(CLOCK_THREAD_CPUTIME_ID, work);
}

inline double processMilliseconds(FunctionRef<void()> work) {
    return millisecondsOn(CLOCK_PROCESS_CPUTIME_ID, work);
}

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace kiln::bench
