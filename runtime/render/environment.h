#pragma once

#include <optional>

#include "formats/mesh.h"

namespace kiln {

struct View {
    glm::mat4 worldToClip() const { return projection * worldToView; }

    glm::vec3 eye{0};
    glm::mat4 worldToView{1};
    glm::mat4 projection{1};
};

/// A disc with a grid on it, which catches shadows.
struct Ground {
    glm::vec3 centre{0};
    float radius = 1;
    glm::mat4 worldToGrid{1}; ///< The bold lines are 1 apart.
    float brightness = 1;
};

struct Sky {
    glm::vec3 zenith{0};
    glm::vec3 horizon{0};  ///< Also the fog's colour.
    float fogDistance = 1; ///< Where things are half hidden.
};

/// Colours are linear.
struct Environment {
    /// To the sun's clip space, which holds `shadowCasters`.
    glm::mat4 worldToSun() const;

    glm::vec3 towardSun = glm::normalize(glm::vec3(0.62F, 0.85F, 0.42F));
    glm::vec3 sunColor{0.95F, 0.89F, 0.78F};
    glm::vec3 skyColor{0.42F, 0.47F, 0.56F};
    glm::vec3 bounceColor{0.2F, 0.18F, 0.16F};
    glm::vec3 background{0.045F, 0.052F, 0.066F};
    Bounds shadowCasters;
    std::optional<Ground> ground;
    std::optional<Sky> sky;
    bool wireframe = false;
};

constexpr int kShadowMapSize = 2048;

} // namespace kiln
