#pragma once

#include "runtime/game/game.h"
#include "runtime/player/screen_view.h"
#include "runtime/render/level_renderer.h"
#include "runtime/render/particle_renderer.h"

namespace kiln {

struct ShownEffect : Part {
    ShownEffect(const EffectView& effect, uint64_t seed, MemoryPool& memory)
        : player(effect, seed, &memory) {}

    EffectPlayer player;
};

/// Draws a running game from one player's camera. It changes nothing in it. Needs a current GL context.
class GameView : public PartSystem<ShownEffect> {
public:
    /// `game` has started. It and `assets` must outlive the view.
    GameView(Game& game, GpuAssets& assets, int32_t seat);
    ~GameView() override;

    void playEffect(uint32_t asset, const Transform& place);
    /// Once a frame, after its steps. `share` and `look` are as in CameraRig::update.
    void advance(double gameSeconds, double realSeconds, float share, glm::vec2& look);
    /// Returns the matrix from the world to the picture. An editor may give a `viewpoint` of its own.
    glm::mat4 draw(const Frame& frame, Renderer& renderer, ParticleRenderer& particles,
                   const View* viewpoint = nullptr);

    /// As last drawn.
    std::span<const ScreenView> views() const { return {&drawn_, 1}; }
    const CameraView& camera() const { return camera_; }
    bool isSteered() const { return rig_.isSteered(); }

    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override { parts.remove(entity); }
    void onChange(LiveEntity& entity, uint32_t word) override;
    void onTeleport(LiveEntity& entity) override;

private:
    std::optional<EffectView> openEffect(uint32_t asset);
    bool hasLeftScenery(const LiveEntity& entity) const;

    Game& game_;
    World& world_ = game_.world;
    GpuAssets& assets_;
    LevelRenderer scenery_;
    CameraRig rig_;
    CameraView camera_;
    ScreenView drawn_;
    float share_ = 1;
    uint64_t lastSeed_ = 0;
    std::pmr::vector<EffectPlayer*> bursts_{&game_.memory.effects};
    std::pmr::vector<const EffectPlayer*> shown_{&game_.memory.effects};
    Attribute<uint32_t> model_ = world_.attribute("Entity", "model", kNone);
    Attribute<uint32_t> effect_ = world_.attribute("Entity", "effect", kNone);
    Attribute<uint32_t> visible_ = world_.attribute("Entity", "visible", 1U);
};

} // namespace kiln
