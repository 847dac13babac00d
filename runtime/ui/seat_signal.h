#pragma once

#include "formats/ui.h"
#include "runtime/text/utf8.h"

namespace kiln {

/// More in one step wait for the next.
constexpr size_t kMostSignalsInStep = 64;

/// A control whose id starts with this works the network at this machine, and never reaches the game.
constexpr std::string_view kNetworkPrefix = "network.";

/// Whether only the host's player may do it in a network game. `isOffered` says that a script has opened the
/// screen.
constexpr bool isHostsDeed(UiDeed deed, bool isOffered) {
    return deed == UiDeed::Save || deed == UiDeed::Load ||
           (!isOffered && (deed == UiDeed::Level || deed == UiDeed::Restart));
}

/// Something that a player did on a screen or typed into the console. Beside Actions, it is all that a
/// simulation takes from outside, and the simulation trusts none of it.
struct SeatSignal {
    enum class Kind : uint8_t {
        Change, ///< A control has a new value.
        Press,  ///< A button, or Enter in a field.
        Back,   ///< `widget` is a screen's root.
        Command,
        Leave, ///< In a network game, the host hands the seat to the computer.
        Return,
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
