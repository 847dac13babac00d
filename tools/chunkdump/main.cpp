#include "formats/verify.h"
#include "runtime/assets/pack.h"
#include "runtime/core/command_line.h"
#include "runtime/core/staged_file.h"
#include "tools/chunkdump/describe.h"
#include "tools/chunkdump/level_map.h"
#include "tools/chunkdump/obj_export.h"
#include "tools/chunkdump/sound.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

struct DumpCommand {
    std::string file;
    std::string asset;
    bool json = false;
    bool verify = false;
    bool joints = false;
    bool nodes = false;
    std::string png;
    std::string obj;
    std::string wav;
    std::optional<std::string> sound;
    std::optional<std::string> clip;
    double time = 0;
    std::optional<std::string> texture;
    uint32_t level = 0;
    int mapSize = 1200;
    std::optional<std::string> walker;
};

void describeOptions(CLI::App& app, DumpCommand& command) {
    app.footer(
        "Examples:\n  chunkdump hero.kmodel\n  chunkdump hero.kmodel --obj pose.obj --clip walk --time 0.5");
    app.add_option("FILE", command.file, "Any baked file")->required();
    app.add_option("--asset", command.asset, "Work on this asset of a pack, by its source's path")
        ->type_name("NAME");
    auto* actions = app.add_option_group("Instead of the listing, one of")->require_option(0, 1);
    actions->add_flag("--json", command.json, "The listing as JSON");
    actions->add_flag("--verify", command.verify, "Only check the file: every index, offset and count");
    auto* png = actions->add_option("--png", command.png, "Write a texture as an image, or a level as a map")
                    ->type_name("OUT");
    actions->add_option("--obj", command.obj, "Write every mesh in world space")->type_name("OUT");
    auto* wav = actions->add_option("--wav", command.wav, "Write a sound, decoded")->type_name("OUT");
    app.add_option("--sound", command.sound, "Which of a bank's cues or sounds")
        ->type_name("NAME")
        ->needs(wav);
    actions->add_flag("--joints", command.joints, "Print each joint's name and place in world space");
    actions->add_flag("--nodes", command.nodes, "As --joints, for every node");
    auto* clip = app.add_option("--clip", command.clip, "Pose the model by this clip, not as it was saved")
                     ->type_name("NAME");
    app.add_option("--time", command.time, "Seconds from the clip's start")
        ->type_name("SECONDS")
        ->needs(clip);
    app.add_option("--texture", command.texture, "Which of a model's textures")
        ->type_name("NAME")
        ->needs(png);
    app.add_option("--level", command.level, "Which mip level (default: 0)")->needs(png);
    app.add_option("--size", command.mapSize, "Of a map's longer side (default: 1200)")
        ->type_name("PIXELS")
        ->check(CLI::Range(16, 16384))
        ->needs(png);
    app.add_option("--walker", command.walker, "Whose navmesh a map shows (default: the first)")
        ->type_name("NAME")
        ->needs(png);
    app.callback([&] {
        if (!std::isfinite(command.time)) throw CLI::ValidationError("--time must be a finite number");
        if (command.clip && command.obj.empty() && !command.joints && !command.nodes) {
            throw CLI::ValidationError("--clip goes with --obj, --joints or --nodes");
        }
    });
}

template <class View, class Record>
const Record& pick(const View& model, std::span<const Record> records, const std::string& name,
                   std::string_view what, const std::string& file) {
    const uint32_t index = findByName(records, name);
    if (index != kNone) return records[index];
    std::vector<std::string> names;
    for (const Record& record : records) names.emplace_back(model.text(record.name));
    throw InputError({file}, "it has no {} named '{}'; {}", what, name, suggest(name, names));
}

/// The file to show, verified, and the pack that it may be in.
struct Opened {
    explicit Opened(const DumpCommand& command)
        : mapped(orThrow(AssetFile::open(command.file), command.file)), file(mapped.chunks()) {
        if (file.kind() == FileKind::Pack || !command.asset.empty())
            pack = orThrow(Pack::open(command.file), command.file);
        const bool wantsPicture = !command.png.empty() || !command.obj.empty();
        if (!command.asset.empty()) {
            file = orThrow(pack->find(command.asset), command.file);
        } else if (pack && wantsPicture) {
            orThrow(verify(file), command.file);
            const PackView& view = pack->view();
            file = orThrow(
                pack->findLevel(view.levels.empty() ? "" : view.text(view.levels[view.info.startLevel].name)),
                command.file);
        }
        orThrow(verify(file), command.file);
    }

    AssetFinder* finder() { return pack ? &*pack : nullptr; }

    AssetFile mapped;
    ChunkFile file;
    std::optional<Pack> pack;
};

TextureView pickTexture(const DumpCommand& command, Opened& opened) {
    if (opened.file.kind() != FileKind::Model) return orThrow(TextureView::open(opened.file), command.file);
    const ModelView model = *ModelView::open(opened.file);
    if (model.textures.empty())
        throw InputError({command.file}, "this model has no textures; use --obj for its shape");
    const AssetEntry& texture = command.texture
                                    ? pick(model, model.textures, *command.texture, "texture", command.file)
                                    : model.textures[0];
    return orThrow(
        TextureView::open(orThrow(openAsset(texture, model.textureBytes, opened.finder()), command.file)),
        command.file);
}

void writeResult(const DumpCommand& command, const std::string& path, Bytes content) {
    std::error_code absent;
    if (std::filesystem::equivalent(path, command.file, absent)) {
        throw InputError({path}, "this output is also the input; choose another name for it");
    }
    orThrow(writeFileAtomically(path, content), path);
}

void exportLevel(const DumpCommand& command, const LevelView& level, AssetFinder* finder) {
    if (!command.obj.empty())
        return writeResult(command, command.obj, asBytes(exportObj(level, command.file, finder)));
    const auto walker =
        uint32_t(command.walker ? &pick(level, level.walkers, *command.walker, "walker", command.file) -
                                      level.walkers.data()
                                : 0);
    writeResult(command, command.png, encodePng(drawLevelMap(level, command.mapSize, walker, finder)));
}

/// Returns what to print.
std::string dump(const DumpCommand& command) {
    Opened opened(command);
    const ChunkFile& file = opened.file;
    if (command.verify) return onOneLine(command.file) + ": ok\n";
    if (file.kind() == FileKind::Level && !command.clip && !(command.png + command.obj).empty()) {
        exportLevel(command, *LevelView::open(file), opened.finder());
        return {};
    }
    if (!command.wav.empty()) {
        writeResult(command, command.wav, exportWav(file, command.sound, command.file));
        return {};
    }
    if (!command.png.empty()) {
        const TextureView texture = pickTexture(command, opened);
        if (command.level >= texture.info.levelCount) {
            throw InputError({command.file}, "it has no level {}; use 0 to {}", command.level,
                             texture.info.levelCount - 1);
        }
        writeResult(command, command.png, encodePng(exportImage(texture, command.level)));
        return {};
    }
    if (command.obj.empty() && !command.joints && !command.nodes) {
        const Json description = describeFile(file);
        return command.json ? toJsonText(description) : formatDescription(description);
    }
    const ModelView model = orThrow(ModelView::open(file), command.file);
    const PosedModel posed =
        command.clip ? PosedModel(model, pick(model, model.clips, *command.clip, "clip", command.file),
                                  float(command.time))
                     : PosedModel(model);
    if (command.obj.empty()) return listJoints(posed, command.nodes);
    writeResult(command, command.obj, asBytes(exportObj(posed)));
    return {};
}

} // namespace
} // namespace kiln

int main(int argc, char** argv) {
    using namespace kiln;
    DumpCommand command;
    CLI::App app("Shows a baked file as the runtime reads it.", "chunkdump");
    describeOptions(app, command);
    if (const std::optional<int> exitCode = parseCommandLine(app, argc, argv)) return *exitCode;
    try {
        const std::string text = dump(command);
        if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
            throw InputError({"stdout"}, "cannot write it: {}; free some space or write elsewhere",
                             std::strerror(errno));
        }
        return 0;
    } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", Diagnostic{Severity::Error, error.place, error.what()}.toString());
        return kExitFailure;
    }
}
