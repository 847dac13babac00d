#include "tools/soundconv/import/sndfile_importer.h"

#include <sndfile.h>

#include <algorithm>
#include <memory>

#include "tools/common/supervisor.h"
#include "tools/soundconv/import/byte_reading.h"

namespace kiln {
namespace {

struct RawType {
    const char* name;
    size_t bytes;
    int format;
};

constexpr int kLittle = SF_ENDIAN_LITTLE;
constexpr int kBig = SF_ENDIAN_BIG;
constexpr RawType kRawTypes[] = {
    {"u8", 1, SF_FORMAT_PCM_U8},
    {"s8", 1, SF_FORMAT_PCM_S8},
    {"s16le", 2, SF_FORMAT_PCM_16 | kLittle},
    {"s16be", 2, SF_FORMAT_PCM_16 | kBig},
    {"s24le", 3, SF_FORMAT_PCM_24 | kLittle},
    {"s24be", 3, SF_FORMAT_PCM_24 | kBig},
    {"s32le", 4, SF_FORMAT_PCM_32 | kLittle},
    {"s32be", 4, SF_FORMAT_PCM_32 | kBig},
    {"f32le", 4, SF_FORMAT_FLOAT | kLittle},
    {"f32be", 4, SF_FORMAT_FLOAT | kBig},
    {"f64le", 8, SF_FORMAT_DOUBLE | kLittle},
    {"f64be", 8, SF_FORMAT_DOUBLE | kBig},
    {"mulaw", 1, SF_FORMAT_ULAW},
    {"alaw", 1, SF_FORMAT_ALAW},
};

using Sndfile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

/// libsndfile's reason, fit to stand inside a sentence.
std::string reasonOf(SNDFILE* handle) {
    std::string_view reason = trim(sf_strerror(handle));
    // It says this of any impossible rate, depth or channel count.
    if (reason.starts_with("Internal error") || reason.starts_with("Unspecified"))
        return "its header is impossible";
    if (reason.starts_with("Error : ")) reason = after(reason, 8);
    if (reason.ends_with('.')) reason.remove_suffix(1);
    return std::string(reason);
}

Sndfile openSndfile(MemoryFile& memory, SF_INFO& info, const std::string& file) {
    SF_VIRTUAL_IO io{
        [](void* self) { return sf_count_t(MemoryFile::from(self).content.size()); },
        [](sf_count_t offset, int whence, void* self) { return MemoryFile::from(self).seek(offset, whence); },
        [](void* out, sf_count_t count, void* self) {
            return sf_count_t(MemoryFile::from(self).read(out, size_t(count)));
        },
        nullptr, [](void* self) { return MemoryFile::from(self).position; }};
    Sndfile handle(sf_open_virtual(&io, SFM_READ, &info, &memory), sf_close);
    if (!handle) {
        throw InputError({file}, "it cannot be decoded ({}); export it again as PCM WAV or FLAC",
                         reasonOf(nullptr));
    }
    if ((info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS) {
        // Opus counts its length and loop points at 48 kHz, whatever it was made from.
        int rate = kOpusRate;
        sf_command(handle.get(), SFC_SET_ORIGINAL_SAMPLERATE, &rate, sizeof rate);
        sf_command(handle.get(), SFC_GET_CURRENT_SF_INFO, &info, sizeof info);
    }
    return handle;
}

/// Vorbis and Opus put the centre second and the low-frequency channel last.
void reorderOggChannels(SourceSound& sound) {
    constexpr uint8_t kSources[][kMaxSoundChannels] = {
        {0, 2, 1},          {0, 1, 2, 3},          {0, 2, 1, 3, 4},
        {0, 2, 1, 5, 3, 4}, {0, 2, 1, 6, 5, 3, 4}, {0, 2, 1, 7, 5, 6, 3, 4}};
    if (sound.channelCount <= 2) return;
    for (int64_t index = 0; index < sound.frameCount(); ++index) {
        const std::span<float> frame = sound.frames(index, 1);
        float before[kMaxSoundChannels];
        std::ranges::copy(frame, before);
        for (size_t channel = 0; channel < frame.size(); ++channel) {
            frame[channel] = before[kSources[sound.channelCount - 3][channel]];
        }
    }
}

/// Asks for no more than `promised`, or FLAC's decoder would trip over a tag at the file's end.
void readAllFrames(SNDFILE* handle, sf_count_t promised, SourceSound& sound, ForeignReader& reader) {
    constexpr sf_count_t kBlockFrames = 1 << 16;
    std::vector<float> block(size_t(kBlockFrames) * sound.channelCount);
    while (sound.frameCount() < promised) {
        const sf_count_t frames =
            sf_readf_float(handle, block.data(), std::min(kBlockFrames, promised - sound.frameCount()));
        if (frames <= 0 || sf_error(handle) != SF_ERR_NO_ERROR) break;
        reader.allow(block.size());
        sound.append({block.data(), size_t(frames) * sound.channelCount});
    }
    if (sf_error(handle) == SF_ERR_NO_ERROR) return;
    throw InputError({sound.file}, "it is cut short or damaged ({}); copy or export it again",
                     reasonOf(handle));
}

SourceSound decodeWithSndfile(std::string_view content, const std::string& file, SF_INFO info) {
    ForeignReader reader(file);
    reader.allow(content.size());
    MemoryFile memory{content};
    const Sndfile handle = openSndfile(memory, info, file);
    SourceSound sound(file, info.samplerate, info.channels);
    const bool lengthIsKnown = info.frames != SF_COUNT_MAX;
    if (lengthIsKnown) {
        sound.checkLength(double(info.frames));
        sound.samples.reserve(size_t(info.frames) * sound.channelCount);
    }
    readAllFrames(handle.get(), info.frames, sound, reader);
    if (lengthIsKnown && sound.frameCount() < info.frames) {
        throw InputError({file},
                         "it is cut short or damaged: {} of its {} frames decode; copy or export it again",
                         sound.frameCount(), info.frames);
    }
    if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG) reorderOggChannels(sound);
    return sound;
}

} // namespace

SourceSound importWithSndfile(std::string_view content, const std::string& file, const HeaderFacts& facts) {
    // No block of ADPCM or GSM holds more. A count that is further off was written wrongly.
    constexpr int64_t kMostPadding = 8192;
    SourceSound sound = decodeWithSndfile(content, file, {});
    const int64_t padding = sound.frameCount() - facts.frameCount.value_or(sound.frameCount());
    if (padding > 0 && padding < kMostPadding)
        sound.samples.resize(size_t(*facts.frameCount) * sound.channelCount);
    sound.loop = facts.loop;
    if (sound.loop && sound.loop->end == HeaderFacts::kToTheEnd) sound.loop->end = sound.frameCount();
    return sound;
}

SourceSound importRaw(std::string_view content, const std::string& file, const SoundSettings& settings) {
    if (!settings.rawRate || !settings.rawChannels || !settings.rawType) {
        throw InputError(
            {file},
            "raw PCM does not say what it holds; give --raw-rate, --raw-channels and --raw-type, or "
            R"(put <sound raw-rate="44100" raw-channels="1" raw-type="s16le"/> in {}.xml)",
            std::filesystem::path(file).filename().native());
    }
    const RawType& type = kRawTypes[*settings.rawType];
    if (const size_t frameBytes = type.bytes * *settings.rawChannels; content.size() % frameBytes != 0) {
        throw InputError({file}, "its {} are not whole frames of {}; check raw-type and raw-channels",
                         counted(content.size(), "byte"), frameBytes);
    }
    return decodeWithSndfile(
        content, file, {0, int(*settings.rawRate), int(*settings.rawChannels), SF_FORMAT_RAW | type.format});
}

std::vector<std::string> rawTypeNames() {
    std::vector<std::string> names;
    for (const RawType& type : kRawTypes) names.emplace_back(type.name);
    return names;
}

} // namespace kiln
