#include "tests/sound/sound_folder.h"

namespace kiln::test {
namespace {

std::pair<uint32_t, uint32_t> loopOf(const BakedSound& sound) {
    return {sound.info.loopStart, sound.info.loopEnd};
}

/// The sharpest bend within a seam's reach of a frame, over the sharpest in the 2000 frames before that.
double clickAt(Samples mono, size_t frame) {
    constexpr size_t kReach = 260;
    return sharpestBend(mono.subspan(frame - kReach, 2 * kReach)) /
           sharpestBend(mono.subspan(frame - kReach - 2000, 2000));
}

/// What a player with no seam would give: the sound up to the loop's end, and then the loop.
std::vector<float> spliced(Samples mono, std::pair<uint32_t, uint32_t> loop) {
    std::vector<float> heard(mono.begin(), mono.begin() + loop.second);
    heard.insert(heard.end(), mono.begin() + loop.first, mono.begin() + loop.second);
    return heard;
}

} // namespace

TEST_CASE("loop points are read from every format that has them") {
    const Wave wave = sine(48000, 9000, {480});
    const std::pair<uint32_t, uint32_t> inner(1000, 8000);
    const std::pair<uint32_t, uint32_t> toTheEnd(1000, 9000);
    CHECK(loopOf(BakedSound(loopedWav(wave, 1000, 8000))) == inner);
    CHECK(loopOf(BakedSound(loopedAiff(wave, 1000, 8000))) == inner);
    CHECK(loopOf(BakedSound(taggedFlac(wave, {"LOOPSTART=1000", "LOOPLENGTH=7000"}))) == inner);
    CHECK(loopOf(BakedSound(taggedFlac(wave, {"Loop_End=8000", "loop_start=1000"}))) == inner);
    CHECK(loopOf(BakedSound(taggedOgg(wave, kVorbis, "LOOPSTART=1000"))) == toTheEnd);
    CHECK(loopOf(BakedSound(taggedOgg(sine(16000, 3000), kOggOpus, "LOOPSTART=1000"))) == toTheEnd);
    CHECK(loopOf(BakedSound(loopedWav(wave, 1000, 9001))) == toTheEnd);
    CHECK(BakedSound(loopedWav(wave, 1000, 8000)).exported().loop == inner);
}

TEST_CASE("settings add, move and remove a loop") {
    const Wave wave = sine(48000, 9000, {480});
    const std::string looped = loopedWav(wave, 1000, 8000);
    CHECK(loopOf(BakedSound(encoded(wave), R"(loop="true")")) == std::pair(0U, 9000U));
    CHECK(loopOf(BakedSound(looped, R"(loop="true")")) == std::pair(1000U, 8000U));
    CHECK(loopOf(BakedSound(looped, R"(loop-start="2000")")) == std::pair(2000U, 8000U));
    CHECK(!BakedSound(looped, R"(loop="false")").exported().loop);
    CHECK(!BakedSound(loopedWav(wave, 1000, 80000), R"(loop="false")").info.loops());
}

TEST_CASE("a loop that cannot be kept as it is gives a warning") {
    const Wave wave = sine(48000, 9000, {480});
    CHECK_THAT(BakedSound(loopedWav(wave, 0, 9000, 1)).messages, Contains("dropped the loop's direction"));
    const BakedSound timed(taggedFlac(wave, {"LOOPSTART=0:01.5"}));
    CHECK_THAT(timed.messages, Contains("0:01.5"));
    CHECK(!timed.info.loops());
}

TEST_CASE("loop points follow the sound through resampling") {
    const Wave wave = sweep(44100, 30011);
    CHECK(loopOf(BakedSound(loopedWav(wave, 4410, 26460), R"(encoding="opus")")) == std::pair(4800U, 28800U));
    CHECK(loopOf(BakedSound(loopedWav(wave, 0, 30011), R"(encoding="opus")")) == std::pair(0U, 32665U));
    // Rounding each end would give 1094 to 21877, a whole frame short of the true 20783.7.
    CHECK(loopOf(BakedSound(loopedWav(wave, 1005, 20100), R"(encoding="opus")")) == std::pair(1094U, 21878U));
}

TEST_CASE("a PCM loop repeats its frames exactly, in reads of any size") {
    const BakedSound sound(loopedWav(sweep(8000, 100), 30, 70));
    const std::vector<float> once = sound.playOnce();
    SoundStream stream(sound);
    std::vector<float> block(size_t(GENERATE(1, 7, 40, 333)));
    for (size_t played = 0; played < 1000;) {
        REQUIRE(stream.read(block) == block.size());
        for (const float sample : block) {
            REQUIRE(sample == once[played < 30 ? played : 30 + (played - 30) % 40]);
            ++played;
        }
    }
}

TEST_CASE("an Opus loop does not click, in the stream or in the exported WAV") {
    const int rate = GENERATE(48000, 44100);
    const auto [start, tail] =
        GENERATE(table<uint32_t, uint32_t>({{0, 0}, {1, 0}, {9001, 0}, {9001, 7000}, {300, 1}}));
    // At 48 kHz this is 22050.6 frames of 44.1, close to the worst that rounding can do.
    constexpr uint32_t kLength = 20259;
    const Wave wave = sine(rate, start + kLength + tail, {100.0 * rate / kLength});
    const BakedSound sound(loopedWav(wave, start, start + kLength), R"(encoding="opus")");
    CAPTURE(rate, start, tail);
    CHECK(sound.warningCount == 0);

    const size_t end = sound.info.loopEnd;
    const size_t length = end - sound.info.loopStart;
    const std::vector<float> played = sound.play(end + 3 * length);
    for (size_t turn = 0; turn < 3; ++turn) CHECK(clickAt(played, end + turn * length) < 1.5);
    CHECK(rms(Samples(played).subspan(end - 1100, 2200)) == Approx(rms(wave.samples)).epsilon(0.03));

    const DecodedWav wav = sound.exported();
    REQUIRE(wav.loop == loopOf(sound));
    CHECK(clickAt(spliced(wav.samples, *wav.loop), end) < 1.5);
    if (tail > 1000) CHECK(clickAt(wav.samples, end) < 1.5);
    // The measure does see the click that the seam is there to hide.
    if (rate == 44100 && start == 0) CHECK(clickAt(spliced(sound.playOnce(), loopOf(sound)), end) > 3);
}

TEST_CASE("a loop that jumps in the source is reported, and smoothed on request") {
    const uint32_t start = GENERATE(0U, 2400U);
    const std::string file = loopedWav(sine(48000, 20000, {200}), start, 12120);
    const BakedSound plain(file);
    CHECK_THAT(plain.messages, Contains("will click") && Contains("loop-crossfade"));
    CHECK(clickAt(plain.play(20000), 12120) > 100);
    CHECK(BakedSound(file, R"(loop-crossfade="0")").messages.empty());

    const BakedSound smooth(file, R"(loop-crossfade="0.02")");
    CHECK(smooth.warningCount == 0);
    CHECK(loopOf(smooth) == loopOf(plain));
    CHECK(sharpestBend(smooth.play(30000)) < 1.5 * sharpestBend(plain.playOnce()));
    CHECK(sharpestBend(smooth.playOnce()) < 1.5 * sharpestBend(plain.playOnce()));
}

TEST_CASE("a sawtooth's own edge is not taken for a click") {
    Wave saw;
    for (int frame = 0; frame < 9000; ++frame) saw.samples.push_back(float(frame % 900) / 900 - 0.5F);
    CHECK(BakedSound(loopedWav(saw, 0, GENERATE(900U, 9000U))).warningCount == 0);
}

} // namespace kiln::test
