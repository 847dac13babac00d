#include "tools/attribconv/arithmetic.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "tools/common/text.h"

namespace kiln {
namespace {

class Calculator {
public:
    Calculator(std::string_view text, const ConstantLookup& constant) : rest_(text), constant_(constant) {}

    Result<double> run() {
        const double value = sum();
        if (!trim(rest_).empty()) failHere();
        if (!std::isfinite(value)) fail("divides by zero or is too large; correct it");
        return error_ ? Result<double>(*error_) : value;
    }

private:
    bool take(char sign) {
        rest_ = trim(rest_);
        if (error_ || !rest_.starts_with(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    double sum() {
        for (double value = product();;) {
            const bool adds = take('+');
            if (!adds && !take('-')) return value;
            value += adds ? product() : -product();
        }
    }

    double product() {
        for (double value = factor();;) {
            const bool multiplies = take('*');
            if (!multiplies && !take('/')) return value;
            value = multiplies ? value * factor() : value / factor();
        }
    }

    double factor() {
        constexpr int kDeepest = 64;
        if (depth_++ > kDeepest) fail("has brackets or signs over 64 deep; simplify it");
        double value = 0;
        if (take('-')) {
            value = -factor();
        } else if (take('+')) {
            value = factor();
        } else if (take('(')) {
            value = sum();
            if (!take(')')) failHere();
        } else if (!error_) {
            value = operand();
        }
        --depth_;
        return value;
    }

    double operand() {
        double value = 0;
        if (!rest_.empty() && isLetter(rest_[0])) {
            const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, isNameLetter));
            rest_.remove_prefix(name.size());
            const Result<double> found = constant_(name);
            if (!found) fail(found.error().message);
            return found ? *found : 0;
        }
        const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (problem != std::errc()) failHere();
        rest_.remove_prefix(size_t(end - rest_.data()));
        return value;
    }

    void failHere() {
        if (rest_.find(',') != std::string_view::npos || !isAscii(rest_)) return fail(whyNotANumber(rest_));
        fail(fmt::format("cannot be worked out {}; use numbers, constants, + - * / and brackets",
                         rest_.empty() ? "as it ends early" : fmt::format("from '{:.20}'", rest_)));
    }

    void fail(std::string message) {
        if (!error_) error_ = Error{std::move(message)};
    }

    std::string_view rest_;
    const ConstantLookup& constant_;
    std::optional<Error> error_;
    int depth_ = 0;
};

} // namespace

Result<double> evaluateArithmetic(std::string_view text, const ConstantLookup& constant) {
    return Calculator(text, constant).run();
}

std::string_view takeTerm(std::string_view& text) {
    text = trim(text);
    const char* start = text.data();
    const char* end = start;
    for (ptrdiff_t open = 1; open > 0 && !text.empty();) {
        const std::string_view word = takeWord(text);
        end = word.data() + word.size();
        open +=
            std::ranges::count(word, '(') - std::ranges::count(word, ')') - ptrdiff_t(word.data() == start);
    }
    return {start, end};
}

bool isPlainName(std::string_view name) {
    constexpr size_t kLongest = 100;
    return !name.empty() && name.size() <= kLongest && isLetter(name[0]) && name.back() != '_' &&
           std::ranges::all_of(name, isNameLetter) && name.find("__") == std::string_view::npos;
}

} // namespace kiln
