#pragma once

#include "tools/modelconv/builder/baked_model.h"
#include "tools/modelconv/builder/image_library.h"
#include "tools/modelconv/builder/map_recipe.h"

namespace kiln {

/// Bakes materials and their textures as meshes ask for them, each once.
class MaterialBuilder {
public:
    /// With a `baker`, textures that have files of their own are left to it.
    MaterialBuilder(const SourceModel& model, BakedModel& baked, Conversion& conversion, AssetBaker* baker)
        : model_(model), baked_(baked), conversion_(conversion), images_(model, conversion), baker_(baker) {}

    /// The baked index of a source material. kNone gives a plain one.
    uint32_t add(uint32_t sourceIndex);

private:
    using Uses = std::array<const SourceTextureUse*, 2>;

    /// Null if the material has no such map, or its image is lost.
    const SourceTextureUse* usable(const SourceMaterial& source, SourceMap map);
    /// Whether the image is left to the baker.
    bool isApart(const SourceTextureUse& use) { return baker_ != nullptr && images_.path(use.image); }
    MapRecipe::Input inputOf(const SourceTextureUse& use);
    AlphaMode alphaModeOf(const SourceTextureUse& opacity);

    void addColorMap(const SourceMaterial& source, Material& material);
    void addNormalMap(const SourceMaterial& source, Material& material);
    void addMetalRoughMap(const SourceMaterial& source, Material& material);
    void addPlainColorMap(const SourceTextureUse* use, glm::vec3& value, TextureUse& baked);
    void checkSamePlacement(const SourceMaterial& source, const SourceTextureUse* kept,
                            const SourceTextureUse* other);
    TextureUse addTexture(MapRecipe recipe, Uses uses, const SourceTextureUse& placement);
    uint32_t embedTexture(const MapRecipe& recipe, Uses uses, const std::string& name);

    const SourceModel& model_;
    BakedModel& baked_;
    Conversion& conversion_;
    ImageLibrary images_;
    AssetBaker* baker_;
    std::map<uint32_t, uint32_t> materials_;
    std::map<std::string, uint32_t> textures_; ///< By name if they are apart, or else by content.
};

} // namespace kiln
