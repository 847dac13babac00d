#include "tools/modelconv/fbx/materials.h"

#include "tools/common/text.h"

namespace kiln::fbx {
namespace {

/// A shader's names for one input, after its prefix. Any may be empty.
struct ShaderInput {
    std::string_view value;
    std::string_view map;
    std::string_view mapSwitch;
    std::string_view weight;
};

struct PhysicalShader {
    std::string_view prefix;
    ShaderInput color; ///< Its value's presence tells the shaders apart.
    ShaderInput metalness;
    ShaderInput roughness;
    ShaderInput specular;
    ShaderInput emissive;
    ShaderInput opacity;
    ShaderInput normal;
    ShaderInput occlusion;
    std::string_view transmission;
    std::string_view roughnessIsGloss;
};

constexpr PhysicalShader kPhysicalShaders[] = {
    // Stingray PBS
    {.prefix = "Maya|",
     .color = {"base_color", "TEX_color_map", "use_color_map"},
     .metalness = {"metallic", "TEX_metallic_map", "use_metallic_map"},
     .roughness = {"roughness", "TEX_roughness_map", "use_roughness_map"},
     .emissive = {"emissive", "TEX_emissive_map", "use_emissive_map", "emissive_intensity"},
     .opacity = {"opacity", "TEX_color_map", "use_opacity_map"},
     .normal = {"", "TEX_normal_map", "use_normal_map"},
     .occlusion = {"", "TEX_ao_map", "use_ao_map"}},
    // Arnold's aiStandardSurface, and Maya's standardSurface
    {.prefix = "Maya|",
     .color = {"baseColor", "baseColor", "", "base"},
     .metalness = {"metalness", "metalness"},
     .roughness = {"specularRoughness", "specularRoughness"},
     .specular = {"specularColor", "specularColor", "", "specular"},
     .emissive = {"emissionColor", "emissionColor", "", "emission"},
     .opacity = {"opacity", "opacity"},
     .normal = {"", "normalCamera"},
     .transmission = "transmission"},
    // 3ds Max Physical Material
    {.prefix = "3dsMax|Parameters|",
     .color = {"base_color", "base_color_map", "base_color_map_on", "base_weight"},
     .metalness = {"metalness", "metalness_map", "metalness_map_on"},
     .roughness = {"roughness", "roughness_map", "roughness_map_on"},
     .specular = {"refl_color", "refl_color_map", "refl_color_map_on", "reflectivity"},
     .emissive = {"emit_color", "emit_color_map", "emit_color_map_on", "emission"},
     .opacity = {"", "cutout_map", "cutout_map_on"},
     .normal = {"", "bump_map", "bump_map_on", "bump_map_amt"},
     .transmission = "transparency",
     .roughnessIsGloss = "roughness_inv"},
    // 3ds Max PBR Material
    {.prefix = "3dsMax|main|",
     .color = {"basecolor", "base_color_map"},
     .metalness = {"metalness", "metalness_map"},
     .roughness = {"roughness", "roughness_map"},
     .emissive = {"emit_color", "emit_color_map"},
     .opacity = {"", "opacity_map"},
     .normal = {"", "norm_map"},
     .occlusion = {"", "ao_map"}},
};

constexpr float kPlainReflectance = 0.04F;

float average(glm::vec3 color) {
    return (color.r + color.g + color.b) / 3;
}

class MaterialReader {
public:
    MaterialReader(Scene& scene, TextureReader& textures, const Object& object,
                   std::span<const std::string> uvSetNames, const FaceTextures& faceTextures)
        : scene_(scene),
          textures_(textures),
          object_(object),
          uvSetNames_(uvSetNames),
          faceTextures_(faceTextures) {}

    SourceMaterial run() {
        material_.name = object_.name;
        const auto* shader = std::ranges::find_if(kPhysicalShaders, [&](const PhysicalShader& candidate) {
            return object_.find(fmt::format("{}{}", candidate.prefix, candidate.color.value)) != nullptr;
        });
        if (shader != std::end(kPhysicalShaders)) {
            readPhysical(*shader);
        } else {
            readClassic();
        }
        // Art tools do not tint a texture by vertex colours, which then usually hold masks for a game.
        material_.vertexColors = material_.map(SourceMap::Color).image == kNone;
        reportUnusedMaps();
        return material_;
    }

private:
    std::string property(std::string_view name) const {
        return name.empty() ? "" : fmt::format("{}{}", prefix_, name);
    }
    float number(std::string_view name, float fallback) const {
        return float(object_.number(property(name), fallback));
    }
    glm::vec3 color(std::string_view name, glm::vec3 fallback) const {
        return object_.vector(property(name), fallback);
    }

    /// A connected texture replaces the value, as it does in the art tools.
    SourceTextureUse& readMap(SourceMap map, std::string_view name, float gain) {
        SourceTextureUse& use = material_.map(map);
        const auto onFaces = faceTextures_.find(name);
        const Object* texture =
            onFaces != faceTextures_.end() ? onFaces->second : object_.sourceFor(property(name));
        usedTextures_.insert(texture);
        if (use.image != kNone) return use;
        use = textures_.read(texture, uvSetNames_);
        use.gain = gain;
        return use;
    }

    glm::vec3 readInput(SourceMap map, const ShaderInput& input, glm::vec3 fallback, float scale = 1) {
        const float gain = number(input.weight, 1) * scale;
        if (number(input.mapSwitch, map == SourceMap::Opacity && input.map.starts_with("TEX_") ? 0 : 1) !=
            0) {
            readMap(map, input.map, gain);
        } else {
            usedTextures_.insert(object_.sourceFor(property(input.map)));
        }
        return color(input.value, fallback) * gain;
    }

    void readPhysical(const PhysicalShader& shader) {
        prefix_ = shader.prefix;
        const float opacity = average(readInput(SourceMap::Opacity, shader.opacity, glm::vec3(1)));
        material_.map(SourceMap::Opacity).channel = ImageChannel::AlphaOrGrey;
        // Glass still shows by what it reflects.
        const float solidity = 1 - 0.8F * number(shader.transmission, 0);
        material_.color = {readInput(SourceMap::Color, shader.color, glm::vec3(0.5F)), opacity * solidity};
        material_.metalness = readInput(SourceMap::Metalness, shader.metalness, glm::vec3(0)).x;
        material_.roughness = readInput(SourceMap::Roughness, shader.roughness, glm::vec3(0.5F)).x;
        material_.specular = readInput(SourceMap::Specular, shader.specular, glm::vec3(1), kPlainReflectance);
        material_.emissive = readInput(SourceMap::Emissive, shader.emissive, glm::vec3(0));
        readInput(SourceMap::Bump, shader.normal, glm::vec3(0));
        readInput(SourceMap::Occlusion, shader.occlusion, glm::vec3(1));
        if (number(shader.roughnessIsGloss, 0) != 0) {
            material_.roughness = 1 - material_.roughness;
            material_.map(SourceMap::Roughness).inverted = true;
        }
        const glm::vec3 offset = color("uv_offset", glm::vec3(0));
        const glm::vec3 scale = color("uv_scale", glm::vec3(1));
        for (SourceTextureUse& use : material_.maps) {
            use.uvTransform =
                glm::mat3(scale.x, 0, 0, 0, scale.y, 0, offset.x, offset.y, 1) * use.uvTransform;
        }
    }

    void readClassic() {
        const glm::vec3 diffuse = color("Diffuse", glm::vec3(0.8F));
        material_.color = {
            readInput(SourceMap::Color, {"DiffuseColor", "DiffuseColor", "", "DiffuseFactor"}, diffuse),
            readOpacity()};
        material_.emissive = readInput(
            SourceMap::Emissive, {"EmissiveColor", "EmissiveColor", "", "EmissiveFactor"}, glm::vec3(0));
        readMap(SourceMap::Normal, "NormalMap", 1);
        readMap(SourceMap::Bump, "Bump", 1);
        material_.specular = glm::vec3(0);
        if (scene_.document.exporter() == Exporter::Blender && scene_.file.version() >= 7000)
            return readPrincipled();
        if (equalsIgnoringCase(scene_.file.text((*object_.record)["ShadingModel"]), "lambert")) return;
        const float strength = number("SpecularFactor", 1);
        const float factor =
            material_.setPhongHighlight(color("SpecularColor", glm::vec3(0.2F)) * strength,
                                        number("ShininessExponent", number("Shininess", 20)));
        readMap(SourceMap::Specular, "SpecularColor", strength * factor);
        readMap(SourceMap::Specular, "SpecularFactor", factor);
    }

    /// Blender folds its physical shader into Phong's properties.
    void readPrincipled() {
        material_.roughness = 1 - std::sqrt(std::max(number("ShininessExponent", 25), 0.0F)) / 10;
        material_.metalness = number("ReflectionFactor", 0);
        material_.specular = glm::vec3(number("SpecularFactor", 0.25F) * 4 * kPlainReflectance);
        readMap(SourceMap::Roughness, "ShininessExponent", 1);
        readMap(SourceMap::Roughness, "Shininess", 1);
        readMap(SourceMap::Metalness, "ReflectionFactor", 1);
        readMap(SourceMap::Specular, "SpecularFactor", 2 * kPlainReflectance);
    }

    float readOpacity() {
        readMap(SourceMap::Opacity, "TransparentColor", 1);
        SourceTextureUse& use = readMap(SourceMap::Opacity, "TransparencyFactor", 1);
        use.channel = ImageChannel::AlphaOrGrey;
        // White is see-through in Maya's transparency, and solid in everyone else's opacity.
        use.inverted = scene_.document.exporter() == Exporter::Maya;
        if (use.image != kNone) return 1;
        if (object_.properties.contains("Opacity")) return number("Opacity", 1);
        const bool tints = scene_.document.exporter() != Exporter::Blender;
        const float transparency =
            number("TransparencyFactor", 0) * (tints ? average(color("TransparentColor", glm::vec3(0))) : 1);
        // Exporters that do not use transparency often leave both at 1.
        return transparency < 1 ? 1 - transparency : 1;
    }

    void reportUnusedMaps() {
        std::vector<std::string> unused;
        const auto check = [&](const std::string& name, const Object* texture) {
            const bool isViewportLighting =
                name.starts_with("Maya|TEX_global") || name == "Maya|TEX_brdf_lut";
            if (!texture->type.ends_with("Texture") || usedTextures_.contains(texture) || isViewportLighting)
                return;
            usedTextures_.insert(texture);
            unused.push_back(name.substr(name.rfind('|') + 1));
        };
        for (const Connection& source : object_.sources) check(source.property, source.object);
        for (const auto& [name, texture] : faceTextures_) check(name, texture);
        if (unused.empty()) return;
        scene_.diagnostics.add(
            Severity::Dropped, scene_.file.place(*object_.record),
            "the {} {} of material '{}', which Kiln does not draw; disconnect or bake into the others",
            unused.size() == 1 ? "map" : "maps", listNames(unused, 4), object_.name);
    }

    Scene& scene_;
    TextureReader& textures_;
    const Object& object_;
    std::span<const std::string> uvSetNames_;
    const FaceTextures& faceTextures_;
    std::string_view prefix_;
    std::set<const Object*> usedTextures_;
    SourceMaterial material_;
};

} // namespace

SourceMaterial readMaterial(Scene& scene, TextureReader& textures, const Object& material,
                            std::span<const std::string> uvSetNames, const FaceTextures& faceTextures) {
    return MaterialReader(scene, textures, material, uvSetNames, faceTextures).run();
}

} // namespace kiln::fbx
