#include "tests/sound/sound_folder.h"

namespace kiln::test {

TEST_CASE("every format gives the same wave, with its exact length") {
    const auto [name, format, error] = GENERATE(table<std::string, int, double>({
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 0.02},
        {"a.wav", kWav16, 1e-4},
        {"a.WAV", SF_FORMAT_WAV | SF_FORMAT_PCM_24, 1e-4},
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_32, 1e-4},
        {"a.wav", kWavFloat, 1e-4},
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_DOUBLE, 1e-4},
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_ULAW, 0.03},
        {"a.wav", SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, 0.03},
        {"a.wav", kWav16 | SF_ENDIAN_BIG, 1e-4},
        {"a.wav", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 1e-4},
        {"a.wav", SF_FORMAT_WAVEX | SF_FORMAT_FLOAT, 1e-4},
        {"a.wav", SF_FORMAT_RF64 | SF_FORMAT_PCM_16, 1e-4},
        {"a.aiff", kAiff16, 1e-4},
        {"a.aifc", SF_FORMAT_AIFF | SF_FORMAT_FLOAT, 1e-4},
        {"a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 1e-4},
        {"a.ogg", kVorbis, 0.1},
        {"a.opus", kOggOpus, 0.1},
        {"a.mp3", kMp3, 0.1},
        {"flac.wav", kFlac16, 1e-4},
        {"mp3.wav", kMp3, 0.1},
    }));
    CAPTURE(name, format);
    const Wave wave = sine(48000, 12345, {440, 700});
    const BakedSound sound(encoded(wave, format), "", name);
    CHECK(sound.info.encoding == SoundEncoding::Pcm16);
    CHECK(sound.info.sampleRate == 48000);
    CHECK(sound.info.channelCount == 2);
    CHECK(!sound.info.loops());
    CHECK(sound.warningCount == 0);
    CHECK(relativeError(sound.playOnce(), wave.samples) < error);
}

TEST_CASE("16-bit samples come back unchanged, at their own rate") {
    std::string raw;
    for (uint32_t value = 0; value < 65536; ++value) raw += littleEndian(value, 2);
    const BakedSound sound(raw, R"(raw-rate="22050" raw-channels="1" raw-type="s16le")", "all.raw");
    CHECK(std::ranges::equal(std::as_bytes(sound.samples), std::as_bytes(std::span(raw))));
    CHECK(sound.messages.empty());
    CHECK(sound.exported().rate == 22050);
    CHECK((sound.exported().samples == sound.playOnce()));
}

TEST_CASE("raw PCM is read as its settings describe") {
    const auto [type, format] = GENERATE(table<std::string, int>({
        {"u8", SF_FORMAT_PCM_U8},
        {"s8", SF_FORMAT_PCM_S8},
        {"s16be", int(SF_FORMAT_PCM_16) | SF_ENDIAN_BIG},
        {"S24LE", SF_FORMAT_PCM_24},
        {"s32le", SF_FORMAT_PCM_32},
        {"f32le", SF_FORMAT_FLOAT},
        {"f64be", int(SF_FORMAT_DOUBLE) | SF_ENDIAN_BIG},
        {"alaw", SF_FORMAT_ALAW},
    }));
    const Wave wave = sine(11025, 777, {300, 500});
    const BakedSound sound(encoded(wave, SF_FORMAT_RAW | format),
                           R"(raw-rate="11025" raw-channels="2" raw-type=")" + type + '"', "a.pcm");
    CHECK(sound.info.sampleRate == 11025);
    CHECK(relativeError(sound.playOnce(), wave.samples) < 0.03);
}

TEST_CASE("MP2 gives every frame, with or without tags around it") {
    const std::string id3 = "ID3" + bigEndian(0x03000000000100, 7) + std::string(128, '\0');
    const BakedSound sound(
        GENERATE(false, true) ? id3 + mp2File(9) + "TAG" + std::string(125, ' ') : mp2File(9), "", "a.mp2");
    REQUIRE(sound.info.frameCount == 9 * 1152);
    CHECK(sound.warningCount == 0);
    const std::vector<float> played = sound.playOnce();
    CHECK(rms(Samples(played).subspan(1152)) == Approx(0.5 / std::sqrt(2)).epsilon(0.01));
}

TEST_CASE("a tag after the last frame of FLAC is passed over") {
    const BakedSound sound(encoded(sweep(8000, 5000), kFlac16) + "TAG" + std::string(125, ' '), "", "a.flac");
    CHECK(sound.info.frameCount == 5000);
}

TEST_CASE("MP3 with no length tag is read to its end, not to a guess from its first frames") {
    Wave wave = sweep(44100, 20000);
    wave.samples.resize(100000);
    std::string mp3 = encoded(wave, kMp3);
    mp3.replace(mp3.find("Xing"), 4, 4, '\0');
    const BakedSound sound(mp3, "", "a.mp3");
    CHECK(sound.info.frameCount >= 100000);
    CHECK_THAT(sound.messages, Contains("padding"));
}

TEST_CASE("sounds over five seconds become Opus, unless the settings choose") {
    const auto encodingOf = [](size_t frames, const std::string& settings) {
        return BakedSound(encoded(sine(8000, frames)), settings).info.encoding;
    };
    CHECK(encodingOf(40000, "") == SoundEncoding::Pcm16);
    CHECK(encodingOf(40001, "") == SoundEncoding::Opus);
    CHECK(encodingOf(40001, R"(encoding="pcm")") == SoundEncoding::Pcm16);
    CHECK(encodingOf(40001, R"(loop-start="200" loop-end="400")") == SoundEncoding::Pcm16);
    CHECK(encodingOf(100, R"(encoding="opus")") == SoundEncoding::Opus);
    CHECK(encodingOf(100, R"(bitrate="32")") == SoundEncoding::Opus);
}

TEST_CASE("Opus has the exact length, whatever the packets hold") {
    const auto [rate, frames, wanted] = GENERATE(table<int, size_t, size_t>({{48000, 1, 1},
                                                                             {48000, 648, 648},
                                                                             {48000, 649, 649},
                                                                             {48000, 9600, 9600},
                                                                             {44100, 44100, 48000},
                                                                             {44100, 10007, 10892},
                                                                             {8000, 1001, 6006},
                                                                             {192000, 1, 1}}));
    const BakedSound sound(encoded(sine(rate, frames)), R"(encoding="opus")");
    CHECK(sound.playOnce().size() == wanted);
    CHECK(sound.exported().frameCount() == wanted);
}

TEST_CASE("Opus stays in step with its source to the sample") {
    const int rate = GENERATE(48000, 44100, 22051, 96000);
    const BakedSound sound(encoded(sweep(rate, size_t(rate) * 2)), R"(encoding="opus" bitrate="128")");
    // One frame late would be 0.07.
    CHECK(relativeError(sound.playOnce(), sweep(48000, 96000).samples) < 0.02);
}

TEST_CASE("the bitrate sets the size") {
    const int kilobits = GENERATE(24, 96);
    Wave noise{48000, 1, std::vector<float>(96000)};
    uint32_t state = 1;
    for (float& sample : noise.samples) sample = float(int32_t(state = state * 1664525 + 1013904223)) / 1e10F;
    const BakedSound sound(encoded(noise), fmt::format(R"(bitrate="{}")", kilobits));
    CHECK(double(sound.packets.size()) * 8 / 2000 == Approx(kilobits).epsilon(0.25));
}

TEST_CASE("every channel stays on its speaker, through Opus and out to WAV") {
    std::vector<double> hertz(size_t(GENERATE(range(1, 9))));
    for (size_t channel = 0; channel < hertz.size(); ++channel) hertz[channel] = 200 + 130 * double(channel);
    const Wave wave = sine(48000, 9600, hertz);
    const BakedSound sound(encoded(wave), R"(encoding="opus")");
    CHECK(relativeError(sound.exported().samples, wave.samples) < 0.1);
}

TEST_CASE("5.1 in Ogg's order is put into WAV's") {
    const BakedSound sound(encoded(sine(48000, 9600, {200, 400, 300, 600, 700, 60}), kVorbis), "", "a.ogg");
    CHECK(relativeError(sound.playOnce(), sine(48000, 9600, {200, 300, 400, 60, 600, 700}).samples) < 0.2);
}

TEST_CASE("what a WAV header leaves in doubt is a warning") {
    std::string piped = encoded(sine(8000, 500));
    piped.replace(4, 4, 4, '\xff').replace(40, 4, 4, '\xff');
    const BakedSound whole(piped);
    CHECK(whole.info.frameCount == 500);
    CHECK_THAT(whole.messages, Contains("no real length"));

    const std::string looped = loopedWav(sine(8000, 500), 0, 200);
    CHECK_THAT(BakedSound(looped.substr(0, looped.find("smpl"))).messages,
               Contains("loop points may be lost"));

    std::string surround = encoded(sine(8000, 500, {100, 200, 300}), SF_FORMAT_WAVEX | SF_FORMAT_PCM_16);
    CHECK_THAT(BakedSound(surround.replace(40, 4, littleEndian(0xb, 4))).messages,
               Contains("speaker layout"));
}

} // namespace kiln::test
