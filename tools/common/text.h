#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/common/encoding.h"

namespace kiln {

/// Of ASCII, whatever the locale.
constexpr bool isLetter(char letter) {
    return (letter | 32) >= 'a' && (letter | 32) <= 'z';
}
constexpr bool isNameLetter(char letter) {
    return isLetter(letter) || (letter >= '0' && letter <= '9') || letter == '_';
}

/// Valid UTF-8 with control characters written as escapes.
std::string onOneLine(std::string_view text);

/// Folds ASCII, Latin-1, Greek and Cyrillic capitals, whatever the locale.
std::string lowercase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);
/// Takes the first word, and the blanks around it, off the front.
std::string_view takeWord(std::string_view& text);
std::vector<std::string_view> splitWords(std::string_view text);

/// true, yes, on or 1, or their opposites, in any letter case.
std::optional<bool> parseBool(std::string_view text);
/// The rest of a message that starts with a text that parseNumber refused.
const char* whyNotANumber(std::string_view text);

/// "12 KB", "3.4 MB", in powers of 1,000.
std::string formatBytes(uint64_t bytes);
/// The reverse. It needs a unit, from KB to TB.
std::optional<uint64_t> parseBytes(std::string_view text);

/// The whole text as one finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

template <class Named>
std::vector<std::string> namesOf(const std::vector<Named>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Named& item : items) names.emplace_back(item.name);
    return names;
}

/// "did you mean 'x'?" for a near miss, or else a list of the choices.
std::string suggest(std::string_view wrong, std::span<const std::string> choices);

/// "'a', 'b' and 3 more".
std::string listNames(std::span<const std::string> names, size_t limit = 8);

/// "1 clip", "12,000 triangles".
std::string counted(size_t count, std::string_view singular, std::string_view plural = {});

} // namespace kiln
