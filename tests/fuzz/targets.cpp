#include "tests/fuzz/targets.h"

#include "tests/fuzz/sample_project.h"
#include "tests/net/sample_messages.h"
#include "tools/common/text.h"

namespace kiln::fuzz {
namespace {

using Seeds = std::vector<std::string>;

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track inside std::function.
std::function<Seeds()> files(std::vector<std::filesystem::path> paths) {
    return [paths = std::move(paths)] {
        Seeds seeds;
        for (const std::filesystem::path& path : paths) seeds.push_back(readFile(kSample / path));
        return seeds;
    };
}

Target source(std::string_view name, const std::string& file, const std::string& asset,
              std::string_view schema, std::vector<std::filesystem::path> moreSeeds = {}) {
    moreSeeds.insert(moreSeeds.begin(), "sources/" + file);
    return {name, [=](Bytes input) { return trySource(input, file, asset); }, files(std::move(moreSeeds)),
            schema};
}

Seeds networkSeeds() {
    Seeds seeds;
    for (const std::vector<std::byte>& message : test::sampleMessages()) seeds.emplace_back(asText(message));
    return seeds;
}

} // namespace

const std::vector<Target>& targets() {
    const std::filesystem::path root = KILN_SOURCE_DIR;
    const std::filesystem::path showcase = root / "assets-src/showcase";
    static const std::vector<Target> kAll = {
        {"fbx", tryFbx, files({showcase / "models/switch.fbx", "sources/bird.fbx"})},
        {"heightmap", tryHeightmap, heightmapSeeds},
        {"pack", tryPack, [] { return Seeds{""}; }},
        {"save", trySave, saveSeeds},
        {"replay", tryReplay, replaySeeds},
        {"settings", trySettings, files({"settings.txt"})},
        {"network", tryNetworkMessage, networkSeeds},
        source("level", "level1.xml", "level1.xml", "level"),
        source("classes", "classes.xml", "classes.xml", "classes"),
        source("effect", "effect.xml", "effect.xml", "effect",
               {showcase / "effects/fireworks.xml", showcase / "effects/portal.xml"}),
        source("brain", "brain.xml", "brain.xml", "brain",
               {root / "assets-src/stockade/brains/swordsman.xml"}),
        source("screens", "screens.xml", "screens.xml", "ui"),
        source("input", "input.xml", "input.xml", "input"),
        source("bank", "bank.xml", "bank.xml", "bank"),
        source("model-settings", "bird.fbx.xml", "bird.fbx", "model"),
        source("texture-settings", "stone.png.xml", "stone.png", "texture"),
        source("sound-settings", "hum.wav.xml", "hum.wav", "sound"),
        {"project", tryProject, files({"sources/project.xml"}), "project"},
        {"editing", tryXmlTree, files({"sources/prefabs.xml", "sources/screens.xml"})},
    };
    return kAll;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

const Target* findTarget(std::string_view name) {
    const auto found = std::ranges::find(targets(), name, &Target::name);
    return found != targets().end() ? &*found : nullptr;
}

} // namespace kiln::fuzz
