#include "tests/support/damage.h"

#include "tests/sound/sound_folder.h"
#include "tools/chunkdump/sound.h"

namespace kiln::test {
namespace {

ByteVector smallBank() {
    const ScratchFolder folder;
    folder.write("a.wav", encoded(sine(8000, 8)));
    folder.write("b.wav", loopedWav(sine(8000, 9), 2, 7));
    const std::string path = folder.write("bank.xml", R"(<bank><cue name="x" file="a.wav" distance="1 9"/>
        <cue name="y" category="music"><variation file="a.wav"/><variation file="b.wav"/></cue></bank>)");
    Conversion conversion;
    EmbeddingBaker baker(folder / "", [&](FileKind /*kind*/, const std::string& name, AssetBaker& self) {
        return convertSound(self.pathOf(name), {}, conversion);
    });
    return convertSoundBank(path, baker, conversion);
}

ByteVector smallFile(std::string_view kind) {
    if (kind == "bank") return smallBank();
    if (kind == "pcm") return BakedSound(loopedWav(sine(8000, 20, {400, 800}), 3, 17)).bytes;
    return BakedSound(loopedWav(sine(48000, 5400, {480}), 300, 5100), R"(bitrate="12")").bytes;
}

void playThrough(const SoundView& sound) {
    SoundStream stream(sound);
    std::vector<float> block(size_t(sound.info.frameCount + 500) * sound.info.channelCount);
    stream.read(block);
    REQUIRE(std::ranges::all_of(block, [](float sample) { return std::isfinite(sample); }));
    stream.seek(sound.info.frameCount - 1);
    REQUIRE(stream.read({block.data(), sound.info.channelCount}) == 1);
}

/// Touches all that a game or chunkdump would. The sanitizers catch what does not crash by itself.
void useEverything(const ChunkFile& file) {
    describeSound(file);
    if (const Result<SoundView> sound = SoundView::open(file)) playThrough(*sound);
    const Result<SoundBankView> bank = SoundBankView::open(file);
    if (!bank) return;
    for (const Cue& cue : bank->cues) {
        REQUIRE(bank->findCue(cue.name.hash) == &cue);
        for (const CueVariation& variation : slice(bank->variations, cue.variations)) {
            const AssetEntry& sound = bank->sounds[variation.sound];
            if (sound.embedded()) playThrough(*bank->embeddedSound(sound));
        }
    }
}

} // namespace

TEST_CASE("every truncation and every flipped byte of a sound or bank is refused") {
    const ByteVector whole = smallFile(GENERATE("pcm", "opus", "bank"));
    REQUIRE(passesVerifier(whole));
    CHECK(countDamageAccepted(whole) == 0);
}

TEST_CASE("damage to a sound or bank under a correct checksum is refused or harmless") {
    const ByteVector whole = smallFile(GENERATE("pcm", "opus", "bank"));
    const auto [refused, used] = tryForgeries(whole, {0x01, 0x80, 0xff}, useEverything);
    CHECK(refused > 100);
    CHECK(used > 100);
}

TEST_CASE("a packet that libopus refuses is played as silence, and fails an export") {
    BakedSound sound(encoded(sine(48000, 5000)), R"(encoding="opus")");
    // This says that the packet holds 2.5 ms.
    sound.bytes[size_t(sound.packet(2).data() - sound.bytes.data())] = std::byte{0x80};
    SoundStream stream(sound);
    std::vector<float> block(5000);
    CHECK(stream.read(block) == 5000);
    CHECK(stream.damaged());
    CHECK(rms(Samples(block).subspan(2 * kOpusPacketFrames - sound.info.leadIn, kOpusPacketFrames)) == 0);
    CHECK_THROWS_WITH(sound.exported(), Contains("damaged"));
}

} // namespace kiln::test
