#include "tests/support/damage.h"
#include "tests/ui/screen_rig.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/uiconv/convert_ui.h"

namespace kiln::test {
namespace {

ByteVector bakeUi(const ScratchFolder& folder, const std::string& xml) {
    const std::string path = folder.write("ui.xml", xml);
    Conversion conversion;
    EmbeddingBaker baker = makeEmbeddingBaker(path, conversion);
    return convertUi(path, baker, conversion);
}

struct QuietHost : UiHost {
    UiValue find(std::string_view, ScreenOwner) const override { return UiValue::ofNumber(2); }
    uint32_t language() const override { return 0; }
    std::optional<Transform> placeOf(EntityId) const override { return Transform(); }
    void onUse(const SeatSignal&, std::string_view) override {}
    void onFocusMove() override {}
};

void workAWhile(const UiView& ui, uint32_t screen) {
    QuietHost host;
    Interface interface(host);
    interface.setScreens(ui);
    interface.follow(std::array{OpenScreen{std::min(screen, uint32_t(ui.screens.size()) - 1)}});
    for (const MenuKey key : {MenuKey::Right, MenuKey::Down, MenuKey::Right, MenuKey::Accept})
        interface.handle({MenuInput::Kind::Key, 1, key});
    interface.advance(1);
    DrawList list;
    list.begin({960, 720});
    interface.paint(list);
}

} // namespace

TEST_CASE("the runtime's copy of the ready-made screens is fresh, and all screens follow the schema") {
    const ScratchFolder folder;
    INFO("build the target standard-screens");
    CHECK((asText(bakeUi(folder, "<ui/>")) == folder.read(KILN_SOURCE_DIR "/runtime/ui/standard.kui")));
    CHECK(folder
              .run("cd '" KILN_SOURCE_DIR "' && xmllint --noout --schema schemas/ui.xsd "
                   "tools/uiconv/standard.xml assets-src/starter/ui/*.xml")
              .exitCode == 0);
}

TEST_CASE("uiconv names every mistake by its line, writes nothing, and warns of missing glyphs and strings") {
    const ScratchFolder folder;
    folder.write("ui.xml", R"(<ui><font name="a" file="cut.ttf"/>
        <style name="b" fil="#fff" color="acent"><focused size="9"/></style>
        <screen name="s" layer="hud" pauses="true">
          <buton/><button text="{@kiln.bak} {x:y} {"/>
          <button do="open nowhere; explode" width="1,5" style="windo" if="a is b"/>
          <image image="gone.png"/><slider value="v" min="3"/><choice value="c"/>
          <field value="pin" secret="true"/><text text="a">loose</text></screen>
        <screen name="s"/></ui>)");
    folder.run("head -c 9000 /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf > cut.ttf");
    const CommandResult result = folder.run("uiconv ui.xml -o out");
    CHECK((result.exitCode == 1 && !folder.has("out")));
    CHECK_THAT(result.err, Contains("cut.ttf: error: the font is damaged"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:2"),
               Contains("mean 'fill'") && Contains("mean 'accent'") && Contains("cannot move"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:3"), Contains("pause for good"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:4"), Contains("mean 'button'") &&
                                                       Contains("mean 'kiln.back'") && Contains("form 'y'") &&
                                                       Contains("with no }") && Contains("does nothing"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:5"), Contains("no screen 'nowhere'") && Contains("'explode'") &&
                                                       Contains("no length") && Contains("mean 'window'") &&
                                                       Contains("no condition"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:6"),
               Contains("gone.png") && Contains("not below its max") && Contains("<option>"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:7"),
               Contains("loose text") && Contains("saves and recordings"));
    CHECK_THAT(messagesAt(result.err, "ui.xml:8"), Contains("named 's' already"));

    folder.write("ui.xml",
                 R"(<ui><include file="ui.xml"/><strings language="en"><string name="a" text="語"/></strings>
        <strings language="fr"/></ui>)");
    const CommandResult warned =
        folder.run("uiconv ui.xml -o out && chunkdump out --verify && chunkdump out");
    CHECK_THAT(warned.err, Contains("ui.xml:1: warning: no font has '語'") &&
                               Contains("ui.xml:2: warning: the language 'fr' lacks 'a'"));
    CHECK_THAT(warned.out, Contains("open options") && Contains("fr"));
}

TEST_CASE("screens that pass the verifier are safe to work and paint, whatever was flipped") {
    const ByteVector whole = bakeUi(ScratchFolder(), R"(<ui>
        <font name="own" file="/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf" detail="16"/>
        <screen name="all"><list of="a" height="99"><slider value="a" shows="{value}" text="{@kiln.back}" font="own"/>
          <choice value="b" if="b == 2"><option text="c"/></choice><field value="d" do="close"/><bar value="e"/></list></screen></ui>)");
    const UiView original = *UiView::open(*ChunkFile::open(whole));
    const auto screen = uint32_t(original.screens.size() - 1);
    const Bytes parts[] = {Bytes(whole).first(400),
                           std::as_bytes(original.screens.last(1)),
                           std::as_bytes(original.widgets.last(6)),
                           std::as_bytes(original.looks.last(2)),
                           std::as_bytes(original.conditions.last(1)),
                           std::as_bytes(original.actions.last(1)),
                           std::as_bytes(original.languages),
                           std::as_bytes(original.fonts),
                           std::as_bytes(original.glyphs.subspan(34, 1))};
    const auto [refused, worked] = tryForgeries(
        whole, {0x01, 0xff},
        [&](const ChunkFile& file) {
            if (const UiView ui = *UiView::open(file); !ui.screens.empty()) workAWhile(ui, screen);
        },
        [&](size_t at) {
            return std::ranges::any_of(
                parts, [&](Bytes part) { return size_t(&whole[at] - part.data()) < part.size(); });
        });
    CHECK((refused > 1000 && worked > 1000));
}

TEST_CASE("a font that leads its reader astray is blamed") {
    const ScratchFolder folder;
    std::string font = folder.read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    size_t table = 0;
    for (const char byte : font.substr(font.find("loca") + 8, 4)) table = table << 8 | uint8_t(byte);
    // Each glyph now starts a gigabyte beyond the file.
    for (size_t glyph = 0; glyph < 200; ++glyph) font[table + 4 * glyph] = 0x40;
    folder.write("astray.ttf", font);
    folder.write("ui.xml", R"(<ui><font name="a" file="astray.ttf"/></ui>)");
    CHECK_THAT(folder.run("uiconv ui.xml -o out").err,
               Contains("astray.ttf: error: reading it crashed the decoder"));
}

} // namespace kiln::test
