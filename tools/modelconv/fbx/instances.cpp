#include "runtime/core/transform_math.h"
#include "tools/modelconv/fbx/display_rules.h"
#include "tools/modelconv/fbx/geometry.h"
#include "tools/modelconv/fbx/materials.h"

namespace kiln::fbx {
namespace {

/// Version 6's texture layers, and the material property that each drives.
constexpr std::pair<std::string_view, std::string_view> kTextureLayers[] = {
    {"LayerElementTexture", "DiffuseColor"},
    {"LayerElementEmissive_Textures", "EmissiveColor"},
    {"LayerElementEmissiveTextures", "EmissiveColor"},
    {"LayerElementSpecularTextures", "SpecularColor"},
    {"LayerElementSpecularFactorTextures", "SpecularFactor"},
    {"LayerElementTransparentTextures", "TransparentColor"},
    {"LayerElementTransparencyFactorTextures", "TransparencyFactor"},
    {"LayerElementNormalMapTextures", "NormalMap"},
    {"LayerElementBumpTextures", "Bump"},
    {"LayerElementAmbientTextures", "AmbientColor"},
    {"LayerElementReflectionTextures", "ReflectionColor"},
    {"LayerElementShininessTextures", "ShininessExponent"},
};

glm::mat4 geometricTransform(const Object& node) {
    return toMatrix({glm::quat(fromEuler(node.vector("GeometricRotation", glm::dvec3(0)), kXyz)),
                     node.vector("GeometricTranslation", glm::dvec3(0)),
                     node.vector("GeometricScaling", glm::dvec3(1))});
}

class InstanceReader {
public:
    explicit InstanceReader(Scene& scene) : scene_(scene), textures_(scene), display_(scene) {}

    void run() {
        // A version 6 instance has no polygons, only the attribute name of the Model that does.
        for (const Object* node : scene_.nodeObjects) {
            const std::string name = scene_.file.text((*node->record)["NodeAttributeName"]);
            if ((*node->record)["Vertices"] && !name.empty()) ownersByAttribute_.try_emplace(name, node);
        }
        for (uint32_t node = 0; node < scene_.nodeObjects.size(); ++node) {
            for (const Object* attribute : attributesOf(*scene_.nodeObjects[node])) {
                const auto owner =
                    ownersByAttribute_.find(scene_.file.text((*attribute->record)["NodeAttributeName"]));
                if (!(*attribute->record)["Vertices"] && owner != ownersByAttribute_.end())
                    attribute = owner->second;
                if (attribute->subtype == "Mesh" && (*attribute->record)["Vertices"])
                    addInstance(node, *attribute);
            }
        }
    }

private:
    struct SharedMesh {
        uint32_t index = 0;
        uint32_t firstChannel = 0;
        std::vector<std::string> uvSetNames;
    };

    const SharedMesh& meshFor(const Object& object, const Object& node) {
        const auto [entry, isNew] = meshes_.try_emplace(&object);
        if (!isNew) return entry->second;
        Geometry geometry = readGeometry(scene_, object, node.name);
        readSkin(scene_, object, geometricTransform(node), geometry.mesh);
        readBlendShapes(scene_, object, geometry);
        entry->second = {uint32_t(scene_.model.meshes.size()), geometry.firstChannel, geometry.uvSetNames};
        scene_.model.meshes.push_back(std::move(geometry.mesh));
        return entry->second;
    }

    /// For each slot, the textures of its first face that has any.
    std::map<uint32_t, FaceTextures> readFaceTextures(const Object& node, const Object& geometry,
                                                      const SourceMesh& mesh) const {
        std::map<uint32_t, FaceTextures> bySlot;
        const std::vector<const Object*> textures = node.sourcesOfType("Texture");
        if (textures.empty()) return bySlot;
        for (const auto& [layer, property] : kTextureLayers) {
            const auto choices =
                readFaceChoices(scene_.file, (*geometry.record)[layer], "TextureId", mesh.faceCount());
            for (uint32_t face = 0; face < mesh.faceCount() && !choices.empty(); ++face) {
                const Corner corner{0, 0, face};
                if (choices.at(corner) >= textures.size()) continue;
                bySlot[mesh.slots.empty() ? 0 : mesh.slots.at(corner)].try_emplace(
                    std::string(property), textures[choices.at(corner)]);
            }
        }
        return bySlot;
    }

    uint32_t materialFor(const Object& material, const SharedMesh& mesh, const FaceTextures& faceTextures) {
        // Only with two UV sets does the mesh decide what a texture's set name means.
        const std::vector<std::string> uvSetNames =
            mesh.uvSetNames.size() > 1 ? mesh.uvSetNames : std::vector<std::string>();
        const auto [entry, isNew] =
            materials_.try_emplace({&material, uvSetNames, faceTextures}, scene_.model.materials.size());
        if (isNew)
            scene_.model.materials.push_back(
                readMaterial(scene_, textures_, material, uvSetNames, faceTextures));
        return uint32_t(entry->second);
    }

    void addInstance(uint32_t node, const Object& geometry) {
        const Object& object = *scene_.nodeObjects[node];
        const SharedMesh& mesh = meshFor(geometry, object);
        SourceInstance instance{node, mesh.index, {}, geometricTransform(object), mesh.firstChannel};
        std::map<uint32_t, FaceTextures> faceTextures =
            readFaceTextures(object, geometry, scene_.model.meshes[mesh.index]);
        std::vector<const Object*> materials = object.sourcesOfType("Material");
        if (materials.empty() && !faceTextures.empty()) materials.push_back(&plainMaterial_);
        for (uint32_t slot = 0; slot < materials.size(); ++slot) {
            instance.materials.push_back(materialFor(*materials[slot], mesh, faceTextures[slot]));
        }
        display_.apply(instance);
        scene_.model.instances.push_back(std::move(instance));
    }

    Scene& scene_;
    TextureReader textures_;
    DisplayRules display_;
    std::map<std::string, const Object*> ownersByAttribute_;
    std::map<const Object*, SharedMesh> meshes_;
    std::map<std::tuple<const Object*, std::vector<std::string>, FaceTextures>, size_t> materials_;
    Record noRecord_;
    Object plainMaterial_{.record = &noRecord_, .name = "textured"};
};

} // namespace

void readInstances(Scene& scene) {
    InstanceReader(scene).run();
}

} // namespace kiln::fbx
