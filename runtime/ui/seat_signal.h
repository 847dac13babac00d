#pragma once

#include "formats/ui.h"
#include "runtime/text/utf8.h"

namespace kiln {

/// More in one step wait for the next.
constexpr size_t kMostSignalsInStep = 64;

/// Something that a player did on a screen or typed into the console. Beside Actions, it is all that a
/// simulation takes from outside, and the simulation trusts none of it.
struct SeatSignal {
    enum class Kind : uint8_t {
        Change, ///< A control has a new value.
        Press,  ///< A button, or Enter in a field.
        Back,   ///< `widget` is a screen's root.
        Command,
    };

    Kind kind{};
    uint8_t seat = 1;
    uint32_t widget = 0;
    uint32_t row = 0;        ///< In a list, from 1.
    uint32_t entity = kNone; ///< That the screen stands on.
    double number = 0;
    ShortText<kLongestTypedText> text;
};

} // namespace kiln
