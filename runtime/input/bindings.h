#pragma once

#include "formats/input_view.h"
#include "runtime/input/pad_seats.h"
#include "runtime/input/settings.h"

namespace kiln {

/// One row of an options screen: what a player rebinds.
struct BindingSlot {
    bool operator==(const BindingSlot&) const = default;

    uint32_t seat = 0;
    uint32_t action = 0; ///< An index in InputView::actions.
    ActionDirection direction = kPositive;
    InputDevice device = InputDevice::Keyboard;
};

/// Which controls work which actions, for every seat.
class Bindings {
public:
    explicit Bindings(const InputView& input) : input_(input) { reset(); }

    /// Goes back to the project's own.
    void reset();
    /// Replaces what the slot has. Controls of the other device are left out.
    void set(const BindingSlot& slot, std::span<const Control> controls);
    /// kNoControl if it has none.
    Control first(const BindingSlot& slot) const;
    std::span<const InputBinding> all() const { return bindings_; }

    /// Finds an action under its former names too.
    void load(const Settings& settings);
    /// Only what differs from the project's own is stored, so the rest follows later versions of the game.
    void store(Settings& settings) const;

private:
    std::vector<BindingSlot> slots() const;
    std::vector<Control> controlsOf(const BindingSlot& slot) const;
    /// Under the action's name, and then under each former one.
    std::vector<std::string> settingNames(const BindingSlot& slot) const;

    InputView input_;
    std::vector<InputBinding> bindings_;
};

} // namespace kiln
