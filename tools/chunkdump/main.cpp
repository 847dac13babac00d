#include "runtime/assets/asset_file.h"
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

TextureView pickTexture(const DumpCommand& command, AssetFile& file) {
    if (file.chunks().kind() != FileKind::Model) return orThrow(file.texture(), command.file);
    const ModelView model = orThrow(file.model(), command.file);
    if (model.textures.empty())
        throw InputError({command.file}, "this model has no textures; use --obj for its shape");
    const AssetEntry& texture = command.texture
                                    ? pick(model, model.textures, *command.texture, "texture", command.file)
                                    : model.textures[0];
    return *TextureView::open(*model.textureFile(texture));
}

void writeResult(const DumpCommand& command, const std::string& path, Bytes content) {
    std::error_code absent;
    if (std::filesystem::equivalent(path, command.file, absent)) {
        throw InputError({path}, "this output is also the input; choose another name for it");
    }
    orThrow(writeFileAtomically(path, content), path);
}

void exportLevel(const DumpCommand& command, const LevelView& level) {
    if (!command.obj.empty())
        return writeResult(command, command.obj, asBytes(exportObj(level, command.file)));
    const auto walker =
        uint32_t(command.walker ? &pick(level, level.walkers, *command.walker, "walker", command.file) -
                                      level.walkers.data()
                                : 0);
    writeResult(command, command.png, encodePng(drawLevelMap(level, command.mapSize, walker)));
}

/// Returns what to print.
std::string dump(const DumpCommand& command) {
    AssetFile file = orThrow(AssetFile::openVerified(command.file), command.file);
    if (command.verify) return onOneLine(command.file) + ": ok\n";
    if (file.chunks().kind() == FileKind::Level && !command.clip && !(command.png + command.obj).empty()) {
        exportLevel(command, orThrow(file.level(), command.file));
        return {};
    }
    if (!command.wav.empty()) {
        writeResult(command, command.wav, exportWav(file.chunks(), command.sound, command.file));
        return {};
    }
    if (!command.png.empty()) {
        const TextureView texture = pickTexture(command, file);
        if (command.level >= texture.info.levelCount) {
            throw InputError({command.file}, "it has no level {}; use 0 to {}", command.level,
                             texture.info.levelCount - 1);
        }
        writeResult(command, command.png, encodePng(exportImage(texture, command.level)));
        return {};
    }
    if (command.obj.empty() && !command.joints && !command.nodes) {
        const Json description = describeFile(file.chunks());
        return command.json ? toJsonText(description) : formatDescription(description);
    }
    const ModelView model = orThrow(file.model(), command.file);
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
