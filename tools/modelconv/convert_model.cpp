#include "tools/modelconv/convert_model.h"

#include "tools/common/text.h"
#include "tools/modelconv/assimp/assimp_importer.h"
#include "tools/modelconv/builder/model_builder.h"
#include "tools/modelconv/fbx/fbx_importer.h"
#include "tools/modelconv/fbx/file.h"
#include "tools/modelconv/settings/apply_settings.h"
#include "tools/modelconv/source/check_source.h"

namespace kiln {
namespace {

void refuseNonModels(std::string_view content, const std::string& path) {
    constexpr std::pair<std::string_view, std::string_view> kSignatures[] = {
        {"KILN", "this is a baked file; give modelconv the model that it came from"},
        {"\x89PNG", "this is a PNG image, not a model; give it to textureconv"},
        {"\xff\xd8\xff", "this is a JPEG image, not a model; give it to textureconv"},
        {"version https://git-lfs", "this is a Git LFS pointer, not the model; run git lfs pull"},
        {"//Maya ASCII", "this is a Maya scene; export it as FBX with File > Export All"},
    };
    if (content.empty()) throw InputError({path}, "nothing to convert: the file is empty; export it again");
    for (const auto& [signature, message] : kSignatures) {
        if (content.starts_with(signature)) throw InputError({path}, "{}", message);
    }
}

SourceModel importModel(const std::string& path, const ModelOptions& options, Conversion& conversion) {
    conversion.progress.update("Reading " + fileNameOf(path));
    const MappedFile file = conversion.files.read(path);
    refuseNonModels(asText(file.bytes()), path);
    const bool namedFbx = lowercase(path).ends_with(".fbx");
    if (!namedFbx && fbx::looksLikeFbx(file.bytes())) {
        throw InputError({path}, "this is an FBX file under another extension; rename it to end in .fbx");
    }
    SourceModel model = namedFbx && !options.fbxThroughAssimp
                            ? importFbx(file.bytes(), path, conversion.diagnostics)
                            : importWithAssimp(path, conversion);
    checkSource(model, conversion.diagnostics);
    return model;
}

/// Only its animation is used, so what it says about meshes and materials would be noise.
SourceModel importForClips(const std::string& path, const ModelOptions& options, Conversion& conversion) {
    Diagnostics own = std::exchange(conversion.diagnostics, {});
    std::optional<SourceModel> model;
    try {
        model = importModel(path, options, conversion);
    } catch (const InputError& error) {
        conversion.diagnostics.add(error);
    } catch (const ErrorsReported&) {
        model.reset();
    }
    const Diagnostics theirs = std::exchange(conversion.diagnostics, std::move(own));
    if (model) return std::move(*model);
    const auto error = std::ranges::find(theirs.all(), Severity::Error, &Diagnostic::severity);
    throw InputError(error->place, "{}", error->message);
}

ModelSettings loadSettings(const std::filesystem::path& model, const ModelOptions& options,
                           Conversion& conversion) {
    std::optional<std::filesystem::path> path = options.settingsFile;
    if (options.settingsFile.empty())
        path = conversion.files.find(model.parent_path(), model.filename().native() + ".xml");
    if (!path) return {};
    ModelSettings settings =
        readModelSettings(conversion.files.read(*path).bytes(), *path, conversion.diagnostics);
    conversion.diagnostics.stopIfErrors();
    return settings;
}

} // namespace

ByteVector convertModel(const std::string& path, const ModelOptions& options, Conversion& conversion) {
    const ModelSettings settings = loadSettings(path, options, conversion);
    SourceModel model = importModel(path, options, conversion);
    applySettings(
        model, settings, [&](const std::string& other) { return importForClips(other, options, conversion); },
        conversion);
    return buildModel(model, conversion, options.baker);
}

} // namespace kiln
