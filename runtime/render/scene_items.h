#pragma once

#include <optional>
#include <vector>

#include "formats/mesh.h"

// What a view shows besides meshes and terrain. Colours are linear, and a texture is a name in GL, or 0.
namespace kiln {

/// A point or spot light. It is at its full strength up to the inner radius and angle.
struct Lamp {
    static constexpr float kAllRound = 4;

    /// One that is so far off that its rays are parallel.
    static Lamp directional(glm::vec3 direction, glm::vec3 color, glm::vec3 eye) {
        return {eye - direction * 1e5F, color, 1e6F, 2e6F};
    }
    bool isSpot() const { return outerAngle < kAllRound; }

    glm::vec3 position{0};
    glm::vec3 color{1};
    float innerRadius = 0;
    float outerRadius = 1;
    glm::vec3 direction{0, 0, 1};
    float innerAngle = kAllRound;
    float outerAngle = kAllRound;
    std::optional<Bounds> room;
    bool castsShadow = false;
    int firstShadowFace = -1; ///< The renderer sets it.
};

/// `toWorld` leads from a cube, a metre wide around the origin.
struct Decal {
    glm::mat4 toWorld{1};
    uint32_t texture = 0; ///< With none, a soft dot.
    glm::vec4 tint{1};
    float glow = 0;
};

/// The top of such a cube.
struct WaterSheet {
    glm::mat4 toWorld{1};
    glm::vec4 tint{1};
};

struct GlowLine {
    glm::vec3 from{0};
    glm::vec3 to{0};
    float width = 0;
    glm::vec4 color{1};
};

struct TiledBackdrop {
    uint32_t texture = 0;
    glm::vec4 tint{1};
    float tileSize = 1;       ///< In heights of the view.
    glm::vec2 scrollSpeed{0}; ///< In tiles a second.
    float parallax = 0;       ///< Heights of the view for each metre that the eye moves.
};

/// Something flat that would like a true reflection.
struct MirrorFace {
    glm::vec4 plane{0, 1, 0, 0};
    Bounds bounds;
};

struct SceneItems {
    void clear() {
        lamps.clear();
        decals.clear();
        waters.clear();
        lines.clear();
        backdrops.clear();
        mirrors.clear();
        benders.clear();
    }

    std::vector<Lamp> lamps;
    std::vector<Decal> decals;
    std::vector<WaterSheet> waters;
    std::vector<GlowLine> lines;
    std::vector<TiledBackdrop> backdrops;
    std::vector<MirrorFace> mirrors;
    std::vector<glm::vec4> benders; ///< Where a character stands, and how far from there it bends plants.
};

} // namespace kiln
