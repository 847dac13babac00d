#include "tools/soundconv/import/module_importer.h"

#include <libopenmpt/libopenmpt.h>

#include <algorithm>
#include <memory>

#include "tools/common/supervisor.h"
#include "tools/soundconv/builder/loops.h"
#include "tools/soundconv/import/byte_reading.h"

namespace kiln {
namespace {

using Module = std::unique_ptr<openmpt_module, void (*)(openmpt_module*)>;

/// 0 for any format but ProTracker's and its near relatives'.
size_t protrackerChannels(std::string_view tag) {
    if (tag == "M.K." || tag == "M!K!" || tag == "FLT4") return 4;
    return tag.size() == 4 && tag.ends_with("CHN") && tag[0] > '0' && tag[0] <= '9' ? size_t(tag[0] - '0')
                                                                                    : 0;
}

/// libopenmpt plays what is missing as silence. A MOD's header gives its size, so that can be caught.
void checkProtrackerSize(std::string_view content, const std::string& file) {
    constexpr size_t kHeaderBytes = 1084;
    constexpr size_t kPatternBytesPerChannel = 256;
    constexpr size_t kSampleCount = 31;
    const size_t channels = protrackerChannels(after(content, kHeaderBytes - 4).substr(0, 4));
    if (channels == 0) return;
    size_t patterns = 0;
    for (const char pattern : content.substr(952, std::min<size_t>(uint8_t(content[950]), 128))) {
        patterns = std::max<size_t>(patterns, uint8_t(pattern) + 1);
    }
    size_t size = kHeaderBytes + patterns * channels * kPatternBytesPerChannel;
    for (size_t sample = 0; sample < kSampleCount; ++sample) {
        // Trackers give an empty sample the length of one word, and store nothing.
        const size_t words = bigEndianAt(content, 42 + 30 * sample, 2);
        if (words > 1) size += 2 * words;
    }
    if (content.size() < size) {
        throw cutShort(file, fmt::format("it has {} of {}", content.size(), counted(size, "byte")));
    }
}

Module openModule(std::string_view content, const std::string& file) {
    Module song(openmpt_module_create_from_memory2(content.data(), content.size(), openmpt_log_func_silent,
                                                   nullptr, nullptr, nullptr, nullptr, nullptr, nullptr),
                openmpt_module_destroy);
    if (!song) {
        throw InputError({file}, "it is not a whole tracker module; save it again as MOD, S3M, XM or IT");
    }
    // The default adds a fade after the song's end. This reports the end, and then plays on from the restart.
    openmpt_module_ctl_set_text(song.get(), "play.at_end", "continue");
    return song;
}

/// Appends frames up to the song's end, and returns how many.
int64_t renderPass(const Module& song, SourceSound& sound, ForeignReader& reader) {
    const int64_t before = sound.frameCount();
    std::vector<float> block(size_t(sound.sampleRate) * 2);
    while (const size_t frames = openmpt_module_read_interleaved_float_stereo(
               song.get(), int32_t(sound.sampleRate), sound.sampleRate, block.data())) {
        reader.allow(block.size());
        sound.append({block.data(), frames * 2});
    }
    return sound.frameCount() - before;
}

SourceSound renderModule(const Module& song, const std::string& file, bool loops, ForeignReader& reader) {
    SourceSound sound(file, kOpusRate, 2);
    sound.checkLength(openmpt_module_get_duration_seconds(song.get()) * kOpusRate);
    const int64_t length = renderPass(song, sound, reader);
    if (!loops || length == 0) return sound;
    const int64_t repeat = renderPass(song, sound, reader);
    if (repeat == 0) {
        throw InputError({file}, "the song stops and never restarts; give loop-start and loop-end in frames");
    }
    // A repeat that keeps a slower tempo outlasts the first pass, and is then kept whole.
    const Loop body = repeat <= length ? Loop{length - repeat, length} : Loop{length, length + repeat};
    if (repeat > length) renderPass(song, sound, reader);
    const int64_t overhang = std::min(overhangFor(sound, body), sound.frameCount() - body.end);
    sound.samples.resize(size_t(body.end + overhang) * 2);
    loopAfterOverhang(sound, body, overhang);
    return sound;
}

} // namespace

SourceSound importModule(std::string_view content, const std::string& file, bool loops,
                         Diagnostics& diagnostics) {
    checkProtrackerSize(content, file);
    ForeignReader reader(file);
    reader.allow(content.size());
    const Module song = openModule(content, file);
    if (const int songs = openmpt_module_get_num_subsongs(song.get()); songs > 1) {
        diagnostics.add(Severity::Dropped, {file},
                        "every song but the first of {}; save each in its own file", songs);
    }
    SourceSound sound = renderModule(song, file, loops, reader);
    // libopenmpt seeds its random effects itself, and only a second rendering shows whether any are used.
    if (renderModule(openModule(content, file), file, loops, reader).samples != sound.samples) {
        diagnostics.add(Severity::Warning, {file},
                        "it uses random effects, so every bake differs; remove them, or export it as WAV");
    }
    return sound;
}

} // namespace kiln
