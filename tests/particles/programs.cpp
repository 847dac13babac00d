#include "tests/particles/effects.h"
#include "tools/common/converter_program.h"
#include "tools/textureconv/image.h"

namespace kiln::test {
namespace {

/// The first attribute of each element of this name under `element`.
std::vector<std::string> valuesUnder(const XmlElement& element, std::string_view name) {
    std::vector<std::string> values;
    if (element.name == name) values.emplace_back(element.attributes[0].value);
    for (const XmlElement& child : element.children)
        std::ranges::copy(valuesUnder(child, name), std::back_inserter(values));
    return values;
}

size_t brightPixels(const std::string& png) {
    return size_t(std::ranges::count_if(decodeImage(asBytes(png), "shot").pixels, [](Pixel pixel) {
        return std::max({pixel.r, pixel.g, pixel.b}) > 70;
    }));
}

} // namespace

TEST_CASE("the schema lists exactly the described fields and values, and each field has help") {
    const MappedFile file = InputFiles().read(KILN_SOURCE_DIR "/schemas/effect.xsd");
    const XmlDocument schema(file.bytes(), "effect.xsd");
    const auto listed = [&](const SourceType& type, std::string_view what) {
        const auto found = std::ranges::find(schema.root().children, type.name, [](const XmlElement& child) {
            return child.attributes[0].value;
        });
        return found != schema.root().children.end() ? valuesUnder(*found, what) : std::vector<std::string>();
    };
    const ClassSet& classes = effectClasses();
    for (const char* name : {"Effect", "Emitter", "Burst", "Force", "Spawn"}) {
        const SourceType& type = classes.types.at(classes.findType(name));
        CHECK(listed(type, "xs:attribute") == namesOf(type.fields));
        for (const SourceField& field : type.fields) {
            CHECK(!field.help.empty());
            if (field.type != FieldType::Enum) continue;
            const SourceType& choices = classes.types[field.detail];
            CHECK(listed(choices, "xs:enumeration") == namesOf(choices.values));
        }
    }
}

TEST_CASE("particleconv has help, exit codes, a report and a depfile, and chunkdump reads its output") {
    const ScratchFolder folder;
    CHECK_THAT(folder.run("particleconv --help").out, Contains("  particleconv fire.xml"));
    CHECK(folder.run("particleconv a.xml").exitCode == 2);
    folder.write("bad.xml", effectOf("rate='-1'"));
    CHECK(folder.run("particleconv bad.xml -o bad").exitCode == 1);
    CHECK(!folder.has("bad"));

    folder.write("dot.png", asText(encodePng(Image(4, 4, Pixel(255)))));
    folder.write("a.xml",
                 effectOf("rate='0' space='local' texture='dot.png'", "<burst count='12'/>", "loop='false'"));
    CHECK_THAT(folder.run("particleconv a.xml -o a --depfile a.d --report a.json").out,
               Contains("a: up to 12 particles, stateless"));
    CHECK_THAT(folder.read("a.d"), Contains("dot.png"));
    CHECK_THAT(folder.read("a.json"), Contains("\"capacity\": 12"));
    const Json dump = Json::parse(folder.run("chunkdump a --json").out);
    CHECK(dump["emitters"][0]["births"][0]["count"] == 12);
    CHECK(dump["emitters"][0]["look"]["texture"] == "dot.png");
}

TEST_CASE("kiln-play shows a bare emitter, the same by --time and --frames, and another by --seed") {
    const ScratchFolder folder;
    folder.write("a.xml", effectOf(""));
    REQUIRE(folder.run("particleconv a.xml -o a").exitCode == 0);
    const auto shot = [&](const std::string& options) {
        REQUIRE(folder.run("kiln-play a --headless --no-text --size 160x120 --screenshot a.png " + options)
                    .exitCode == 0);
        return folder.read("a.png");
    };
    const std::string png = shot("--time 2");
    CHECK(brightPixels(png) > 100);
    CHECK(bool(png == shot("--frames 120")));
    CHECK(bool(png != shot("--time 2 --seed 2")));
}

TEST_CASE("every preset bakes with no warning, shows something, and fits its pools") {
    const ScratchFolder folder;
    int presets = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(KILN_SOURCE_DIR "/assets-src/showcase/effects")) {
        if (entry.path().extension() != ".xml") continue;
        ++presets;
        INFO(entry.path());
        const CommandResult result =
            folder.run(fmt::format("particleconv '{}' -o a --strict && kiln-play a --headless --no-text "
                                   "--size 320x240 --time 1.3 --screenshot a.png",
                                   entry.path().native()));
        REQUIRE(result.exitCode == 0);
        CHECK(brightPixels(folder.read("a.png")) > 50);
        const MappedFile baked = InputFiles().read(folder / "a");
        const EffectView effect = *EffectView::open(*ChunkFile::open(baked.bytes()));
        const PreviewMotion motion(effect.info().preview);
        EffectPlayer player(effect);
        player.setMotion(&motion);
        player.advance(20);
        for (uint32_t emitter = 0; emitter < effect.emitters.size(); ++emitter)
            CHECK(player.droppedCount(emitter) == 0);
    }
    CHECK(presets >= 12);
}

} // namespace kiln::test
