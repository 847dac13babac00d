#pragma once

#include "tools/modelconv/builder/baked_model.h"
#include "tools/modelconv/builder/image_library.h"
#include "tools/textureconv/texture_builder.h"

namespace kiln {

/// Bakes materials and their textures as meshes ask for them, each once.
class MaterialBuilder {
public:
    MaterialBuilder(const SourceModel& model, BakedModel& baked, Conversion& conversion)
        : model_(model), baked_(baked), conversion_(conversion), images_(model, conversion) {}

    /// The baked index of a source material. kNone gives a plain one.
    uint32_t add(uint32_t sourceIndex);

private:
    bool has(const SourceTextureUse& use) { return images_.get(use.image) != nullptr; }
    void addColorMap(const SourceMaterial& source, Material& material);
    void addNormalMap(const SourceMaterial& source, Material& material);
    void addMetalRoughMap(const SourceMaterial& source, Material& material);
    void addPlainColorMap(const SourceTextureUse& use, glm::vec3& value, TextureUse& baked);
    void checkSamePlacement(const SourceMaterial& source, SourceMap first, SourceMap second);
    TextureUse addTexture(const SourceTextureUse& use, Image image, TextureOptions options);

    const SourceModel& model_;
    BakedModel& baked_;
    Conversion& conversion_;
    ImageLibrary images_;
    std::map<uint32_t, uint32_t> materials_;
    std::map<std::string, uint32_t> texturesByContent_;
};

} // namespace kiln
