#pragma once

#include "tools/modelconv/fbx/scene.h"

namespace kiln::fbx {

struct Geometry {
    SourceMesh mesh;
    std::vector<std::string> uvSetNames;
    uint32_t firstChannel = 0;
};

/// The polygons and their layers, from a Geometry or a version 6 Model. `name` is for messages.
Geometry readGeometry(Scene& scene, const Object& object, const std::string& name);

/// The indices of a layer that picks a material or texture for each face.
CornerValues<uint32_t> readFaceChoices(const File& file, const Record& layer, std::string_view array,
                                       size_t faceCount);

/// Skins are bound to the mesh as its node's geometric transform places it.
void readSkin(Scene& scene, const Object& object, const glm::mat4& meshToNode, SourceMesh& mesh);
void readBlendShapes(Scene& scene, const Object& object, Geometry& geometry);

} // namespace kiln::fbx
