#include "tests/sound/sound_folder.h"

namespace kiln::test {
namespace {

std::string shortSong() {
    return midiFile({midiEvent(0, {0x90, 60, 100}) + midiEvent(48, {0x80, 60, 0})});
}

std::string patched(std::string file, size_t offset, const std::string& bytes) {
    return file.replace(offset, bytes.size(), bytes);
}

std::string refusalOf(const std::string& name, const std::string& content, const std::string& options = "") {
    const ScratchFolder folder;
    folder.write(name, content);
    std::string message = refusal(folder, name + " " + options);
    CHECK(message.starts_with(name));
    return message;
}

} // namespace

TEST_CASE("a missing, empty or mislabelled file is refused") {
    const std::string name = GENERATE("a.wav", "a.ogg", "a.mp3", "a.raw", "a.mod", "a.mid", "a.xml");
    CHECK_THAT(refusal(ScratchFolder(), name), Contains(name + ": error"));
    refusalOf(name, "");
    refusalOf(name, std::string(3000, 'x'));
    refusalOf(name, "\x89PNG\r\n\x1a\n");
}

TEST_CASE("files of other kinds are named for what they are") {
    CHECK_THAT(refusalOf("a.wav", "version https://git-lfs.github.com/spec/v1\n"), Contains("git lfs pull"));
    CHECK_THAT(refusalOf("a.mp3", bigEndian(24, 4) + "ftypM4A "), Contains("M4A"));
    CHECK_THAT(refusalOf("a.wav.xml", "<sound/>"), Contains("the sound beside them"));
}

TEST_CASE("a file that is cut short is refused, wherever the cut is") {
    const Wave wave = sweep(48000, 60000);
    const std::pair<std::string, std::string> files[] = {{"a.wav", encoded(wave)},
                                                         {"a.aiff", encoded(wave, kAiff16)},
                                                         {"a.flac", encoded(wave, kFlac16)},
                                                         {"a.ogg", encoded(wave, kVorbis)},
                                                         {"a.opus", encoded(wave, kOggOpus)},
                                                         {"a.mp3", encoded(wave, kMp3)},
                                                         {"a.mp2", mp2File(9)},
                                                         {"a.mod", modFile()},
                                                         {"a.mid", shortSong()}};
    for (const auto& [name, content] : files) {
        for (const size_t size : {size_t(5), size_t(21), content.size() / 2, content.size() - 3}) {
            CAPTURE(size);
            refusalOf(name, content.substr(0, size), "--sound-font " KILN_SOUND_FONT);
        }
    }
}

TEST_CASE("damage in the middle of a compressed file is not passed on in silence") {
    const auto [name, format] = GENERATE(table<std::string, int>(
        {{"a.flac", kFlac16}, {"a.ogg", kVorbis}, {"a.opus", kOggOpus}, {"a.mp3", kMp3}}));
    const std::string whole = encoded(sweep(48000, 300000), format);
    refusalOf(name, patched(whole, whole.size() * 2 / 3, std::string(700, 'x')), "--strict");
}

TEST_CASE("damage in the last Ogg page is not taken for a shorter sound") {
    std::string ogg = encoded(sweep(48000, 150000), GENERATE(kVorbis, kOggOpus));
    ogg.back() ^= 1;
    CHECK_THAT(refusalOf("a.ogg", ogg), Contains("damaged"));
}

TEST_CASE("joined Ogg files are refused") {
    const std::string one = encoded(sweep(48000, 5000), kVorbis);
    CHECK_THAT(refusalOf("a.ogg", one + one), Contains("several Ogg streams"));
}

TEST_CASE("samples that are no numbers, or far too large, are refused") {
    Wave wave = sine(8000, 100, {100, 200});
    wave.samples[85] = GENERATE(NAN, INFINITY);
    CHECK_THAT(refusalOf("a.wav", encoded(wave, kWavFloat)), Contains("frame 42") && Contains("NaN"));
    wave.samples[85] = 1e30F;
    CHECK_THAT(refusalOf("a.wav", encoded(wave, kWavFloat)), Contains("600 dB over"));
}

TEST_CASE("absurd headers are refused") {
    const std::string wav = encoded(sine(8000, 100));
    for (const uint32_t channels : {0, 9, 65535})
        refusalOf("a.wav", patched(wav, 22, littleEndian(channels, 2)));
    for (const uint32_t rate : {0U, 1U, 2000000000U, UINT32_MAX}) {
        refusalOf("a.wav", patched(wav, 24, littleEndian(rate, 4)));
    }
    refusalOf("a.wav", patched(wav, 20, littleEndian(0x1234, 2)));
    refusalOf("a.wav", patched(wav, 16, littleEndian(0xfffffff0, 4)));
    CHECK_THAT(refusalOf("a.wav", patched(wav, 40, littleEndian(3000000000, 4))), Contains("cut short"));
    CHECK_THAT(refusalOf("a.wav", encoded({8000})), Contains("no samples"));
    CHECK_THAT(refusalOf("a.wav", loopedWav(sine(8000, 100), 50, 500)), Contains("50 to 500"));
    CHECK_THAT(refusalOf("a.flac", patched(encoded(sine(8000, 100), kFlac16), 22, "\xff\xff\xff\xff")),
               Contains("over 3600 seconds"));
    CHECK_THAT(refusalOf("a.mid", patched(shortSong(), 12, bigEndian(0, 2))), Contains("time base"));
    CHECK_THAT(refusalOf("a.mid", midiFile({midiEvent(0xfffffff, {0x90, 60, 1})})),
               Contains("over 3600 seconds"));
    CHECK_THAT(refusalOf("a.mid", midiFile({midiEvent(0, {60, 100})})), Contains("damaged"));
    CHECK_THAT(refusalOf("a.mid", midiFile({""})), Contains("no notes"));
}

TEST_CASE("raw PCM is never guessed at") {
    const std::string described = "--raw-rate 8000 --raw-channels 2 --raw-type s16le";
    CHECK_THAT(refusalOf("a.raw", "12345678", "--raw-rate 8000"),
               Contains("--raw-type") && Contains("a.raw.xml"));
    CHECK_THAT(refusalOf("a.raw", "123456", described), Contains("whole frames"));
    CHECK_THAT(refusalOf("a.raw", encoded(sine(8000, 100)), described), Contains("has a header"));
}

TEST_CASE("MIDI needs a whole sound font") {
    const ScratchFolder folder;
    folder.write("a.mid", shortSong());
    folder.write("hollow.sf2", "RIFF" + littleEndian(104, 4) + "sfbk" + std::string(100, 'x'));
    folder.run("head -c 5000 " KILN_SOUND_FONT " > cut.sf2");
    CHECK_THAT(refusal(folder, "a.mid"), Contains("--sound-font"));
    CHECK_THAT(refusal(folder, "a.mid --sound-font none.sf2"), Contains("none.sf2: error"));
    CHECK_THAT(refusal(folder, "a.mid --sound-font a.mid"), Contains("not a sound font"));
    CHECK_THAT(refusal(folder, "a.mid --sound-font cut.sf2"), Contains("cut.sf2: error: it is cut short"));
    CHECK_THAT(refusal(folder, "a.mid --sound-font hollow.sf2"), Contains("hollow.sf2: error"));
}

TEST_CASE("settings that do not suit the sound are refused") {
    const std::string wav = encoded(sine(8000, 400));
    CHECK_THAT(refusalOf("a.wav", wav, "--loop-end 401"), Contains("400 frames"));
    CHECK_THAT(refusalOf("a.wav", wav, "--loop --encoding opus"), Contains("0.1 s"));
    CHECK_THAT(refusalOf("a.wav", wav, "--loop --loop-crossfade 1"), Contains("over half"));
    CHECK_THAT(refusalOf("a.wav", wav, "--loop-crossfade 0.01"), Contains("no loop"));
    CHECK_THAT(refusalOf("a.wav", wav, "--bitrate 500"), Contains("6 to 256"));
}

TEST_CASE("every error in a settings file is reported in one run, with its line") {
    const ScratchFolder folder;
    folder.write("a.wav", encoded(sine(8000, 400)));
    folder.write("a.wav.xml",
                 "<sound peak='-1' loudness='-16'\n lop='true'\n encoding='opsu'\n loop-crossfade='0,1'/>");
    CHECK_THAT(refusal(folder, "a.wav"), Contains("a.wav.xml:1: error: loudness and peak") &&
                                             Contains(":2: error: <sound> has no attribute 'lop'") &&
                                             Contains(":3: error: encoding") &&
                                             Contains(":4: error: loop-cross"));
}

TEST_CASE("each kind of damage to a MIDI track is refused") {
    const std::string track = GENERATE(midiEvent(0, {0x90, 60, 200}), midiEvent(0, {0xf3, 1}),
                                       midiEvent(0, {0xff, 1, 99}), std::string(5, '\x81'));
    CHECK_THAT(refusalOf("a.mid", midiFile({track})), Contains("track is damaged"));
}

TEST_CASE("separate MIDI sequences and a sound font are named for what they are") {
    CHECK_THAT(refusalOf("a.mid", patched(midiFile({"", ""}), 8, bigEndian(2, 2))),
               Contains("separate MIDI sequences"));
    CHECK_THAT(refusalOf("a.wav", "RIFF" + littleEndian(4, 4) + "sfbk"), Contains("sound font"));
}

TEST_CASE("a WAV or AIFF file with no samples chunk is refused") {
    const auto [format, tag] = GENERATE(table<int, std::string>({{kWav16, "data"}, {kAiff16, "SSND"}}));
    const std::string whole = encoded(sine(48000, 100), format);
    CHECK_THAT(refusalOf("a.wav", patched(whole, whole.find(tag), "JUNK")),
               Contains("before its samples start"));
}

TEST_CASE("the sizes that pipes leave in a header give all that is there") {
    const std::string whole = encoded(sine(48000, 1000));
    const BakedSound sound(patched(whole, whole.find("data") + 4,
                                   littleEndian(GENERATE(0x7fffffffU, 0x7ffff000U, 0x7f000000U), 4)));
    CHECK(sound.info.frameCount == 1000);
    CHECK_THAT(sound.messages, Contains("no real length"));
}

TEST_CASE("loops that are empty, several or without their markers are told apart") {
    const Wave wave = sine(48000, 4800);
    const BakedSound empty(loopedWav(wave, 0, 1));
    CHECK(!empty.info.loops());
    CHECK(empty.warningCount == 0);
    const std::string wav = loopedWav(wave, 0, 1200);
    CHECK_THAT(BakedSound(patched(wav, wav.rfind("smpl") + 36, littleEndian(3, 4))).messages,
               Contains("but the first of 3"));
    const std::string aiff = loopedAiff(wave, 0, 1200);
    const size_t sustain = aiff.find("INST") + 16;
    CHECK_THAT(BakedSound(patched(aiff, sustain + 6, aiff.substr(sustain, 6))).messages,
               Contains("but the first of 2"));
    CHECK(BakedSound(patched(aiff, sustain, std::string(6, 0) + aiff.substr(sustain, 6))).info.loopEnd ==
          1200);
    for (const size_t marker : {sustain + 2, sustain + 4})
        CHECK_THAT(BakedSound(patched(aiff, marker, bigEndian(77, 2))).messages,
                   Contains("markers are missing"));
}

} // namespace kiln::test
