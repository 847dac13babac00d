#pragma once

#include "runtime/audio/mixer.h"
#include "runtime/game/split_screen.h"

namespace kiln {

/// Keeps a game's sounds with the entities that make them, and plays the ambience of those that are awake.
class GameSound : public System {
public:
    /// `game` has started, and `mixer` has its banks. Both must outlive this.
    GameSound(Game& game, Mixer& mixer);
    ~GameSound() override;

    void play(const SoundRequest& request);
    /// Once a frame. Each sound is heard as from the nearest view.
    void follow(std::span<const Pane> panes);

    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;

private:
    struct Placed {
        SoundId id;
        EntityId follows;
        glm::vec3 position;
    };

    glm::vec3 heardAt(glm::vec3 position) const;

    World& world_;
    Mixer& mixer_;
    std::pmr::vector<Placed> placed_;
    std::pmr::vector<CameraView> listeners_;
    Attribute<Range> ambience_ = world_.attribute<Range>("Entity", "ambience");
};

} // namespace kiln
