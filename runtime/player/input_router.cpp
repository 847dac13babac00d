#include "runtime/player/input_router.h"

namespace kiln {
namespace {

constexpr float kFirstRepeatSeconds = 0.4F;
constexpr float kRepeatSeconds = 0.09F;

struct PadMenuKey {
    MenuKey key;
    int button;
    int stickWay; ///< -1 for none.
};

constexpr PadMenuKey kPadMenuKeys[] = {{MenuKey::Up, 11, kUpward},     {MenuKey::Right, 12, kPositive},
                                       {MenuKey::Down, 13, kDownward}, {MenuKey::Left, 14, kNegative},
                                       {MenuKey::PageUp, 4, -1},       {MenuKey::PageDown, 5, -1},
                                       {MenuKey::Accept, 0, -1},       {MenuKey::Back, 1, -1}};

bool isPushed(const PadState& pad, const PadMenuKey& key, bool wasPushed) {
    return pad.connected && (pad.buttons[size_t(key.button)] ||
                             (key.stickWay >= 0 && pad.push(Control(kFirstLeftStick + key.stickWay), 0) >
                                                       (wasPushed ? 0.5F : 0.72F)));
}

void tellControls(const DeviceEvent& event, Controls& controls) {
    switch (event.kind) {
        case DeviceEvent::Kind::Key: return event.repeats ? void() : controls.onKey(event.code, event.down);
        case DeviceEvent::Kind::Button: return controls.onMouseButton(event.code, event.down);
        case DeviceEvent::Kind::Motion: return controls.onMouseMotion(event.amount);
        case DeviceEvent::Kind::Wheel: return controls.onWheel(event.amount);
        case DeviceEvent::Kind::Focus: return controls.onFocus(event.down);
        default: return;
    }
}

} // namespace

std::optional<MenuKey> menuKeyFor(const DeviceEvent& event, bool isTyping) {
    constexpr std::pair<int, MenuKey> kKeys[] = {{kDeviceUp, MenuKey::Up},
                                                 {kDeviceDown, MenuKey::Down},
                                                 {kDeviceLeft, MenuKey::Left},
                                                 {kDeviceRight, MenuKey::Right},
                                                 {kDeviceEnter, MenuKey::Accept},
                                                 {kDeviceKeypadEnter, MenuKey::Accept},
                                                 {kDeviceEscape, MenuKey::Back},
                                                 {kDevicePageUp, MenuKey::PageUp},
                                                 {kDevicePageDown, MenuKey::PageDown},
                                                 {kDeviceHome, MenuKey::Home},
                                                 {kDeviceEnd, MenuKey::End},
                                                 {kDeviceBackspace, MenuKey::Erase},
                                                 {kDeviceDelete, MenuKey::Delete},
                                                 {kDeviceTab, MenuKey::Next},
                                                 {' ', MenuKey::Accept},
                                                 {'W', MenuKey::Up},
                                                 {'S', MenuKey::Down},
                                                 {'A', MenuKey::Left},
                                                 {'D', MenuKey::Right}};
    const auto* found = std::ranges::find(kKeys, event.code, [](const auto& entry) { return entry.first; });
    if (event.kind != DeviceEvent::Kind::Key || !event.down || found == std::end(kKeys) ||
        (isTyping && event.code < kDeviceEscape))
        return std::nullopt;
    return found->second == MenuKey::Next && event.isShifted ? MenuKey::Previous : found->second;
}

/// The first player's, unless only a player who has no pad is in a menu.
int32_t InputRouter::keyboardSeat(const Controls& controls) const {
    for (uint32_t seat = 0; seat < controls.pads().playerCount(); ++seat) {
        bool hasPad = false;
        for (uint32_t pad = 0; pad < kMaxPads; ++pad) hasPad |= controls.pads().seatOf(pad) == seat;
        if ((seat == 0 || !hasPad) && interface_.hasMenu(int32_t(seat) + 1)) return int32_t(seat) + 1;
    }
    return 1;
}

bool InputRouter::offer(const DeviceEvent& event, const Controls& controls) {
    using Kind = MenuInput::Kind;
    const int32_t seat = keyboardSeat(controls);
    switch (event.kind) {
        case DeviceEvent::Kind::Key: {
            const bool isTyping = interface_.isTyping(seat);
            // A key that leads into a field, or that was held for the game, is not meant for what it finds
            // there.
            if (event.down && !event.repeats)
                std::tie(beganInMenu_, beganInField_) = std::pair(interface_.hasMenu(seat), isTyping);
            skipsLetter_ = event.down && !beganInField_;
            const std::optional<MenuKey> key = menuKeyFor(event, isTyping);
            if (!key || !interface_.hasMenu(seat)) return isTyping;
            const bool mayRepeat = beganInMenu_ && *key != MenuKey::Accept && *key != MenuKey::Back;
            return (event.repeats && !mayRepeat) || interface_.handle({Kind::Key, seat, *key});
        }
        case DeviceEvent::Kind::Letter:
            return !std::exchange(skipsLetter_, false) &&
                   interface_.handle({Kind::Letter, seat, {}, char32_t(event.code)});
        case DeviceEvent::Kind::Button:
            return event.code == 0 &&
                   interface_.handle({event.down ? Kind::Press : Kind::Release, seat, {}, 0, event.amount});
        case DeviceEvent::Kind::Pointer: return interface_.handle({Kind::Point, seat, {}, 0, event.amount});
        case DeviceEvent::Kind::Wheel: return interface_.handle({Kind::Wheel, seat, {}, 0, event.amount});
        default: return false;
    }
}

void InputRouter::handle(const DeviceEvent& event, Controls& controls) {
    const bool isRelease =
        !event.down && (event.kind == DeviceEvent::Kind::Key || event.kind == DeviceEvent::Kind::Button);
    const bool isTaken = !controls.capturing() && offer(event, controls);
    if (!isTaken || isRelease) tellControls(event, controls);
}

void InputRouter::followPads(const Controls& controls, bool wasCapturing, float seconds) {
    for (uint32_t pad = 0; pad < kMaxPads; ++pad) {
        const uint32_t seat = controls.pads().seatOf(pad);
        for (size_t index = 0; index < std::size(kPadMenuKeys); ++index) {
            const PadMenuKey& key = kPadMenuKeys[index];
            std::optional<float>& wait = held_[pad][index];
            const bool isNew = !wait;
            wait = isPushed(controls.pads().state(pad), key, !isNew)
                       ? std::optional(wait.value_or(0) - seconds)
                       : std::nullopt;
            if (!wait || *wait > 0) continue;
            const bool isUsed = !wasCapturing && !controls.capturing() && seat != kNone &&
                                interface_.handle({MenuInput::Kind::PadKey, int32_t(seat) + 1, key.key});
            wait = !isUsed || key.key == MenuKey::Accept || key.key == MenuKey::Back ? 1e30F
                   : isNew                                                           ? kFirstRepeatSeconds
                                                                                     : kRepeatSeconds;
            if (isUsed) stale_[seat].set();
        }
    }
}

void InputRouter::mask(int32_t seat, Actions& actions) {
    std::bitset<kMaxActionValues>& stale = stale_[size_t(seat - 1)];
    const bool isInMenu = interface_.hasMenu(seat);
    for (uint32_t value = 0; value < kMaxActionValues; ++value) {
        stale[value] = isInMenu || (stale[value] && value >= kJump && actions.values[value] != 0);
        if (stale[value]) actions.values[value] = 0;
    }
}

} // namespace kiln
