#include "runtime/player/game_view.h"

#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// One more takes the place of the oldest.
constexpr size_t kMostBursts = 128;

View viewFrom(const CameraView& camera, const Bounds& scene, float aspect) {
    const float farPlane = 10 + glm::distance(camera.eye, scene.min) + glm::distance(scene.min, scene.max);
    const glm::quat facingBack = camera.rotation * glm::quat(0, 0, 1, 0);
    return {camera.eye,
            glm::mat4_cast(glm::conjugate(facingBack)) * glm::translate(glm::mat4(1), -camera.eye),
            glm::perspective(camera.fieldOfView, aspect, std::max(0.1F, farPlane * 1e-5F), farPlane)};
}

} // namespace

GameView::GameView(Game& game, GpuAssets& assets, int32_t seat)
    : PartSystem(0, game.world.capacity(), game.memory.effects),
      game_(game),
      assets_(assets),
      scenery_(game.world.level(), assets),
      rig_(game.world, game.cameras, game.physics, seat) {
    world_.addSystem(*this);
}

GameView::~GameView() {
    world_.removeSystem(*this);
    for (EffectPlayer* burst : bursts_) game_.memory.effects.destroy(burst);
}

std::optional<EffectView> GameView::openEffect(uint32_t asset) {
    const std::optional<ChunkFile> file = asset != kNone ? world_.openAsset(asset) : std::nullopt;
    const Result<EffectView> effect = file ? EffectView::open(*file) : Error{};
    return effect ? std::optional(*effect) : std::nullopt;
}

void GameView::playEffect(uint32_t asset, const Transform& place) {
    const std::optional<EffectView> effect = openEffect(asset);
    if (!effect) return;
    if (bursts_.size() == kMostBursts) {
        game_.memory.effects.destroy(bursts_.front());
        bursts_.erase(bursts_.begin());
    }
    EffectPlayer& player = *bursts_.emplace_back(
        game_.memory.effects.make<EffectPlayer>(*effect, ++lastSeed_, &game_.memory.effects));
    player.teleport(toMatrix(place));
    player.setGroundHeight(place.translation.y);
}

void GameView::onWake(LiveEntity& entity) {
    const std::optional<EffectView> effect =
        entity.get(visible_) != 0 ? openEffect(entity.get(effect_)) : std::nullopt;
    if (!effect) return;
    parts.obtain(entity, *effect, ++lastSeed_, game_.memory.effects)
        .player.setGroundHeight(entity.position().y);
    onTeleport(entity);
}

void GameView::onChange(LiveEntity& entity, uint32_t word) {
    if (!entity.isAwake() || (word != effect_.word && word != visible_.word)) return;
    parts.remove(entity);
    onWake(entity);
}

void GameView::onTeleport(LiveEntity& entity) {
    if (ShownEffect* shown = parts.find(entity)) shown->player.teleport(toMatrix(entity.place));
}

void GameView::advance(double gameSeconds, double realSeconds, float share, glm::vec2& look) {
    share_ = share;
    camera_ = rig_.update(float(realSeconds), share, look);
    parts.forEachAwake([&](ShownEffect& shown) {
        shown.player.setTransform(toMatrix(world_.placeWithinStep(*shown.entity, share)));
        shown.player.advance(gameSeconds);
    });
    std::erase_if(bursts_, [&](EffectPlayer* burst) {
        burst->advance(gameSeconds);
        const EffectInfo& info = burst->effect().info();
        if (info.loops() && burst->time() >= info.duration) burst->stop();
        const bool isOver = burst->isFinished();
        if (isOver) game_.memory.effects.destroy(burst);
        return isOver;
    });
}

/// Whether its placement no longer shows it as it is.
bool GameView::hasLeftScenery(const LiveEntity& entity) const {
    const uint32_t placement = world_.baked(entity).placement;
    return placement == kNone || entity.get(model_) != world_.level().placements[placement].model ||
           game_.animations.find(entity) != nullptr;
}

glm::mat4 GameView::draw(const Frame& frame, Renderer& renderer, ParticleRenderer& particles,
                         const View* viewpoint) {
    const View view = viewpoint != nullptr ? *viewpoint
                                           : viewFrom(camera_, world_.level().info().bounds,
                                                      float(frame.size().x) / float(frame.size().y));
    const Environment environment = scenery_.begin(renderer, frame, view, [&](const Placement& placement) {
        const LiveEntity* entity = world_.findKnown(placement.entity);
        if (entity == nullptr)
            return placement.entity == kNone || visible_.word == kNone ||
                   world_.level().values[world_.level().entities[placement.entity].record + visible_.word] !=
                       0;
        return !entity->has(kLiveDead) && entity->get(visible_) != 0 &&
               !(entity->isAwake() && hasLeftScenery(*entity));
    });
    for (const LiveEntity* entity : world_.awake()) {
        if (entity->get(model_) == kNone || entity->get(visible_) == 0 || entity->id == camera_.hidden ||
            !hasLeftScenery(*entity))
            continue;
        Animated* animated = game_.animations.find(*entity);
        const glm::mat4 toWorld = entity->has(kLiveMoves) ? toMatrix(world_.placeWithinStep(*entity, share_))
                                                          : glm::mat4(world_.baked(*entity).toWorld);
        if (!scenery_.mayShow(entity->get(model_), toWorld)) continue;
        scenery_.addModel(renderer, entity->get(model_), toWorld,
                          animated != nullptr ? &animated->pose() : nullptr);
    }
    renderer.draw(environment);
    shown_.assign(bursts_.begin(), bursts_.end());
    parts.forEachAwake([&](const ShownEffect& shown) { shown_.push_back(&shown.player); });
    if (!shown_.empty()) particles.draw(frame, {shown_, view, environment, assets_});
    drawn_ = {{0, 0}, frame.size(), view, 0b1111};
    return view.worldToClip();
}

} // namespace kiln
