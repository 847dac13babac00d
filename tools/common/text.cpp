#include "tools/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

namespace kiln {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

char32_t foldCase(char32_t code) {
    const bool isCapital = (code >= 'A' && code <= 'Z') || (code >= U'À' && code <= U'Þ' && code != U'×') ||
                           (code >= U'Α' && code <= U'Ω') || (code >= U'А' && code <= U'Я');
    return isCapital ? code + 32 : code;
}

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t at = 1; at < row.size(); ++at) {
            const size_t best =
                std::min({row[at] + 1, row[at - 1] + 1, diagonal + size_t(letter != b[at - 1])});
            diagonal = std::exchange(row[at], best);
        }
    }
    return row.back();
}

} // namespace

std::string onOneLine(std::string_view text) {
    std::string line;
    for (const char letter : toUtf8(text)) {
        line += uint8_t(letter) < ' ' || letter == 0x7f ? fmt::format("\\x{:02x}", int(letter))
                                                        : std::string{letter};
    }
    return line;
}

std::string lowercase(std::string_view text) {
    std::string folded;
    while (!text.empty()) appendUtf8(folded, foldCase(takeCharacter(text)));
    return folded;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    if (a == b) return true;
    // Most pairs differ in a first letter that is ASCII.
    if (!a.empty() && !b.empty() && ((a[0] | b[0]) & 0x80) == 0 && (a[0] | 32) != (b[0] | 32)) return false;
    while (!a.empty() && !b.empty()) {
        if (foldCase(takeCharacter(a)) != foldCase(takeCharacter(b))) return false;
    }
    return a.empty() && b.empty();
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view takeWord(std::string_view& text) {
    text = trim(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, isBlank));
    text = trim(text.substr(word.size()));
    return word;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    while (!trim(text).empty()) words.push_back(takeWord(text));
    return words;
}

std::optional<bool> parseBool(std::string_view text) {
    constexpr std::string_view kWords[] = {"true", "false", "yes", "no", "on", "off", "1", "0"};
    for (size_t index = 0; index < std::size(kWords); ++index) {
        if (equalsIgnoringCase(kWords[index], text)) return index % 2 == 0;
    }
    return std::nullopt;
}

const char* whyNotANumber(std::string_view text) {
    if (text.find(',') != std::string_view::npos) {
        return "has a comma; write decimals with a point, and put only spaces between numbers";
    }
    if (text.ends_with("°")) return "has a degree sign; write the number alone";
    if (!isAscii(text)) return "has a character that only looks like a space, minus or digit; type it again";
    return "is not a number; write digits alone, such as 12 or 0.5";
}

std::string formatBytes(uint64_t bytes) {
    if (bytes < 10'000) return counted(bytes, "byte");
    if (bytes < 1'000'000) return fmt::format("{:.0f} KB", double(bytes) / 1e3);
    return bytes < 1'000'000'000 ? fmt::format("{:.1f} MB", double(bytes) / 1e6)
                                 : fmt::format("{:.2f} GB", double(bytes) / 1e9);
}

std::optional<uint64_t> parseBytes(std::string_view text) {
    const std::string folded = lowercase(trim(text));
    double unit = 1e3;
    for (const std::string_view suffix : {"kb", "mb", "gb", "tb"}) {
        const std::optional<double> count =
            folded.ends_with(suffix) ? parseNumber(folded.substr(0, folded.size() - 2)) : std::nullopt;
        if (count && *count >= 0 && *count * unit < 1e18) return uint64_t(*count * unit);
        unit *= 1e3;
    }
    return std::nullopt;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string suggest(std::string_view wrong, std::span<const std::string> choices) {
    constexpr size_t kLongestCompared = 100;
    const std::string folded = lowercase(wrong.substr(0, kLongestCompared));
    const auto distance = [&](const std::string& choice) {
        return editDistance(folded, lowercase(choice.substr(0, kLongestCompared)));
    };
    if (choices.empty()) return "there are none to choose from, so remove it";
    const std::string& nearest = *std::ranges::min_element(choices, {}, distance);
    if (distance(nearest) <= 1 + wrong.size() / 4) return fmt::format("did you mean '{}'?", nearest);
    return fmt::format("use one of {}", listNames(choices, 16));
}

std::string listNames(std::span<const std::string> names, size_t limit) {
    std::string list;
    for (const std::string& name : names.first(std::min(limit, names.size()))) {
        list += fmt::format("{}'{}'", list.empty() ? "" : ", ", name);
    }
    return names.size() > limit ? fmt::format("{} and {} more", list, names.size() - limit) : list;
}

std::string counted(size_t count, std::string_view singular, std::string_view plural) {
    const std::string many = plural.empty() ? fmt::format("{}s", singular) : std::string(plural);
    return fmt::format("{} {}", fmt::group_digits(count), count == 1 ? singular : many);
}

} // namespace kiln
