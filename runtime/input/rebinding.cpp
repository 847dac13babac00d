// The part of Controls that an options screen uses.
#include <fmt/format.h>

#include <algorithm>

#include "runtime/input/controls.h"

namespace kiln {
namespace {

constexpr double kLeastSensitivity = 0.01;
constexpr double kMostSensitivity = 100;

std::string lookSetting(uint32_t seat, std::string_view what) {
    return fmt::format("look.{}.{}", seat + 1, what);
}

} // namespace

std::string_view Controls::prompt(uint32_t seat, uint64_t actionHash, ActionDirection direction) const {
    const InputAction* action = input_.findAction(actionHash);
    if (action == nullptr || seat >= kLocalSeats) return "";
    bool hasPad = false;
    for (uint32_t pad = 0; pad < kMaxPads; ++pad) hasPad = hasPad || pads_.seatOf(pad) == seat;
    const InputDevice device = hasPad ? seats_[seat].lastDevice : InputDevice::Keyboard;
    Control found = kNoControl;
    for (const InputBinding& binding : bindings_.all()) {
        if (binding.seat != seat || &input_.actions[binding.action] != action ||
            binding.direction != direction || !isHeard(binding))
            continue;
        if (deviceOf(binding.control) == device) return controlName(binding.control);
        if (found == kNoControl) found = binding.control;
    }
    return controlName(found);
}

Status Controls::rebind(uint32_t seat, std::string_view action, std::string_view control) {
    if (seat >= kLocalSeats) return Error{fmt::format("there is no such seat; {} can play", kLocalSeats)};
    const Control found = findControl(control);
    if (found == kNoControl) {
        return Error{
            fmt::format("there is no control '{}'; use a name such as Space, Mouse-Left or Pad-A", control)};
    }
    const std::string_view name = action.substr(0, action.find('.'));
    const uint32_t index = findByName(input_.actions, name);
    if (index == kNone)
        return Error{fmt::format("there is no action '{}'; declare it in the <input> file", name)};
    const ActionKind kind = input_.actions[index].kind;
    std::vector<std::string> spellings;
    for (uint32_t way = 0; way < directionCount(kind); ++way) {
        spellings.push_back(
            fmt::format("{}{}{}", name, kind == ActionKind::Button ? "" : ".", directionName(kind, way)));
        if (spellings.back() != action) continue;
        bindings_.set({seat, index, ActionDirection(way), deviceOf(found)}, {&found, 1});
        return {};
    }
    return Error{fmt::format("'{}' cannot be bound; use '{}'", action, fmt::join(spellings, "' or '"))};
}

void Controls::capture(const BindingSlot& slot) {
    if (slot.action >= input_.actions.size()) return;
    capture_ = slot;
    capturedMotion_ = {0, 0};
}

bool Controls::captures(Control control) {
    if (!capture_) return false;
    const bool cancels = control == findControl("Escape");
    if (!cancels && deviceOf(control) != capture_->device) return false;
    if (!cancels) bindings_.set(*capture_, {&control, 1});
    capture_.reset();
    return true;
}

void Controls::load(const Settings& settings) {
    bindings_.load(settings);
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) {
        const double sensitivity = settings.number(lookSetting(seat, "sensitivity"), 1);
        seats_[seat].preferences = {float(std::clamp(sensitivity, kLeastSensitivity, kMostSensitivity)),
                                    settings.number(lookSetting(seat, "inverted"), 0) != 0};
    }
}

void Controls::store(Settings& settings) const {
    bindings_.store(settings);
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) {
        // Rounded, or the file would show 1.3 as 1.2999999523162842.
        settings.setNumber(lookSetting(seat, "sensitivity"),
                           std::round(seats_[seat].preferences.sensitivity * 1e4) / 1e4);
        settings.setNumber(lookSetting(seat, "inverted"), seats_[seat].preferences.inverted ? 1 : 0);
    }
}

} // namespace kiln
