#pragma once

#include <deque>

#include "runtime/render/deferred_targets.h"
#include "runtime/render/item_painter.h"
#include "runtime/render/lamp_grid.h"
#include "runtime/render/mesh_list.h"
#include "runtime/render/shadow_maps.h"

namespace kiln {

class GpuTerrain;

/// Where effects are drawn. It is bound, and holds the scene's depth.
struct EffectCanvas {
    const View& view;
    const Environment& environment;
    glm::ivec2 size;
    GLuint depthCopy; ///< For soft edges, or 0.
    bool isHighRange;
    RenderStats& stats;
};

/// What a Renderer asks for each of a view's passes: the view itself, its shadows and its reflection.
class SceneSource {
public:
    virtual ~SceneSource() = default;

    /// Adds what the list sees, and to its items, if it has them.
    virtual void collect(MeshList& list) = 0;
    virtual GpuTerrain* terrain() { return nullptr; }
    virtual void drawEffects(const EffectCanvas&) {}
};

/// Draws one view after another: deferred, or forward at the lowest quality and for previews.
class Renderer {
public:
    /// It starts with the quality in KILN_QUALITY, or else the lowest on a software renderer, or else the
    /// highest.
    Renderer();

    /// With no area, the view fills the frame.
    void begin(const Frame& frame, const View& view, std::optional<PixelArea> area = std::nullopt);
    /// For a few models, which are never culled. `matrices` lead from each node to the world.
    void add(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels,
             const Look& look = {});
    /// Returns the number of triangles in view. The frame is left bound, with the scene's depth.
    size_t draw(const Environment& environment, SceneSource* source = nullptr);

    Quality quality() const { return quality_; }
    void setQuality(Quality quality) { quality_ = quality; }
    /// Of all views since the last call.
    RenderStats takeStats() { return std::exchange(shading_.stats, {}); }

    bool culls = true; ///< Without it the picture is the same, only slower.

private:
    struct Added {
        Figure figure;
        Look look;
    };

    PassSight sightOf(const View& view, const Frustum& frustum) const;
    void collect(MeshList& list, const PassSight& sight, SceneItems* items);
    void orderItems();
    void drawShadows();
    void drawReflection();
    void drawMainView();
    size_t drawUnderDecals(const MeshList& list);
    void drawBlended(const MeshList& list, GLuint depthCopy, bool isHighRange);
    size_t drawTerrain(const MeshList& list);
    void drawWireframe();
    void copyDepth();

    Quality quality_;
    const QualityPreset* preset_ = nullptr;
    const Frame* frame_ = nullptr;
    View view_;
    PixelArea area_;
    SceneSource* source_ = nullptr;
    std::deque<Added> added_;
    size_t addedCount_ = 0;
    size_t triangles_ = 0;

    SceneItems items_;
    MeshList seen_;
    MeshList aside_; ///< For shadows and the reflection, one after another.
    InstanceStream instances_;
    Shading shading_;
    ItemPainter painter_{shading_};
    LampGrid lampGrid_;
    ShadowMaps shadows_;
    DeferredTargets deferred_{shading_};
    TextureTarget reflection_{GL_RGBA16F};
    TextureTarget depthCopy_{GL_DEPTH_COMPONENT24, TextureTarget::Kind::Depth};
};

} // namespace kiln
