#include "tools/soundconv/import/midi_importer.h"

#include <algorithm>
#include <cmath>

#include "tools/common/supervisor.h"
#include "tools/common/text.h"
#include "tools/soundconv/builder/loops.h"
#include "tools/soundconv/import/synthesizer.h"

namespace kiln {
namespace {

constexpr double kLongestRingSeconds = 10;
constexpr double kRenderStepSeconds = 0.25;
/// Half a step of 16-bit PCM.
constexpr float kInaudible = 1.0F / 65536;

/// Plays a song's events into a sound.
class Performance {
public:
    Performance(const MidiSong& song, Synthesizer& synthesizer, SourceSound& sound, ForeignReader& reader,
                Conversion& conversion)
        : song_(song), synthesizer_(synthesizer), sound_(sound), reader_(reader), conversion_(conversion) {}

    void playOnce() {
        // One frame more, for a drum that is struck on the last tick.
        const int64_t end = sound_.framesIn(song_.seconds);
        play(0, end + 1);
        ringOut(end);
    }

    void playLooped(Loop body) {
        const int64_t overhang = overhangFor(sound_, body);
        play(0, body.end);
        play(body.start, body.start + overhang);
        loopAfterOverhang(sound_, body, overhang);
    }

private:
    /// Appends the song from one of its frames to another, and then lets go of the keys.
    void play(int64_t first, int64_t end) {
        const int64_t shift = sound_.frameCount() - first;
        for (const MidiEvent& event : song_.events) {
            const int64_t frame = sound_.framesIn(event.seconds);
            if (frame < first || frame >= end) continue;
            renderUpTo(frame + shift);
            if (event.startsNote()) warnIfProgramIsMissing(event.channel());
            synthesizer_.send(event);
        }
        renderUpTo(end + shift);
        synthesizer_.releaseAll();
    }

    void ringOut(int64_t songEnd) {
        const int64_t step = sound_.framesIn(kRenderStepSeconds);
        const auto isAudible = [](float sample) { return std::abs(sample) >= kInaudible; };
        do {
            renderUpTo(sound_.frameCount() + step);
        } while (std::ranges::any_of(sound_.frames(sound_.frameCount() - step, step), isAudible) &&
                 sound_.frameCount() < songEnd + sound_.framesIn(kLongestRingSeconds));
        int64_t end = sound_.frameCount();
        while (end > songEnd && std::ranges::none_of(sound_.frames(end - 1, 1), isAudible)) --end;
        sound_.samples.resize(size_t(end) * 2);
    }

    void renderUpTo(int64_t end) {
        const int64_t step = sound_.framesIn(kRenderStepSeconds);
        while (sound_.frameCount() < end) {
            const int64_t toNextStep = step - sound_.frameCount() % step;
            if (toNextStep == step) reportProgress(step);
            block_.resize(size_t(std::min(toNextStep, end - sound_.frameCount())) * 2);
            synthesizer_.render(block_);
            sound_.append(block_);
        }
    }

    void reportProgress(int64_t step) {
        reader_.allow(size_t(step) * 2);
        const int64_t total = sound_.framesIn(song_.seconds);
        conversion_.progress.update("Rendering MIDI", size_t(std::min(sound_.frameCount(), total)),
                                    size_t(total));
    }

    void warnIfProgramIsMissing(int channel) {
        if (const std::optional<int> program = synthesizer_.missingProgram(channel)) {
            conversion_.diagnostics.add(Severity::Missing, {sound_.file},
                                        "the sound font lacks program {} for channel {}, so another plays or "
                                        "none; name a font that has it",
                                        *program + 1, channel + 1);
        }
    }

    const MidiSong& song_;
    Synthesizer& synthesizer_;
    SourceSound& sound_;
    ForeignReader& reader_;
    Conversion& conversion_;
    std::vector<float> block_;
};

/// Loop points in the settings are frames of the song played once, and are applied later.
std::optional<Loop> loopToRender(const MidiSong& song, const SourceSound& sound,
                                 const SoundSettings& settings) {
    if (settings.hasLoopPoints() || !settings.loop.value_or(song.loopStart || song.loopEnd))
        return std::nullopt;
    const Loop body{sound.framesIn(song.loopStart.value_or(0)),
                    sound.framesIn(song.loopEnd.value_or(song.seconds))};
    if (body.length() > 0) return body;
    throw InputError({sound.file},
                     R"(its loop does not end after it starts; move the markers, or set loop="false")");
}

void warnOfEnding(const MidiSong& song, const std::string& file, Diagnostics& diagnostics) {
    const auto isLate = [&](const MidiEvent& event) {
        return event.startsNote() && event.seconds >= *song.loopEnd;
    };
    if (!song.loopEnd || std::ranges::none_of(song.events, isLate)) return;
    diagnostics.add(Severity::Dropped, {file}, "the notes after loopEnd; export the ending as its own file");
}

} // namespace

SourceSound importMidi(std::string_view content, const std::string& file, const SoundSettings& settings,
                       Conversion& conversion) {
    const MidiSong song = readMidiFile(content, file);
    if (std::ranges::none_of(song.events, &MidiEvent::startsNote)) {
        throw InputError({file}, "nothing to convert: it has no notes; export it again with its tracks");
    }
    SourceSound sound(file, kOpusRate, 2);
    sound.checkLength(song.seconds * kOpusRate);
    if (!settings.soundFont) {
        throw InputError(
            {file},
            R"(MIDI needs a sound font; give --sound-font, or put <sound sound-font="FONT.sf2"/> in {}.xml)",
            std::filesystem::path(file).filename().native());
    }
    const MappedFile font = conversion.files.read(*settings.soundFont);
    // FluidSynth is given the font's bytes, but only events that have been checked.
    ForeignReader reader(*settings.soundFont);
    reader.allow(font.bytes().size());
    Synthesizer synthesizer(asText(font.bytes()), *settings.soundFont, kOpusRate);
    Performance performance(song, synthesizer, sound, reader, conversion);
    if (const std::optional<Loop> body = loopToRender(song, sound, settings)) {
        warnOfEnding(song, file, conversion.diagnostics);
        performance.playLooped(*body);
    } else {
        performance.playOnce();
    }
    return sound;
}

} // namespace kiln
