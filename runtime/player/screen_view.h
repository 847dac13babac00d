#pragma once

#include "runtime/render/environment.h"

namespace kiln {

/// A part of the window, and what it shows.
struct ScreenView {
    bool shows(int32_t seat) const { return (seats >> (seat - 1) & 1) != 0; }

    glm::ivec2 corner{0}; ///< In pixels from the top left.
    glm::ivec2 size{1};
    View view;
    uint32_t seats = 0; ///< Bit 0 is seat 1. An inset has none.
};

} // namespace kiln
