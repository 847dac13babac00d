#pragma once

#include <assimp/scene.h>

#include <map>

#include "tools/common/conversion.h"
#include "tools/common/text.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

/// An Assimp scene on its way to being a source model.
struct SceneImport {
    /// The first node with this name, or kNone.
    uint32_t nodeNamed(const aiString& name) const {
        const auto found = nodesByName.find(name.C_Str());
        return found != nodesByName.end() ? found->second : kNone;
    }

    const aiScene& scene;
    Conversion& conversion;
    std::string extension; ///< In lower case, with its dot.
    SourceModel model;
    std::vector<const aiNode*> nodes; ///< Depth first, as in the model.
    std::map<std::string, uint32_t> nodesByName;
    std::map<uint32_t, Range> channelsByNode;
};

template <class T>
std::span<T> itemsOf(T* first, size_t count) {
    return {first, first != nullptr ? count : 0};
}

inline glm::vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline glm::mat4 toMatrix(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

inline bool isGltfExtension(std::string_view extension) {
    return extension == ".gltf" || extension == ".glb" || extension == ".vrm";
}

inline bool isGltf(const SceneImport& import) {
    return isGltfExtension(import.extension);
}

// The steps, in order.
void importNodes(SceneImport& import);
void importMaterials(SceneImport& import);
void importMeshes(SceneImport& import);
void importCameras(SceneImport& import);
void importLights(SceneImport& import);
void importClips(SceneImport& import);

/// Assimp 5.2 loses glTF's stepped and spline keys and its second set of skin weights. This reads those
/// with tinygltf, and returns false if that cannot read the file.
bool restoreGltfDetails(SceneImport& import);

} // namespace kiln
