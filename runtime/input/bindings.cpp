#include "runtime/input/bindings.h"

#include <fmt/format.h>

#include <algorithm>

namespace kiln {
namespace {

BindingSlot slotOf(const InputBinding& binding) {
    return {binding.seat, binding.action, binding.direction, deviceOf(binding.control)};
}

} // namespace

void Bindings::reset() {
    bindings_.assign(input_.bindings.begin(), input_.bindings.end());
    for (InputBinding binding : input_.bindings) {
        if (deviceOf(binding.control) != InputDevice::Pad) continue;
        for (binding.seat = 1; binding.seat < kLocalSeats; ++binding.seat) bindings_.push_back(binding);
    }
}

void Bindings::set(const BindingSlot& slot, std::span<const Control> controls) {
    if (slot.seat >= kLocalSeats || slot.action >= input_.actions.size() ||
        slot.direction >= directionCount(input_.actions[slot.action].kind))
        return;
    std::erase_if(bindings_, [&](const InputBinding& binding) { return slotOf(binding) == slot; });
    for (const Control control : controls) {
        const InputBinding binding{slot.action, control, slot.direction, uint8_t(slot.seat)};
        if (slotOf(binding) == slot && std::ranges::count(bindings_, binding) == 0)
            bindings_.push_back(binding);
    }
}

Control Bindings::first(const BindingSlot& slot) const {
    const auto found = std::ranges::find(bindings_, slot, slotOf);
    return found != bindings_.end() ? found->control : kNoControl;
}

void Bindings::load(const Settings& settings) {
    reset();
    for (const BindingSlot& slot : slots()) {
        for (const std::string& name : settingNames(slot)) {
            const auto saved = settings.bindings().find(name);
            if (saved == settings.bindings().end()) continue;
            set(slot, saved->second);
            break;
        }
    }
}

void Bindings::store(Settings& settings) const {
    const Bindings projects(input_);
    for (const BindingSlot& slot : slots()) {
        const std::vector<std::string> names = settingNames(slot);
        for (const std::string& name : names) settings.bindings().erase(name);
        const std::vector<Control> controls = controlsOf(slot);
        if (controls != projects.controlsOf(slot)) settings.bindings()[names[0]] = controls;
    }
}

std::vector<BindingSlot> Bindings::slots() const {
    std::vector<BindingSlot> all;
    for (uint32_t seat = 0; seat < kLocalSeats; ++seat) {
        for (uint32_t action = 0; action < input_.actions.size(); ++action) {
            for (uint32_t way = 0; way < directionCount(input_.actions[action].kind); ++way) {
                all.push_back({seat, action, ActionDirection(way), InputDevice::Keyboard});
                all.push_back({seat, action, ActionDirection(way), InputDevice::Pad});
            }
        }
    }
    return all;
}

std::vector<Control> Bindings::controlsOf(const BindingSlot& slot) const {
    std::vector<Control> controls;
    for (const InputBinding& binding : bindings_) {
        if (slotOf(binding) == slot) controls.push_back(binding.control);
    }
    return controls;
}

std::vector<std::string> Bindings::settingNames(const BindingSlot& slot) const {
    const InputAction& action = input_.actions[slot.action];
    const std::string_view direction = directionName(action.kind, slot.direction);
    const auto under = [&](const Name& name) {
        return fmt::format("{}{}.{}{}{}.{}", Settings::kBindingPrefix, slot.seat + 1, input_.text(name),
                           direction.empty() ? "" : ".", direction,
                           slot.device == InputDevice::Pad ? "pad" : "keyboard");
    };
    std::vector<std::string> names{under(action.name)};
    for (const Name& former : slice(input_.formerNames, action.formerNames)) names.push_back(under(former));
    return names;
}

} // namespace kiln
