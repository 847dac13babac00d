#pragma once

#include "runtime/game/game.h"
#include "runtime/input/controls.h"
#include "runtime/player/screen_view.h"

namespace kiln {

/// Runs the class Cursor for the players at this machine. Each cursor is drawn where its player has it now,
/// however late the game hears of that. It changes nothing in the game.
class LocalCursors : public PartSystem<Part> {
public:
    explicit LocalCursors(Game& game);
    ~LocalCursors() override;

    /// Once a step. It moves the cursor of `seat` by the action move, and puts its place there instead.
    /// `player` counts from 0 at this machine.
    void steer(uint32_t player, int32_t seat, Actions& actions);
    /// The first player's cursor follows the pointer from when that moves until the keys or stick do.
    void point(std::span<const ScreenView> views, glm::vec2 pixel);
    /// Whether the first player needs the pointer.
    bool wantsPointer() const { return find(held_[0]) != nullptr; }

    /// Once a frame, before shiftOf.
    void settle(float share);
    /// From where the game has an entity to where it is drawn.
    glm::vec3 shiftOf(const LiveEntity& entity) const;

    void onWake(LiveEntity& entity) override;

private:
    struct Held {
        EntityId cursor = kNone;
        glm::vec2 place{0}; ///< x and z.
        glm::vec3 shift{0};
        float pushedFor = 0;
    };

    const LiveEntity* find(const Held& held) const;
    const LiveEntity* cursorOf(int32_t seat) const;
    void put(Held& held, const LiveEntity& cursor, glm::vec2 place) const;

    Game& game_;
    World& world_ = game_.world;
    std::array<Held, kLocalSeats> held_;
    std::optional<glm::vec2> pixel_;
    bool followsPointer_ = false;
    uint32_t class_ = world_.findClass("Cursor");
    Attribute<int32_t> player_ = world_.attribute<int32_t>("Cursor", "player");
    Attribute<float> range_ = world_.attribute("Cursor", "range", 1.0F);
    Attribute<float> speed_ = world_.attribute<float>("Cursor", "speed");
    Attribute<float> easing_ = world_.attribute<float>("Cursor", "easing");
    Attribute<float> inset_ = world_.attribute<float>("Cursor", "inset");
    Attribute<glm::vec3> size_ = world_.attribute<glm::vec3>("Cursor", "size");
};

} // namespace kiln
