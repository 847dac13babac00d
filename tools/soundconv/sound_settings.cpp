#include "tools/soundconv/sound_settings.h"

#include "tools/common/text.h"
#include "tools/common/xml_fields.h"
#include "tools/soundconv/import/sndfile_importer.h"

namespace kiln {
namespace {

SoundSettings readSoundFields(XmlFields& fields, Conversion& conversion) {
    using namespace sound_limits;
    SoundSettings settings;
    settings.loop = fields.flag("loop");
    settings.loopStart = fields.integer("loop-start", 0, kLastFrame);
    settings.loopEnd = fields.integer("loop-end", 1, kLastFrame);
    settings.loopCrossfade = fields.number("loop-crossfade", 0, kLongestCrossfade);
    if (const auto encoding = fields.choice("encoding", encodingChoiceNames())) {
        settings.encoding = EncodingChoice(*encoding);
    }
    settings.bitrate = fields.integer("bitrate", kLowestBitrate, kHighestBitrate);
    settings.loudness = fields.number("loudness", kQuietestTarget, 0);
    settings.peak = fields.number("peak", kQuietestTarget, 0);
    settings.mono = fields.flag("mono");
    settings.rawRate = fields.integer("raw-rate", kMinSampleRate, kMaxSampleRate);
    settings.rawChannels = fields.integer("raw-channels", 1, kMaxSoundChannels);
    settings.rawType = fields.choice("raw-type", rawTypeNames());
    if (const auto font = fields.text("sound-font")) {
        settings.soundFont = conversion.findNamedFile(*font, fields.place());
    }
    fields.rejectTheRest();
    return settings;
}

template <auto... Members>
void takeWhatIsSet(SoundSettings& settings, const SoundSettings& other) {
    ((settings.*Members = other.*Members ? other.*Members : settings.*Members), ...);
}

} // namespace

std::vector<std::string> encodingChoiceNames() {
    return {"auto", "pcm", "opus"};
}

std::vector<std::string> SoundSettings::conflicts() const {
    std::vector<std::string> found;
    if (loudness && peak) found.emplace_back("loudness and peak both set the level; keep one");
    if (bitrate && encoding == EncodingChoice::Pcm) {
        found.emplace_back("PCM has no bitrate to set; remove the bitrate, or choose opus");
    }
    if (loop == false && (hasLoopPoints() || loopCrossfade)) {
        found.emplace_back("the loop is turned off but has settings; remove them, or turn it on");
    }
    if (loopStart && loopEnd && *loopStart >= *loopEnd) {
        found.emplace_back("loop-start is not before loop-end; give both in frames from the sound's start");
    }
    return found;
}

void SoundSettings::overrideWith(const SoundSettings& other) {
    if (other.loudness) peak.reset();
    if (other.peak) loudness.reset();
    if (other.encoding == EncodingChoice::Pcm) bitrate.reset();
    if (other.bitrate) encoding.reset();
    if (other.hasLoopPoints()) loop.reset();
    if (other.loop == false) {
        loopStart.reset();
        loopEnd.reset();
        loopCrossfade.reset();
    }
    using S = SoundSettings;
    takeWhatIsSet<&S::loop, &S::loopStart, &S::loopEnd, &S::loopCrossfade, &S::encoding, &S::bitrate,
                  &S::loudness, &S::peak, &S::mono, &S::rawRate, &S::rawChannels, &S::rawType, &S::soundFont>(
        *this, other);
}

SoundSettings readSoundSettings(const std::string& file, Conversion& conversion) {
    const XmlDocument document(conversion.files.read(file).bytes(), file);
    const XmlElement& root = document.root();
    if (!equalsIgnoringCase(root.name, "sound")) {
        throw InputError({file, root.line},
                         "a sound's settings start with <sound>, not <{}>; rename the element", root.name);
    }
    // A bank shares its diagnostics with its sounds, and its own errors must not stop them.
    const size_t errorsBefore = conversion.diagnostics.errorCount();
    XmlFields fields(root, file, conversion.diagnostics);
    SoundSettings settings = readSoundFields(fields, conversion);
    for (std::string& conflict : settings.conflicts()) {
        conversion.diagnostics.add({Severity::Error, fields.place(), std::move(conflict)});
    }
    if (conversion.diagnostics.errorCount() > errorsBefore) throw ErrorsReported();
    return settings;
}

} // namespace kiln
