#include "runtime/script/pattern_trial.h"

#include <algorithm>
#include <cctype>

namespace kiln {
namespace {

/// Lua calls a pattern too complex at 200.
constexpr int kDeepestMatch = 220;
/// Comparing this many letters costs about as much as trying one.
constexpr size_t kLettersComparedAtOnce = 16;

bool isOfClass(char letter, char name) {
    constexpr std::string_view kNames = "acdglpsuwxz";
    constexpr std::array<int (*)(int), kNames.size()> kTests = {isalpha,
                                                                iscntrl,
                                                                isdigit,
                                                                isgraph,
                                                                islower,
                                                                ispunct,
                                                                isspace,
                                                                isupper,
                                                                isalnum,
                                                                isxdigit,
                                                                [](int code) { return int(code == 0); }};
    const size_t index = kNames.find(char(std::tolower(uint8_t(name))));
    if (index == std::string_view::npos) return letter == name;
    return (kTests[index](uint8_t(letter)) != 0) == (std::islower(uint8_t(name)) != 0);
}

size_t placeIf(bool matches, size_t at) {
    return matches ? at : std::string_view::npos;
}

bool isAmong(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

} // namespace

/// Of a letter, a class or a set.
size_t PatternTrial::endOfItem(size_t item) {
    if (patternAt(item) != '[') return std::min(item + (patternAt(item) == '%' ? 2 : 1), pattern_.size());
    size_t end = item + (patternAt(item + 1) == '^' ? 2 : 1);
    do {
        end += patternAt(end) == '%' ? 2 : 1;
    } while (end < pattern_.size() && pattern_[end] != ']');
    workLeft_ -= int64_t(end - item) / 4;
    return std::min(end + 1, pattern_.size());
}

bool PatternTrial::isInSet(char letter, size_t item, size_t end) {
    const bool isInverted = patternAt(item + 1) == '^';
    workLeft_ -= int64_t(end - item) / 4;
    for (size_t at = item + (isInverted ? 2 : 1); at + 1 < end; ++at) {
        bool isIn = pattern_[at] == letter;
        if (pattern_[at] == '%') {
            isIn = isOfClass(letter, pattern_[++at]);
        } else if (pattern_[at + 1] == '-' && at + 3 < end) {
            isIn = uint8_t(pattern_[at]) <= uint8_t(letter) && uint8_t(letter) <= uint8_t(pattern_[at + 2]);
            at += 2;
        }
        if (isIn) return !isInverted;
    }
    return isInverted;
}

bool PatternTrial::takes(size_t at, size_t item, size_t end) {
    if (--workLeft_ <= 0 || at >= text_.size()) return false;
    switch (pattern_[item]) {
        case '.': return true;
        case '%': return isOfClass(text_[at], patternAt(item + 1));
        case '[': return isInSet(text_[at], item, end);
        default: return text_[at] == pattern_[item];
    }
}

size_t PatternTrial::skipBalanced(size_t at, size_t item) {
    if (at >= text_.size() || text_[at] != patternAt(item)) return kFailed;
    for (size_t open = 1; ++at < text_.size(); --workLeft_) {
        if (text_[at] != patternAt(item + 1)) {
            open += size_t(text_[at] == patternAt(item));
        } else if (--open == 0) {
            return at + 1;
        }
    }
    return kFailed;
}

size_t PatternTrial::skipCopy(size_t at, size_t capture) {
    if (capture >= captureCount_ || captures_[capture].length > text_.size() - at) return kFailed;
    const auto [start, length] = captures_[capture];
    workLeft_ -= int64_t(length / kLettersComparedAtOnce);
    return text_.substr(at, length) == text_.substr(start, length) ? at + length : kFailed;
}

/// For %b, %f and a capture's number. It moves `item` on.
size_t PatternTrial::skipSpecial(size_t at, size_t& item) {
    const char kind = pattern_[item + 1];
    const size_t rest = item + 2;
    item = kind == 'b' ? rest + 2 : kind == 'f' ? endOfItem(rest) : rest;
    if (kind == 'b') return skipBalanced(at, rest);
    if (kind != 'f') return skipCopy(at, size_t(kind - '1'));
    const bool isFrontier = !isInSet(at > 0 ? text_[at - 1] : '\0', rest, item) &&
                            isInSet(at < text_.size() ? text_[at] : '\0', rest, item);
    return isFrontier ? at : kFailed;
}

/// At either bracket.
size_t PatternTrial::capture(size_t at, size_t item) {
    if (pattern_[item] == '(') {
        if (captureCount_ == captures_.size()) return kFailed;
        // One of a position matches no text.
        const bool isPosition = patternAt(item + 1) == ')';
        captures_[captureCount_++] = {at, isPosition ? kFailed - 1 : kFailed};
        const size_t end = match(at, item + (isPosition ? 2 : 1));
        if (end == kFailed) --captureCount_;
        return end;
    }
    for (size_t index = captureCount_; index-- > 0;) {
        Capture& open = captures_[index];
        if (open.length != kFailed) continue;
        open.length = at - open.start;
        const size_t end = match(at, item + 1);
        if (end == kFailed) open.length = kFailed;
        return end;
    }
    return kFailed;
}

/// For *, + and -, of an item that takes the letter at `at`.
size_t PatternTrial::repeat(size_t at, size_t item, size_t end) {
    if (pattern_[end] == '-') {
        for (;; ++at) {
            const size_t found = match(at, end + 1);
            if (found != kFailed || !takes(at, item, end)) return found;
        }
    }
    const size_t least = at + size_t(pattern_[end] == '+');
    while (takes(at, item, end)) ++at;
    for (++at; at-- > least && workLeft_ > 0;) {
        if (const size_t found = match(at, end + 1); found != kFailed) return found;
    }
    return kFailed;
}

size_t PatternTrial::matchItems(size_t at, size_t item) {
    while (item < pattern_.size() && at != kFailed) {
        if (--workLeft_ <= 0 || hasGivenUp_) return kFailed;
        const char first = pattern_[item];
        const char second = patternAt(item + 1);
        if (isAmong(first, "()")) return capture(at, item);
        if (pattern_.substr(item) == "$") return placeIf(at == text_.size(), at);
        if (first == '%' && isAmong(second, "bf0123456789")) {
            at = skipSpecial(at, item);
            continue;
        }
        const size_t end = endOfItem(item);
        const char count = patternAt(end);
        const bool isTaken = takes(at, item, end);
        if (isTaken && isAmong(count, "*+-")) return repeat(at, item, end);
        if (!isAmong(count, "*-?")) {
            at = placeIf(isTaken, at + 1);
            item = end;
            continue;
        }
        item = end + 1;
        if (const size_t found = isTaken ? match(at + 1, item) : kFailed; found != kFailed) return found;
    }
    return at;
}

size_t PatternTrial::match(size_t at, size_t item) {
    hasGivenUp_ |= depth_ == kDeepestMatch;
    if (hasGivenUp_) return kFailed;
    ++depth_;
    const size_t end = matchItems(at, item);
    --depth_;
    return end;
}

std::optional<size_t> PatternTrial::matchAt(size_t start) {
    captureCount_ = 0;
    --workLeft_;
    const size_t end = start <= text_.size() ? match(start, 0) : kFailed;
    return end != kFailed ? std::optional(end) : std::nullopt;
}

std::optional<PatternTrial::Match> PatternTrial::find(size_t from) {
    for (size_t start = from; start <= text_.size() && workLeft_ > 0 && !hasGivenUp_; ++start) {
        if (const std::optional<size_t> end = matchAt(start)) return Match{start, *end};
    }
    return std::nullopt;
}

void PatternTrial::findEach(size_t from, int64_t most) {
    for (size_t lastEnd = kFailed; most > 0;) {
        const std::optional<Match> found = find(from);
        if (!found) return;
        // An empty match right after another does not count.
        const bool counts = found->end != lastEnd;
        from = counts ? found->end : found->start + 1;
        lastEnd = found->end;
        most -= int64_t(counts);
    }
}

void PatternTrial::findPlain(size_t from) {
    if (pattern_.empty()) return;
    size_t at = text_.find(pattern_[0], from);
    for (; at < text_.size() && workLeft_ > 0; at = text_.find(pattern_[0], at + 1)) {
        const auto differing = std::ranges::mismatch(pattern_, text_.substr(at)).in1;
        workLeft_ -= 1 + (differing - pattern_.begin()) / 4;
        if (differing == pattern_.end()) break;
    }
    workLeft_ -=
        int64_t((std::min(at, text_.size()) - std::min(from, text_.size())) / kLettersComparedAtOnce);
}

} // namespace kiln
