#include "runtime/render/level_renderer.h"

#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

float distanceTo(const Bounds& box, glm::vec3 point) {
    return glm::distance(point, glm::clamp(point, box.min, box.max));
}

Bounds boundsOf(const ModelView& model, const glm::mat4& toWorld, bool isPosed) {
    const Bounds& rest = model.bounds[0];
    const float margin = isPosed ? glm::distance(rest.min, rest.max) / 2 : 0;
    return transformBounds(toWorld, {rest.min - margin, rest.max + margin});
}

} // namespace

Environment environmentOf(const LevelView& level) {
    const LevelInfo& info = level.info();
    const auto number = [&](std::string_view field) {
        return level.value<float>(info.settingsType, info.settings, field);
    };
    const auto color = [&](std::string_view field) {
        return glm::vec3(level.value<glm::vec4>(info.settingsType, info.settings, field));
    };
    const float size = std::max(glm::distance(info.bounds.min, info.bounds.max), 100.0F);
    const glm::vec3 ambient = color("ambientColor");
    return {
        .towardSun = glm::quat(glm::vec3(-number("sunHeight"), number("sunHeading"), 0)) * glm::vec3(0, 0, 1),
        .sunColor = color("sunColor") * number("sunIntensity"),
        .skyColor = ambient,
        .bounceColor = ambient * glm::vec3(0.6F, 0.5F, 0.3F),
        .sky = Sky{color("skyColor"), color("horizonColor"),
                   number("fogDistance") > 0 ? number("fogDistance") : 3 * size}};
}

LevelRenderer::LevelRenderer(const LevelView& level, GpuAssets& assets)
    : level_(level), assets_(assets), models_(level.assets.size()), environment_(environmentOf(level)) {
    if (level.terrain()) terrain_.emplace(level, assets);
}

const LevelRenderer::Model& LevelRenderer::load(uint32_t asset) {
    if (models_[asset]) return *models_[asset];
    Model& model = models_[asset].emplace(Model{assets_.model(level_.assets[asset], level_.assetBytes)});
    if (model.gpu == nullptr) return model;
    model.rest = Pose(model.gpu->model);
    model.restMatrices.resize(model.rest.locals.size());
    computeModelMatrices(model.gpu->model.nodes, model.rest.locals, model.restMatrices);
    return model;
}

const GpuModel* LevelRenderer::model(uint32_t asset) {
    return load(asset).gpu;
}

/// One shadow map covers the ground ahead of the camera, and more of it from higher up.
Bounds LevelRenderer::shadowedRegion(const View& view) const {
    const Bounds& level = level_.info().bounds;
    const glm::vec3 inside = glm::clamp(view.eye, level.min, level.max);
    const std::optional<Surface> ground =
        terrain_ ? terrainSurfaceIgnoringHoles(terrain_->view(), {inside.x, inside.z}) : std::nullopt;
    const glm::vec3 below(inside.x, ground ? ground->height : level.min.y, inside.z);
    const float least = std::max(64.0F, terrain_ ? 32 * terrain_->view().info.spacing : 0);
    // Growing in steps keeps the texels' size steady.
    const float radius =
        std::exp2(std::ceil(2 * std::log2(std::max(least, 3 * glm::distance(view.eye, below)))) / 2);
    if (2 * radius >= glm::distance(level.min, level.max)) return {level.min - 2.0F, level.max + 2.0F};
    const glm::vec3 ahead = -glm::transpose(glm::mat3(view.worldToView))[2];
    const glm::vec3 centre = below + glm::vec3(ahead.x, 0, ahead.z) * radius * 0.7F;
    return {centre - radius / std::sqrt(3.0F), centre + radius / std::sqrt(3.0F)};
}

Environment LevelRenderer::begin(Renderer& renderer, const Frame& frame, const View& view) {
    return begin(renderer, frame, view, [&](const Placement& placement) {
        if (placement.entity == kNone) return true;
        const Entity& entity = level_.entities[placement.entity];
        return level_.value<Range>(entity.type, entity.record, "clip").count == 0;
    });
}

Environment LevelRenderer::begin(Renderer& renderer, const Frame& frame, const View& view,
                                 FunctionRef<bool(const Placement&)> shows) {
    environment_.shadowCasters = shadowedRegion(view);
    seen_ = Frustum(view.worldToClip());
    shadowed_ = Frustum(environment_.worldToSun());
    eye_ = view.eye;
    pixelAngle_ = 2 / (view.projection[1][1] * float(frame.size().y));
    renderer.begin(frame, view);
    if (terrain_) renderer.add(*terrain_);
    searchBoxTree(
        level_.placementTree, [&](const Bounds& box) { return seen_.touches(box) || shadowed_.touches(box); },
        [&](uint32_t index) {
            const Placement& placement = level_.placements[index];
            const float distance =
                placement.drawDistance > 0 ? distanceTo(placement.bounds, eye_) / placement.drawDistance : 0;
            if (placement.model == kNone || distance >= 1 || !shows(placement)) return;
            // Shrinking over the last fifth hides the moment at which it goes.
            const glm::mat4 toWorld =
                glm::mat4(placement.toWorld) * glm::mat4(glm::mat3(std::min(5 * (1 - distance), 1.0F)));
            add(renderer, load(placement.model), toWorld, placement.bounds, nullptr);
        });
    return environment_;
}

void LevelRenderer::addModel(Renderer& renderer, uint32_t asset, const glm::mat4& toWorld, const Pose* pose) {
    const Model& model = load(asset);
    if (model.gpu == nullptr) return;
    add(renderer, model, toWorld, boundsOf(model.gpu->model, toWorld, pose != nullptr), pose);
}

bool LevelRenderer::mayShow(uint32_t asset, const glm::mat4& toWorld) {
    if (model(asset) == nullptr) return false;
    const Bounds bounds = boundsOf(model(asset)->model, toWorld, true);
    return seen_.touches(bounds) || shadowed_.touches(bounds);
}

void LevelRenderer::add(Renderer& renderer, const Model& model, const glm::mat4& toWorld,
                        const Bounds& bounds, const Pose* pose) {
    constexpr float kSmallestCasterPixels = 12;
    const float pixels =
        glm::distance(bounds.min, bounds.max) / (std::max(distanceTo(bounds, eye_), 1e-6F) * pixelAngle_);
    const DrawOptions options{.seen = pixels > 1 && seen_.touches(bounds),
                              .castsShadow = pixels > kSmallestCasterPixels && shadowed_.touches(bounds)};
    if (model.gpu == nullptr || (!options.seen && !options.castsShadow)) return;
    matrices_ = model.restMatrices;
    if (pose != nullptr) computeModelMatrices(model.gpu->model.nodes, pose->locals, matrices_);
    for (glm::mat4& matrix : matrices_) matrix = toWorld * matrix;
    renderer.add(*model.gpu, matrices_, (pose != nullptr ? *pose : model.rest).channels, options);
}

} // namespace kiln
