#include "tests/support/damage.h"

#include "runtime/particles/draw_lists.h"
#include "tests/particles/effects.h"
#include "tools/chunkdump/describe.h"

namespace kiln::test {
namespace {

ByteVector smallEffect() {
    std::string xml(kBusyEffect);
    xml.insert(xml.find("space=\"local\""), "shape='mesh' shapeModel='two.fbx' ");
    return ArtFolder().bake(xml).bytes;
}

/// Returns whether every pool kept within its size. The sanitizers catch what does not crash by itself.
bool playsSafely(const ChunkFile& file) {
    describeFile(file);
    const EffectView effect = *EffectView::open(file);
    const PreviewMotion motion(PreviewPath::Circle);
    EffectPlayer player(effect);
    player.setMotion(&motion);
    player.advance(0.71);
    player.bounds();
    DrawLists lists;
    bool fits = true;
    for (uint32_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
        if (effect.emitters[emitter].look.isStrip()) lists.strips(player, emitter, glm::mat4(1));
        fits &= lists.particles(player, emitter, glm::mat4(1)).size() <= player.capacity(emitter);
    }
    return fits;
}

} // namespace

TEST_CASE("every truncation and every flipped byte of an effect is refused") {
    const ByteVector whole = smallEffect();
    REQUIRE(passesVerifier(whole));
    CHECK(countDamageAccepted(whole) == 0);
}

TEST_CASE("a changed effect with a right checksum is refused, or else safe to play") {
    const ByteVector whole = smallEffect();
    const auto [refused, played] =
        tryForgeries(whole, {0x01, 0x40, 0xff}, [](const ChunkFile& file) { REQUIRE(playsSafely(file)); });
    CHECK(refused > 1000);
    CHECK(played > 1000);
}

} // namespace kiln::test
