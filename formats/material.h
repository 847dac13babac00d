#pragma once

#include <glm/glm.hpp>

#include "formats/container.h"

namespace kiln {

enum MaterialMap : uint32_t {
    kColorMap,      ///< Colour and opacity.
    kNormalMap,     ///< Tangent space, green up.
    kSpecularMap,   ///< Colour.
    kMetalRoughMap, ///< Metalness in red, roughness in green.
    kEmissiveMap,
    kOcclusionMap,
    kMaterialMapCount,
};

enum class Wrap : uint8_t { Repeat, Clamp, Mirror };
enum class AlphaMode : uint32_t { Opaque, Cutout, Blend };

enum MaterialFlag : uint32_t { kMaterialDoubleSided = 1, kMaterialUnlit = 2, kMaterialVertexColors = 4 };

struct TextureUse {
    uint32_t texture = kNone; ///< In ASST.
    uint8_t uvSet = 0;
    Wrap wrapU{};
    Wrap wrapV{};
    uint8_t reserved = 0;
    glm::mat3x2 uvTransform{1}; ///< Applied to (u, v, 1).
};
KILN_ASSERT_LAYOUT(TextureUse, 32, texture, 0, uvSet, 4, wrapU, 5, wrapV, 6, reserved, 7, uvTransform, 8);

/// Colours are linear, and each map multiplies its value.
struct Material {
    Name name;
    glm::vec4 color{1};
    glm::vec3 emissive{0};
    float alphaCutoff = 0.5F;
    glm::vec3 specular{0.04F}; ///< What a non-metal reflects when seen head on.
    float roughness = 1;
    float metalness = 0;
    float normalScale = 1;
    AlphaMode alphaMode{};
    uint32_t flags = 0;
    TextureUse maps[kMaterialMapCount];
};
KILN_ASSERT_LAYOUT(Material, 272, name, 0, color, 16, emissive, 32, alphaCutoff, 44, specular, 48, roughness,
                   60, metalness, 64, normalScale, 68, alphaMode, 72, flags, 76, maps, 80);

constexpr ChunkId<Material> kMaterialChunk{fourCc("MATL")};

} // namespace kiln
