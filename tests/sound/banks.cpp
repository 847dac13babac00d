#include "formats/verify.h"
#include "tests/sound/sound_folder.h"
#include "tools/chunkdump/sound.h"

namespace kiln::test {
namespace {

constexpr const char* kBank = R"(<bank>
  <category name="feet" volume="0.5"/>
  <cue name="step" category="feet" priority="40" volume="0.8 1" pitch="0.9 1.1" distance="2 25"
       max-voices="3" order="sequence">
    <variation file="steps\one.wav" weight="3"/>
    <variation file="steps/two.flac"/>
  </cue>
  <cue name="theme" category="Music" file="theme.wav" volume="0.7"/>
  <cue name="tap" file="steps/one.wav"/>
</bank>)";

struct BankFolder : ScratchFolder {
    BankFolder() {
        write("audio/bank.xml", kBank);
        write("audio/steps/one.wav", encoded(sine(8000, 100)));
        write("audio/steps/two.flac", encoded(sine(8000, 200), kFlac16));
        write("audio/theme.wav", encoded(sine(48000, 9600, {480, 960})));
        write("audio/theme.wav.xml", R"(<sound loop="true" encoding="opus"/>)");
    }
};

/// As kiln-bake's, which leaves the sounds to the pack.
struct NamingBaker : AssetBaker {
    using AssetBaker::AssetBaker;
    bool embeds() const override { return false; }
    Bytes bytes(FileKind /*kind*/, const std::string& name) override {
        throw std::logic_error("asked for " + name);
    }
};

} // namespace

TEST_CASE("a bank holds its cues, and each sound once") {
    const BankFolder folder;
    const CommandResult result =
        folder.run("soundconv audio/bank.xml -qo bank --strict && chunkdump bank --json");
    INFO(result.err);
    REQUIRE(result.exitCode == 0);
    const Json bank = Json::parse(result.out);
    CHECK(bank["categories"] ==
          Json::parse(R"([{"name": "feet", "volume": 0.5}, {"name": "music", "volume": 1},
                                                {"name": "effects", "volume": 1}])"));
    CHECK(bank["cues"][0] == Json::parse(R"({"name": "step", "category": "feet", "priority": 40,
        "volume": [0.8, 1], "pitch": [0.9, 1.1], "distance": [2, 25], "maxVoices": 3, "order": "sequence",
        "variations": [{"sound": "steps/one.wav", "weight": 3}, {"sound": "steps/two.flac", "weight": 1}]})"));
    CHECK(bank["cues"][1] == Json::parse(R"({"name": "tap", "category": "effects", "priority": 128,
        "volume": [1, 1], "pitch": [1, 1], "order": "no-repeat",
        "variations": [{"sound": "steps/one.wav", "weight": 1}]})"));
    REQUIRE(bank["sounds"].size() == 3);
    CHECK(bank["sounds"][2]["encoding"] == "Opus");
    CHECK(bank["sounds"][2]["loop"]["end"] == 9600);
}

TEST_CASE("chunkdump writes a bank's cue or sound") {
    const BankFolder folder;
    folder.run(
        "soundconv audio/bank.xml -o bank; chunkdump bank --wav cue.wav --sound theme;"
        "chunkdump bank --wav sound.wav --sound steps/two.flac");
    CHECK(decodeWav(folder.read("cue.wav")).frameCount() == 9600);
    CHECK(decodeWav(folder.read("sound.wav")).frameCount() == 200);
    CHECK_THAT(folder.run("chunkdump bank --wav x.wav").err, Contains("add --sound") && Contains("'theme'"));
    CHECK_THAT(folder.run("chunkdump bank --wav x.wav --sound them").err, Contains("did you mean 'theme'"));
    CHECK(!folder.has("x.wav"));
}

TEST_CASE("a bank for a pack names its sounds and does not read them") {
    const BankFolder folder;
    NamingBaker baker(folder / "");
    Conversion conversion;
    const ByteVector bytes = convertSoundBank(folder / "audio/bank.xml", baker, conversion);
    CHECK(conversion.files.filesRead() == std::set{folder / "audio/bank.xml"});
    const ChunkFile file = *ChunkFile::open(bytes);
    REQUIRE(bool(verify(file)));
    CHECK(describeSound(file)["sounds"][0] == Json{{"name", "audio/steps/one.wav"}, {"embedded", false}});
    CHECK_THROWS_WITH(exportWav(file, "tap", "bank"), Contains("lies in a pack"));

    const SoundBankView bank = *SoundBankView::open(file);
    for (const char* name : {"step", "tap", "theme"}) {
        REQUIRE(bank.findCue(hashName(name)) != nullptr);
        CHECK(bank.text(bank.findCue(hashName(name))->name) == name);
    }
    CHECK(bank.findCue(hashName("none")) == nullptr);
}

TEST_CASE("every error in a bank and its sounds is reported in one run, with its line") {
    const BankFolder folder;
    folder.write("audio/empty.wav", "");
    folder.write("audio/bad.xml", R"(<bank>
      <cue name="a" file="them.wav"/>
      <cue name="a" file="theme.wav"/>
      <cue name="b" file="theme.wav" pitch="1.1 0.9"/>
      <cue name="c" file="theme.wav" category="musik"/>
      <cue name="d" file="theme.wav" distance="30"/>
      <cue name="e"/>
      <cue file="theme.wav" priority="300"/>
      <cue name="f"><variation file="empty.wav" wait="2"/></cue>
      <cue name="g" file="bank.xml" volume="0,5"/>
      <cue name="h" file="theme.wav" distance="1 9"/>
    </bank>)");
    const std::string messages = refusal(folder, "audio/bad.xml");
    for (const char* wanted :
         {"bad.xml:2: error: there is no file 'them.wav'; did you mean 'theme.wav'?",
          ":3: error: cue 'a' is already on line 2", ":4: error: pitch=\"1.1 0.9\" is not a range",
          ":5: error: no <category> declares 'musik'; did you mean 'music'?", ":6: error: distance needs two",
          ":7: error: this cue has no sound", ":8: error: <cue> has no name", ":8: error: priority",
          ":9: error: <variation> has no attribute 'wait'", ":9: error: 'empty.wav' does not bake",
          "audio/empty.wav: error: nothing to convert",
          ":10: error: 'bank.xml' does not have a sound's extension",
          ":10: error: volume=\"0,5\" has a comma", ":11: warning: 'theme.wav' has 2 channels"}) {
        CHECK_THAT(messages, Contains(wanted));
    }
    CHECK_THAT(messages, !Contains("'theme.wav' does not bake"));
}

TEST_CASE("the schemas and soundconv agree on what is valid") {
    const auto [isValid, xml] = GENERATE(table<bool, std::string>({
        {true, kBank},
        {true, R"(<bank><cue name="a" file="theme.wav"/><category name="b"/></bank>)"},
        {false, R"(<bank><cue file="theme.wav"/></bank>)"},
        {false, R"(<bank><cue name="a" file="theme.wav"/><cue name="a" file="theme.wav"/></bank>)"},
        {false, R"(<bank><cue name="a" file="theme.wav" pitch="1 2 3"/></bank>)"},
        {false, R"(<bank><cue name="a" file="theme.wav" volume="5"/></bank>)"},
        {false, R"(<bank><cue name="a" file="theme.wav" distance="5"/></bank>)"},
        {false, R"(<bank><cue name="a" file="theme.wav" order="shuffle"/></bank>)"},
        {true, R"(<sound loop="yes" loop-start="0" loop-end="9000" loop-crossfade="0.01" encoding="opus"
                         bitrate="96" loudness="-18.5" mono="true" sound-font="bank.xml"/>)"},
        {true, R"(<sound raw-rate="8000" raw-channels="1" raw-type="mulaw" peak="-1"/>)"},
        {true, "<sound>\n</sound>"},
        {false, R"(<sound peak="3"/>)"},
        {false, R"(<sound raw-type="s12"/>)"},
        {false, R"(<sound looping="true"/>)"},
    }));
    const BankFolder folder;
    folder.write("audio/try.xml", xml);
    folder.write("audio/a.raw", std::string(100, 'x'));
    const bool isBank = xml.starts_with("<bank");
    const std::string sound = xml.find("raw-") != std::string::npos ? "audio/a.raw" : "audio/theme.wav";
    INFO(xml);
    CHECK(
        folder.run("soundconv -o out " + (isBank ? "" : sound + " --settings ") + "audio/try.xml").exitCode ==
        (isValid ? 0 : 1));
    constexpr int kXmllintInvalid = 3;
    CHECK(folder
              .run(fmt::format("xmllint --noout --schema '{}/schemas/{}.xsd' audio/try.xml", KILN_SOURCE_DIR,
                               isBank ? "bank" : "sound"))
              .exitCode == (isValid ? 0 : kXmllintInvalid));
}

} // namespace kiln::test
