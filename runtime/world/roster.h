#pragma once

#include <string>
#include <vector>

#include "formats/actions.h"
#include "runtime/text/utf8.h"

namespace kiln {

/// In characters.
constexpr size_t kLongestPlayerName = 20;

/// Whether it is whole UTF-8 of at most so many characters, none of which steers a terminal or turns a line
/// round.
inline bool isPlainLine(std::string_view text, size_t mostCharacters) {
    for (size_t count = 1; !text.empty(); ++count) {
        const char32_t code = takeCodePoint(text);
        const bool steers = (code >= 0x200b && code <= 0x200f) || (code >= 0x2028 && code <= 0x202e) ||
                            (code >= 0x2066 && code <= 0x2069);
        if (count > mostCharacters || !isTypable(code) || steers) return false;
    }
    return true;
}

/// Who plays a network game. It is the same on every machine in every step. Seats count from 1.
struct Roster {
    bool isNetworked() const { return !names.empty(); }
    bool isAbsent(int32_t seat) const {
        return uint32_t(seat - 1) < kMaxSeats && (absent >> (seat - 1) & 1) != 0;
    }
    /// Whether this seat may save and load for everyone.
    bool rules(int32_t seat) const { return !isNetworked() || seat == hostSeat; }

    std::vector<std::string> names; ///< Empty for a game at one machine.
    uint32_t absent = 0;            ///< Bit 0 is seat 1. The computer plays these.
    int32_t hostSeat = 1;           ///< 0 if the host does not play.
};

} // namespace kiln
