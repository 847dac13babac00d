#include <algorithm>
#include <cmath>

#include "formats/sound_view.h"
#include "runtime/core/command_line.h"
#include "tools/common/converter_program.h"
#include "tools/common/text.h"
#include "tools/soundconv/convert_sound.h"
#include "tools/soundconv/import/sndfile_importer.h"

namespace kiln {
namespace {

struct SoundCommand {
    bool isBank() const { return lowercase(input).ends_with(".xml") || lowercase(input).ends_with(".bank"); }

    std::string input;
    SoundOptions sound;
    ConverterOptions converter;
};

/// An option that takes one of `names` and stores its index.
template <class Index>
void addChoice(CLI::App& app, const std::string& option, std::optional<Index>& choice,
               const std::vector<std::string>& names, const std::string& help) {
    std::map<std::string, size_t> indices;
    for (size_t index = 0; index < names.size(); ++index) indices[names[index]] = index;
    app.add_option(option, choice, help)
        ->transform(CLI::Transformer(indices, CLI::ignore_case).description(""))
        ->transform(CLI::IsMember(names, CLI::ignore_case))
        ->type_name("TEXT");
}

/// Bound directly, CLI11 would set the switch to false when it is not given.
void addSwitch(CLI::App& app, const std::string& names, std::optional<bool>& value, const std::string& help) {
    app.add_flag_function(
        names, [&value](int64_t count) { value = count > 0; }, help);
}

void describeSettings(CLI::App& app, SoundSettings& settings) {
    using namespace sound_limits;
    addSwitch(app, "--loop,!--no-loop", settings.loop,
              "Loop it all if it has no loop points, or drop its loop");
    app.add_option("--loop-start", settings.loopStart, "The loop's first frame, at the source's rate")
        ->check(CLI::Range(0U, kLastFrame));
    app.add_option("--loop-end", settings.loopEnd, "The frame after the loop's last")
        ->check(CLI::Range(1U, kLastFrame));
    app.add_option("--loop-crossfade", settings.loopCrossfade, "Seconds over which to blend the loop's ends")
        ->check(CLI::Range(0.0, kLongestCrossfade));
    addChoice(app, "--encoding", settings.encoding, encodingChoiceNames(),
              "How to store it (default: PCM up to 5 seconds, else Opus)");
    app.add_option("--bitrate", settings.bitrate, "Opus at this many kbit/s (default: 64 mono, 128 stereo)")
        ->check(CLI::Range(kLowestBitrate, kHighestBitrate));
    app.add_option("--loudness", settings.loudness, "Normalise to this loudness in LUFS")
        ->check(CLI::Range(kQuietestTarget, 0.0));
    app.add_option("--peak", settings.peak, "Normalise the highest sample to this many dBFS")
        ->check(CLI::Range(kQuietestTarget, 0.0));
    addSwitch(app, "--mono,!--no-mono", settings.mono, "Mix to one channel, as a sound placed in 3D needs");
    app.add_option("--raw-rate", settings.rawRate, "Raw PCM's frames a second")
        ->check(CLI::Range(kMinSampleRate, kMaxSampleRate));
    app.add_option("--raw-channels", settings.rawChannels, "Raw PCM's channels")
        ->check(CLI::Range(1U, kMaxSoundChannels));
    addChoice(app, "--raw-type", settings.rawType, rawTypeNames(), "Raw PCM's samples");
}

void checkOptions(const SoundCommand& command, const CLI::App& oneSound) {
    const SoundSettings& settings = command.sound.overrides;
    if (command.isBank() && oneSound.count_all() > 0) {
        throw CLI::ValidationError("a bank's sounds take their settings from a NAME.wav.xml beside each");
    }
    // NaN passes CLI::Range.
    for (const std::optional<double>& number : {settings.loopCrossfade, settings.loudness, settings.peak}) {
        if (std::isnan(number.value_or(0))) throw CLI::ValidationError("nan is not a number");
    }
    for (const std::string& conflict : settings.conflicts()) throw CLI::ValidationError(conflict);
}

void describeOptions(CLI::App& app, SoundCommand& command) {
    app.footer(
        "Examples:\n  soundconv jump.wav -o jump.ksound\n"
        "  soundconv theme.flac --loop --loudness -18 -o theme.ksound\n"
        "  soundconv march.mid --sound-font orchestra.sf2 -o march.ksound\n"
        "  soundconv sounds.xml -o sounds.kbank");
    app.add_option("IN", command.input,
                   "WAV, AIFF, FLAC, Vorbis, Opus, MP2, MP3, raw PCM, MOD, MIDI, or a bank's XML")
        ->required();
    command.converter.addTo(app);
    app.add_option("--sound-font", command.sound.soundFont, "For MIDI whose settings file names none")
        ->type_name("SF2");
    CLI::App* oneSound = app.add_option_group("For one sound; these win over its settings file");
    oneSound->add_option("--settings", command.sound.settingsFile, "Use this settings file, not IN.xml")
        ->type_name("FILE");
    describeSettings(*oneSound, command.sound.overrides);
    app.callback([&command, oneSound] { checkOptions(command, *oneSound); });
}

ConverterResult bakeOneSound(const SoundCommand& command, Conversion& conversion) {
    ConverterResult result{convertSound(command.input, command.sound, conversion)};
    const SoundInfo info = orThrow(SoundView::open(*ChunkFile::open(result.baked)), command.input).info;
    result.summary = fmt::format(
        "{:.3f} s of {}, {} at {} Hz, {}{}, {}\n", info.seconds(), soundEncodingName(info.encoding),
        counted(info.frameCount, "frame"), info.sampleRate, counted(info.channelCount, "channel"),
        info.loops() ? fmt::format(", loop {} to {}", info.loopStart, info.loopEnd) : "",
        counted(result.baked.size(), "byte"));
    result.facts = {{"bytes", result.baked.size()},  {"encoding", soundEncodingName(info.encoding)},
                    {"channels", info.channelCount}, {"sampleRate", info.sampleRate},
                    {"frames", info.frameCount},     {"seconds", info.seconds()}};
    if (info.loops()) result.facts["loop"] = {{"start", info.loopStart}, {"end", info.loopEnd}};
    return result;
}

ConverterResult bakeWholeBank(const SoundCommand& command, Conversion& conversion) {
    EmbeddingBaker baker(std::filesystem::path(command.input).parent_path(),
                         [&](FileKind /*kind*/, const std::string& name, AssetBaker& self) {
                             return convertSound(self.pathOf(name), command.sound, conversion);
                         });
    ConverterResult result{convertSoundBank(command.input, baker, conversion)};
    const SoundBankView bank = *SoundBankView::open(*ChunkFile::open(result.baked));
    result.summary = fmt::format("{} in {}, {}, {}\n", counted(bank.cues.size(), "cue"),
                                 counted(bank.categories.size(), "category", "categories"),
                                 counted(bank.sounds.size(), "sound"), counted(result.baked.size(), "byte"));
    result.facts = {{"bytes", result.baked.size()},
                    {"cues", bank.cues.size()},
                    {"categories", bank.categories.size()},
                    {"sounds", bank.sounds.size()}};
    return result;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    kiln::SoundCommand command;
    CLI::App app("Bakes a sound, or a bank of cues with its sounds.", "soundconv");
    describeOptions(app, command);
    if (const std::optional<int> exitCode = kiln::parseCommandLine(app, argc, argv)) return *exitCode;
    return runConverter(command.converter, command.input, [&](kiln::Conversion& conversion) {
        return command.isBank() ? bakeWholeBank(command, conversion) : bakeOneSound(command, conversion);
    });
}
