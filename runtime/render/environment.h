#pragma once

#include <optional>

#include "formats/mesh.h"

namespace kiln {

struct View {
    glm::mat4 worldToClip() const { return projection * worldToView; }
    bool isPerspective() const { return projection[2][3] != 0; }

    glm::vec3 eye{0};
    glm::mat4 worldToView{1};
    glm::mat4 projection{1};
};

/// `rotation` looks along its +Z. The far plane lies beyond all of `scene`. `clearance`, the room around the
/// eye, lets the near plane move out.
View perspectiveView(glm::vec3 eye, glm::quat rotation, float fieldOfView, float aspect, const Bounds& scene,
                     float clearance = 0);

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
    uint32_t box = 0;      ///< A cube map in GL, or 0.
};

/// Colours are linear.
struct Environment {
    glm::vec3 towardSun = glm::normalize(glm::vec3(0.62F, 0.85F, 0.42F));
    glm::vec3 sunColor{0.95F, 0.89F, 0.78F};
    glm::vec3 skyColor{0.42F, 0.47F, 0.56F};
    glm::vec3 bounceColor{0.2F, 0.18F, 0.16F};
    glm::vec3 background{0.045F, 0.052F, 0.066F};
    /// The box around an asset that is shown by itself. At any quality, that gets every map and one sharp
    /// shadow, and its colours are not tone mapped.
    std::optional<Bounds> previewed;
    std::optional<Ground> ground;
    std::optional<Sky> sky;
    uint32_t environmentMap = 0; ///< A cube map in GL, or 0.
    float shadowDistance = 80;
    float exposure = 1;
    float bloom = 0;
    glm::vec2 wind{0}; ///< Along X and Z. A breeze is 1 long.
    double time = 0;   ///< Seconds, for all that sways, ripples and scrolls.
    glm::vec3 tint{1};
    glm::vec4 fade{0}; ///< Its colour is multiplied by its alpha.
    bool wireframe = false;
    bool unlit = false; ///< Shows the colours of surfaces alone.
};

} // namespace kiln
