#include "tools/modelconv/builder/material_builder.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

Material plainValues(const SourceMaterial& source) {
    return {.color = {glm::max(glm::vec3(source.color), 0.0F), std::clamp(source.color.a, 0.0F, 1.0F)},
            .emissive = glm::max(source.emissive, 0.0F),
            .alphaCutoff = source.alphaCutoff,
            .specular = glm::clamp(source.specular, 0.0F, 1.0F),
            .roughness = std::clamp(source.roughness, 0.0F, 1.0F),
            .metalness = std::clamp(source.metalness, 0.0F, 1.0F),
            .normalScale = source.normalScale,
            .flags = (source.doubleSided ? kMaterialDoubleSided : 0U) | (source.unlit ? kMaterialUnlit : 0U) |
                     (source.vertexColors ? kMaterialVertexColors : 0U)};
}

} // namespace

uint32_t MaterialBuilder::add(uint32_t sourceIndex) {
    const auto [entry, isNew] = materials_.try_emplace(sourceIndex, uint32_t(baked_.materials.size()));
    if (!isNew) return entry->second;
    const SourceMaterial source =
        sourceIndex == kNone ? SourceMaterial{"default"} : model_.materials[sourceIndex];
    Material material = plainValues(source);
    material.name = baked_.names.add(source.name);
    addColorMap(source, material);
    addNormalMap(source, material);
    addMetalRoughMap(source, material);
    addPlainColorMap(usable(source, SourceMap::Specular), material.specular, material.maps[kSpecularMap]);
    addPlainColorMap(usable(source, SourceMap::Emissive), material.emissive, material.maps[kEmissiveMap]);
    if (const SourceTextureUse* use = usable(source, SourceMap::Occlusion))
        material.maps[kOcclusionMap] = addTexture({MapRecipe::Kind::Grey}, {use}, *use);
    images_.release();
    baked_.materials.push_back(material);
    return entry->second;
}

const SourceTextureUse* MaterialBuilder::usable(const SourceMaterial& source, SourceMap map) {
    const SourceTextureUse& use = source.map(map);
    return use.image != kNone && (isApart(use) || images_.get(use.image) != nullptr) ? &use : nullptr;
}

MapRecipe::Input MaterialBuilder::inputOf(const SourceTextureUse& use) {
    return {isApart(use) ? baker_->nameOf(*images_.path(use.image)) : model_.images[use.image].name,
            use.channel, use.inverted};
}

/// The baker's answer is all that the model then depends on, so repainting the image does not rebuild it.
AlphaMode MaterialBuilder::alphaModeOf(const SourceTextureUse& opacity) {
    if (!isApart(opacity)) return classifyOpacity(*images_.get(opacity.image), inputOf(opacity));
    const Bytes answer =
        baker_->bytes(FileKind::Data, MapRecipe{MapRecipe::Kind::Alpha, {inputOf(opacity)}}.name());
    return AlphaMode(ChunkReader(*ChunkFile::open(answer), FileKind::Data).read(kDataChunk)[0]);
}

void MaterialBuilder::addColorMap(const SourceMaterial& source, Material& material) {
    const SourceTextureUse* color = usable(source, SourceMap::Color);
    const SourceTextureUse* opacity =
        source.alphaMode != AlphaMode::Opaque ? usable(source, SourceMap::Opacity) : nullptr;
    if (color != nullptr && color->gain) material.color = {glm::vec3(*color->gain), material.color.a};
    if (opacity != nullptr) material.color.a = opacity->gain.value_or(material.color.a);
    const AlphaMode painted = opacity != nullptr ? alphaModeOf(*opacity) : AlphaMode::Opaque;
    if (painted == AlphaMode::Opaque) opacity = nullptr;
    checkSamePlacement(source, color, opacity);
    material.alphaMode = source.alphaMode.value_or(material.color.a < 0.999F ? AlphaMode::Blend : painted);
    if (color == nullptr && opacity == nullptr) return;
    const float cutoff = material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : 0;
    material.maps[kColorMap] = addTexture({.kind = MapRecipe::Kind::Albedo, .cutoff = cutoff},
                                          {color, opacity}, color != nullptr ? *color : *opacity);
}

void MaterialBuilder::addNormalMap(const SourceMaterial& source, Material& material) {
    const SourceTextureUse* normals = usable(source, SourceMap::Normal);
    const SourceTextureUse* use = normals != nullptr ? normals : usable(source, SourceMap::Bump);
    if (use == nullptr) return;
    material.normalScale = use->gain.value_or(material.normalScale);
    material.maps[kNormalMap] =
        addTexture({normals != nullptr ? MapRecipe::Kind::Normals : MapRecipe::Kind::Bump}, {use}, *use);
}

void MaterialBuilder::addMetalRoughMap(const SourceMaterial& source, Material& material) {
    const SourceTextureUse* metal = usable(source, SourceMap::Metalness);
    const SourceTextureUse* rough = usable(source, SourceMap::Roughness);
    if (metal == nullptr && rough == nullptr) return;
    if (metal != nullptr) material.metalness = metal->gain.value_or(material.metalness);
    if (rough != nullptr) material.roughness = rough->gain.value_or(material.roughness);
    checkSamePlacement(source, rough, metal);
    material.maps[kMetalRoughMap] =
        addTexture({MapRecipe::Kind::MetalRough}, {metal, rough}, rough != nullptr ? *rough : *metal);
}

void MaterialBuilder::addPlainColorMap(const SourceTextureUse* use, glm::vec3& value, TextureUse& baked) {
    if (use == nullptr) return;
    if (use->gain) value = glm::vec3(*use->gain);
    baked = addTexture({MapRecipe::Kind::Albedo}, {use}, *use);
}

void MaterialBuilder::checkSamePlacement(const SourceMaterial& source, const SourceTextureUse* kept,
                                         const SourceTextureUse* other) {
    if (kept == nullptr || other == nullptr ||
        (kept->uvSet == other->uvSet && kept->uvTransform == other->uvTransform))
        return;
    conversion_.diagnostics.add(
        Severity::Dropped, model_.place,
        "the placement of '{}' in material '{}', where it shares a texture with '{}'; give "
        "both the same UV set and tiling",
        model_.images[other->image].name, source.name, model_.images[kept->image].name);
}

TextureUse MaterialBuilder::addTexture(MapRecipe recipe, Uses uses, const SourceTextureUse& placement) {
    recipe.tiling = placement.wrapU == Wrap::Repeat && placement.wrapV == Wrap::Repeat;
    recipe.maxSize = model_.maxTextureSize;
    for (size_t index = 0; index < uses.size(); ++index) {
        if (uses[index] != nullptr) recipe.inputs[index] = inputOf(*uses[index]);
    }
    uint32_t texture = kNone;
    if (std::ranges::all_of(uses,
                            [&](const SourceTextureUse* use) { return use == nullptr || isApart(*use); })) {
        const auto [entry, isNew] = textures_.try_emplace(recipe.name(), uint32_t(baked_.textures.size()));
        if (isNew) baked_.textures.push_back({baked_.names.add(entry->first), FileKind::Texture});
        texture = entry->second;
    } else {
        texture = embedTexture(recipe, uses, model_.images[placement.image].name);
    }
    const glm::mat3 flipV(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return {texture,
            uint8_t(placement.uvSet),
            placement.wrapU,
            placement.wrapV,
            0,
            glm::mat3x2(flipV * placement.uvTransform * flipV)};
}

uint32_t MaterialBuilder::embedTexture(const MapRecipe& recipe, Uses uses, const std::string& name) {
    const auto pixelsOf = [&](const SourceTextureUse* use) {
        return use != nullptr ? images_.get(use->image) : nullptr;
    };
    Image image = recipe.compose(pixelsOf(uses[0]), pixelsOf(uses[1]), model_.place, conversion_.diagnostics);
    const TextureOptions options = recipe.optionsFor(image);
    const std::string content =
        fmt::format("{} {} {} {} {} {}", hashBytes(std::as_bytes(std::span(image.pixels))), image.width,
                    int(options.usage), options.format == PixelFormat::Bc5, recipe.cutoff, options.tiling);
    const auto [entry, isNew] = textures_.try_emplace(content, uint32_t(baked_.textures.size()));
    if (!isNew) return entry->second;
    SourceTexture texture{{name}};
    texture.faces.push_back(std::move(image));
    const ByteVector file = buildTexture(std::move(texture), options, conversion_);
    baked_.textures.push_back({baked_.names.add(name), FileKind::Texture, 0,
                               appendAligned(baked_.textureBytes, file, kChunkAlignment), file.size()});
    return entry->second;
}

} // namespace kiln
