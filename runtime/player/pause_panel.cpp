#include "runtime/player/pause_panel.h"

#include <fmt/format.h>

namespace kiln {

std::vector<BindingSlot> PausePanel::slotsOf(const Controls& controls) {
    std::vector<BindingSlot> slots;
    for (uint32_t action = 0; action < controls.input().actions.size(); ++action) {
        const InputAction& described = controls.input().actions[action];
        for (uint32_t way = 0; way < directionCount(described.kind) && described.firstValue != kNone; ++way)
            slots.push_back({0, action, ActionDirection(way)});
    }
    return slots;
}

void PausePanel::handle(const InputEvent& event, Controls& controls) {
    const std::vector<BindingSlot> slots = slotsOf(controls);
    chosen_ = (chosen_ + size_t(event.isKey(kKeyDown)) + (event.isKey(kKeyUp) ? slots.size() - 1 : 0)) %
              slots.size();
    BindingSlot slot = slots[chosen_];
    if (event.isKey('p')) slot.device = InputDevice::Pad;
    if (event.isKey(kKeyEnter) || event.isKey('p')) controls.capture(slot);
}

void PausePanel::addTo(Overlay& overlay, glm::vec2 picture, const Controls& controls, float speed) const {
    const Panel keys{{{"", "Paused", kAccentColor},
                      {std::string(controls.prompt(0, hashName("pause"))), "play on"},
                      {"F5, F9", "save, load"},
                      {"F3", "show agents"},
                      {".", "one step"},
                      {",", fmt::format("speed: {:g}", speed)},
                      {"Q", "quit"}}};
    keys.addTo(overlay, {picture.x - keys.size().x - kPanelMargin, kPanelMargin});
    Panel bindings{{{"Up, Down", "Enter changes the key, and P the pad's", kDimColor}}};
    const std::vector<BindingSlot> slots = slotsOf(controls);
    for (size_t index = 0; index < slots.size(); ++index) {
        BindingSlot slot = slots[index];
        const InputAction& action = controls.input().actions[slot.action];
        const std::string_view key = controlName(controls.bindings().first(slot));
        slot.device = InputDevice::Pad;
        const bool isChosen = index == chosen_;
        bindings.rows.push_back(
            {fmt::format("{} {}", controls.input().text(action.label),
                         directionName(action.kind, slot.direction)),
             isChosen && controls.capturing()
                 ? "press it now, or Esc to keep it"
                 : fmt::format("{}    {}", key, controlName(controls.bindings().first(slot))),
             isChosen ? kAccentColor : kTextColor});
    }
    bindings.addTo(overlay, {picture.x - bindings.size().x - kPanelMargin, 2 * kPanelMargin + keys.size().y});
}

} // namespace kiln
