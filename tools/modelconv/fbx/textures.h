#pragma once

#include "tools/modelconv/fbx/scene.h"

namespace kiln::fbx {

/// Turns Texture objects into the source model's images, each file once.
class TextureReader {
public:
    explicit TextureReader(Scene& scene);

    /// `texture` may be null, a layered texture or a shader node. With no file behind it, the use has no
    /// image.
    SourceTextureUse read(const Object* texture, std::span<const std::string> uvSetNames);

private:
    const Object* findFileTexture(const Object& texture);
    std::vector<std::string> pathsOf(const Object& object) const;
    uint32_t addImage(const Object& texture);

    Scene& scene_;
    /// A file that is used twice is embedded only once.
    std::map<std::string, const Object*> videosWithContent_;
    std::map<std::string, uint32_t> imagesByPath_;
};

} // namespace kiln::fbx
