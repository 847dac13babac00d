#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace kiln {

constexpr char32_t kBadCharacter = 0xfffd;

/// Takes one character off the front of a text that is not empty. A byte that starts none is kBadCharacter.
inline char32_t takeCodePoint(std::string_view& text) {
    constexpr char32_t kLeast[] = {0, 0, 0x80, 0x800, 0x10000};
    const auto length = size_t(std::countl_one(uint8_t(text[0])));
    char32_t code = uint8_t(text[0]) & (0x7f >> length);
    bool isWhole = length != 1 && length <= std::min<size_t>(text.size(), 4);
    for (size_t at = 1; at < length && isWhole; ++at) {
        isWhole = (text[at] & 0xc0) == 0x80;
        code = code << 6 | (text[at] & 0x3f);
    }
    isWhole = isWhole && code >= kLeast[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    text.remove_prefix(isWhole ? std::max<size_t>(length, 1) : 1);
    return isWhole ? code : kBadCharacter;
}

inline size_t countCodePoints(std::string_view text) {
    size_t count = 0;
    for (; !text.empty(); ++count) takeCodePoint(text);
    return count;
}

/// Whether a player may put it into a line of text.
inline bool isTypable(char32_t code) {
    return code >= ' ' && (code < 0x7f || code >= 0xa0) && code != kBadCharacter && code <= 0x10ffff;
}

/// One character as UTF-8.
struct EncodedCharacter {
    explicit EncodedCharacter(char32_t code)
        : size(1 + size_t(code >= 0x80) + size_t(code >= 0x800) + size_t(code >= 0x10000)) {
        for (size_t at = size - 1; at > 0; --at, code >>= 6) bytes[at] = char(0x80 | (code & 0x3f));
        bytes[0] = char(size == 1 ? code : 0xff00U >> size | code);
    }
    std::string_view view() const { return {bytes.data(), size}; }

    std::array<char, 4> bytes{};
    size_t size;
};

/// Text that needs no allocation. What does not fit is cut off, between characters.
template <size_t Capacity>
class ShortText {
public:
    ShortText() = default;
    ShortText(std::string_view text) { *this += text; }

    ShortText& operator+=(std::string_view more) {
        size_t count = std::min(more.size(), Capacity - size_);
        while (count > 0 && count < more.size() && (more[count] & 0xc0) == 0x80) --count;
        size_ += more.copy(letters_.data() + size_, count);
        return *this;
    }
    std::string_view view() const { return {letters_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    std::array<char, Capacity> letters_{};
    size_t size_ = 0;
};

} // namespace kiln
