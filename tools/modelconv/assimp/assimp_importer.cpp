#include "tools/modelconv/assimp/assimp_importer.h"

#include <assimp/config.h>

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>

#include "tools/modelconv/assimp/file_system.h"
#include "tools/modelconv/assimp/scene_import.h"
#include "tools/modelconv/source/coordinates.h"

namespace kiln {
namespace {

FileCoordinates declaredCoordinates(const SceneImport& import) {
    const FileCoordinates zUp{{0, 2, 1}, {1, 1, -1}};
    if (import.extension == ".blend") return zUp;
    FileCoordinates file;
    const aiMetadata* facts = import.scene.mMetaData;
    if (import.extension != ".fbx" || facts == nullptr) return file;
    constexpr const char* kAxes[] = {"CoordAxis", "UpAxis", "FrontAxis"};
    for (int axis = 0; axis < 3; ++axis) {
        facts->Get(kAxes[axis], file.axes[axis]);
        facts->Get(std::string(kAxes[axis]) + "Sign", file.signs[axis]);
    }
    float narrow = 1;
    double wide = 1;
    file.metresPerUnit =
        (facts->Get("UnitScaleFactor", narrow) || !facts->Get("UnitScaleFactor", wide) ? narrow : wide) / 100;
    return file;
}

/// Assimp drops or clamps faces with bad indices, and says so only in its log.
class BadIndexLog : public Assimp::LogStream {
public:
    explicit BadIndexLog(std::string& first) : first_(first) {}

    void write(const char* message) override {
        const std::string text = lowercase(message);
        const bool isAboutRange =
            text.find("out of range") != std::string::npos || text.find("out-of-range") != std::string::npos;
        const bool isAboutFaces =
            text.find("vertex") != std::string::npos || text.find("face") != std::string::npos;
        if (isAboutRange && isAboutFaces && first_.empty())
            first_ = trim(std::string_view(message).substr(text.find(": ") + 1));
    }

private:
    std::string& first_;
};

const aiScene* readScene(Assimp::Importer& importer, const std::string& path) {
    std::string badIndex;
    Assimp::DefaultLogger::create("", Assimp::Logger::NORMAL, 0)
        ->attachStream(new BadIndexLog(badIndex), Assimp::Logger::Warn | Assimp::Logger::Err);
    const aiScene* scene = importer.ReadFile(path, 0);
    Assimp::DefaultLogger::kill();
    if (!badIndex.empty())
        throw InputError({path}, "an index is out of range ({:.300}); export it again", badIndex);
    return scene;
}

const aiScene& readOrExplain(Assimp::Importer& importer, const AssimpFileSystem& files,
                             const std::string& path, Conversion& conversion) {
    const aiScene* scene = readScene(importer, path);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string_view reason = trim(importer.GetErrorString());
        if (reason.starts_with("No suitable reader")) {
            throw InputError(
                {path},
                "its content is not a model of the format that its extension names, or of any other "
                "that Kiln reads; export it as FBX, glTF, OBJ or COLLADA");
        }
        throw InputError(
            {path},
            "it cannot be read ({:.300}); check that it and the files it names are whole, or export "
            "it again",
            reason);
    }
    for (const std::string& missing : files.missing()) {
        if (!lowercase(missing).ends_with(".mtl")) continue;
        conversion.diagnostics.add(Severity::Missing, {path},
                                   "material library '{}' was not found; put it beside the model",
                                   fileNameOf(missing));
        break;
    }
    return *scene;
}

/// Gives nothing if `hidesSkins` hid a skin that could not then be restored.
std::optional<SourceModel> importScene(const std::string& path, bool hidesSkins, Conversion& conversion) {
    ForeignReader limits(path);
    Assimp::Importer importer;
    auto* files = new AssimpFileSystem(path, conversion, limits);
    if (hidesSkins) files->hideGltfSkins();
    importer.SetIOHandler(files);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    SceneImport import{readOrExplain(importer, *files, path, conversion),
                       conversion,
                       lowercase(std::filesystem::path(path).extension().native()),
                       {{path}}};
    importNodes(import);
    importMaterials(import);
    importMeshes(import);
    importCameras(import);
    importLights(import);
    importClips(import);
    const bool deforms = import.scene.HasAnimations() || files->hidSkins();
    if (isGltf(import) && deforms && !restoreGltfDetails(import)) {
        conversion.diagnostics.add(
            Severity::Warning, {path},
            "its keys are all taken as linear, and only four skin "
            "weights are read; export it as glTF 2.0 with no sparse or compressed accessors");
        if (files->hidSkins()) return std::nullopt;
    }
    convertCoordinates(import.model, declaredCoordinates(import), conversion.diagnostics);
    return std::move(import.model);
}

} // namespace

SourceModel importWithAssimp(const std::string& path, Conversion& conversion) {
    for (bool hidesSkins = true;; hidesSkins = false) {
        if (std::optional<SourceModel> model = importScene(path, hidesSkins, conversion))
            return std::move(*model);
    }
}

} // namespace kiln
