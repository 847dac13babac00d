#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln {

/// Follows Lua's pattern matcher step by step, to count its work. That matcher can take years over a short
/// text, and no hook interrupts it. Where it would raise an error, this goes on or gives up, and never does
/// less work.
class PatternTrial {
public:
    struct Match {
        size_t start;
        size_t end;
    };

    /// The pattern has no leading anchor. It gives up when `workLeft` reaches 0.
    PatternTrial(std::string_view text, std::string_view pattern, int64_t& workLeft)
        : text_(text), pattern_(pattern), workLeft_(workLeft) {}

    /// The end of the match that starts here.
    std::optional<size_t> matchAt(size_t start);
    std::optional<Match> find(size_t from);
    /// As gsub and gmatch do.
    void findEach(size_t from, int64_t most);
    /// Takes the pattern as plain text.
    void findPlain(size_t from);

private:
    static constexpr size_t kFailed = std::string_view::npos;

    struct Capture {
        size_t start;
        size_t length; ///< kFailed while it is open.
    };

    char patternAt(size_t item) const { return item < pattern_.size() ? pattern_[item] : '\0'; }
    size_t endOfItem(size_t item);
    bool isInSet(char letter, size_t item, size_t end);
    bool takes(size_t at, size_t item, size_t end);
    size_t skipBalanced(size_t at, size_t item);
    size_t skipCopy(size_t at, size_t capture);
    size_t skipSpecial(size_t at, size_t& item);
    size_t capture(size_t at, size_t item);
    size_t repeat(size_t at, size_t item, size_t end);
    size_t matchItems(size_t at, size_t item);
    size_t match(size_t at, size_t item);

    std::string_view text_;
    std::string_view pattern_;
    int64_t& workLeft_;
    std::array<Capture, 32> captures_;
    size_t captureCount_ = 0;
    int depth_ = 0;
    bool hasGivenUp_ = false;
};

} // namespace kiln
