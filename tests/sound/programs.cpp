#include "tests/sound/sound_folder.h"
#include "tools/common/converter_program.h"

namespace kiln::test {

TEST_CASE("soundconv has help, a version and exit code 2 for a wrong call") {
    const ScratchFolder folder;
    CHECK_THAT(folder.run("soundconv --help").out, Contains("Examples") && Contains("  soundconv jump.wav"));
    CHECK_THAT(folder.run("soundconv --version").out, Contains("soundconv 0."));
    for (const std::string arguments :
         {"a.wav", "a.wav -o b --encoding mp3", "a.wav -o b --peak -1 --loudness -16",
          "a.wav -o b --peak nan", "a.wav -o b --loop-start 9 --loop-end 3",
          "a.wav -o b --no-loop --loop-end 3", "bank.xml -o b --mono"}) {
        INFO(arguments);
        CHECK(folder.run("soundconv " + arguments).exitCode == 2);
    }
}

TEST_CASE("options win over the settings file") {
    const ScratchFolder folder;
    folder.write("a.wav", encoded(sine(48000, 9600, {480, 480})));
    folder.write("a.wav.xml", R"(<sound loop-start="100" bitrate="48" mono="true" loudness="-30"/>)");
    const CommandResult result = folder.run(
        "soundconv a.wav -o a --no-loop --encoding PCM --peak -6.0206 --report r.json --depfile a.d && "
        "chunkdump a --wav out.wav");
    INFO(result.err);
    CHECK_THAT(result.out, Contains("0.200 s of PCM, 9,600 frames at 48000 Hz, 1 channel"));
    const DecodedWav wav = decodeWav(folder.read("out.wav"));
    CHECK(!wav.loop);
    CHECK(std::ranges::max(wav.samples) == Approx(0.5).margin(0.001));
    CHECK(Json::parse(folder.read("r.json"))["frames"] == 9600);
    CHECK_THAT(folder.read("a.d"), Contains("a.wav.xml"));
}

TEST_CASE("sounds bake to the same bytes in any folder, locale and instruction set") {
    const ScratchFolder folder;
    for (const std::string place : {"one/", "é $#/two/"}) {
        folder.write(place + "a.wav", loopedWav(sweep(44100, 50000), 3000, 40000));
        folder.write(place + "a.wav.xml", R"(<sound loudness="-17.5" encoding="opus"/>)");
        folder.write(place + "b.mod", modFile());
        folder.write(place + "c.mid",
                     midiFile({midiEvent(0, {0x90, 60, 100}) + midiEvent(48, {0x80, 60, 0})}));
        folder.write(place + "d.mp2", mp2File(5));
        folder.write(place + "bank.xml", R"(<bank><cue name="a" file="a.wav" volume="0.5"/>
            <cue name="b" file="b.mod"/><cue name="c" file="c.mid"/><cue name="d" file="d.mp2"/></bank>)");
    }
    const CommandResult result =
        folder.run("soundconv one/bank.xml -o first --sound-font " KILN_SOUND_FONT
                   " && cd é*/two && LC_ALL=C.UTF-8 "
                   "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4 MALLOC_PERTURB_=90 "
                   "soundconv bank.xml -o ../../second --sound-font " KILN_SOUND_FONT);
    INFO(result.err);
    REQUIRE(result.exitCode == 0);
    CHECK((folder.read("first") == folder.read("second")));
}

} // namespace kiln::test
