#include "tests/support/damage.h"

#include "tests/particles/effects.h"
#include "tests/particles/play_effect.h"
#include "tools/chunkdump/describe.h"

namespace kiln::test {
namespace {

ByteVector smallEffect() {
    std::string xml(kBusyEffect);
    xml.insert(xml.find("space=\"local\""), "shape='mesh' shapeModel='two.fbx' ");
    return ArtFolder().bake(xml).bytes;
}

} // namespace

TEST_CASE("every truncation and every flipped byte of an effect is refused") {
    const ByteVector whole = smallEffect();
    REQUIRE(passesVerifier(whole));
    CHECK(countDamageAccepted(whole) == 0);
}

TEST_CASE("a changed effect with a right checksum is refused, or else safe to play") {
    const ByteVector whole = smallEffect();
    const auto [refused, played] = tryForgeries(whole, {0x01, 0x40, 0xff}, [](const ChunkFile& file) {
        describeFile(file);
        REQUIRE(playsSafely(*EffectView::open(file)));
    });
    CHECK(refused > 1000);
    CHECK(played > 1000);
}

} // namespace kiln::test
