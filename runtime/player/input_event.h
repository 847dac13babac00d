#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// Keys that type nothing. The rest arrive as the character typed, so any keyboard layout works.
enum SpecialKey : char32_t { kKeyEscape = 0x110000, kKeyLeft, kKeyRight, kKeyUp, kKeyDown };

struct InputEvent {
    enum class Kind { Key, LeftDrag, OtherDrag, Scroll };

    Kind kind{};
    char32_t key = 0;
    glm::vec2 change{0};   ///< Pixels, or notches of the wheel.
    glm::vec2 position{0}; ///< Of the pointer.
    glm::vec2 dragStart{0};
};

} // namespace kiln
