#pragma once

#include <functional>
#include <string>

#include "tools/common/diagnostics.h"

namespace kiln {

/// Runs `job` in a child process and returns its exit code. If the child crashes or overruns a
/// ForeignReader's limits, this prints an error and returns 1. `input` is blamed if no reader is at work.
/// Given `onDeath`, the error goes there instead.
int runSupervised(const std::string& input, const std::function<int()>& job,
                  const std::function<void(const Diagnostic&)>& onDeath = {});

/// Marks a scope in which another project's decoder reads a user's file, and limits the processor time
/// and memory that it may take. Outside runSupervised it does nothing. Scopes do not nest.
class ForeignReader {
public:
    explicit ForeignReader(const std::string& file);
    ForeignReader(const ForeignReader&) = delete;
    ForeignReader& operator=(const ForeignReader&) = delete;
    ~ForeignReader();

    /// Raises the limits in proportion to `bytes` more of input.
    void allow(size_t bytes);

private:
    size_t bytes_ = 0;
};

} // namespace kiln
