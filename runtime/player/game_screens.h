#pragma once

#include "runtime/game/game.h"
#include "runtime/game/game_clock.h"
#include "runtime/player/input_router.h"
#include "runtime/player/player_options.h"
#include "runtime/player/screen_view.h"
#include "runtime/render/gpu_assets.h"
#include "runtime/ui/ui_renderer.h"

namespace kiln {

/// A game's screens at this machine. It shows what the game and the settings hold, changes the settings
/// itself, and turns all else that players do into signals for the game's next step. Needs a current GL
/// context.
class GameScreens : UiHost {
public:
    GameScreens(Settings& settings, Mixer& mixer) : options(settings, mixer, local_), mixer_(mixer) {}

    /// `game` has started. All must last until the next call. `continues` keeps the players' own screens
    /// open. Of a network game it shows the screens of `ownSeat`, as those of the first player.
    void show(Game& game, Controls& controls, Rumble& rumble, bool continues, int32_t ownSeat = 1);

    void handle(const DeviceEvent& event);
    /// Opens the pause screen unless a menu is up, or closes it with all that it has led to.
    void togglePause();
    void showMessage(TextPlace place, std::string_view text, float seconds);
    void showNotice(std::string_view text, bool isError);
    /// It comes at once, and fades when the next frames are drawn.
    void showLoading();

    /// Whether a script has opened the screen that it comes from.
    bool isFromScripts(const SeatSignal& signal) const;
    /// For one step. They last until the next call.
    std::span<const SeatSignal> takeSignals();
    bool hasSignals() const { return !signals_.empty(); }
    /// Those that a step of a network game has had. Until then, a control shows what its player has chosen.
    void confirmSignals(std::span<const SeatSignal> signals);
    /// What screens show that is no part of the game.
    UiValues& localValues() { return local_; }
    /// Once a frame, after its steps. Returns true when the settings are due to be written.
    bool advance(const GameClock& clock, double realSeconds);
    /// Where the pointer's trail goes on, if it has one and has moved.
    std::optional<Transform> takeTrail(std::span<const ScreenView> views);
    uint32_t trail() const { return game_->screens.trail; }
    /// Returns the number of draw calls. `isStill` ends every transition, for a picture with none before it.
    uint32_t draw(const Frame& frame, std::span<const ScreenView> views, GpuAssets& assets, bool isStill);

private:
    UiValue find(std::string_view name, ScreenOwner owner) const override;
    uint32_t language() const override { return options.language(); }
    int32_t seatInGame(int32_t seat) const override { return ownSeat_ != 0 ? ownSeat_ : seat; }
    std::optional<Transform> placeOf(EntityId entity) const override;
    void onUse(const SeatSignal& signal, std::string_view valueName) override;
    void onFocusMove() override { mixer_.play(interface.ui().info().focusSound.hash); }

    UiValue findUnsent(std::string_view name, ScreenOwner owner) const;
    UiValue findPrompt(std::string_view name, int32_t seat) const;
    /// Returns whether the game must hear of it.
    bool carryOut(const UiAction& action, const SeatSignal& signal);
    void followGame();
    void settle();

    std::pmr::unsynchronized_pool_resource pool_;
    UiValues local_{pool_};

public:
    Interface interface {
        *this
    };
    InputRouter router{interface};
    PlayerOptions options;
    /// Hears first of each use of a control, and returns whether the game must not.
    std::function<bool(const SeatSignal&)> intercept;
    bool wantsToQuit = false;
    std::optional<glm::vec2> pointer; ///< Where it was last seen free.
    bool isDragging = false;          ///< The right mouse button is down.

private:
    Mixer& mixer_;
    Game* game_ = nullptr;
    Controls* controls_ = nullptr;
    int32_t ownSeat_ = 0; ///< 0 unless it is a network game.
    std::vector<OpenScreen> ownScreens_;
    uint32_t revision_ = 0;
    uint64_t frames_ = 0; ///< Of this game.
    float share_ = 1;
    std::vector<SeatSignal> signals_;
    std::vector<SeatSignal> taken_;
    std::vector<SeatSignal> unconfirmed_;
    double unconfirmedSeconds_ = 0;
    std::array<double, std::size(kTextPlaceNames)> messageSeconds_{};
    double noticeSeconds_ = 0;
    std::optional<glm::vec2> movedPointer_;
    mutable ShortText<120> prompt_;
    std::vector<UiViewport> viewports_;
    DrawList list_;
    UiRenderer renderer_;
};

} // namespace kiln
