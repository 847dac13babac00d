#include "tests/support/damage.h"

#include "runtime/anim/animator.h"
#include "tests/support/checks.h"
#include "tools/chunkdump/describe.h"
#include "tools/textureconv/atlas.h"

namespace kiln::test {
namespace {

ByteVector smallFile(bool isModel) {
    if (isModel) return Baked(makeModelWithEverything()).bytes;
    Conversion conversion;
    return buildTexture(packAtlas({{"a.png", Image(5, 3, Pixel(99))}}, 2, 64), {}, conversion);
}

/// Touches all that a game or chunkdump would. The sanitizers catch what does not crash by itself.
void useEverything(const ChunkFile& file) {
    describeFile(file);
    if (const Result<TextureView> texture = TextureView::open(file))
        exportImage(*texture, texture->info.levelCount - 1);
    const Result<ModelView> model = ModelView::open(file);
    if (!model) return;
    exportObj(PosedModel(*model));
    for (uint32_t clip = 0; clip < model->clips.size(); ++clip) {
        for (const float time : {0.0F, 0.04F, 9.0F}) exportObj(PosedModel(*model, model->clips[clip], time));
        Animator animator(*model);
        animator.setMask(0, kNone, 0.5F);
        animator.play(clip, {.loops = false});
        animator.advance(0.07);
        animator.evaluate();
    }
}

} // namespace

TEST_CASE("the sample for damage tests has every chunk") {
    Baked(makeModelWithEverything()).forEachChunk([](auto id, auto& records) {
        INFO(tagText(id.tag));
        CHECK(!records.empty());
    });
}

TEST_CASE("every truncation and every flipped byte is refused") {
    const ByteVector whole = smallFile(GENERATE(true, false));
    REQUIRE(passesVerifier(whole));
    CHECK(countDamageAccepted(whole) == 0);
}

TEST_CASE("damage under a correct checksum is refused or harmless") {
    const ByteVector whole = smallFile(GENERATE(true, false));
    const auto [refused, used] = tryForgeries(whole, {0x01, 0x80, 0xff}, useEverything);
    CHECK(refused > 100);
    CHECK(used > 100);
}

} // namespace kiln::test
