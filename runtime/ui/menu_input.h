#pragma once

#include <glm/glm.hpp>

namespace kiln {

enum class MenuKey : uint8_t {
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    Accept,
    Back,
    PageUp,
    PageDown,
    Home,
    End,
    Erase,
    Delete
};

/// What a player does to a screen, whatever the device.
struct MenuInput {
    enum class Kind : uint8_t { Key, PadKey, Letter, Point, Press, Release, Wheel };

    Kind kind{};
    int32_t seat = 1;
    MenuKey key{};
    char32_t letter = 0;
    glm::vec2 amount{0}; ///< The pointer's place in pixels, or notches to the right and up.
};

} // namespace kiln
