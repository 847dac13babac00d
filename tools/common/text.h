#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/layout.h"

namespace kiln {

inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes asBytes(std::string_view text) {
    return std::as_bytes(std::span(text));
}

/// Keeps valid UTF-8, and reads any other byte as Windows-1252.
std::string toUtf8(std::string_view text);

/// Whether the file is UTF-16 or UTF-32, by its byte-order mark or its pattern of zeros.
bool isWideText(Bytes file);

/// A text file as UTF-8 without a byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252.
std::string decodeTextFile(Bytes file);

/// Valid UTF-8 with control characters written as escapes.
std::string onOneLine(std::string_view text);

/// Folds ASCII, Latin-1, Greek and Cyrillic capitals, whatever the locale.
std::string lowercase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

/// The whole text as one finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// "did you mean 'x'?" for a near miss, or else a list of the choices.
std::string suggest(std::string_view wrong, std::span<const std::string> choices);

/// "'a', 'b' and 3 more".
std::string listNames(std::span<const std::string> names, size_t limit = 8);

/// "1 clip", "12,000 triangles".
std::string counted(size_t count, std::string_view singular, std::string_view plural = {});

} // namespace kiln
