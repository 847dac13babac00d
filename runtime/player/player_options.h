#pragma once

#include "formats/ui.h"
#include "runtime/audio/mixer.h"
#include "runtime/input/controls.h"
#include "runtime/input/rumble.h"
#include "runtime/render/quality.h"
#include "runtime/ui/values.h"
#include "runtime/world/stage.h"

namespace kiln {

struct DisplayChoice {
    bool operator==(const DisplayChoice&) const = default;

    glm::ivec2 size{0}; ///< 0 until the player has chosen one.
    bool isFullScreen = false;
};

/// The player's settings as screens see them: `settings.NAME`, and the lists `options.NAME`. A change takes
/// effect at once, and none reaches the game.
class PlayerOptions {
public:
    PlayerOptions(Settings& settings, Mixer& mixer, UiValues& lists)
        : settings_(settings), mixer_(mixer), lists_(lists) {}

    /// For each game. They must last until the next call.
    void show(const UiView& ui, const LevelNames& names, Controls& controls, Rumble& rumble);
    /// What the window can be, and is.
    void showDisplay(std::span<const glm::ivec2> sizes, DisplayChoice current);

    /// `name` is without kSettingPrefix.
    double get(std::string_view name) const;
    void set(std::string_view name, double number);
    uint32_t language() const { return language_; }

    /// Waits for a control for this row of `options.bindings`.
    void capture(uint32_t row, InputDevice device);
    void resetControls();
    /// After anything else has changed the controls.
    void listBindings();
    /// By real time. Returns true when the settings are due to be written.
    bool advance(float seconds);

    /// After the settings have been read.
    void wantStored();

    // The host takes these when they are set.
    std::optional<DisplayChoice> wantedDisplay;
    std::optional<Quality> wantedQuality;
    /// The renderer's.
    Quality quality{};

private:
    DisplayChoice storedDisplay() const;
    std::optional<Quality> storedQuality() const;
    void chooseDisplay(DisplayChoice choice);
    void chooseLanguage(uint32_t language);
    std::string labelFor(std::string_view kind, std::string_view name, std::string_view fallback) const;
    std::string labelOf(const BindingSlot& slot) const;
    void listVolumes();

    Settings& settings_;
    Mixer& mixer_;
    UiValues& lists_;
    const UiView* ui_ = nullptr;
    const LevelNames* names_ = nullptr;
    Controls* controls_ = nullptr;
    Rumble* rumble_ = nullptr;
    std::vector<glm::ivec2> sizes_;
    DisplayChoice display_;
    std::vector<BindingSlot> slots_;
    uint32_t seat_ = 0; ///< Whose controls show.
    uint32_t language_ = 0;
    std::optional<float> captureLeft_;
    std::optional<float> untilWritten_;
};

} // namespace kiln
