#include <algorithm>
#include <map>

#include "tools/soundconv/import/byte_reading.h"
#include "tools/soundconv/import/headers.h"

namespace kiln {
namespace {

constexpr size_t kFormHeaderBytes = 12;
constexpr size_t kChunkHeaderBytes = 8;

using Chunks = std::map<std::string_view, std::string_view>;

/// What programs that write to a pipe put for a size that they cannot know.
bool isPlaceholderSize(uint64_t size) {
    const auto isNear = [size](uint64_t mark) { return size + 64 >= mark && size <= mark + 64; };
    return size == UINT32_MAX || isNear(0x80000000) || isNear(0x7ffff000) || isNear(0x7f000000);
}

void checkChunkIsWhole(std::string_view tag, uint64_t size, size_t present, const std::string& file,
                       Diagnostics& diagnostics) {
    const bool holdsSamples = tag == "data" || tag == "SSND";
    const bool matters =
        holdsSamples || tag == "fmt " || tag == "COMM" || tag == "smpl" || tag == "MARK" || tag == "INST";
    if (size <= present || !matters) return;
    if (!holdsSamples || !isPlaceholderSize(size)) {
        throw cutShort(file,
                       fmt::format("its {} chunk has {} of {}", trim(tag), present, counted(size, "byte")));
    }
    diagnostics.add(
        Severity::Warning, {file},
        "its header gives no real length, so all that is there was read; export it to a file, not "
        "a pipe");
}

/// The first chunk with each tag, from a RIFF, RIFX, RF64 or FORM file.
Chunks readIffChunks(std::string_view content, const std::string& file, Diagnostics& diagnostics) {
    const auto numberAt =
        content.starts_with("RIFX") || content.starts_with("FORM") ? bigEndianAt : littleEndianAt;
    Chunks chunks;
    for (std::string_view rest = after(content, kFormHeaderBytes); rest.size() >= kChunkHeaderBytes;) {
        const std::string_view tag = rest.substr(0, 4);
        uint64_t size = numberAt(rest, 4, 4);
        if (tag == "data" && chunks.contains("ds64")) size = littleEndianAt(chunks["ds64"], 8, 8);
        rest = after(rest, kChunkHeaderBytes);
        checkChunkIsWhole(tag, size, rest.size(), file, diagnostics);
        chunks.try_emplace(tag, rest.substr(0, size));
        rest = after(rest, size);
        // Some programs leave out the zero that pads a chunk to an even size.
        if (size % 2 == 1 && rest.starts_with('\0')) rest.remove_prefix(1);
    }
    const uint64_t promised = numberAt(content, 4, 4);
    if (promised > content.size() && promised < 0x7f000000) {
        diagnostics.add(
            Severity::Warning, {file},
            "it is shorter than its header says, so loop points may be lost; copy or export it again");
    }
    return chunks;
}

void warnOfOtherSpeakers(std::string_view format, const std::string& file, Diagnostics& diagnostics) {
    constexpr uint64_t kBackPair = 0x30;
    constexpr uint64_t kSidePair = 0x600;
    const uint64_t channels = littleEndianAt(format, 2, 2);
    const uint64_t mask = littleEndianAt(format, 20, 4);
    if (channels <= 2 || channels > kMaxSoundChannels || mask == 0) return;
    const uint64_t usual = speakerMask(uint32_t(channels));
    if (mask == usual || (channels <= 6 && mask == (usual ^ kBackPair ^ kSidePair))) return;
    diagnostics.add(
        Severity::Dropped, {file},
        "its unusual speaker layout, so channels may play from the wrong side; export it as stereo, "
        "quad, 5.1 or 7.1");
}

void warnOfLoopsLost(uint64_t count, bool isForward, const std::string& file, Diagnostics& diagnostics) {
    if (count > 1) {
        diagnostics.add(Severity::Dropped, {file}, "every loop but the first of {}; keep one in the file",
                        count);
    }
    if (!isForward) {
        diagnostics.add(Severity::Dropped, {file},
                        "the loop's direction, so it plays forward; render the reversed part into the file");
    }
}

std::optional<int64_t> findMarker(std::string_view markers, uint64_t id) {
    constexpr size_t kFixedBytes = 6;
    for (std::string_view rest = after(markers, 2); rest.size() > kFixedBytes;) {
        if (bigEndianAt(rest, 0, 2) == id) return int64_t(bigEndianAt(rest, 2, 4));
        const size_t paddedNameBytes = (bigEndianAt(rest, kFixedBytes, 1) + 2) / 2 * 2;
        rest = after(rest, kFixedBytes + paddedNameBytes);
    }
    return std::nullopt;
}

} // namespace

std::optional<Loop> readSamplerLoop(std::string_view chunk, const std::string& file,
                                    Diagnostics& diagnostics) {
    constexpr size_t kBytesWithOneLoop = 60;
    const uint64_t count = littleEndianAt(chunk, 28, 4);
    if (count == 0 || chunk.size() < kBytesWithOneLoop) return std::nullopt;
    const auto first = int64_t(littleEndianAt(chunk, 44, 4));
    const auto last = int64_t(littleEndianAt(chunk, 48, 4));
    // Samplers write an empty record for "no loop".
    if (first == 0 && last == 0) return std::nullopt;
    warnOfLoopsLost(count, littleEndianAt(chunk, 40, 4) == 0, file, diagnostics);
    return Loop{first, last + 1};
}

HeaderFacts readWavHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics) {
    constexpr uint64_t kExtensible = 0xfffe;
    constexpr uint64_t kBlockCodecs[] = {0x2, 0x11, 0x31}; // Two kinds of ADPCM, and GSM.
    Chunks chunks = readIffChunks(content, file, diagnostics);
    if (!chunks.contains("data")) throw cutShort(file, "it ends before its samples start");
    const uint64_t codec = littleEndianAt(chunks["fmt "], 0, 2);
    if (codec == kExtensible) warnOfOtherSpeakers(chunks["fmt "], file, diagnostics);
    HeaderFacts facts{readSamplerLoop(chunks["smpl"], file, diagnostics)};
    const auto frames = int64_t(littleEndianAt(chunks["fact"], 0, 4));
    if (frames > 0 && std::ranges::count(kBlockCodecs, codec) > 0) facts.frameCount = frames;
    return facts;
}

HeaderFacts readAiffHeaders(std::string_view content, const std::string& file, Diagnostics& diagnostics) {
    Chunks chunks = readIffChunks(content, file, diagnostics);
    if (!chunks.contains("SSND")) throw cutShort(file, "it ends before its samples start");
    const std::string_view sustain = after(chunks["INST"], 8);
    const std::string_view release = after(chunks["INST"], 14);
    const bool sustains = bigEndianAt(sustain, 0, 2) != 0;
    const bool releases = bigEndianAt(release, 0, 2) != 0;
    if (!sustains && !releases) return {};
    const std::string_view loop = sustains ? sustain : release;
    const std::optional<int64_t> start = findMarker(chunks["MARK"], bigEndianAt(loop, 2, 2));
    const std::optional<int64_t> end = findMarker(chunks["MARK"], bigEndianAt(loop, 4, 2));
    if (!start || !end) {
        diagnostics.add(Severity::Dropped, {file}, "a loop whose markers are missing; set the loop again");
        return {};
    }
    warnOfLoopsLost(sustains && releases ? 2 : 1, bigEndianAt(loop, 0, 2) == 1, file, diagnostics);
    return {Loop{*start, *end}};
}

} // namespace kiln
