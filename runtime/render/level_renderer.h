#pragma once

#include "runtime/render/entity_looks.h"
#include "runtime/render/gpu_terrain.h"
#include "runtime/render/renderer.h"

namespace kiln {

/// Gives a Renderer a level's terrain and all that stands still, culled through the baked indexes, and
/// whatever its owner lists as moving.
class LevelRenderer : public SceneSource {
public:
    /// The level's file and `assets` must outlive it.
    LevelRenderer(const LevelView& level, GpuAssets& assets);

    /// Starts a frame, for any number of views.
    void clearMoving(double seconds);
    /// Whatever the indexes lack, or no longer show as it is. `poser` is kNone for the rest pose.
    void addMoving(const ShownEntity& entity, uint32_t id, uint32_t poser = kNone);
    /// The level's light and air, or those of the nearest Atmosphere that has been added.
    Environment environmentAt(glm::vec3 eye) { return looks.environmentAt(eye, atmospheres_); }
    /// Whether only addMoving can show it, even if it stands still.
    bool isUnindexed(const ValueRecord& values) const {
        return looks.fields().isEverywhere(values) || looks.isAtmosphere(values);
    }

    void collect(MeshList& list) override;
    GpuTerrain* terrain() override { return terrain_ ? &*terrain_ : nullptr; }

    EntityLooks looks;
    uint32_t hidden = kNone; ///< Of those that move, the id of one whose body is not seen. Its shadow is.

protected:
    /// The values of one of the level's entities, or none if it is not to be drawn from the indexes.
    virtual const uint32_t* standingValues(uint32_t entity) = 0;
    /// It is asked only for what shows.
    virtual const Pose& poseOf(uint32_t poser) = 0;

private:
    struct Moving {
        ShownEntity entity;
        uint32_t id;
        uint32_t poser;
        const GpuModel* model;
        const Figure* figure; ///< Null until it is posed.
        Bounds bounds;        ///< Of the model.
        std::optional<Bounds> reach;
        bool isEverywhere;
    };

    void addPlacement(MeshList& list, const Placement& placement, bool isInside);
    void addFixture(MeshList& list, const Fixture& fixture);
    void addMovingOne(MeshList& list, Moving& moving);
    std::optional<ShownEntity> standing(uint32_t entity);

    LevelView level_;
    uint32_t character_ = findByName(level_.types, "Character");
    std::optional<GpuTerrain> terrain_;
    std::vector<Moving> moving_;
    std::vector<ShownEntity> atmospheres_;
    std::vector<glm::vec4> benders_;
    std::deque<Figure> figures_;
    size_t posedCount_ = 0;
};

} // namespace kiln
