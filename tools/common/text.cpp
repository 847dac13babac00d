#include "tools/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

namespace kiln {
namespace {

constexpr char32_t kReplacementCharacter = 0xfffd;

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code > 0x10ffff || isSurrogate(code)) code = kReplacementCharacter;
    const int extra = int(code >= 0x80) + int(code >= 0x800) + int(code >= 0x10000);
    constexpr uint8_t kLeads[] = {0, 0xc0, 0xe0, 0xf0};
    text += char(kLeads[extra] | code >> (6 * extra));
    for (int index = extra - 1; index >= 0; --index) text += char(0x80 | (code >> (6 * index) & 0x3f));
}

/// Takes one character off the front.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = uint8_t(text[0]);
    const auto length = size_t(std::countl_one(lead));
    if (length >= 2 && length <= 4 && length <= text.size()) {
        constexpr char32_t kSmallest[] = {0, 0, 0x80, 0x800, 0x10000};
        char32_t code = lead & (0x7f >> length);
        size_t used = 1;
        while (used < length && (text[used] & 0xc0) == 0x80) code = code << 6 | (text[used++] & 0x3f);
        if (used == length && code >= kSmallest[length] && code <= 0x10ffff && !isSurrogate(code)) {
            text.remove_prefix(length);
            return code;
        }
    }
    text.remove_prefix(1);
    constexpr std::u32string_view kWindows1252 = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return lead >= 0x80 && lead < 0xa0 ? kWindows1252[lead - 0x80] : lead;
}

struct WideEncoding {
    size_t unitSize = 1;
    bool bigEndian = false;
};

WideEncoding detectEncoding(std::string_view file) {
    using namespace std::literals;
    if (file.starts_with("\xff\xfe\0\0"sv)) return {4, false};
    if (file.starts_with("\0\0\xfe\xff"sv)) return {4, true};
    if (file.starts_with("\xff\xfe")) return {2, false};
    if (file.starts_with("\xfe\xff")) return {2, true};
    if (file.size() < 4) return {};
    if (file[0] != 0 && file[1] == 0 && file[2] != 0 && file[3] == 0) return {2, false};
    if (file[0] == 0 && file[1] != 0 && file[2] == 0 && file[3] != 0) return {2, true};
    return {};
}

std::string decodeWide(Bytes file, WideEncoding encoding) {
    const auto unitAt = [&](size_t at) {
        char32_t unit = 0;
        for (size_t index = 0; index < encoding.unitSize && at + encoding.unitSize <= file.size(); ++index) {
            unit =
                unit << 8 | uint8_t(file[at + (encoding.bigEndian ? index : encoding.unitSize - 1 - index)]);
        }
        return unit;
    };
    std::string text;
    for (size_t at = 0; at < file.size(); at += encoding.unitSize) {
        char32_t code = unitAt(at);
        if (encoding.unitSize == 2 && code >> 10 == 0x36 && unitAt(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unitAt(at) & 0x3ff));
        }
        appendUtf8(text, code);
    }
    return text;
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

std::string toUtf8(std::string_view text) {
    std::string converted;
    converted.reserve(text.size());
    while (!text.empty()) appendUtf8(converted, takeCharacter(text));
    return converted;
}

bool isWideText(Bytes file) {
    return detectEncoding(asText(file)).unitSize > 1;
}

std::string decodeTextFile(Bytes file) {
    std::string text =
        isWideText(file) ? decodeWide(file, detectEncoding(asText(file))) : toUtf8(asText(file));
    while (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
    return text;
}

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
    while (!a.empty() && !b.empty()) {
        if (foldCase(takeCharacter(a)) != foldCase(takeCharacter(b))) return false;
    }
    return a.empty() && b.empty();
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    const size_t first = text.find_first_not_of(kBlanks);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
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
