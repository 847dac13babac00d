#include "runtime/player/game_view.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

/// One more takes the place of the oldest.
constexpr size_t kMostBursts = 128;

PixelArea areaOf(const ScreenView& screen, const Frame& frame) {
    return {{screen.corner.x, frame.size().y - screen.corner.y - screen.size.y}, screen.size};
}

/// A line along each edge that is not the window's.
void drawBorder(const Frame& frame, const PixelArea& area, glm::vec3 color) {
    const int width = 1 + frame.size().y / 700;
    glEnable(GL_SCISSOR_TEST);
    glClearColor(color.r, color.g, color.b, 1);
    for (int side = 0; side < 4; ++side) {
        const int axis = side % 2;
        const int edge = area.corner[axis] + (side < 2 ? 0 : area.size[axis]);
        if (edge == 0 || edge == frame.size()[axis]) continue;
        PixelArea line = area;
        line.corner[axis] = side < 2 ? edge : edge - width;
        line.size[axis] = width;
        glScissor(line.corner.x, line.corner.y, line.size.x, line.size.y);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace

GameView::GameView(Game& game, GpuAssets& assets, ParticleRenderer& particles, uint32_t players,
                   int32_t firstSeat)
    : PartSystem(0, game.world.capacity(), game.memory.effects),
      game_(game),
      scenery_(game, assets, particles),
      split_(game, players, firstSeat) {
    world_.addSystem(*this);
}

GameView::~GameView() {
    world_.removeSystem(*this);
    for (EffectPlayer* burst : bursts_) game_.memory.effects.destroy(burst);
}

void GameView::playEffect(uint32_t asset, const Transform& place) {
    const std::optional<EffectView> effect = world_.openView<EffectView>(asset);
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
        entity.get(visible_) != 0 ? world_.openView<EffectView>(entity.get(effect_)) : std::nullopt;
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

void GameView::advance(double gameSeconds, double realSeconds, float share, std::span<glm::vec2> looks) {
    share_ = share;
    split_.update(float(realSeconds), share, looks);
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

glm::mat4 GameView::draw(const Frame& frame, Renderer& renderer, const View* viewpoint) {
    shown_.assign(bursts_.begin(), bursts_.end());
    parts.forEachAwake([&](const ShownEffect& shown) { shown_.push_back(&shown.player); });
    scenery_.gather(share_, shown_);
    drawn_.clear();
    if (viewpoint != nullptr) {
        drawView(frame, renderer, {{0, 0}, frame.size(), *viewpoint, 1}, {});
        return viewpoint->worldToClip();
    }
    for (const Pane& pane : split_.panes()) {
        const glm::ivec4 edges(glm::round(pane.area * glm::vec4(frame.size(), frame.size())));
        const glm::ivec2 size(edges.z - edges.x, edges.w - edges.y);
        if (size.x <= 0 || size.y <= 0) continue;
        const CameraView& camera = pane.camera;
        const View view = perspectiveView(camera.eye, camera.rotation, camera.fieldOfView,
                                          float(size.x) / float(size.y), world_.level().info().bounds);
        drawView(frame, renderer, {{edges.x, edges.y}, size, view, pane.seats}, camera);
        drawBorder(frame, areaOf(drawn_.back(), frame), glm::vec3(pane.isInset ? 0.6F : 0.003F));
    }
    return drawn_[0].view.worldToClip();
}

void GameView::drawView(const Frame& frame, Renderer& renderer, const ScreenView& screen,
                        const CameraView& camera) {
    Environment environment = scenery_.environmentAt(screen.view.eye);
    environment.tint = camera.tint;
    environment.fade = camera.fade;
    scenery_.hidden = camera.hidden;
    renderer.begin(frame, screen.view, areaOf(screen, frame));
    renderer.draw(environment, &scenery_);
    drawn_.push_back(screen);
}

} // namespace kiln
