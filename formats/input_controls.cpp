#include "formats/input_controls.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

/// The names of controls with consecutive numbers.
struct ControlRun {
    uint16_t first;
    std::string_view names;
};

constexpr ControlRun kControlRuns[] = {
    {32, "Space"},
    {39, "Apostrophe"},
    {44, "Comma Minus Period Slash 0 1 2 3 4 5 6 7 8 9"},
    {59, "Semicolon"},
    {61, "Equal"},
    {65, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Left-Bracket Backslash Right-Bracket"},
    {96, "Grave"},
    {161, "World-1 World-2"},
    {256, "Escape Enter Tab Backspace Insert Delete Right Left Down Up Page-Up Page-Down Home End"},
    {280, "Caps-Lock Scroll-Lock Num-Lock Print-Screen Pause"},
    {290, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25"},
    {320,
     "Keypad-0 Keypad-1 Keypad-2 Keypad-3 Keypad-4 Keypad-5 Keypad-6 Keypad-7 Keypad-8 Keypad-9 "
     "Keypad-Period Keypad-Divide Keypad-Multiply Keypad-Minus Keypad-Plus Keypad-Enter Keypad-Equal"},
    {340, "Left-Shift Left-Ctrl Left-Alt Left-Super Right-Shift Right-Ctrl Right-Alt Right-Super Menu"},
    {kFirstMouseButton, "Mouse-Left Mouse-Right Mouse-Middle Mouse-4 Mouse-5 Mouse-6 Mouse-7 Mouse-8"},
    {kFirstMotion, "Motion-Right Motion-Left Motion-Up Motion-Down"},
    {kFirstWheel, "Wheel-Right Wheel-Left Wheel-Up Wheel-Down"},
    {kFirstPadButton,
     "Pad-A Pad-B Pad-X Pad-Y Pad-LB Pad-RB Pad-Back Pad-Start Pad-Guide Pad-L3 Pad-R3 "
     "Dpad-Up Dpad-Right Dpad-Down Dpad-Left Pad-LT Pad-RT"},
    {kFirstLeftStick, "Left-Stick-Right Left-Stick-Left Left-Stick-Up Left-Stick-Down"},
    {kFirstRightStick, "Right-Stick-Right Right-Stick-Left Right-Stick-Up Right-Stick-Down"}};

constexpr auto kControlNames = [] {
    std::array<std::string_view, kControlEnd> names;
    names.fill("");
    for (auto [control, rest] : kControlRuns) {
        while (!rest.empty()) {
            const size_t length = std::min(rest.find(' '), rest.size());
            names[control++] = rest.substr(0, length);
            rest.remove_prefix(std::min(length + 1, rest.size()));
        }
    }
    return names;
}();

/// Takes the next letter that counts off the front, in lower case. 0 at the end.
char takeLetter(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of("-_"), text.size()));
    if (text.empty()) return 0;
    const char letter = text.front();
    text.remove_prefix(1);
    return letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
}

bool namesSameControl(std::string_view a, std::string_view b) {
    while (!a.empty() || !b.empty()) {
        if (takeLetter(a) != takeLetter(b)) return false;
    }
    return true;
}

} // namespace

std::string_view controlName(Control control) {
    return control < kControlEnd ? kControlNames[control] : "";
}

Control findControl(std::string_view name) {
    const auto found = std::ranges::find_if(kControlNames, [&](std::string_view known) {
        return !known.empty() && namesSameControl(name, known);
    });
    return found != kControlNames.end() ? Control(found - kControlNames.begin()) : kNoControl;
}

} // namespace kiln
