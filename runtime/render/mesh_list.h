#pragma once

#include "runtime/render/environment.h"
#include "runtime/render/frustum.h"
#include "runtime/render/gpu_model.h"
#include "runtime/render/instance_stream.h"
#include "runtime/render/scene_items.h"

namespace kiln {

/// How one copy of a model differs from the others.
struct Look {
    glm::vec4 tint{1};
    GLuint texture = 0; ///< In place of its colour maps.
    float glow = 0;
    float sway = 0;
    float mirror = 0;
    float tileSize = 0; ///< For a box.
    bool castsShadow = true;
    bool takesDecals = true;
    std::optional<uint32_t>
        level; ///< If unset, each mesh gets the coarsest that strays too little to be seen.
};

/// What a pass can see, and in what detail.
struct PassSight {
    View view;
    Frustum frustum;
    bool isForShadows = false;
    bool wantsBlobShadows = false;
    glm::vec3 mainEye{0};  ///< Detail goes by the main view in every pass, so that shadows fit their casters.
    float pixelAngle = 0;  ///< The width of one of its pixels, a metre away.
    float errorPixels = 0; ///< How far a coarser mesh may stray.
    float leastPixels = 0; ///< What is smaller is left out.
};

/// The meshes of one pass. Copies of a mesh become one draw, and draws are sorted by their state.
class MeshList {
public:
    /// How far wind and characters can move a plant out of its box.
    static constexpr float kSwayReach = 3;
    /// A plant that is lower bends away from characters. A taller one dissolves near the eye.
    static constexpr float kTreeHeight = 2.5F;

    /// In the order of drawing.
    enum class Stage : uint8_t { UnderDecals, OverDecals, Blended };

    /// All that its copies share.
    struct State {
        bool operator==(const State&) const = default;

        const Figure* figure;
        const Figure::Piece* piece;
        const MeshPart* part;
        const Material* material;
        GLuint texture;
        Stage stage;
        bool isMirrored, sways, glows, mirrors, isTiled;
        bool dissolves; ///< It is a tree with the eye among its branches.
    };

    struct Draw {
        const State* state;
        Range instances;
    };

    /// `gathered` is null in all but the main pass.
    void begin(const PassSight& sight, SceneItems* gathered);
    const PassSight& sight() const { return sight_; }
    /// Whether a box is large enough to draw.
    [[gnu::flatten]] bool notices(const Bounds& box) const {
        const glm::vec3 gap = glm::max(box.min, glm::min(sight_.mainEye, box.max)) - sight_.mainEye;
        const float least = sight_.leastPixels * sight_.pixelAngle;
        return glm::dot(box.max - box.min, box.max - box.min) >= glm::dot(gap, gap) * least * least;
    }
    bool sees(const Bounds& box, float margin = 0) const {
        return sight_.frustum.touches(box, margin) && notices(box);
    }
    /// The figure must stay as it is until the list has been drawn.
    void add(const Figure& figure, const glm::mat4& toWorld, const Look& look = {});
    void sort();

    std::span<const Draw> draws() const { return draws_; }
    std::span<const DrawInstance> instances() const { return sorted_; }
    size_t triangles() const { return triangles_; }

    SceneItems* items = nullptr; ///< Null unless the pass gathers them.

private:
    struct Entry {
        uint64_t order;
        uint32_t state;
        uint32_t instance;
    };

    void addPiece(const Figure& figure, const Figure::Piece& piece, const glm::mat4& toWorld,
                  const Look& look);
    uint32_t intern(const State& state);

    PassSight sight_;
    std::vector<State> states_;
    std::vector<uint32_t> slots_; ///< A hash table of indices in `states_`.
    std::vector<uint32_t> byState_;
    std::vector<uint32_t> ranks_;
    std::vector<Entry> entries_;
    std::vector<DrawInstance> added_;
    std::vector<DrawInstance> sorted_;
    std::vector<Draw> draws_;
    size_t triangles_ = 0;
};

} // namespace kiln
