#pragma once

#include "runtime/audio/mixer.h"
#include "runtime/game/game.h"

namespace kiln {

/// Keeps a game's sounds with the entities that make them, and plays the ambience of those that are awake.
class GameSound : public System {
public:
    /// `game` has started, and `mixer` has its banks. Both must outlive this.
    GameSound(Game& game, Mixer& mixer);
    ~GameSound() override;

    void play(const SoundRequest& request);
    /// Once a frame.
    void follow(const CameraView& camera);

    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;

private:
    World& world_;
    Mixer& mixer_;
    std::pmr::vector<std::pair<SoundId, EntityId>> followers_;
    Attribute<Range> ambience_ = world_.attribute<Range>("Entity", "ambience");
};

} // namespace kiln
