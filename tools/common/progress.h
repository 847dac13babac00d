#pragma once

#include <chrono>
#include <string_view>

namespace kiln {

/// One line on stderr that says what is being done, and is wiped at the end.
class Progress {
public:
    /// Turns it on if stderr is a terminal.
    void enableOnTerminal();
    void update(std::string_view activity, size_t done = 0, size_t total = 0);
    void clear();

private:
    bool enabled_ = false;
    bool shown_ = false;
    std::chrono::steady_clock::time_point nextUpdate_;
};

} // namespace kiln
