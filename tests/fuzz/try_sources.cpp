#include "formats/verify.h"
#include "tests/fuzz/play_asset.h"
#include "tests/fuzz/sample_project.h"
#include "tests/fuzz/targets.h"
#include "tools/attribconv/class_table.h"
#include "tools/attribconv/generated_code.h"
#include "tools/bake/project.h"
#include "tools/common/source_kinds.h"
#include "tools/common/text.h"
#include "tools/common/xml_tree.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"

namespace kiln::fuzz {
namespace {

/// Whether `convert` ends with no error.
bool succeeds(const std::function<void(Conversion&)>& convert) {
    Conversion conversion;
    try {
        convert(conversion);
        return conversion.diagnostics.errorCount() == 0;
    } catch (const InputError&) {
        return false;
    } catch (const ErrorsReported&) {
        return false;
    }
}

/// What the file under trial names is the same in every run, so it is converted once.
EmbeddingBaker rememberingBaker(const std::filesystem::path& folder, Conversion& conversion) {
    return {folder, [&conversion](FileKind kind, const std::string& name, AssetBaker& baker) {
                static std::map<std::pair<FileKind, std::string>, ByteVector> converted;
                ByteVector& baked = converted[{kind, name}];
                if (!baked.empty()) return baked;
                ByteVector fresh = convertAsset(kind, name, baker, conversion);
                conversion.diagnostics.stopIfErrors();
                requireUsable(fresh, name);
                return baked = std::move(fresh);
            }};
}

void bakeAndPlay(FileKind kind, const std::filesystem::path& source, Conversion& conversion) {
    EmbeddingBaker baker = rememberingBaker(source.parent_path(), conversion);
    ByteVector baked;
    if (kind == FileKind::Classes) {
        const ConvertedClasses converted = convertClasses({&source.native(), 1}, baker, conversion);
        writeCppHeader(converted.classes, "game");
        writeLuaAnnotations(converted.classes);
        baked = converted.baked;
    } else {
        baked = kind == FileKind::Level ? convertLevel(source, baker, conversion)
                                        : convertAsset(kind, source.filename(), baker, conversion);
    }
    conversion.diagnostics.stopIfErrors();
    requireUsable(baked, source);
    if (kind != FileKind::Classes) playAsset(*ChunkFile::open(baked), nullptr);
}

/// Grey, uncompressed and 2 x 2, with float or signed samples.
std::string tiffOf(uint32_t bits, uint32_t sampleFormat, std::string_view samples) {
    const uint32_t tags[][2] = {{256, 2}, {257, 2}, {258, bits}, {259, 1},        {262, 1},
                                {273, 8}, {277, 1}, {278, 2},    {279, bits / 2}, {339, sampleFormat}};
    std::string file = "II*";
    file += '\0';
    const auto append = [&](auto number) { file += asText(std::as_bytes(std::span(&number, 1))); };
    append(uint32_t(8 + samples.size()));
    file += samples;
    append(uint16_t(std::size(tags)));
    for (const auto& [tag, value] : tags) append(std::array<uint32_t, 3>{tag | 4 << 16, 1, value});
    append(uint32_t{0});
    return file;
}

} // namespace

bool trySource(Bytes input, const std::string& file, const std::string& asset) {
    const FileKind kind = *kindOfSourceFile(kSample / "sources" / asset);
    const TrialFile trial(file, input);
    return succeeds(
        [&](Conversion& conversion) { bakeAndPlay(kind, trial.path.parent_path() / asset, conversion); });
}

bool tryProject(Bytes input) {
    const TrialFile trial("project.xml", input);
    return succeeds([&](Conversion& conversion) {
        const Project project = readProject(trial.path.parent_path(), conversion.diagnostics);
        for (const std::string path :
             {"a.svg", "drafts/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/a/a/a/a/a/a/a/b.txt"}) {
            project.ignores(path);
            project.keeps(path);
            project.settingsFor({FileKind::Texture, path});
        }
    });
}

bool tryHeightmap(Bytes input) {
    // Kiln reads PGM and RAW itself and TIFF through libtiff. Images are stb_image's, which runs supervised.
    const std::string name = asText(input).starts_with("P2") || asText(input).starts_with("P5") ? "trial.pgm"
                             : asText(input).starts_with("II*")                                 ? "trial.tif"
                                                                                                : "trial.raw";
    const TrialFile heights(name, input);
    return succeeds([&](Conversion& conversion) {
        const Heightmap map = readHeightmap(heights.path, {.noDataIsHole = true}, conversion);
        if (map.sampleCount() > 100'000) return;
        const TrialFile level(
            "terrain.xml",
            asBytes(fmt::format(R"(<level><terrain heightmap="{}" spacing="1" no-data="holes" {}/></level>)",
                                name, map.fullValue ? R"(height="9")" : "")));
        bakeAndPlay(FileKind::Level, level.path, conversion);
    });
}

std::vector<std::string> heightmapSeeds() {
    return {readFile(kSample / "sources/heights.pgm"), "P5\n# note\n2 2\n65535\nabcdefgh",
            "sixteen-bit sample", tiffOf(32, 3, "AAA@BBB@CCC@\xff\xff\xff\x7f"),
            tiffOf(16, 2, "a\1b\1c\1d\1")};
}

bool tryXmlTree(Bytes input) {
    return succeeds([&](Conversion&) {
        const XmlDocument document(input, "trial.xml");
        const XmlTree tree(input);
        if (tree.bytes() != asText(input)) throw std::logic_error("saving an unchanged file changed it");
        for (const auto& [node, line] : tree.elements()) tree.setAttribute(node->text, "name", "<\"é'&\n");
        const std::string edited = tree.bytes();
        if (!succeeds([&](Conversion&) { const XmlDocument again(asBytes(edited), "edited.xml"); }))
            throw std::logic_error("an edit broke the file");
    });
}

} // namespace kiln::fuzz
