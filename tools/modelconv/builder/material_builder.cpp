#include "tools/modelconv/builder/material_builder.h"

#include "tools/common/text.h"
#include "tools/modelconv/builder/map_images.h"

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

Image withoutAlpha(Image image) {
    for (Pixel& pixel : image.pixels) pixel.a = 255;
    return image;
}

AlphaMode inferAlphaMode(const Image& image, float opacity) {
    if (opacity < 0.999F) return AlphaMode::Blend;
    if (!image.hasTransparency()) return AlphaMode::Opaque;
    return looksCutOut(image) ? AlphaMode::Cutout : AlphaMode::Blend;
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
    addPlainColorMap(source.map(SourceMap::Specular), material.specular, material.maps[kSpecularMap]);
    addPlainColorMap(source.map(SourceMap::Emissive), material.emissive, material.maps[kEmissiveMap]);
    if (const SourceTextureUse& use = source.map(SourceMap::Occlusion); has(use)) {
        material.maps[kOcclusionMap] =
            addTexture(use, extractChannel(*images_.get(use.image), use), {TextureUsage::Data});
    }
    images_.release();
    baked_.materials.push_back(material);
    return entry->second;
}

void MaterialBuilder::addColorMap(const SourceMaterial& source, Material& material) {
    const SourceTextureUse& color = source.map(SourceMap::Color);
    const SourceTextureUse& opacity = source.map(SourceMap::Opacity);
    Image image = has(color) ? withoutAlpha(*images_.get(color.image)) : Image(1, 1, Pixel(255));
    if (has(color) && color.gain) material.color = {glm::vec3(*color.gain), material.color.a};
    if (source.alphaMode != AlphaMode::Opaque && has(opacity)) {
        checkSamePlacement(source, SourceMap::Color, SourceMap::Opacity);
        mergeChannel(image, 3, extractChannel(*images_.get(opacity.image), opacity), true);
        material.color.a = opacity.gain.value_or(material.color.a);
    }
    material.alphaMode = source.alphaMode.value_or(inferAlphaMode(image, material.color.a));
    if (!has(color) && !image.hasTransparency()) return;
    const float cutoff = material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : 0;
    material.maps[kColorMap] = addTexture(has(color) ? color : opacity, std::move(image), {.cutoff = cutoff});
}

void MaterialBuilder::addNormalMap(const SourceMaterial& source, Material& material) {
    const bool isBump = !has(source.map(SourceMap::Normal));
    const SourceTextureUse& use = source.map(isBump ? SourceMap::Bump : SourceMap::Normal);
    if (!has(use)) return;
    Image image = *images_.get(use.image);
    if (isBump && !looksLikeNormalMap(image)) {
        image = heightsToNormals(image);
        conversion_.diagnostics.add(Severity::Changed, model_.place, "bump map '{}' to a normal map",
                                    model_.images[use.image].name);
    }
    material.normalScale = use.gain.value_or(material.normalScale);
    material.maps[kNormalMap] = addTexture(use, std::move(image), {TextureUsage::Normal});
}

void MaterialBuilder::addMetalRoughMap(const SourceMaterial& source, Material& material) {
    Image image(1, 1, Pixel(255));
    const SourceTextureUse* placement = nullptr;
    const auto merge = [&](SourceMap map, int channel, float& value) {
        const SourceTextureUse& use = source.map(map);
        if (!has(use)) return;
        mergeChannel(image, channel, extractChannel(*images_.get(use.image), use), false);
        value = use.gain.value_or(value);
        placement = &use;
    };
    merge(SourceMap::Metalness, 0, material.metalness);
    merge(SourceMap::Roughness, 1, material.roughness);
    if (placement == nullptr) return;
    checkSamePlacement(source, SourceMap::Roughness, SourceMap::Metalness);
    material.maps[kMetalRoughMap] =
        addTexture(*placement, std::move(image), {TextureUsage::Data, PixelFormat::Bc5});
}

void MaterialBuilder::addPlainColorMap(const SourceTextureUse& use, glm::vec3& value, TextureUse& baked) {
    if (!has(use)) return;
    if (use.gain) value = glm::vec3(*use.gain);
    baked = addTexture(use, withoutAlpha(*images_.get(use.image)), {});
}

void MaterialBuilder::checkSamePlacement(const SourceMaterial& source, SourceMap first, SourceMap second) {
    const SourceTextureUse& a = source.map(first);
    const SourceTextureUse& b = source.map(second);
    if (!has(a) || !has(b) || (a.uvSet == b.uvSet && a.uvTransform == b.uvTransform)) return;
    conversion_.diagnostics.add(
        Severity::Dropped, model_.place,
        "the placement of '{}' in material '{}', where it shares a texture with '{}'; give "
        "both the same UV set and tiling",
        model_.images[b.image].name, source.name, model_.images[a.image].name);
}

TextureUse MaterialBuilder::addTexture(const SourceTextureUse& use, Image image, TextureOptions options) {
    options.tiling = use.wrapU == Wrap::Repeat && use.wrapV == Wrap::Repeat;
    options.maxSize = model_.maxTextureSize;
    // Palettes and pixel art are tiny, and blocks would smear their colours.
    if (image.pixels.size() <= 4096 && !options.format) options.format = PixelFormat::Rgba8;
    const std::string content = fmt::format(
        "{} {} {} {} {} {}", hashName(asText(std::as_bytes(std::span(image.pixels)))), image.width,
        int(options.usage), options.format == PixelFormat::Bc5, options.cutoff.value_or(0), options.tiling);
    const auto [entry, isNew] = texturesByContent_.try_emplace(content, uint32_t(baked_.textures.size()));
    if (isNew) {
        const std::string& name = model_.images[use.image].name;
        SourceTexture texture{{name}};
        texture.faces.push_back(std::move(image));
        const ByteVector file = buildTexture(std::move(texture), options, conversion_);
        baked_.textures.push_back({baked_.names.add(name), FileKind::Texture, 0,
                                   appendAligned(baked_.textureBytes, file, kChunkAlignment), file.size()});
    }
    const glm::mat3 flipV(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return {entry->second,
            uint8_t(use.uvSet),
            use.wrapU,
            use.wrapV,
            0,
            glm::mat3x2(flipV * use.uvTransform * flipV)};
}

} // namespace kiln
