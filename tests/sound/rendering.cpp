#include "tests/sound/sound_folder.h"

namespace kiln::test {
namespace {

constexpr uint32_t kPatternFrames = 368640;
constexpr const char* kAsPcm = R"(encoding="pcm" mono="true")";
constexpr const char* kLoopedPcm = R"(encoding="pcm" mono="true" loop="true")";

/// An ocarina's A, which is nearly a sine, for `ticks`. The second event has no status of its own.
std::string noteA(uint32_t delay, uint32_t ticks) {
    return midiEvent(0, {0xc0, 79}) + midiEvent(delay, {0x90, 69, 127}) + midiEvent(ticks, {69, 0});
}

double pitchOf(Samples mono) {
    size_t rises = 0;
    for (size_t at = 1; at < mono.size(); ++at) rises += size_t(mono[at - 1] < 0 && mono[at] >= 0);
    return double(rises) * 48000 / double(mono.size());
}

void checkTurnIsSmooth(const BakedSound& sound) {
    const std::vector<float> played = sound.play(sound.info.loopEnd + 4800);
    const Samples around = Samples(played).last(9600);
    CHECK(rms(around) > 0.001);
    CHECK(sharpestBend(around.subspan(4790, 20)) <=
          1.2 * std::max(sharpestBend(around.first(4790)), sharpestBend(around.last(4790))));
    CHECK(sound.warningCount == 0);
}

} // namespace

TEST_CASE("a MOD is rendered once through, at its pitch") {
    const BakedSound sound(modFile(), kAsPcm, "song.mod");
    CHECK(sound.info.frameCount == 2 * kPatternFrames);
    CHECK(!sound.info.loops());
    CHECK(sound.warningCount == 0);
    // The Amiga's clock over the period, over the sample's 32 bytes.
    CHECK(pitchOf(sound.playOnce()) == Approx(3546895.0 / 428 / 32).epsilon(0.012));
}

TEST_CASE("a looping MOD turns where the song restarts") {
    const bool jumps = GENERATE(false, true);
    const BakedSound sound(modFile(jumps), kLoopedPcm, "song.mod");
    CHECK(sound.info.loopEnd - sound.info.loopStart == (jumps ? 1 : 2) * kPatternFrames);
    checkTurnIsSmooth(sound);
}

TEST_CASE("MIDI follows its tempo changes, and rings out") {
    // One beat at 120 a minute, then 60.
    const std::string tempo = midiEvent(96, {0xff, 0x51, 3, 0x0f, 0x42, 0x40});
    const BakedSound sound(midiFile({tempo, noteA(192, 96)}), kAsPcm, "song.mid");
    const std::vector<float> played = sound.playOnce();
    REQUIRE(played.size() > 120000);
    CHECK(rms(Samples(played).first(72000)) == 0);
    CHECK(rms(Samples(played).subspan(72000, 2400)) > 0);
    CHECK(pitchOf(Samples(played).subspan(84000, 24000)) == Approx(440).epsilon(0.02));
    CHECK(rms(Samples(played).last(100)) < 1e-4);
    CHECK(!sound.info.loops());
}

TEST_CASE("a drum on MIDI's last tick is heard") {
    const BakedSound sound(midiFile({midiEvent(96, {0x99, 38, 127})}), kAsPcm, "song.mid");
    CHECK(sound.info.frameCount > 24000 + 480);
}

TEST_CASE("MIDI that ends in a rest keeps its exact length") {
    const BakedSound sound(midiFile({noteA(0, 24) + midiMarker(1896, "end")}), kAsPcm, "song.mid");
    CHECK(sound.info.frameCount == 480000);
}

TEST_CASE("MIDI loops by its markers, by controller 111, or whole") {
    const auto [marks, settings, length] = GENERATE(table<std::string, std::string, uint32_t>({
        {midiMarker(96, "loopStart") + midiMarker(192, "LoopEnd"), kAsPcm, 48000},
        {midiEvent(96, {0xb0, 111, 0}), kAsPcm, 72000},
        {"", kLoopedPcm, 96000},
    }));
    const BakedSound sound(midiFile({marks, noteA(0, 96) + noteA(0, 288)}), settings, "song.mid");
    CHECK(sound.info.loopEnd - sound.info.loopStart == length);
    checkTurnIsSmooth(sound);
}

TEST_CASE("MIDI reports what will not be heard") {
    const std::string ending = midiFile({midiMarker(96, "loopEnd"), noteA(0, 96) + noteA(0, 96)});
    CHECK_THAT(BakedSound(ending, "", "song.mid").messages, Contains("dropped the notes after loopEnd"));
    const std::string drums = midiFile({midiEvent(0, {0xc9, 99}) + midiEvent(96, {0x99, 38, 100})});
    CHECK_THAT(BakedSound(drums, "", "song.mid").messages, Contains("lacks program 100 for channel 10"));
}

TEST_CASE("a MIDI file's own sound font wins over the project's, and is recorded") {
    const ScratchFolder folder;
    std::filesystem::create_symlink(KILN_SOUND_FONT, folder / "own.sf2");
    folder.write("song.mid.xml", R"(<sound sound-font="own.sf2"/>)");
    Conversion conversion;
    convertSound(folder.write("song.mid", midiFile({noteA(0, 24)})), {"absent.sf2"}, conversion);
    CHECK(conversion.files.filesRead() ==
          std::set{folder / "own.sf2", folder / "song.mid", folder / "song.mid.xml"});
}

TEST_CASE("MIDI bends its pitch, and passes over what does not sound") {
    const std::string silent = midiEvent(0, {0xf0, 5, 0x7e, 0x7f, 9, 1, 0xf7}) +
                               midiEvent(0, {0xf0, 1, 0x7e}) + midiEvent(0, {0xf7, 1, 0xf7}) +
                               midiEvent(0, {0xa0, 69, 0}) + midiEvent(0, {0xd0, 0}) +
                               midiEvent(0, {0xb0, 7, 100});
    const BakedSound sound(midiFile({silent + midiEvent(0, {0xe0, 0x7f, 0x7f}) + noteA(0, 192)}), kAsPcm,
                           "song.mid");
    const std::vector<float> played = sound.playOnce();
    CHECK(pitchOf(Samples(played).subspan(12000, 24000)) == Approx(493.9).epsilon(0.02));
}

TEST_CASE("MIDI timed in film frames ignores its tempo, also in a RIFF wrapper") {
    const auto [frameRate, frames] = GENERATE(table<uint32_t, uint32_t>({{25, 576000}, {29, 480480}}));
    std::string song =
        midiFile({midiEvent(0, {0xff, 0x51, 3, 0x0f, 0x42, 0x40}) + noteA(0, 24) + midiMarker(1176, "end")});
    song.replace(12, 2, bigEndian((256 - frameRate) << 8 | 4, 2)).insert(14, "XFIH" + bigEndian(2, 4) + "??");
    const std::string wrapped =
        "RIFF" + littleEndian(song.size() + 12, 4) + "RMIDdata" + littleEndian(song.size(), 4) + song;
    CHECK(BakedSound(wrapped, kAsPcm, "song.rmi").info.frameCount == frames);
}

} // namespace kiln::test
