#include "tools/common/parallel.h"

#include <sched.h>

#include <atomic>
#include <mutex>
#include <thread>

namespace kiln {

size_t processorCount() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? size_t(CPU_COUNT(&allowed)) : 1;
}

void parallelFor(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    size_t failedIndex = count;
    const auto run = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                const std::lock_guard lock(mutex);
                next = count;
                if (index > failedIndex) return;
                failedIndex = index;
                failure = std::current_exception();
            }
        }
    };
    {
        std::vector<std::jthread> others;
        while (others.size() + 1 < std::min(count, processorCount())) others.emplace_back(run);
        run();
    }
    if (failure) std::rethrow_exception(failure);
}

} // namespace kiln
