#pragma once

#include "tools/modelconv/fbx/textures.h"

namespace kiln::fbx {

/// Version 6 ties textures to faces, not to materials. These are a slot's, by the property that they drive.
using FaceTextures = std::map<std::string, const Object*, std::less<>>;

/// Reads Lambert, Phong and the physically based shaders of Maya, Arnold and 3ds Max.
SourceMaterial readMaterial(Scene& scene, TextureReader& textures, const Object& material,
                            std::span<const std::string> uvSetNames, const FaceTextures& faceTextures);

} // namespace kiln::fbx
