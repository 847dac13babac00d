#pragma once

#include <array>
#include <optional>

#include "formats/material.h"
#include "tools/textureconv/image.h"

namespace kiln {

/// What follows the last slash or backslash.
inline std::string fileNameOf(std::string_view writtenPath) {
    return std::string(writtenPath.substr(writtenPath.find_last_of("/\\") + 1));
}

struct SourceImage {
    std::string name;
    Place place;                    ///< Where the model names it.
    std::vector<std::string> paths; ///< As written, best first.
    ByteVector embeddedFile;
    Image embeddedPixels;
};

enum class SourceMap {
    Color,
    Opacity,
    Normal,
    Bump,
    Specular,
    Metalness,
    Roughness,
    Emissive,
    Occlusion,
    Count
};

/// Where a map of one number finds it.
enum class ImageChannel { Red, Green, Blue, Alpha, Grey, AlphaOrGrey };

struct SourceTextureUse {
    uint32_t image = kNone;
    uint32_t uvSet = 0;
    Wrap wrapU{};
    Wrap wrapV{};
    glm::mat3 uvTransform{1}; ///< With V up.
    ImageChannel channel = ImageChannel::Grey;
    bool inverted = false; ///< Gloss for roughness, or transparency for opacity. Alpha is never inverted.
    /// If set, the map times this replaces the material's value, which then serves only if the image is lost.
    std::optional<float> gain;
};

struct SourceMaterial {
    SourceTextureUse& map(SourceMap which) { return maps[size_t(which)]; }
    const SourceTextureUse& map(SourceMap which) const { return maps[size_t(which)]; }

    /// Sets the roughness and the reflectance that give a highlight like Phong's. Returns the factor
    /// between the two specular colours.
    float setPhongHighlight(glm::vec3 phongSpecular, float exponent) {
        const float alphaSquared = 2 / (glm::max(exponent, 0.0F) + 2);
        const float factor = glm::clamp(4 * alphaSquared, 0.08F, 0.25F);
        roughness = std::sqrt(std::sqrt(alphaSquared));
        specular = phongSpecular * factor;
        return factor;
    }

    std::string name;
    glm::vec4 color{0.5F, 0.5F, 0.5F, 1}; ///< Linear, as are the other colours.
    glm::vec3 specular{0.04F};
    glm::vec3 emissive{0};
    float roughness = 1;
    float metalness = 0;
    float normalScale = 1;
    float alphaCutoff = 0.5F;
    std::optional<AlphaMode> alphaMode; ///< If unset, it follows from the opacity.
    bool doubleSided = true;            ///< As art tools draw by default.
    bool unlit = false;
    bool vertexColors = true;
    std::array<SourceTextureUse, size_t(SourceMap::Count)> maps;
};

} // namespace kiln
