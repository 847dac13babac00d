#include "tools/common/encoding.h"

namespace kiln {
namespace {

constexpr char32_t kReplacementCharacter = 0xfffd;

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

} // namespace

void appendUtf8(std::string& text, char32_t code) {
    if (code > 0x10ffff || isSurrogate(code)) code = kReplacementCharacter;
    const int extra = int(code >= 0x80) + int(code >= 0x800) + int(code >= 0x10000);
    constexpr uint8_t kLeads[] = {0, 0xc0, 0xe0, 0xf0};
    text += char(kLeads[extra] | code >> (6 * extra));
    for (int index = extra - 1; index >= 0; --index) text += char(0x80 | (code >> (6 * index) & 0x3f));
}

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

std::string encodeWide(std::string_view text, WideEncoding encoding) {
    std::string wide;
    const auto append = [&](char32_t unit) {
        for (size_t index = 0; index < encoding.unitSize; ++index) {
            wide += char(unit >> 8 * (encoding.bigEndian ? encoding.unitSize - 1 - index : index));
        }
    };
    while (!text.empty()) {
        const char32_t code = takeCharacter(text);
        const bool needsPair = encoding.unitSize == 2 && code >= 0x10000;
        if (needsPair) append(0xd800 + ((code - 0x10000) >> 10));
        append(needsPair ? 0xdc00 + (code & 0x3ff) : code);
    }
    return wide;
}

bool isAscii(std::string_view text) {
    uint64_t bits = 0;
    for (; text.size() >= 8; text.remove_prefix(8)) bits |= loadUnaligned<uint64_t>(asBytes(text).data());
    for (const char letter : text) bits |= uint8_t(letter);
    return (bits & 0x8080808080808080) == 0;
}

std::string toUtf8(std::string_view text) {
    constexpr size_t kRun = 64;
    std::string converted;
    // The spare room lets a caller add an ending without a copy of the whole.
    converted.reserve(text.size() + (text.size() > kRun ? kRun : 0));
    while (!text.empty()) {
        const std::string_view run = text.substr(0, kRun);
        const size_t left = text.size() - run.size();
        if (isAscii(run)) {
            converted += run;
            text.remove_prefix(run.size());
        }
        while (text.size() > left) appendUtf8(converted, takeCharacter(text));
    }
    return converted;
}

std::string decodeTextFile(Bytes file) {
    std::string text =
        isWideText(file) ? decodeWide(file, detectEncoding(asText(file))) : toUtf8(asText(file));
    while (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
    return text;
}

} // namespace kiln
