#pragma once

#include <bitset>

#include "runtime/input/bindings.h"

namespace kiln {

/// How one player likes to look around.
struct LookPreferences {
    float sensitivity = 1; ///< A factor on the project's speeds.
    bool inverted = false;
};

/// Turns what the devices do into each seat's Actions. Only construction and rebinding allocate.
/// Seats count from 0 and are below kLocalSeats.
class Controls {
public:
    /// The file that `input` views must outlive it.
    explicit Controls(const InputView& input = InputView::standard());

    const InputView& input() const { return input_; }
    /// 1 at first. From 2 on, each seat has one pad, and the second player's keys leave the first player.
    void setPlayerCount(uint32_t count);
    /// For a screen on which players choose their pads.
    void givePad(uint32_t pad, uint32_t seat);
    const PadSeats& pads() const { return pads_; }

    /// With GLFW's numbers. Repeats and unknown keys are ignored.
    void onKey(int key, bool down);
    void onMouseButton(int button, bool down);
    /// Pixels to the right and down. It turns the look at once.
    void onMouseMotion(glm::vec2 pixels);
    /// Notches to the right and up.
    void onWheel(glm::vec2 notches);
    void onPad(uint32_t pad, const PadState& state);
    /// Without focus everything is released, and pads are not heard.
    void onFocus(bool focused);

    /// Once a frame, before its steps: turns each look by the sticks and keys that are held.
    void turnLooks(float seconds);
    /// Once a step for each seat. Every press, however short, lasts at least one step.
    Actions take(uint32_t seat);
    /// Whether any player has pressed `pause` since the last call.
    bool takePause();
    /// Whether a player's pad has been pulled out since the last call.
    bool takePadLoss() { return std::exchange(hasLostPad_, false); }
    /// Forgets the presses that no step has taken. Call it when a pause or a menu ends.
    void dropPresses();

    /// Heading and pitch in radians, as in Actions::look(), but newer than the last step.
    glm::vec2 look(uint32_t seat) const { return seats_[seat].look; }
    void setLook(uint32_t seat, glm::vec2 radians);
    void limitPitch(uint32_t seat, float least, float most);
    LookPreferences& lookPreferences(uint32_t seat) { return seats_[seat].preferences; }

    /// The name of the control for a prompt, on the device that the seat used last. Empty if there is none.
    std::string_view prompt(uint32_t seat, uint64_t actionHash, ActionDirection direction = kPositive) const;
    /// By names: "jump" or "move.up", and a control, which replaces those of its device.
    Status rebind(uint32_t seat, std::string_view action, std::string_view control);
    /// Binds the next control of the slot's device that is pressed, which does nothing else. Escape cancels.
    void capture(const BindingSlot& slot);
    bool capturing() const { return capture_.has_value(); }
    void cancelCapture() { capture_.reset(); }
    void resetBindings() { bindings_.reset(); }
    const Bindings& bindings() const { return bindings_; }

    /// Bindings and look preferences.
    void load(const Settings& settings);
    void store(Settings& settings) const;

private:
    /// One control as a seat's steps see it. Changes queue up, and each step takes one.
    struct Switch {
        bool isDown() const { return shown != (changes % 2 == 1); }
        void set(bool down);

        bool shown = false;
        uint8_t changes = 0;
    };

    struct Seat {
        std::array<Switch, kControlEnd> switches;
        std::bitset<kControlEnd> swallowed; ///< Captured, and so ignored until they are let go.
        std::array<float, 4> motion{};      ///< Pixels each way since the last step.
        glm::vec2 look{0};
        glm::vec2 pitchLimits{-1.5F, 1.5F};
        LookPreferences preferences;
        InputDevice lastDevice = InputDevice::Keyboard;
    };

    void onDeskControl(Control control, bool down);
    void setSwitch(uint32_t seat, Control control, bool down);
    bool captures(Control control);
    void hearPads();
    bool isHeard(const InputBinding& binding) const;
    float padPush(uint32_t seat, Control control, float deadZone) const;
    template <class IsPressed>
    glm::vec2 valueOf(uint32_t seat, uint32_t action, IsPressed isPressed) const;
    void turnWith(Control control, float radians);
    void turn(uint32_t seat, glm::vec2 rightAndUp);

    InputView input_;
    Bindings bindings_;
    PadSeats pads_;
    std::array<Seat, kLocalSeats> seats_;
    std::optional<BindingSlot> capture_;
    glm::vec2 capturedMotion_{0};
    glm::vec2 wheel_{0};
    bool focused_ = true;
    bool pausePressed_ = false;
    bool hasLostPad_ = false;
};

} // namespace kiln
