#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace kiln::net {

/// Adapts the delay of a queue from which one item is due each step. Running dry lengthens the delay by
/// itself, and this shortens it: by what has lain idle throughout the last two seconds, or at once by a long
/// backlog.
class Slack {
public:
    /// `spare` is what is left after `steps` have had theirs. Returns how many more to take now.
    uint32_t surplus(uint32_t steps, uint32_t spare) {
        least_ = std::min(least_, spare);
        if ((steps_ += steps) >= kWindow) {
            owed_ = std::max(std::exchange(least_, UINT32_MAX), kMargin) - kMargin;
            steps_ = 0;
        }
        if (spare > kBacklog) owed_ = spare - kBacklog / 4;
        owed_ = std::min(owed_, spare);
        // A little at a time, so that it is hardly seen.
        const uint32_t taken = std::min((owed_ + 7) / 8 * steps, owed_);
        owed_ -= taken;
        return taken;
    }

private:
    static constexpr uint32_t kWindow = 120;
    static constexpr uint32_t kMargin = 1;
    static constexpr uint32_t kBacklog = 40;

    uint32_t least_ = UINT32_MAX;
    uint32_t steps_ = 0;
    uint32_t owed_ = 0;
};

} // namespace kiln::net
