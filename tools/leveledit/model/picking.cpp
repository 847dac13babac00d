#include "tools/leveledit/model/picking.h"

#include "runtime/core/transform_math.h"

namespace kiln::leveledit {
namespace {

constexpr float kSmallThing = 3.5F;

struct ModelHits {
    void test(const Item& item, uint32_t index) {
        const Item::Part& part = item.parts[index];
        if (!enterBox(ray, boundsOfPart(part))) return;
        const glm::mat4 toModel = glm::inverse(part.toWorld);
        const Ray local{transformPoint(toModel, ray.origin), glm::mat3(toModel) * ray.direction, ray.reach};
        const std::optional<float> toBox = enterBox(local, localBoundsOf(part));
        if (!toBox) return;
        const Bounds box = boundsOfPart(part);
        if (*toBox > 0 && *toBox < boxDistance && glm::distance(box.min, box.max) < kSmallThing) {
            boxDistance = *toBox;
            boxed = {item.node, index};
        }
        if (const std::optional<float> distance =
                part.model != nullptr ? part.model->hit(local) : std::nullopt) {
            ray.reach = *distance;
            struck = {item.node, index};
        }
    }

    Ray ray;
    std::optional<Thing> struck;
    std::optional<Thing> boxed;
    float boxDistance = INFINITY;
};

ModelHits castAtModels(const Scene& scene, const Ray& ray, const ItemFilter& counts) {
    ModelHits hits{ray};
    const std::optional<Bounds>& all = scene.grid().bounds();
    const std::optional<float> first = all ? enterBox(ray, *all) : std::nullopt;
    if (!first) return hits;
    const float length = std::min(glm::distance(all->min, all->max), ray.reach - *first);
    const int pieces = int(std::clamp(
        std::ceil(length * glm::length(glm::vec2(ray.direction.x, ray.direction.z)) / ItemGrid::kCellSize),
        1.0F, 512.0F));
    for (int piece = 0; piece < pieces; ++piece) {
        const float start = *first + length * float(piece) / float(pieces);
        if (start > hits.ray.reach) break;
        const glm::vec3 from = ray.at(start);
        const glm::vec3 to = ray.at(start + length / float(pieces));
        scene.grid().search({glm::min(from, to), glm::max(from, to)}, [&](const Item& item) {
            if (!enterBox(hits.ray, item.bounds) || item.kind != Item::Kind::Entity || !counts(item)) return;
            for (uint32_t part = 0; part < item.parts.size(); ++part) hits.test(item, part);
        });
    }
    return hits;
}

} // namespace

std::optional<Thing> pickThing(const Scene& scene, Ray ray, const ItemFilter& counts) {
    if (const std::optional<RayHit> hit =
            scene.ground.view() ? castRay(*scene.ground.view(), ray) : std::nullopt)
        ray.reach = hit->distance;
    const ModelHits hits = castAtModels(scene, ray, counts);
    return hits.struck ? hits.struck : hits.boxed;
}

std::optional<Landing> pickGround(const Scene& scene, const Ray& ray) {
    if (std::optional<TerrainView> terrain = scene.ground.view()) {
        terrain->holes = {};
        const std::optional<RayHit> hit = castRay(*terrain, ray);
        return hit ? std::optional(Landing{ray.at(hit->distance), true}) : std::nullopt;
    }
    const float distance = -ray.origin.y / ray.direction.y;
    if (!(distance > 0 && distance < 1e5F)) return std::nullopt;
    return Landing{ray.at(distance) * glm::vec3(1, 0, 1)};
}

std::optional<Landing> pickSurface(const Scene& scene, Ray ray, const ItemFilter& counts) {
    const std::optional<Landing> ground = pickGround(scene, ray);
    if (ground && ground->isOnTerrain &&
        terrainSurface(*scene.ground.view(), {ground->point.x, ground->point.z}))
        ray.reach = glm::distance(ray.origin, ground->point);
    const ModelHits hits = castAtModels(scene, ray, counts);
    return hits.struck ? Landing{ray.at(hits.ray.reach)} : ground;
}

} // namespace kiln::leveledit
