#include "tests/sound/sound_folder.h"

namespace kiln::test {
namespace {

double peakDecibels(const BakedSound& sound) {
    return 20 * std::log10(std::ranges::max(sound.playOnce()));
}

} // namespace

TEST_CASE("the level is untouched unless asked") {
    const Wave wave = sine(44100, 44100, {440, 3000}, GENERATE(0.01, 0.9));
    const BakedSound sound(encoded(wave, kWavFloat), GENERATE(R"(encoding="pcm")", R"(encoding="opus")"));
    CHECK(20 * std::log10(rms(sound.playOnce()) / rms(wave.samples)) == Approx(0).margin(0.1));
}

TEST_CASE("normalising to a peak") {
    const BakedSound sound(encoded(sine(48000, 4800, {997}, GENERATE(0.02, 30000.0)), kWavFloat),
                           R"(peak="-6")");
    CHECK(peakDecibels(sound) == Approx(-6).margin(0.01));
    CHECK(sound.warningCount == 0);
}

TEST_CASE("normalising to a loudness agrees with BS.1770's reference tone") {
    // A 997 Hz sine in both channels has the loudness of its peak; in one it is 3.01 lower.
    const int rate = GENERATE(48000, 44100, 96000);
    const auto frames = size_t(rate * GENERATE(0.1, 2.0));
    const std::string settings = R"(loudness="-23")";
    CHECK(peakDecibels(BakedSound(encoded(sine(rate, frames, {997, 997})), settings)) ==
          Approx(-23).margin(0.05));
    CHECK(peakDecibels(BakedSound(encoded(sine(rate, frames, {997})), settings)) ==
          Approx(-19.99).margin(0.05));
}

TEST_CASE("loudness weighs treble up, and leaves out the quiet parts") {
    const std::string settings = R"(loudness="-23" encoding="pcm")";
    CHECK(peakDecibels(BakedSound(encoded(sine(48000, 48000, {9973, 9973})), settings)) ==
          Approx(-26.35).margin(0.1));
    Wave wave = sine(48000, 960000, {997, 997});
    for (float& sample : std::span(wave.samples).subspan(960000)) sample /= 30;
    CHECK(peakDecibels(BakedSound(encoded(wave), settings)) == Approx(-23).margin(0.1));
}

TEST_CASE("clipping and silence are warnings") {
    const BakedSound hot(encoded(sine(48000, 4800, {997}, 1.5), kWavFloat));
    CHECK_THAT(hot.messages, Contains("warning: 16-bit PCM clips"));
    CHECK(std::ranges::max(hot.samples) == 32767);
    CHECK_THAT(BakedSound(encoded(sine(48000, 4800)), R"(loudness="0" encoding="opus")").messages,
               Contains("over full scale; set loudness to -4 or less"));
    const BakedSound silent(encoded(sine(48000, 4800, {997}, 0)),
                            GENERATE(R"(peak="-1")", R"(loudness="-16")"));
    CHECK_THAT(silent.messages, Contains("too quiet"));
    CHECK(rms(silent.playOnce()) == 0);
}

TEST_CASE("mono is the mean of the channels, with a warning if they cancel") {
    Wave wave{48000, 2, {0.5F, 0.25F, -0.5F, 0}};
    const BakedSound sound(encoded(wave, kWavFloat), R"(mono="true")");
    CHECK(sound.playOnce() == std::vector{0.375F, -0.25F});
    CHECK(sound.warningCount == 0);
    wave.samples = {0.5F, -0.5F};
    CHECK_THAT(BakedSound(encoded(wave), R"(mono="true")").messages, Contains("cancel"));
}

TEST_CASE("mixing 5.1 to mono leaves the bass channel out, and mono stays as it is") {
    const char* settings = R"(encoding="pcm" mono="true")";
    const std::vector<float> mono = BakedSound(encoded(sine(48000, 4800)), settings).playOnce();
    const BakedSound mixed(encoded(sine(48000, 4800, {440, 440, 440, 50, 440, 440})), settings);
    CHECK(rms(mono) == Approx(0.5 / std::sqrt(2)).epsilon(0.01));
    CHECK(relativeError(mixed.playOnce(), mono) < 1e-3);
}

} // namespace kiln::test
