#include "tools/common/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include "tools/common/text.h"

namespace kiln {

using namespace std::chrono_literals;

void Progress::enableOnTerminal() {
    enabled_ = isatty(STDERR_FILENO) != 0;
    nextUpdate_ = std::chrono::steady_clock::now();
}

void Progress::update(std::string_view activity, size_t done, size_t total) {
    if (!enabled_) return;
    const auto now = std::chrono::steady_clock::now();
    // A step with no count may be long and will not report again, so it always shows.
    if (done > 0 && now < nextUpdate_) return;
    nextUpdate_ = now + 100ms;
    const std::string share = total > 0 ? fmt::format(" {}%", done * 100 / total) : "...";
    fmt::print(stderr, "\r\033[K{:.70}{}", onOneLine(activity), share);
    shown_ = true;
}

void Progress::clear() {
    if (shown_) fmt::print(stderr, "\r\033[K");
    shown_ = false;
}

} // namespace kiln
