#pragma once

#include "runtime/game/split_screen.h"
#include "runtime/player/game_scenery.h"
#include "runtime/player/screen_view.h"

namespace kiln {

struct ShownEffect : Part {
    ShownEffect(const EffectView& effect, uint64_t seed, MemoryPool& memory)
        : player(effect, seed, &memory) {}

    EffectPlayer player;
};

/// Draws a running game for its local players. It changes nothing in it. Needs a current GL context.
class GameView : public PartSystem<ShownEffect> {
public:
    /// `game` has started. It, `assets` and `particles` must outlive the view.
    GameView(Game& game, GpuAssets& assets, ParticleRenderer& particles, uint32_t players,
             int32_t firstSeat = 1);
    ~GameView() override;

    void playEffect(uint32_t asset, const Transform& place);
    /// Once a frame, after its steps. `share` and `looks` are as in SplitScreen::update.
    void advance(double gameSeconds, double realSeconds, float share, std::span<glm::vec2> looks);
    /// Returns the matrix from the world to the first view. An editor may give one `viewpoint` of its own.
    glm::mat4 draw(const Frame& frame, Renderer& renderer, const View* viewpoint = nullptr);

    /// As last drawn.
    std::span<const ScreenView> views() const { return drawn_; }
    std::span<const Pane> panes() const { return split_.panes(); }
    /// The first player's.
    const CameraView& camera() const { return split_.panes()[0].camera; }
    uint32_t playerCount() const { return split_.playerCount(); }
    LocalCursors& cursors() { return scenery_.cursors; }
    const LocalCursors& cursors() const { return scenery_.cursors; }
    bool isSteered() const { return split_.isSteered(); }

    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override { parts.remove(entity); }
    void onChange(LiveEntity& entity, uint32_t word) override;
    void onTeleport(LiveEntity& entity) override;

private:
    void drawView(const Frame& frame, Renderer& renderer, const ScreenView& screen, const CameraView& camera);

    Game& game_;
    World& world_ = game_.world;
    GameScenery scenery_;
    SplitScreen split_;
    std::pmr::vector<ScreenView> drawn_{&game_.memory.effects};
    float share_ = 1;
    uint64_t lastSeed_ = 0;
    std::pmr::vector<EffectPlayer*> bursts_{&game_.memory.effects};
    std::pmr::vector<const EffectPlayer*> shown_{&game_.memory.effects};
    Attribute<uint32_t> effect_ = world_.attribute("Entity", "effect", kNone);
    Attribute<uint32_t> visible_ = world_.attribute("Entity", "visible", 1U);
};

} // namespace kiln
