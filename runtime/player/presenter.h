#pragma once

#include "runtime/game/game_clock.h"
#include "runtime/input/evdev_motors.h"
#include "runtime/player/game_screens.h"
#include "runtime/player/game_sound.h"
#include "runtime/player/game_view.h"

namespace kiln {

/// The stage of a game that someone is playing: picture, sound, controls, rumble and their settings. It lasts
/// from one level to the next. Needs a current GL context.
class Presenter : public Stage {
public:
    /// With an empty `settingsFile`, nothing is read or kept.
    Presenter(SoundOutput output, const std::filesystem::path& settingsFile);

    /// `game` has started. Its level's bytes must last until the next one is shown, or the presenter has
    /// gone. `continues` keeps the camera and the music where they are. A network game is shown for `ownSeat`
    /// alone.
    void show(Game& game, bool continues = false, int32_t ownSeat = 1);
    /// Before the game goes.
    void hide();

    /// The same object until the next show().
    Controls& controls() { return *controls_; }
    GameScreens& screens() { return screens_; }
    /// For one step.
    std::span<const Actions> takeActions();
    /// Once a frame, after its steps.
    void advance(const GameClock& clock, double realSeconds);
    /// Returns the matrix for an overlay. `withText` also draws the screens.
    glm::mat4 draw(const Frame& frame, Renderer& renderer, bool withText = true,
                   const View* viewpoint = nullptr);
    /// Over what draw() has made. See GameScreens::draw.
    uint32_t drawScreens(const Frame& frame, bool isStill = false) {
        return screens_.draw(frame, views(), *assets_, isStill);
    }
    /// As last drawn.
    std::span<const ScreenView> views() const { return view_->views(); }
    glm::vec3 eye() const { return view_->camera().eye; }
    const CameraView& camera() const { return view_->camera(); }
    bool wantsMouse() const {
        return view_ && view_->isSteered() && !screens_.interface.hasMenu(1) &&
               (screens_.isDragging || !view_->cursors().wantsPointer());
    }
    /// Writes them if they have changed.
    void saveSettings();
    /// Fails if something that has been drawn lacked an asset.
    const Status& drawStatus() const { return assets_->status(); }

    void playSound(const SoundRequest& request) override;
    void playMusic(uint64_t cue, float fadeSeconds) override;
    void stopSound(uint64_t id, float fadeSeconds) override { mixer_.stop(id, fadeSeconds); }
    void seekSound(uint64_t id, double seconds) override { mixer_.seek(id, seconds); }
    void setVolume(std::string_view category, float volume) override;
    void rumble(int32_t seat, uint64_t effect, float strength) override;
    void rebind(int32_t seat, std::string_view action, std::string_view control) override;
    void playEffect(uint32_t asset, const Transform& place) override;
    void showText(TextPlace place, std::string_view text, float seconds) override {
        screens_.showMessage(place, text, seconds);
    }
    void print(std::string_view line) override;

    /// The host prints and clears them.
    std::vector<std::string> problems;
    /// If set, it also hears what scripts print.
    std::function<void(std::string_view)> onPrint;

private:
    void advanceView(double gameSeconds, double realSeconds, float share, bool setsLooks);
    /// From 0, if someone at this machine has that seat.
    std::optional<uint32_t> playerIn(int32_t seat) const;
    void followPointer();
    void steerCursors();
    void showSound(Game& game, bool isNewContent, bool continues);

    std::filesystem::path settingsFile_;
    Settings settings_{settingsFile_};
    Settings saved_{settingsFile_};
    std::vector<Actions> actions_;
    int32_t firstSeat_ = 1;
    uint32_t localSeats_ = kLocalSeats;
    Mixer mixer_;
    EvdevMotors motors_;
    std::optional<Controls> controls_;
    std::optional<Rumble> rumble_;
    const AssetFinder* finder_ = nullptr;
    const char* levelOfAssets_ = nullptr;
    std::optional<GpuAssets> assets_;
    ParticleRenderer particles_;
    GameScreens screens_{settings_, mixer_};
    std::optional<GameView> view_;
    std::optional<GameSound> sound_;
    uint64_t music_ = 0;
};

} // namespace kiln
