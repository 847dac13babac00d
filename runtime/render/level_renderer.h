#pragma once

#include "runtime/core/function_ref.h"
#include "runtime/render/gpu_terrain.h"
#include "runtime/render/renderer.h"

namespace kiln {

/// The light and air that its settings ask for.
Environment environmentOf(const LevelView& level);

/// Hands a level's terrain and placements to a Renderer, culled through the baked index.
class LevelRenderer {
public:
    /// The level's file and `assets` must outlive it.
    LevelRenderer(const LevelView& level, GpuAssets& assets);

    /// Begins a frame with all that stands still, and returns the light to draw it in. An entity that plays a
    /// clip is left to addModel.
    Environment begin(Renderer& renderer, const Frame& frame, const View& view);
    /// The same, with the placements that `shows` picks.
    Environment begin(Renderer& renderer, const Frame& frame, const View& view,
                      FunctionRef<bool(const Placement&)> shows);

    /// False if it is out of sight in any likely pose, and so is its shadow.
    bool mayShow(uint32_t asset, const glm::mat4& toWorld);
    /// Null if it is missing.
    const GpuModel* model(uint32_t asset);
    /// `pose` is null for the rest pose.
    void addModel(Renderer& renderer, uint32_t asset, const glm::mat4& toWorld, const Pose* pose);

private:
    struct Model {
        const GpuModel* gpu = nullptr;
        Pose rest;
        std::vector<glm::mat4> restMatrices;
    };

    const Model& load(uint32_t asset);
    Bounds shadowedRegion(const View& view) const;
    void add(Renderer& renderer, const Model& model, const glm::mat4& toWorld, const Bounds& bounds,
             const Pose* pose);

    LevelView level_;
    GpuAssets& assets_;
    std::optional<GpuTerrain> terrain_;
    std::vector<std::optional<Model>> models_;
    Environment environment_;
    Frustum seen_{glm::mat4(1)};
    Frustum shadowed_{glm::mat4(1)};
    glm::vec3 eye_{0};
    float pixelAngle_ = 0;
    std::vector<glm::mat4> matrices_;
};

} // namespace kiln
