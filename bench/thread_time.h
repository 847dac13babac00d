#pragma once

#include <ctime>

#include "runtime/core/function_ref.h"

namespace kiln::bench {

inline double threadMilliseconds(FunctionRef<void()> work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

} // namespace kiln::bench
