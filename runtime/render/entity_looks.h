#pragma once

#include "runtime/render/gpu_assets.h"
#include "runtime/render/mesh_list.h"
#include "runtime/render/primitives.h"
#include "runtime/world/looks.h"

namespace kiln {

/// An entity as it is to be shown now.
struct ShownEntity {
    ValueRecord values;
    glm::mat4 toWorld{1};
    uint32_t seed = 0; ///< So that no two flames flicker alike.
};

/// Adds a scattered model that the list sees, unless it is beyond its distance.
void addScattered(MeshList& list, const Placement& placement, const Figure& figure);

/// Turns the fields of entities into what a Renderer draws. The game, the level viewer and the editor all use
/// it.
class EntityLooks {
public:
    /// The level's file and `assets` must outlive it.
    EntityLooks(const LevelView& level, GpuAssets& assets);

    const LookFields& fields() const { return fields_; }
    /// Null if there is none, or it is missing.
    const GpuModel* model(uint32_t asset);
    /// Null unless it is drawn as a model.
    const GpuModel* modelOf(const ValueRecord& values) {
        return fields_.isDrawnAs(values, "model") ? model(values.get(fields_.model)) : nullptr;
    }
    bool isAtmosphere(const ValueRecord& values) const { return level_.isA(values.type, atmosphere_); }
    /// The light and air of the nearest Atmosphere among `entities`, or else the level's.
    Environment environmentAt(glm::vec3 eye, std::span<const ShownEntity> entities);

    /// Adds the figure, with the entity's tint and so on. The list sees it.
    void addModel(MeshList& list, const ShownEntity& entity, const Figure& figure);
    /// Adds its light, and whatever it is drawn as if that is no model.
    void addRest(MeshList& list, const ShownEntity& entity);

    double time = 0; ///< For flames.

private:
    Environment environmentOf(const ValueRecord& values);
    GLuint texture(uint32_t asset, GLenum target = GL_TEXTURE_2D);
    Look lookOf(const ValueRecord& values);
    void addSolid(MeshList& list, const Figure& figure, const glm::mat4& toWorld, const Look& look) const;
    void addBillboard(MeshList& list, const ShownEntity& entity);
    void addItem(SceneItems& items, const ShownEntity& entity, const glm::mat4& boxToWorld);
    void addLines(SceneItems& items, const ShownEntity& entity) const;
    void addLamp(MeshList& list, const ShownEntity& entity) const;

    LevelView level_;
    GpuAssets& assets_;
    LookFields fields_{level_};
    uint32_t atmosphere_ = findByName(level_.types, "Atmosphere");
    std::vector<std::optional<const GpuModel*>> models_;
    std::vector<GLuint> textures_;
    Primitive box_{Primitive::Kind::Box, assets_};
    Primitive card_{Primitive::Kind::Card, assets_};
    GlTexture dot_ = makeDotTexture();
};

} // namespace kiln
