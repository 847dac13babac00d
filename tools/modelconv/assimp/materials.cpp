#include <assimp/GltfMaterial.h>

#include "tools/modelconv/assimp/scene_import.h"

namespace kiln {
namespace {

Wrap toWrap(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror) return Wrap::Mirror;
    return mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? Wrap::Clamp : Wrap::Repeat;
}

std::string undoPercentEscapes(std::string_view uri) {
    std::string plain;
    for (size_t at = 0; at < uri.size(); ++at) {
        const std::string digits(uri.substr(at + 1, 2));
        const bool escaped =
            uri[at] == '%' && digits.size() == 2 &&
            std::ranges::all_of(digits, [](uint8_t digit) { return std::isxdigit(digit) != 0; });
        plain += escaped ? char(std::stoi(digits, nullptr, 16)) : uri[at];
        at += escaped ? 2 : 0;
    }
    return plain;
}

void copyEmbedded(const aiTexture& texture, SourceImage& image) {
    if (texture.mFilename.length > 0) image.name = fileNameOf(toUtf8(texture.mFilename.C_Str()));
    // With no height, the width counts the bytes of an image file.
    if (texture.mHeight == 0) {
        appendAligned(image.embeddedFile,
                      itemsOf(reinterpret_cast<const std::byte*>(texture.pcData), texture.mWidth), 1);
        return;
    }
    if (texture.pcData == nullptr || std::max(texture.mWidth, texture.mHeight) > 16384) return;
    image.embeddedPixels = Image(int(texture.mWidth), int(texture.mHeight));
    std::ranges::transform(itemsOf(texture.pcData, image.embeddedPixels.pixels.size()),
                           image.embeddedPixels.pixels.begin(),
                           [](const aiTexel& texel) { return Pixel(texel.r, texel.g, texel.b, texel.a); });
}

class MaterialImport {
public:
    MaterialImport(SceneImport& import, const aiMaterial& source) : import_(import), source_(source) {}

    SourceMaterial run() {
        material_.name = toUtf8(get(AI_MATKEY_NAME, aiString()).C_Str());
        material_.color = {color(AI_MATKEY_COLOR_DIFFUSE, glm::vec3(0.5F)), get(AI_MATKEY_OPACITY, 1.0F)};
        material_.emissive =
            color(AI_MATKEY_COLOR_EMISSIVE, glm::vec3(0)) * get(AI_MATKEY_EMISSIVE_INTENSITY, 1.0F);
        material_.unlit = isGltf(import_) && get(AI_MATKEY_SHADING_MODEL, 0) == aiShadingMode_Unlit;
        readMap(SourceMap::Color, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        readMap(SourceMap::Normal, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        readMap(SourceMap::Emissive, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        readMap(SourceMap::Specular, {aiTextureType_SPECULAR});
        readMap(SourceMap::Metalness, {aiTextureType_METALNESS});
        readMap(SourceMap::Roughness, {aiTextureType_DIFFUSE_ROUGHNESS});
        readMap(SourceMap::Occlusion, {aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP});
        material_.map(SourceMap::Opacity) = material_.map(SourceMap::Color);
        material_.map(SourceMap::Opacity).channel = ImageChannel::Alpha;
        if (isGltf(import_)) {
            readGltf();
        } else {
            readClassic();
        }
        return material_;
    }

private:
    template <class T>
    T get(const char* key, unsigned type, unsigned index, T fallback) const {
        T value = fallback;
        return source_.Get(key, type, index, value) == aiReturn_SUCCESS ? value : fallback;
    }

    glm::vec3 color(const char* key, unsigned type, unsigned index, glm::vec3 fallback) const {
        const aiColor3D value = get(key, type, index, aiColor3D(fallback.r, fallback.g, fallback.b));
        return {value.r, value.g, value.b};
    }

    void readGltf() {
        material_.metalness = get(AI_MATKEY_METALLIC_FACTOR, 0.0F);
        material_.roughness = get(AI_MATKEY_ROUGHNESS_FACTOR, 1.0F);
        if (const float gloss = get(AI_MATKEY_GLOSSINESS_FACTOR, -1.0F); gloss >= 0) {
            material_.metalness = 0;
            material_.roughness = 1 - gloss;
            material_.specular = color(AI_MATKEY_COLOR_SPECULAR, glm::vec3(1));
        }
        readMap(SourceMap::Metalness, {aiTextureType_UNKNOWN});
        readMap(SourceMap::Roughness, {aiTextureType_UNKNOWN});
        material_.map(SourceMap::Metalness).channel = ImageChannel::Blue;
        material_.map(SourceMap::Roughness).channel = ImageChannel::Green;
        material_.map(SourceMap::Occlusion).channel = ImageChannel::Red;
        material_.normalScale = get(AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1.0F);
        material_.doubleSided = get(AI_MATKEY_TWOSIDED, 0) != 0;
        material_.alphaCutoff = get(AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F);
        const std::string mode = get(AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
        material_.alphaMode = mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
        if (mode == "MASK") material_.alphaMode = AlphaMode::Cutout;
    }

    void readClassic() {
        readMap(SourceMap::Bump, {aiTextureType_HEIGHT});
        if (readMap(SourceMap::Opacity, {aiTextureType_OPACITY}))
            material_.map(SourceMap::Opacity).channel = ImageChannel::AlphaOrGrey;
        // Formats disagree on which end is solid, and nobody exports an invisible material.
        if (material_.color.a == 0) material_.color.a = 1;
        const float factor = material_.setPhongHighlight(
            color(AI_MATKEY_COLOR_SPECULAR, glm::vec3(0)) * get(AI_MATKEY_SHININESS_STRENGTH, 1.0F),
            get(AI_MATKEY_SHININESS, 0.0F));
        material_.metalness = get(AI_MATKEY_METALLIC_FACTOR, 0.0F);
        if (const float roughness = get(AI_MATKEY_ROUGHNESS_FACTOR, 0.0F); roughness > 0)
            material_.roughness = roughness;
        // In these formats a map stands in for the value, which is often left black or grey.
        for (const SourceMap map :
             {SourceMap::Color, SourceMap::Emissive, SourceMap::Metalness, SourceMap::Roughness}) {
            material_.map(map).gain = 1;
        }
        material_.map(SourceMap::Specular).gain = factor;
    }

    bool readMap(SourceMap map, std::initializer_list<aiTextureType> types) {
        return std::ranges::any_of(types, [&](aiTextureType type) {
            const aiString path = get(AI_MATKEY_TEXTURE(type, 0), aiString());
            if (path.length == 0) return false;
            const aiUVTransform place = get(AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform());
            if (place.mRotation != 0 || source_.GetTextureCount(type) > 1) {
                import_.conversion.diagnostics.add(
                    Severity::Dropped, import_.model.place,
                    "a texture's rotation or upper layers in material '{}'; bake them "
                    "into the UVs or the image",
                    material_.name);
            }
            material_.map(map) = {addImage(path), uint32_t(get(AI_MATKEY_UVWSRC(type, 0), 0) == 1),
                                  toWrap(aiTextureMapMode(get(AI_MATKEY_MAPPINGMODE_U(type, 0), 0) & 3)),
                                  toWrap(aiTextureMapMode(get(AI_MATKEY_MAPPINGMODE_V(type, 0), 0) & 3)),
                                  glm::mat3(place.mScaling.x, 0, 0, 0, place.mScaling.y, 0,
                                            place.mTranslation.x, place.mTranslation.y, 1)};
            return true;
        });
    }

    uint32_t addImage(const aiString& written) {
        std::vector<SourceImage>& images = import_.model.images;
        const std::string path = toUtf8(written.C_Str());
        const auto known =
            std::ranges::find(images, path, [](const SourceImage& image) { return image.paths[0]; });
        if (known != images.end()) return uint32_t(known - images.begin());
        SourceImage image{fileNameOf(path), import_.model.place, {path, undoPercentEscapes(path)}};
        if (path.starts_with('*')) image.name = "embedded " + path.substr(1);
        if (const aiTexture* embedded = import_.scene.GetEmbeddedTexture(written.C_Str()))
            copyEmbedded(*embedded, image);
        images.push_back(std::move(image));
        return uint32_t(images.size() - 1);
    }

    SceneImport& import_;
    const aiMaterial& source_;
    SourceMaterial material_;
};

} // namespace

void importMaterials(SceneImport& import) {
    for (const aiMaterial* material : itemsOf(import.scene.mMaterials, import.scene.mNumMaterials)) {
        import.model.materials.push_back(material != nullptr ? MaterialImport(import, *material).run()
                                                             : SourceMaterial{"default"});
    }
}

} // namespace kiln
