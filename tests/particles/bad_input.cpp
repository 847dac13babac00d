#include "tests/particles/effects.h"

namespace kiln::test {
namespace {

std::string messagesFor(std::string_view xml) {
    Conversion conversion;
    EmbeddingBaker baker(".", {});
    recordFailures("e.xml", conversion.diagnostics,
                   [&] { convertEffect(asBytes(xml), "e.xml", baker, conversion); });
    return messagesOf(conversion.diagnostics);
}

std::string repeated(std::string_view text, int count) {
    return fmt::to_string(fmt::join(std::vector(size_t(count), text), ""));
}

} // namespace

TEST_CASE("every mistake is reported in one run, at its attribute's line, with the nearest match") {
    CHECK_THAT(messagesFor(R"(<effect>
      <emitter name="smoke"
               lfie="2"
               shape="spere"
               size="1,5">
        <brust/>
        <spawn emitter="smok"/>
      </emitter></effect>)"),
               Contains("e.xml:3: error: <emitter> has no attribute 'lfie'; did you mean 'life'?") &&
                   Contains("e.xml:4: error: shape=") && Contains("did you mean 'sphere'?") &&
                   Contains("e.xml:5: error: size=\"1,5\"") &&
                   Contains("e.xml:6: error: <emitter> cannot hold <brust>") &&
                   Contains("e.xml:7: error: there is no emitter 'smok'; did you mean 'smoke'?"));
}

TEST_CASE("what cannot be played is refused, and what does nothing is pointed out") {
    const std::pair<std::string, std::string> cases[] = {
        {"<level/>", "<effect>"},
        {"<effect/>", "warning: the effect has no emitters"},
        {"<effect><emitter/></effect>", "has no name"},
        {"<effect><emitter name='a'/><emitter name='a'/></effect>", "there is an emitter 'a' already"},
        {"<effect>" + repeated("<emitter name='a'/>", 65) + "</effect>", "use at most 64"},
        {effectOf("", repeated("<force/>", 17)), "use at most 16"},
        {effectOf("life='0'"), "is out of range; use 0.01 to 120 s"},
        {effectOf("life='3 1'"), "is not a range"},
        {effectOf("rate='nan'"), "error: rate=\"nan\""},
        {effectOf("rate='1' RATE='2'"), "already; keep one"},
        {effectOf("sizeOverLife=''"), "is empty"},
        {effectOf("sizeOverLife='0 1; 2 0'"), "has a time out of range"},
        {effectOf("texture='absent.png'"), "there is no file 'absent.png'"},
        {effectOf("shape='mesh'"), "a mesh shape has no model"},
        {effectOf("delay='2'"), "emits past the effect's end"},
        {effectOf("delay='1' duration='1.5'"), "emits past the effect's end"},
        {effectOf("", "<burst time='1' times='3' interval='0.5'/>"), "this burst goes off at 2 s"},
        {effectOf("", "<force direction='0 0 0'/>"), "has no length"},
        {effectOf("", "<force kind='drag' strength='-1'/>"), "a drag cannot be below 0"},
        {effectOf("", "<spawn/>"), "<spawn> has no emitter"},
        {effectOf("", "<spawn emitter='a'/>"), "lead back to it"},
        {effectOf("rate='1000000' life='9'"), "room for over 4,000,000 particles"},
        {effectOf("maxParticles='9'", "<burst count='4000000' times='9' interval='0.001'/>"), "in a second"},
        {effectOf("rate='0'"), "warning: 'a' emits nothing"},
        {"<effect><emitter name='a'><spawn on='impact' emitter='b'/></emitter><emitter name='b'/></effect>",
         "warning: 'a' passes through the ground"},
        {"<effect><emitter name='a'><spawn emitter='b'/></emitter><emitter name='b' rate='3'/></effect>",
         "warning: 'b' is spawned"}};
    for (const auto& [xml, message] : cases) {
        INFO(xml);
        CHECK_THAT(messagesFor(xml), Contains(message));
    }
}

TEST_CASE("letter case and a schema's location change nothing") {
    CHECK(BakedEffect("<EFFECT xmlns:xsi='x' xsi:noNamespaceSchemaLocation='effect.xsd'>"
                      "<Emitter NAME='a' Shape='BOX'><FORCE Kind='Noise'/></Emitter></EFFECT>")
              .bytes == BakedEffect(effectOf("shape='box'", "<force kind='noise'/>")).bytes);
}

TEST_CASE("a baker that leaves assets to a pack is not asked for them") {
    struct NamingBaker : AssetBaker {
        using AssetBaker::AssetBaker;
        bool embeds() const override { return false; }
        Bytes bytes(FileKind, const std::string&) override { throw std::logic_error("asked"); }
    };
    const ArtFolder folder;
    NamingBaker baker(folder / "");
    Conversion conversion;
    const ByteVector baked =
        convertEffect(asBytes(effectOf("texture='frames.png' render='mesh' model='two.fbx'")),
                      folder / "unsaved.xml", baker, conversion);
    const EffectView effect = *EffectView::open(*ChunkFile::open(baked));
    CHECK(effect.text(effect.assets[effect.emitters[0].look.texture].name) == "frames.png");
    CHECK(effect.text(effect.assets[effect.emitters[0].look.model].name) == "two.fbx");
    CHECK(effect.assetBytes.empty());
}

} // namespace kiln::test
