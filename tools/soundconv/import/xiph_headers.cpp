#include <algorithm>
#include <cmath>
#include <map>

#include "tools/soundconv/import/byte_reading.h"
#include "tools/soundconv/import/headers.h"

namespace kiln {
namespace {

/// By name in lower case, without the underscore or hyphen of LOOP_START.
std::map<std::string, std::string_view> readComments(std::string_view block) {
    std::string_view rest = after(block, 4 + littleEndianAt(block, 0, 4));
    uint64_t count = littleEndianAt(rest, 0, 4);
    std::map<std::string, std::string_view> comments;
    for (rest = after(rest, 4); count > 0 && !rest.empty(); --count) {
        const std::string_view comment = after(rest, 4).substr(0, littleEndianAt(rest, 0, 4));
        rest = after(rest, 4 + comment.size());
        const size_t equals = std::min(comment.find('='), comment.size());
        std::string name = lowercase(comment.substr(0, equals));
        std::erase_if(name, [](char letter) { return letter == '_' || letter == '-'; });
        comments.try_emplace(name, after(comment, equals + 1));
    }
    return comments;
}

std::optional<Loop> readCommentLoop(std::string_view block, const std::string& file,
                                    Diagnostics& diagnostics) {
    const auto comments = readComments(block);
    bool readable = true;
    const auto frames = [&](const std::string& name) -> std::optional<int64_t> {
        const auto comment = comments.find(name);
        if (comment == comments.end()) return std::nullopt;
        const double value = parseNumber(comment->second).value_or(-1);
        if (value >= 0 && value <= UINT32_MAX && value == std::floor(value)) return int64_t(value);
        diagnostics.add(Severity::Dropped, {file},
                        "its loop, as the tag {}={:.40} is not a whole number; write it in frames", name,
                        comment->second);
        readable = false;
        return std::nullopt;
    };
    const std::optional<int64_t> start = frames("loopstart");
    const std::optional<int64_t> length = frames("looplength");
    const std::optional<int64_t> end = frames("loopend");
    if (!readable || (!start && !length && !end)) return std::nullopt;
    if (length > 0) return Loop{start.value_or(0), start.value_or(0) + *length};
    return Loop{start.value_or(0), end > 0 ? *end : HeaderFacts::kToTheEnd};
}

struct OggPage {
    bool startsStream = false;
    bool endsStream = false;
    std::string_view segmentSizes;
    std::string_view body;
};

/// The decoders skip a page that fails this, and at either end of the sound nothing would show the loss.
bool matchesChecksum(std::string_view page) {
    constexpr size_t kChecksumOffset = 22;
    constexpr uint32_t kPolynomial = 0x04c11db7;
    uint32_t sum = 0;
    for (size_t at = 0; at < page.size(); ++at) {
        const bool isOwnField = at >= kChecksumOffset && at < kChecksumOffset + 4;
        if (!isOwnField) sum ^= uint32_t(uint8_t(page[at])) << 24;
        for (int bit = 0; bit < 8; ++bit) sum = sum << 1 ^ (sum >> 31) * kPolynomial;
    }
    return sum == littleEndianAt(page, kChecksumOffset, 4);
}

/// Removes a page from the front of `rest`.
OggPage takePage(std::string_view& rest, const std::string& file) {
    constexpr size_t kFixedBytes = 27;
    if (rest.size() < kFixedBytes) throw cutShort(file, "its last Ogg page is missing");

    const size_t segmentCount = uint8_t(rest[kFixedBytes - 1]);
    OggPage page{(rest[5] & 2) != 0, (rest[5] & 4) != 0, rest.substr(kFixedBytes, segmentCount)};
    size_t bodyBytes = 0;
    for (const char size : page.segmentSizes) bodyBytes += uint8_t(size);
    const size_t pageBytes = kFixedBytes + segmentCount + bodyBytes;
    if (pageBytes > rest.size()) throw cutShort(file, "it ends inside an Ogg page");
    if (!rest.starts_with("OggS") || !matchesChecksum(rest.substr(0, pageBytes))) {
        throw InputError({file}, "one of its Ogg pages is damaged; copy or export it again");
    }
    page.body = rest.substr(kFixedBytes + segmentCount, bodyBytes);
    rest.remove_prefix(pageBytes);
    return page;
}

/// Gathers the stream's second packet, which holds its comments and may span pages.
struct CommentPacket {
    void add(const OggPage& page) {
        std::string_view body = page.body;
        for (const char segment : page.segmentSizes) {
            const size_t size = uint8_t(segment);
            if (packetsEnded == 1) bytes += body.substr(0, size);
            body.remove_prefix(size);
            if (size < 255) ++packetsEnded;
        }
    }

    std::string bytes;
    size_t packetsEnded = 0;
};

InputError severalStreams(const std::string& file) {
    return {{file}, "it holds several Ogg streams, as a video or joined files do; export it as one sound"};
}

} // namespace

HeaderFacts readFlacHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics) {
    constexpr uint64_t kApplicationBlock = 2;
    constexpr uint64_t kCommentBlock = 4;
    constexpr uint64_t kLastBlock = 0x80;
    HeaderFacts facts;
    std::string_view rest = after(content, 4);
    for (uint64_t flags = 0; !(flags & kLastBlock);) {
        flags = bigEndianAt(rest, 0, 1);
        const size_t size = bigEndianAt(rest, 1, 3);
        if (4 + size > rest.size()) throw cutShort(file, "it ends before its samples start");
        const std::string_view block = rest.substr(4, size);
        rest.remove_prefix(4 + size);
        const uint64_t type = flags & ~kLastBlock;
        if (facts.loop) continue;
        if (type == kCommentBlock) facts.loop = readCommentLoop(block, file, diagnostics);
        if (type == kApplicationBlock && block.starts_with("riffsmpl")) {
            facts.loop = readSamplerLoop(after(block, 12), file, diagnostics);
        }
    }
    return facts;
}

HeaderFacts readOggHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics) {
    CommentPacket comments;
    OggPage page = takePage(content, file);
    for (comments.add(page); !page.endsStream; comments.add(page)) {
        page = takePage(content, file);
        if (page.startsStream) throw severalStreams(file);
    }
    if (content.starts_with("OggS") && takePage(content, file).startsStream) throw severalStreams(file);
    for (const std::string_view prefix : {"\x03vorbis", "OpusTags"}) {
        if (comments.bytes.starts_with(prefix)) {
            return {readCommentLoop(after(comments.bytes, prefix.size()), file, diagnostics)};
        }
    }
    return {};
}

} // namespace kiln
