#include <numbers>
#include <thread>

#include "runtime/audio/mixer.h"
#include "runtime/audio/sound_stream.h"
#include "tests/particles/heap_count.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"
#include "tools/soundconv/convert_sound.h"

namespace kiln::test {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr double kRate = Mixer::kLoopbackRate;

constexpr std::string_view kTones = R"(<bank>
  <category name="feet" volume="0.5"/>
  <cue name="low" file="500.raw" priority="10"/>
  <cue name="high" file="1000.raw" priority="200"/>
  <cue name="feet" file="1000.raw" category="feet" volume="0.5" pitch="2"/>
  <cue name="placed" file="500.raw" distance="2 12" max-voices="2"/>
  <cue name="hum" file="hum.raw" distance="2 12" priority="5"/>
  <cue name="theme" file="theme.raw" category="music"/>
  <cue name="battle" file="battle.raw" category="music"/>
  <cue name="sweep" file="sweep.raw" category="music"/>
  <cue name="surround" file="surround.raw"/>
  <cue name="drawn" file="500.raw" volume="0.5 1"/>
  <cue name="random" order="random"><variation file="500.raw" weight="3"/><variation file="1000.raw"/></cue>
  <cue name="no-repeat"><variation file="500.raw" weight="9"/><variation file="1000.raw"/></cue>
  <cue name="sequence" order="sequence">
    <variation file="500.raw"/><variation file="500.raw"/><variation file="1000.raw"/>
  </cue>
</bank>)";

/// Sines of amplitude 0.25, one for each channel. They rise by `rise` hertz a second.
void writeTone(const ScratchFolder& folder, const std::string& name, double seconds,
               const std::vector<double>& hertz, const std::string& settings = "", double rise = 0) {
    std::vector<float> samples;
    for (int frame = 0; frame < int(seconds * kRate); ++frame) {
        const double time = frame / kRate;
        for (const double each : hertz)
            samples.push_back(float(std::sin(kTurn * (each + rise * time / 2) * time) / 4));
    }
    folder.write(name + ".raw", asText(std::as_bytes(std::span(samples))));
    folder.write(name + ".raw.xml",
                 fmt::format(R"(<sound raw-rate="48000" raw-type="f32le" raw-channels="{}" {}/>)",
                             hertz.size(), settings));
}

SoundBankView toneBank() {
    static const ByteVector bytes = [] {
        const ScratchFolder folder;
        writeTone(folder, "500", 1, {500});
        writeTone(folder, "1000", 1, {1000});
        writeTone(folder, "hum", 0.03, {300}, "loop='true'");
        writeTone(folder, "theme", 0.3, {400, 600}, "loop='true' encoding='opus'");
        writeTone(folder, "battle", 0.2, {800}, "loop='true' encoding='opus'");
        writeTone(folder, "sweep", 2, {200}, "encoding='opus'", 500);
        writeTone(folder, "surround", 0.2, {100, 200, 300, 400, 500, 600});
        Conversion conversion;
        EmbeddingBaker baker(folder / "", [&](FileKind, const std::string& name, AssetBaker& from) {
            return convertSound(from.pathOf(name), {}, conversion);
        });
        return convertSoundBank(folder.write("bank.xml", kTones), baker, conversion);
    }();
    return *SoundBankView::open(*ChunkFile::open(bytes));
}

struct Heard {
    /// The amplitude at this frequency, where that of the bank's tones is 1.
    double level(double hertz, size_t ear = 0) const {
        glm::dvec2 sum(0);
        const size_t frames = samples.size() / 2;
        for (size_t frame = 0; frame < frames; ++frame) {
            const double angle = kTurn * hertz * double(frame) / kRate;
            sum += glm::dvec2(std::cos(angle), std::sin(angle)) * double(samples[2 * frame + ear]);
        }
        return 8 * glm::length(sum) / double(frames);
    }
    bool silent() const {
        return std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 1e-5F; });
    }
    /// The largest second difference. A click is a bend far sharper than a tone's own.
    float sharpestBend() const {
        float most = 0;
        for (size_t at = 4; at < samples.size(); ++at)
            most = std::max(most, std::abs(samples[at] - 2 * samples[at - 2] + samples[at - 4]));
        return most;
    }

    std::vector<float> samples;
};

Approx about(double value) {
    return Approx(value).margin(0.02);
}

struct Loopback : Mixer {
    explicit Loopback(uint32_t voices = 32, uint32_t mostSounds = 256)
        : Mixer({SoundOutput::Loopback, voices, mostSounds}) {
        // Otherwise OpenAL would look for this machine's sound server.
        setenv("ALSOFT_DRIVERS", "null", 1);
        REQUIRE(addBank(toneBank(), nullptr));
    }

    Heard hear(double seconds) {
        Heard heard{std::vector<float>(2 * size_t(std::lround(seconds * kRate)))};
        render(heard.samples);
        return heard;
    }
    /// After any change has taken effect.
    Heard settled() {
        hear(0.02);
        return hear(0.05);
    }
    void start(std::string_view cue, const CueOptions& options = {}) {
        REQUIRE(play(hashName(cue), options));
    }
};

/// The largest difference from what the cue's sound decodes to, from `skipped` frames after `frame`.
float errorAgainstStream(const Heard& heard, std::string_view cue, uint32_t frame, size_t skipped = 0) {
    const SoundBankView bank = toneBank();
    const CueVariation& variation = bank.variations[bank.findCue(hashName(cue))->variations.first];
    SoundStream stream(*bank.embeddedSound(bank.sounds[variation.sound]));
    const size_t channels = stream.info().channelCount;
    std::vector<float> wanted(heard.samples.size() / 2 * channels);
    stream.seek(frame);
    stream.read(wanted);
    float most = 0;
    for (size_t at = 2 * skipped; at < heard.samples.size(); ++at)
        most = std::max(most, std::abs(heard.samples[at] - wanted[at * channels / 2]));
    return most;
}

} // namespace

TEST_CASE_METHOD(Loopback, "a sound with no place is heard as it was baked, from first frame to last") {
    CHECK((hasCue(hashName("low")) && !hasCue(hashName("none")) && !play(hashName("none"))));
    start("low", {.id = 1, .position = glm::vec3(99, 0, 0)});
    CHECK(errorAgainstStream(hear(1.5), "low", 0) < 1e-4F);
    CHECK(!playhead(1));
    start("surround");
    const Heard folded = hear(0.1);
    CHECK(
        (folded.level(100) == about(1) && folded.level(200) == about(0) && folded.level(200, 1) == about(1)));
    CHECK((folded.level(300) == about(0.707) && folded.level(400) == about(0) &&
           folded.level(500) == about(0.707)));
}

TEST_CASE_METHOD(Loopback, "loops turn without a gap or a click") {
    const std::string cue = GENERATE("theme", "hum");
    start(cue, {.id = 1});
    const Heard heard = hear(2);
    CHECK(errorAgainstStream(heard, cue, 0) < 1e-4F);
    CHECK(Heard{{heard.samples.begin() + 2000, heard.samples.end()}}.sharpestBend() < 0.004F);
    CHECK(*playhead(1) == Approx(cue == "theme" ? 0.2 : 0.02).margin(1e-6));
}

TEST_CASE_METHOD(Loopback, "a seek lands on its frame") {
    start("sweep", {.id = 1, .startSeconds = 0.25});
    CHECK(errorAgainstStream(hear(0.1), "sweep", 12000, 240) < 1e-4F);
    seek(1, 1.5);
    const Heard heard = hear(0.2);
    CHECK(errorAgainstStream(heard, "sweep", 72000, 480) < 1e-4F);
    CHECK(*playhead(1) == Approx(1.7));
    seek(1, 99);
    CHECK((settled().silent() && !playhead(1)));
}

TEST_CASE_METHOD(Loopback, "placed sounds pan around the listener") {
    start("hum", {.id = 1, .position = glm::vec3(2, 0, 0)});
    const auto balance = [&] {
        const Heard heard = settled();
        return (heard.level(300, 1) - heard.level(300)) / (heard.level(300, 1) + heard.level(300));
    };
    CHECK(balance() > 0.8);
    setListener({0, 0, 0}, {0, 0, 1});
    CHECK(balance() < -0.8);
    setListener({5, 0, 0}, {-3, -1, 0});
    CHECK(balance() == about(0));
    move(1, {5, 0, -3});
    CHECK(balance() > 0.8);
    setListener({NAN, 0, 0}, {0, 1, 0});
    move(1, {INFINITY, 0, 0});
    CHECK(balance() > 0.8);
}

TEST_CASE_METHOD(Loopback, "placed sounds fade between the cue's distances") {
    start("hum", {.id = 1, .position = glm::vec3(0)});
    const auto levelAt = [&](float distance) {
        move(1, {0, 0, -distance});
        return settled().level(300);
    };
    const double full = levelAt(2);
    CHECK(full > 0.5);
    // Close by, a sound spreads to both ears, which makes it a little louder.
    CHECK(levelAt(1) / full == Approx(1).margin(0.05));
    CHECK(levelAt(7) / full == about(0.25));
    CHECK(levelAt(12) < 1e-5);
    CHECK(levelAt(2) / full == about(1));
}

TEST_CASE("when voices run out the higher priority plays, and a loop waits") {
    Loopback mixer(2, 4);
    mixer.start("hum", {.id = 1});
    mixer.start("low", {.id = 2});
    CHECK(mixer.settled().level(300) == about(1));
    mixer.start("high", {.id = 3});
    CHECK(mixer.settled().level(300) == about(0));
    mixer.start("theme", {.id = 4});
    const Heard heard = mixer.settled();
    CHECK((heard.level(1000) == about(1) && heard.level(400) == about(1) && heard.level(500) == about(0)));
    CHECK((mixer.playhead(1) && !mixer.playhead(2)));
    mixer.stop(3);
    CHECK(mixer.settled().level(300) == about(1));
    for (int count = 0; count < 4; ++count) mixer.start("high");
    CHECK(!mixer.play(hashName("low")));
}

TEST_CASE_METHOD(Loopback, "a cue's own limit keeps the nearest, and then the newest") {
    for (const SoundId id : {1, 2, 3}) start("placed", {.id = id, .position = glm::vec3(1, 0, 0)});
    start("placed", {.id = 4, .position = glm::vec3(9, 0, 0)});
    start("low", {.id = 5});
    hear(0.01);
    CHECK((!playhead(1) && playhead(2) && playhead(3) && !playhead(4) && playhead(5)));
}

TEST_CASE_METHOD(Loopback, "volumes multiply, by category") {
    setVolume(hashName("music"), 0.5F);
    start("theme");
    start("feet", {.id = 1, .volume = 8, .pitch = 0.5F});
    Heard heard = settled();
    CHECK((heard.level(400) == about(0.5) && heard.level(1000) == about(2)));
    setVolume(hashName("feet"), 0.5F);
    setVolume(hashName("master"), 0.5F);
    heard = settled();
    CHECK((heard.level(400) == about(0.25) && heard.level(1000) == about(0.5)));
    fade(1, 0, 0.4F);
    hear(0.18);
    CHECK(hear(0.05).level(1000) == about(0.25));
    setVolume(hashName("master"), NAN);
    CHECK((settled().silent() && volume(hashName("music")) == 0.5F && volume(hashName("voice")) == 1));
}

TEST_CASE_METHOD(Loopback, "variations follow their order and weights") {
    const auto draws = [&](std::string_view cue, size_t count) {
        std::string drawn;
        while (drawn.size() < count) {
            start(cue, {.id = 1});
            hear(0.01);
            drawn += hear(0.002).level(500) > 0.5 ? 'a' : 'b';
        }
        return drawn;
    };
    CHECK(draws("sequence", 7) == "aabaaba");
    CHECK_THAT(draws("no-repeat", 20), !Contains("aa") && !Contains("bb"));
    CHECK(double(std::ranges::count(draws("random", 400), 'a')) == Approx(300).margin(35));
    std::set<double> levels;
    for (int count = 0; count < 30; ++count) {
        start("drawn", {.id = 1});
        levels.insert(settled().level(500));
    }
    CHECK((*levels.begin() == Approx(0.55).margin(0.06) && *levels.rbegin() == Approx(0.95).margin(0.06)));
}

TEST_CASE_METHOD(Loopback, "music cross-fades at an even power") {
    REQUIRE(playMusic(hashName("theme"), 0));
    hear(0.1);
    REQUIRE(playMusic(hashName("theme"), 1));
    CHECK(*playhead(kMusicId) == Approx(0.1));
    REQUIRE(playMusic(hashName("battle"), 1));
    for (int slice = 0; slice < 20; ++slice) {
        const Heard heard = hear(0.05);
        CHECK(std::hypot(heard.level(400), heard.level(800)) == Approx(1).margin(0.04));
        CHECK(heard.level(800) == Approx(std::sin((slice + 0.3) / 80 * kTurn)).margin(0.04));
    }
    CHECK(settled().level(400) == about(0));
}

TEST_CASE_METHOD(Loopback, "pause and slow motion leave the music alone") {
    start("theme");
    start("high", {.id = 1});
    setSpeed(0.7F);
    Heard heard = settled();
    CHECK((heard.level(700) == about(1) && heard.level(400) == about(1)));
    setPaused(true);
    hear(2);
    heard = settled();
    CHECK((heard.level(700) == about(0) && heard.level(400) == about(1)));
    CHECK(*playhead(1) == Approx(0.049));
    setPaused(false);
    setSpeed(1);
    CHECK(settled().level(1000) == about(1));
}

TEST_CASE_METHOD(Loopback, "stopping and starting midway do not click") {
    start("low", {.id = 1, .startSeconds = 0.1005});
    Heard heard = hear(0.1);
    stop(1);
    std::ranges::copy(hear(0.1).samples, std::back_inserter(heard.samples));
    CHECK(heard.sharpestBend() < 0.005F);
    CHECK(hear(0.1).silent());
}

TEST_CASE_METHOD(Loopback, "a change of level stops everything, or all but the music") {
    playMusic(hashName("theme"), 0);
    start("hum");
    stopAllButMusic(0.1F);
    CHECK(hear(0.05).level(300) > 0.5);
    hear(0.05);
    const Heard heard = settled();
    CHECK((heard.level(300) == about(0) && heard.level(400) == about(1)));
    removeBanks();
    CHECK((settled().silent() && !hasCue(hashName("theme"))));
}

TEST_CASE("a bank's sounds can lie in a pack") {
    struct Finder : AssetFinder {
        Result<ChunkFile> find(uint64_t nameHash) override {
            const auto sound = std::ranges::find(bank.sounds, nameHash,
                                                 [](const AssetEntry& each) { return each.name.hash; });
            return works ? openEmbedded(*sound, bank.soundData) : Error{"it is missing"};
        }
        SoundBankView bank = toneBank();
        bool works = false;
    } finder;
    SoundBankView bank = toneBank();
    std::vector entries(bank.sounds.begin(), bank.sounds.end());
    for (AssetEntry& entry : entries) entry.size = 0;
    bank.sounds = entries;
    Loopback mixer;
    mixer.removeBanks();
    CHECK_THAT(mixer.addBank(bank, &finder).error().message, Contains(".raw', it is missing"));
    CHECK(!mixer.hasCue(hashName("low")));
    finder.works = true;
    REQUIRE(mixer.addBank(bank, &finder));
    mixer.start("low");
    CHECK(mixer.settled().level(500) == about(1));
}

TEST_CASE_METHOD(Loopback, "steady mixing allocates nothing outside OpenAL") {
    std::array<float, 1600> out{};
    const size_t before = newAllocations();
    for (uint32_t frame = 0; frame < 120; ++frame) {
        for (const char* cue : {"low", "hum", "placed", "random"})
            play(hashName(cue), {.position = glm::vec3(frame % 20, 0, 0)});
        playMusic(hashName(frame % 40 < 20 ? "theme" : "battle"), 0.2F);
        if (frame % 30 == 0) seek(kMusicId, 0.1);
        setListener({0, 0, frame % 5}, {1, 0, 0});
        setVolume(hashName("effects"), 0.5F);
        render(out);
    }
    const size_t after = newAllocations();
    CHECK(after == before);
}

// OpenAL reads its settings once, so each real driver is tried in a process of its own.
TEST_CASE("slow frames", "[.]") {
    Mixer mixer;
    REQUIRE(mixer.addBank(toneBank(), nullptr));
    REQUIRE(mixer.playMusic(hashName("sweep"), 0));
    while (mixer.playhead(kMusicId)) std::this_thread::sleep_for(std::chrono::milliseconds(300));
}

TEST_CASE("music plays on through slow frames") {
    const ScratchFolder folder;
    folder.write("al.conf", "channels=stereo\nsample-type=float32\nfrequency=48000\n[wave]\nfile=out.wav\n");
    REQUIRE(folder.run("ALSOFT_DRIVERS=wave ALSOFT_CONF=al.conf test-devices 'slow frames'").exitCode == 0);
    const std::string wave = folder.read("out.wav");
    const auto samples = viewAs<float>(asBytes(wave).subspan(wave.find("data") + 8));
    const auto sounding =
        std::ranges::count_if(samples, [](float sample) { return std::abs(sample) > 1e-6F; });
    // Twice what is queued at the start.
    CHECK(double(sounding) / 2 / kRate > 1);
}

TEST_CASE("with no sound device, sounds run their course and nothing is printed") {
    const ScratchFolder folder;
    folder.write("alsa.conf", "");
    const CommandResult result = folder.run(
        "ALSOFT_DRIVERS=alsa ALSA_CONFIG_PATH=$PWD/alsa.conf test-devices 'slow frames' -o report");
    CHECK(result.exitCode == 0);
    CHECK(result.out + result.err == "");
}

} // namespace kiln::test
