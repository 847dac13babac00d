#pragma once

#include <string>

#include "formats/layout.h"

// Text in the encodings that people save it in.
namespace kiln {

inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes asBytes(std::string_view text) {
    return std::as_bytes(std::span(text));
}

/// Takes one character off the front: UTF-8, or else one byte as Windows-1252.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& text, char32_t code);
bool isAscii(std::string_view text);

/// Keeps valid UTF-8, and reads any other byte as Windows-1252.
std::string toUtf8(std::string_view text);

struct WideEncoding {
    size_t unitSize = 1; ///< 2 for UTF-16 and 4 for UTF-32.
    bool bigEndian = false;
};

/// Goes by the byte-order mark or the pattern of zeros.
WideEncoding detectEncoding(std::string_view file);
std::string decodeWide(Bytes file, WideEncoding encoding);
std::string encodeWide(std::string_view text, WideEncoding encoding);

inline bool isWideText(Bytes file) {
    return detectEncoding(asText(file)).unitSize > 1;
}

/// A text file as UTF-8 without a byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252.
std::string decodeTextFile(Bytes file);

} // namespace kiln
