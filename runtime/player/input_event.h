#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// Keys that type nothing. The rest arrive as the character typed, so any keyboard layout works.
enum SpecialKey : char32_t { kKeyEscape = 0x110000, kKeyLeft, kKeyRight, kKeyUp, kKeyDown, kKeyShift };

struct InputEvent {
    /// Hold and Release are for the keys that fly, named by their place on a US keyboard.
    enum class Kind { Key, Hold, Release, LeftDrag, OtherDrag, Scroll };

    bool isKey(char32_t wanted) const { return kind == Kind::Key && key == wanted; }

    Kind kind{};
    char32_t key = 0;
    glm::vec2 change{0};   ///< Pixels, or notches of the wheel.
    glm::vec2 position{0}; ///< Of the pointer.
    glm::vec2 dragStart{0};
};

} // namespace kiln
