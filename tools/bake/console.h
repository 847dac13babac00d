#pragma once

#include <chrono>

#include "tools/bake/bake.h"

namespace kiln {

/// What a bake says: a progress bar on a terminal, or a plain line for each conversion in a log.
class Console {
public:
    Console(bool quiet, bool explains);

    void onDone(const Job& job, size_t done, size_t known);
    /// Prints the messages and the summary.
    void finish(const BakeResult& result, const BakeOptions& options);

private:
    void clearBar();

    bool quiet_;
    bool explains_;
    bool onTerminal_;
    bool showsBar_ = false;
    std::chrono::steady_clock::time_point nextBar_;
};

} // namespace kiln
