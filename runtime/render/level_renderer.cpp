#include "runtime/render/level_renderer.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// The size of a box that a model is likely to stay in, as it sways or plays its clips.
float marginOf(const ModelView& model, const glm::mat4& toWorld, bool isPosed, float sway) {
    const Bounds& rest = model.bounds[0];
    return (isPosed ? glm::distance(rest.min, rest.max) / 2 * largestScale(toWorld) : 0) +
           (sway > 0 ? MeshList::kSwayReach : 0);
}

} // namespace

LevelRenderer::LevelRenderer(const LevelView& level, GpuAssets& assets)
    : looks(level, assets), level_(level) {
    if (level.terrain()) terrain_.emplace(level, assets);
}

void LevelRenderer::clearMoving(double seconds) {
    looks.time = seconds;
    moving_.clear();
    atmospheres_.clear();
    benders_.clear();
    posedCount_ = 0;
}

void LevelRenderer::addMoving(const ShownEntity& entity, uint32_t id, uint32_t poser) {
    const LookFields& fields = looks.fields();
    const ValueRecord& values = entity.values;
    if (values.get(fields.visible) == 0) return;
    if (looks.isAtmosphere(values)) atmospheres_.push_back(entity);
    if (level_.isA(values.type, character_))
        benders_.emplace_back(glm::vec3(entity.toWorld[3]), 1.1F * largestScale(entity.toWorld));
    const GpuModel* model = looks.modelOf(values);
    Moving moving{entity,
                  id,
                  poser,
                  model,
                  model != nullptr && poser == kNone ? &model->rest : nullptr,
                  {},
                  fields.reachOf(values, entity.toWorld),
                  fields.isEverywhere(values)};
    if (model != nullptr) {
        const Bounds box = transformBounds(entity.toWorld, model->model.bounds[0]);
        const float margin = marginOf(model->model, entity.toWorld, poser != kNone, values.get(fields.sway));
        moving.bounds = {box.min - margin, box.max + margin};
    }
    if (model != nullptr || moving.reach || moving.isEverywhere) moving_.push_back(moving);
}

void LevelRenderer::collect(MeshList& list) {
    const Frustum& frustum = list.sight().frustum;
    frustum.search(level_.placementTree, MeshList::kSwayReach, [&](Range found, bool isInside) {
        for (const Placement& placement : slice(level_.placements, found))
            addPlacement(list, placement, isInside);
    });
    frustum.search(level_.fixtureTree, 0, [&](Range found, bool) {
        for (const Fixture& fixture : slice(level_.fixtures, found)) addFixture(list, fixture);
    });
    for (Moving& moving : moving_) addMovingOne(list, moving);
    if (list.items != nullptr) list.items->benders = benders_;
}

std::optional<ShownEntity> LevelRenderer::standing(uint32_t entity) {
    const Entity& baked = level_.entities[entity];
    const ValueRecord values{standingValues(entity), baked.type};
    if (values.words == nullptr || values.get(looks.fields().visible) == 0) return std::nullopt;
    return ShownEntity{values, baked.toWorld, uint32_t(baked.name.hash)};
}

void LevelRenderer::addPlacement(MeshList& list, const Placement& placement, bool isInside) {
    const Bounds& box = placement.bounds;
    if (placement.model == kNone || !list.notices(box)) return;
    const std::optional<ShownEntity> entity =
        placement.entity != kNone ? standing(placement.entity) : std::nullopt;
    const float sway = entity ? entity->values.get(looks.fields().sway) : placement.sway;
    if (!isInside && !list.sight().frustum.touches(box, sway > 0 ? MeshList::kSwayReach : 0)) return;
    if (placement.entity != kNone) {
        if (const GpuModel* model = entity ? looks.modelOf(entity->values) : nullptr)
            looks.addModel(list, *entity, model->rest);
    } else if (const GpuModel* model = looks.model(placement.model)) {
        addScattered(list, placement, model->rest);
    }
}

void LevelRenderer::addFixture(MeshList& list, const Fixture& fixture) {
    if (!list.sees(fixture.bounds)) return;
    if (const std::optional<ShownEntity> entity = standing(fixture.entity)) looks.addRest(list, *entity);
}

void LevelRenderer::addMovingOne(MeshList& list, Moving& moving) {
    const bool isHidden = moving.id == hidden && list.items != nullptr;
    if (moving.isEverywhere || (moving.reach && list.sees(*moving.reach) &&
                                !(isHidden && !looks.fields().isLight(moving.entity.values))))
        looks.addRest(list, moving.entity);
    if (moving.model == nullptr || isHidden || !list.sees(moving.bounds)) return;
    if (moving.figure == nullptr) {
        if (posedCount_ == figures_.size()) figures_.emplace_back();
        Figure& figure = figures_[posedCount_++];
        figure.pose(*moving.model, poseOf(moving.poser));
        moving.figure = &figure;
    }
    looks.addModel(list, moving.entity, *moving.figure);
}

} // namespace kiln
