#pragma once

#include "runtime/game/camera_rig.h"
#include "runtime/game/split_layout.h"

namespace kiln {

/// A part of the window, and its camera.
struct Pane {
    glm::vec4 area{0, 0, 1, 1}; ///< Left, top, right and bottom, from 0 to 1.
    CameraView camera;
    uint32_t seats = 0; ///< Bit 0 is the first player. An inset has none, and nor has a view that is closing.
    bool isInset = false;
};

/// Decides which local players share a view, and where each view is. Like a rig, it only reads the game.
class SplitScreen {
public:
    /// For so many players from `firstSeat` on, of whom it shows four at most.
    SplitScreen(const Game& game, uint32_t players, int32_t firstSeat = 1);

    /// As CameraRig::update, with a look for each player. Those who share a view all steer it.
    void update(float seconds, float share, std::span<glm::vec2> looks);

    /// The first is the first player's. Those that are no insets tile the window, and come first.
    std::span<const Pane> panes() const { return std::span(panes_).first(paneCount_); }
    uint32_t playerCount() const { return uint32_t(players_.size()); }
    bool isSteered() const { return players_[0].rig.isSteered(); }

private:
    static constexpr uint32_t kMost = SplitLayout::kMostViews;

    struct Player {
        CameraRig rig;
        CameraChoice choice;
        CameraView camera;
        uint32_t leader = 0; ///< Whose view shows this player.
        glm::vec2 lastLook{0};
        std::array<bool, kMost> isNear{};
        std::array<float, kMost> shares{};      ///< How far each other player counts in its framing.
        std::array<glm::vec3, kMost> offsets{}; ///< To each, when it was last company.
    };

    bool staysWith(const Player& one, const Player& other, bool wasNear) const;
    void findGroups();
    void layOut(float seconds);
    Company companyOf(uint32_t index, float seconds);
    void addInsets(float seconds, float share);

    const Game& game_;
    float splitDistance_;
    std::vector<Player> players_;
    std::vector<CameraRig> insetRigs_;
    SplitLayout layout_;
    std::array<Pane, kMost + std::size(kCornerNames)> panes_;
    size_t paneCount_ = 1;
    bool isFirst_ = true;
};

} // namespace kiln
