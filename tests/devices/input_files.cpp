#include "tests/devices/baked_input.h"
#include "tests/support/damage.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/converter_program.h"

namespace kiln::test {
namespace {

std::string faultsOf(const std::string& content) {
    Diagnostics diagnostics;
    const std::string xml = "<input>\n" + content + "\n</input>";
    recordFailures("i.xml", diagnostics, [&] { convertInput(asBytes(xml), "i.xml", diagnostics); });
    return messagesOf(diagnostics);
}

} // namespace

TEST_CASE("own actions follow the built-in ones") {
    const BakedInput input;
    CHECK(input.findAction(hashName("rise"))->firstValue == kRise);
    CHECK(input.findAction(hashName("pause"))->firstValue == kNone);
    CHECK(input.findAction(hashName("aim"))->kind == ActionKind::Vector);
    CHECK(input.findAction(hashName("zoom"))->firstValue == kZoom);
    CHECK(input.text(input.findAction(hashName("slash"))->label) == "Slash or use");
    CHECK(input.findAction(hashName("hit")) == nullptr);
    CHECK(input.findRumble(hashName("tick"))->keys.count == 3);
    CHECK(std::ranges::equal(BakedInput("<input/>").bindings, InputView::standard().bindings));
    const BakedInput unbound(R"(<INPUT><Action Name="jump" BIND="None"/></INPUT>)");
    CHECK(std::ranges::count(unbound.bindings, kJumpAction, &InputBinding::action) == 0);
}

TEST_CASE("a wrong input file is refused with its line and a cure") {
    const std::pair<std::string, std::string> cases[] = {
        {"<action bind='E'/>", "has no name"},
        {"<action name='a' bind='Spcae'/>", "did you mean 'Space'?"},
        {"<action name='a' bind='Shift'/>", "'Left-Shift'"},
        {"<action name='a' bind='E,F,Space'/>", "with spaces between"},
        {"<action name='a' bind='WASD'/>", "is several controls"},
        {"<action name='a' up='W'/>", "its kind is button"},
        {"<action name='a' kind='axis' bind='Left-Stick'/>", "is not a whole axis"},
        {"<action name='move' bind='W'/>", "is not a whole vector"},
        {"<action name='move' kind='button'/>", "always of kind vector"},
        {"<action name='move' dead-zone='1'/>", "out of range"},
        {"<action name='Jump'/>", "write 'jump'"},
        {"<action name='a.b'/>", "cannot name an action"},
        {"<action name='a'/><action name='a'/>", "already on line 2"},
        {"<action name='a'/><action name='b' was='c a'/>", "action 'a' is already"},
        {"<action name='b' was='jump'/>", "is built in"},
        {"<action name='a'><second-player bind='Pad-A'/></action>", "serve every player"},
        {"<rumble name='r'><key time='1'/></rumble>", "two keys or more"},
        {"<rumble name='r'><key time='1'/><key time='1'/></rumble>", "in order of time"},
        {"<rumble name='r'><key time='0' weak='2'/><key time='1'/></rumble>", "out of range"},
        {"<acton name='a'/>", "did you mean 'action'?"}};
    for (const auto& [content, wanted] : cases)
        CHECK_THAT(faultsOf(content), Contains("i.xml:2: error: ") && Contains(wanted) && Contains("; "));

    std::string full;
    for (int count = 0; count < 21; ++count) full += fmt::format("<action name='a{}' kind='vector'/>", count);
    CHECK(BakedInput("<input>" + full + "</input>").actions.back().firstValue == kMaxActionValues - 2);
    CHECK_THAT(faultsOf(full + "<action name='more'/>"), Contains("room for 42"));
}

TEST_CASE("a damaged input file is refused, and one that verifies is safe to play") {
    const BakedInput input;
    CHECK(countDamageAccepted(input.bytes) == 0);
    const size_t played = tryForgeries(input.bytes, {0x01, 0xff}, [](const ChunkFile& file) {
                              Controls controls(*InputView::open(file));
                              Settings settings("");
                              controls.onPad(0, padOf('a', true));
                              controls.onMouseMotion({3, 4});
                              controls.turnLooks(1);
                              controls.take(0);
                              controls.load(settings);
                          }).used;
    CHECK(played > 0);
    CHECK(played < input.bytes.size() / 2);
}

TEST_CASE("kiln-bake packs an input file, and chunkdump describes it") {
    const ScratchFolder folder;
    folder.write("game/input.xml", kSampleInput);
    const CommandResult result = folder.run("xmllint --noout --schema " KILN_SOURCE_DIR
                                            "/schemas/input.xsd game/input.xml && "
                                            "kiln-bake game -o game.kpack --cache cache -q --strict && "
                                            "chunkdump game.kpack --asset input.xml --json");
    INFO(result.err);
    REQUIRE(result.exitCode == 0);
    const Json input = Json::parse(result.out);
    CHECK(input["actions"][5] == Json::parse(R"({"name": "slash", "label": "Slash or use", "kind": "button",
        "value": 4, "was": ["hit"], "controls": ["Mouse-Left", "Pad-RT"]})"));
    CHECK(input["actions"][0]["secondPlayer"][2] == "up:Up");
    CHECK(input["rumbles"][0] == Json::parse(R"({"name": "hit", "keys": 2, "seconds": 0.5})"));
}

} // namespace kiln::test
