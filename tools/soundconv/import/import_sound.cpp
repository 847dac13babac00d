#include "tools/soundconv/import/import_sound.h"

#include <algorithm>
#include <cmath>

#include "tools/soundconv/import/byte_reading.h"
#include "tools/soundconv/import/midi_importer.h"
#include "tools/soundconv/import/module_importer.h"
#include "tools/soundconv/import/mpeg_importer.h"
#include "tools/soundconv/import/sndfile_importer.h"

namespace kiln {
namespace {

void refuseNonSounds(std::string_view content, const std::string& path) {
    constexpr std::pair<std::string_view, std::string_view> kSignatures[] = {
        {"KILN", "this is a baked file; give soundconv the sound that it came from"},
        {"\x89PNG", "this is a PNG image, not a sound; give it to textureconv"},
        {"version https://git-lfs", "this is a Git LFS pointer, not the sound; run git lfs pull"},
    };
    if (content.empty()) throw InputError({path}, "nothing to convert: the file is empty; export it again");
    for (const auto& [signature, message] : kSignatures) {
        if (content.starts_with(signature)) throw InputError({path}, "{}", message);
    }
    if (after(content, 4).starts_with("ftyp")) {
        throw InputError({path},
                         "this is an MP4 or M4A file, which Kiln does not read; export it as WAV or FLAC");
    }
    if (after(content, 8).starts_with("sfbk")) {
        throw InputError({path}, "this is a sound font; give a MIDI file, and name this with --sound-font");
    }
}

/// Taggers put ID3 in front of any format.
std::string_view withoutId3(std::string_view content) {
    constexpr size_t kHeaderBytes = 10;
    if (!content.starts_with("ID3") || content.size() < kHeaderBytes) return content;
    size_t size = 0;
    for (const char byte : content.substr(6, 4)) size = size << 7 | (byte & 0x7f);
    const bool hasFooter = (content[5] & 0x10) != 0;
    return after(content, size + (hasFooter ? 2 : 1) * kHeaderBytes);
}

/// Only signatures too long to turn up in raw samples by chance.
std::optional<SourceFormat> formatOfSignature(std::string_view content) {
    const std::string_view outer = content.substr(0, 4);
    const std::string_view inner = after(content, 8).substr(0, 4);
    if ((outer == "RIFF" || outer == "RIFX" || outer == "RF64") && inner == "WAVE") return SourceFormat::Wav;
    if (outer == "FORM" && (inner == "AIFF" || inner == "AIFC")) return SourceFormat::Aiff;
    if (outer == "fLaC") return SourceFormat::Flac;
    if (outer == "OggS") return SourceFormat::Ogg;
    if (outer == "MThd" || (outer == "RIFF" && inner == "RMID")) return SourceFormat::Midi;
    return std::nullopt;
}

SourceFormat identify(std::string_view content, const std::string& path, const SoundSettings& settings) {
    if (const std::optional<SourceFormat> format = formatOfSignature(withoutId3(content))) {
        if (!settings.describesRaw()) return *format;
        throw InputError({path},
                         "it has a header, so it is not raw PCM; remove raw-rate, raw-channels and raw-type");
    }
    if (settings.describesRaw()) return SourceFormat::Raw;
    const std::optional<SourceFormat> named = formatOfExtension(extensionOf(path));
    if (named == SourceFormat::Raw || named == SourceFormat::Module || named == SourceFormat::Mpeg)
        return *named;
    if (startsWithMpegFrame(withoutId3(content))) return SourceFormat::Mpeg;
    throw InputError(
        {path},
        "it does not start as WAV, AIFF, FLAC, Ogg, MPEG audio or MIDI does; export it as one of "
        "those, or end its name in .raw or .mod if it is raw PCM or a module");
}

SourceSound decodeSource(std::string_view content, const std::string& path, const SoundSettings& settings,
                         Conversion& conversion) {
    Diagnostics& diagnostics = conversion.diagnostics;
    const std::string_view body = withoutId3(content);
    const auto withHeaders = [&](auto readHeaders) {
        return importWithSndfile(body, path, readHeaders(body, path, diagnostics));
    };
    switch (identify(content, path, settings)) {
        case SourceFormat::Wav: return withHeaders(readWavHeaders);
        case SourceFormat::Aiff: return withHeaders(readAiffHeaders);
        case SourceFormat::Flac: return withHeaders(readFlacHeaders);
        case SourceFormat::Ogg: return withHeaders(readOggHeaders);
        case SourceFormat::Mpeg: return importMpeg(body, path, diagnostics);
        case SourceFormat::Midi: return importMidi(body, path, settings, conversion);
        case SourceFormat::Module:
            return importModule(content, path, settings.loop == true && !settings.hasLoopPoints(),
                                diagnostics);
        case SourceFormat::Raw: break;
    }
    return importRaw(content, path, settings);
}

void checkSamples(const SourceSound& sound) {
    if (sound.samples.empty()) {
        throw InputError({sound.file}, "nothing to convert: it has no samples; export it again");
    }
    const auto bad =
        std::ranges::find_if_not(sound.samples, [](float sample) { return std::isfinite(sample); });
    if (bad == sound.samples.end()) return;
    const size_t frame = size_t(bad - sound.samples.begin()) / sound.channelCount;
    throw InputError(
        {sound.file},
        "the sample at frame {} ({:.3f} s) is NaN or infinite; find the effect that made it, and "
        "export it again",
        frame, double(frame) / sound.sampleRate);
}

} // namespace

std::string extensionOf(const std::filesystem::path& path) {
    return lowercase(path.extension().native());
}

std::optional<SourceFormat> formatOfExtension(std::string_view extension) {
    using enum SourceFormat;
    constexpr std::pair<std::string_view, SourceFormat> kExtensions[] = {
        {".wav", Wav},   {".wave", Wav},  {".aif", Aiff},    {".aiff", Aiff},  {".aifc", Aiff},
        {".flac", Flac}, {".ogg", Ogg},   {".oga", Ogg},     {".opus", Ogg},   {".mp2", Mpeg},
        {".mp3", Mpeg},  {".raw", Raw},   {".pcm", Raw},     {".mod", Module}, {".s3m", Module},
        {".xm", Module}, {".it", Module}, {".mptm", Module}, {".mid", Midi},   {".midi", Midi},
        {".rmi", Midi}};
    for (const auto& [known, format] : kExtensions) {
        if (known == extension) return format;
    }
    return std::nullopt;
}

SourceSound importSound(const std::string& path, const SoundSettings& settings, Conversion& conversion) {
    conversion.progress.update("Reading " + std::filesystem::path(path).filename().native());
    const MappedFile file = conversion.files.read(path);
    refuseNonSounds(asText(file.bytes()), path);
    SourceSound sound = decodeSource(asText(file.bytes()), path, settings, conversion);
    checkSamples(sound);
    return sound;
}

} // namespace kiln
