#include "tests/sound/sound_folder.h"

// The sanitizers bring their own malloc.
#ifndef KILN_SANITIZE
namespace {
thread_local size_t mallocCount = 0;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void* __libc_malloc(size_t size);

extern "C" void* malloc(size_t size) {
    ++mallocCount;
    return __libc_malloc(size);
}
#endif

namespace kiln::test {

TEST_CASE("a seek lands on the exact frame") {
    const bool isOpus = GENERATE(false, true);
    const BakedSound sound(encoded(sweep(48000, 150000)), isOpus ? R"(encoding="opus")" : "");
    const std::vector<float> whole = sound.playOnce();
    SoundStream stream(sound);
    std::vector<float> block(500);
    for (const uint32_t frame : {100001U, 0U, 647U, 648U, 149500U, 70000U, 69999U, 72000U, 1U, 31337U}) {
        CAPTURE(frame);
        stream.seek(frame);
        REQUIRE(stream.read(block) == block.size());
        CHECK(stream.position() == frame + block.size());
        CHECK(relativeError(block, Samples(whole).subspan(frame, block.size())) <= (isOpus ? 1e-3 : 0));
    }
    stream.seek(149990);
    CHECK(stream.read(block) == 10);
    CHECK(stream.finished());
    stream.seek(UINT32_MAX);
    CHECK(stream.read(block) == 0);
}

TEST_CASE("an Opus loop gives the same frames in reads of any size") {
    const BakedSound sound(loopedWav(sine(48000, 9000, {480, 960}), 1000, 7000), R"(encoding="opus")");
    const std::vector<float> wanted = sound.play(21000);
    SoundStream stream(sound);
    std::vector<float> got;
    std::vector<float> block(size_t(GENERATE(2, 3, 202, 1920)));
    while (got.size() < wanted.size()) {
        const size_t frames = stream.read(block);
        REQUIRE(frames == block.size() / 2);
        got.insert(got.end(), block.begin(), block.begin() + ptrdiff_t(frames * 2));
    }
    got.resize(wanted.size());
    CHECK((got == wanted));
}

TEST_CASE("when looping is turned off, the sound plays out") {
    const BakedSound sound(loopedWav(sine(48000, 9000, {480}), 1000, 7000), R"(encoding="opus")");
    const auto framesLeftAfter = [&](size_t frames) {
        SoundStream stream(sound);
        std::vector<float> block(30000);
        stream.read({block.data(), frames});
        stream.setLooping(false);
        return stream.read(block);
    };
    CHECK(framesLeftAfter(7500) == 7500);
    CHECK(framesLeftAfter(7000 - kMaxSeamFrames) == 2000 + kMaxSeamFrames);
    CHECK(framesLeftAfter(6990) == 10 + 8000);
}

TEST_CASE("one stream plays one sound after another") {
    const BakedSound surround(encoded(sine(48000, 3000, {100, 200, 300, 400, 500, 600})),
                              R"(encoding="opus")");
    const BakedSound pcm(encoded(sweep(8000, 3000)));
    const BakedSound mono(encoded(sweep(48000, 3000)), R"(encoding="opus")");
    SoundStream stream(6);
    std::vector<float> block(100);
    CHECK(stream.read(block) == 0);
    for (const BakedSound* sound : {&surround, &pcm, &mono, &surround}) {
        REQUIRE(stream.start(*sound));
        block.resize(size_t(2000) * sound->info.channelCount);
        stream.read(block);
        CHECK((block == sound->play(2000)));
    }
    CHECK(!SoundStream(2).start(surround));
}

#ifndef KILN_SANITIZE
TEST_CASE("only constructing a stream allocates") {
    const BakedSound sound(loopedWav(sine(48000, 30000, {480, 960}), 1000, 29000),
                           GENERATE(R"(encoding="opus")", R"(encoding="pcm")"));
    std::vector<float> block(200000);
    const size_t atFirst = mallocCount;
    SoundStream stream(2);
    const size_t constructed = mallocCount;
    stream.start(sound);
    stream.read(block);
    stream.seek(25000);
    stream.read(block);
    const size_t atLast = mallocCount;
    CHECK(constructed > atFirst);
    CHECK(atLast == constructed);
}
#endif

} // namespace kiln::test
