#include "tools/modelconv/settings/apply_settings.h"

#include "runtime/core/transform_math.h"
#include "tools/modelconv/builder/triangulate.h"
#include "tools/modelconv/settings/names.h"
#include "tools/modelconv/source/coordinates.h"

namespace kiln {
namespace {

void extractCollisionShapes(SourceModel& model) {
    std::erase_if(model.instances, [&](const SourceInstance& instance) {
        const std::string& name = model.nodes[instance.node].name;
        if (!lowercase(withoutNamespace(name)).starts_with("ucx_")) return false;
        const SourceMesh& mesh = model.meshes[instance.mesh];
        SourceCollisionShape shape{name, instance.node};
        std::map<std::array<float, 3>, uint32_t> known;
        int at = 0;
        for (const Corner corner : triangulate(mesh)) {
            const glm::vec3 point = transformPoint(instance.meshToNode, mesh.points[corner.point]);
            const auto [entry, isNew] =
                known.try_emplace({point.x, point.y, point.z}, uint32_t(shape.points.size()));
            if (isNew) shape.points.push_back(point);
            if (at % 3 == 0) shape.triangles.emplace_back(0);
            shape.triangles.back()[at++ % 3] = entry->second;
        }
        if (shape.points.empty()) return false;
        model.collisionShapes.push_back(std::move(shape));
        return true;
    });
}

void addSocket(SourceModel& model, const SocketSettings& socket) {
    const uint32_t node = requireNamed(model.nodes, socket.joint, "joint", socket.place);
    // Offsets are in metres, and what is attached keeps its size, whatever scale the rig carries.
    const float scale = std::max(largestScale(model.modelMatrices(model.restPose().locals)[node]), 1e-9F);
    model.sockets.push_back(
        {socket.name,
         node,
         {glm::quat(glm::radians(socket.degrees)), socket.position / scale, glm::vec3(1 / scale)}});
}

void changeMaterial(SourceModel& model, const MaterialSettings& settings) {
    const std::string name =
        model.materials[requireNamed(model.materials, settings.name, "material", settings.place)].name;
    for (SourceMaterial& material : model.materials) {
        if (material.name != name) continue;
        if (settings.alpha) material.alphaMode = settings.alpha;
        material.alphaCutoff = float(settings.cutoff.value_or(material.alphaCutoff));
        material.doubleSided = settings.doubleSided.value_or(material.doubleSided);
        material.vertexColors = settings.vertexColors.value_or(material.vertexColors);
        SourceTextureUse& opacity = material.map(SourceMap::Opacity);
        if (settings.alpha && opacity.image == kNone) {
            opacity = material.map(SourceMap::Color);
            opacity.channel = ImageChannel::Alpha;
            opacity.gain.reset();
        }
    }
}

void addTextureFolder(SourceModel& model, const std::string& settingsFile, const std::string& written) {
    const auto folderOf = [](const std::string& file) {
        return std::filesystem::absolute(file).lexically_normal().parent_path();
    };
    const std::filesystem::path folder =
        folderOf(settingsFile).lexically_relative(folderOf(model.place.file)) / written;
    for (SourceImage& image : model.images) {
        if (!image.paths.empty()) image.paths.push_back(folder / fileNameOf(image.paths[0]));
    }
}

double triangleCount(const SourceMesh& mesh) {
    double count = 0;
    for (uint32_t face = 0; face < mesh.faceCount(); ++face) count += std::max(mesh.faceSize(face), 2U) - 2;
    return count;
}

/// Meshes with no budget of their own share the model's, by their size and their number of instances.
void shareBudget(SourceModel& model, const BudgetSettings& budget) {
    double shared = 0;
    double taken = 0;
    for (const SourceInstance& instance : model.instances) {
        const SourceMesh& mesh = model.meshes[instance.mesh];
        if (instance.lodLevel > 0) continue;
        if (mesh.triangleBudgets.empty()) shared += triangleCount(mesh);
        if (!mesh.triangleBudgets.empty())
            taken += std::min(triangleCount(mesh), double(mesh.triangleBudgets[0]));
    }
    if (taken >= budget.triangles[0] && shared > 0) {
        throw InputError(budget.place,
                         "the meshes with their own budgets already take {} triangles; raise this one",
                         taken);
    }
    for (SourceMesh& mesh : model.meshes) {
        if (!mesh.triangleBudgets.empty() || shared == 0) continue;
        for (const double total : budget.triangles) {
            const double left = total * (1 - taken / budget.triangles[0]);
            mesh.triangleBudgets.push_back(size_t(std::max(left * triangleCount(mesh) / shared, 1.0)));
        }
    }
}

void applyBudgets(SourceModel& model, const ModelSettings& settings, Diagnostics& diagnostics) {
    applyEach(settings.budgets, diagnostics, [&](const BudgetSettings& budget) {
        if (!budget.mesh) return;
        const std::string name =
            model.meshes[requireNamed(model.meshes, *budget.mesh, "mesh", budget.place)].name;
        for (SourceMesh& mesh : model.meshes) {
            if (mesh.name == name)
                mesh.triangleBudgets.assign(budget.triangles.begin(), budget.triangles.end());
        }
    });
    applyEach(settings.budgets, diagnostics, [&](const BudgetSettings& budget) {
        if (!budget.mesh) shareBudget(model, budget);
    });
}

} // namespace

void applyScaleAndAxes(SourceModel& model, const ModelSettings& settings) {
    if (settings.zIsUp) turnModel(model, glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0));
    scaleModel(model, settings.scale);
}

void applySettings(SourceModel& model, const ModelSettings& settings, const ModelLoader& load,
                   Conversion& conversion) {
    Diagnostics& diagnostics = conversion.diagnostics;
    applyScaleAndAxes(model, settings);
    model.maxTextureSize = int(settings.maxTextureSize.value_or(model.maxTextureSize));
    if (settings.textureFolder) addTextureFolder(model, settings.file, *settings.textureFolder);
    extractCollisionShapes(model);
    applyClipSettings(model, settings, load, conversion);
    applyEach(settings.sockets, diagnostics, [&](const SocketSettings& socket) { addSocket(model, socket); });
    applyEach(settings.materials, diagnostics,
              [&](const MaterialSettings& material) { changeMaterial(model, material); });
    applyBudgets(model, settings, diagnostics);
    diagnostics.stopIfErrors();
}

} // namespace kiln
