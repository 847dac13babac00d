#include "runtime/ui/wording.h"

#include <fmt/format.h>

#include "runtime/text/typeface.h"

namespace kiln {
namespace {

/// Strings can name each other, so both of these are needed for a text to end.
constexpr int kDeepestWording = 6;
constexpr int kMostBraces = 1000;

void appendNumber(double number, std::string_view form, std::string& out) {
    const auto sink = std::back_inserter(out);
    number = std::clamp(number, -1e15, 1e15);
    if (form == "%") {
        fmt::format_to(sink, "{}%", std::llround(number * 100));
    } else if (form == "time") {
        const auto seconds = int64_t(std::abs(number));
        fmt::format_to(sink, "{}{}:{:02}", number <= -1 ? "-" : "", seconds / 60, seconds % 60);
    } else if (form.size() == 1 && form[0] >= '0' && form[0] <= '9') {
        fmt::format_to(sink, "{:.{}f}", number, form[0] - '0');
    } else {
        fmt::format_to(sink, "{}", std::round(number * 100) / 100 + 0.0);
    }
}

bool passes(const UiCondition& condition, const UiValue& value, std::string_view text) {
    using Test = UiCondition::Test;
    const bool isEqual =
        text.empty() ? value.number == condition.number && value.text.empty() : value.text == text;
    switch (condition.test) {
        case Test::Holds: return value.holds();
        case Test::Fails: return !value.holds();
        case Test::Equal: return isEqual;
        case Test::Unequal: return !isEqual;
        case Test::Less: return value.number < condition.number;
        case Test::NotLess: return value.number >= condition.number;
        case Test::Greater: return value.number > condition.number;
        default: return value.number <= condition.number;
    }
}

struct WordingWriter {
    void expand(std::string_view text, int depth) {
        while (!text.empty() && depth <= kDeepestWording && braces < kMostBraces) {
            const size_t open = std::min(text.find('{'), text.size());
            appendPlainText(text.substr(0, open), out);
            text.remove_prefix(open);
            if (text.empty()) return;
            const size_t close = text.find_first_of("{} ", 1);
            const bool isName = close != std::string_view::npos && close > 1 && text[close] == '}';
            isName ? fill(text.substr(1, close - 1), depth) : out.push_back('{');
            text.remove_prefix(isName ? close + 1 : 1 + size_t(text.starts_with("{{")));
        }
    }

    void fill(std::string_view inner, int depth) {
        ++braces;
        if (inner.starts_with('@')) {
            const std::optional<std::string_view> text =
                scope.ui.translate(inner.substr(1), scope.source.language());
            return text ? expand(*text, depth + 1) : appendPlainText(inner, out);
        }
        const std::string_view name = inner.substr(0, inner.find(':'));
        const std::string_view form = inner.substr(std::min(name.size() + 1, inner.size()));
        const UiValue value = scope.find(name);
        if (value.kind == UiValue::Kind::Prompt) {
            appendPlainText(value.text, out += kAccentMark);
            out += kAccentMark;
        } else if (value.kind == UiValue::Kind::Text) {
            form == "text" ? expand(value.text, depth + 1) : appendPlainText(value.text, out);
        } else if (value.exists() || form != "text") {
            appendNumber(value.number, form, out);
        }
    }

    const ValueScope& scope;
    std::string& out;
    int braces = 0;
};

} // namespace

void appendPlainText(std::string_view text, std::string& out) {
    std::ranges::remove_copy(text, std::back_inserter(out), kAccentMark);
}

ValueName ValueScope::resolve(std::string_view name) const {
    if (name == "item" && outer != nullptr) return rowName;
    for (const ValueScope* scope = this; scope->outer != nullptr; scope = scope->outer) {
        const ValueName member = nameOfMember(scope->rowName, name);
        if (source.find(member, owner).exists()) return member;
    }
    return name;
}

UiValue ValueScope::find(std::string_view name) const {
    if (name == "value" && own.exists()) return own;
    if (name == "row" && outer != nullptr) return UiValue::ofNumber(row);
    if (name == "seat" && owner.seat != 0) return UiValue::ofNumber(source.seatInGame(owner.seat));
    return source.find(resolve(name), owner);
}

bool ValueScope::holds(Range conditions) const {
    return std::ranges::all_of(slice(ui.conditions, conditions), [&](const UiCondition& condition) {
        return passes(condition, find(ui.text(condition.value)), ui.text(condition.text));
    });
}

void ValueScope::expand(std::string_view text, std::string& out) const {
    WordingWriter{*this, out}.expand(text, 0);
}

} // namespace kiln
