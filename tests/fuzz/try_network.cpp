#include "runtime/net/messages.h"
#include "tests/fuzz/targets.h"

namespace kiln::fuzz {
namespace {

/// Whatever a decoder takes must come out the same from then on.
template <class Decode>
bool decodeAndEcho(Bytes bytes, Decode decode) {
    const auto message = decode(bytes);
    if (!message) return false;
    const std::vector<std::byte> echo = encode(*message);
    const auto again = decode(echo);
    if (!again || encode(*again) != echo) throw std::logic_error("a message changed on its way");
    return true;
}

} // namespace

bool tryNetworkMessage(Bytes input) {
    const bool isGuests = decodeAndEcho(input, net::decodeFromGuest);
    if (!decodeAndEcho(input, net::decodeFromHost)) return isGuests;
    const net::FromHost message = *net::decodeFromHost(input);
    std::array<Actions, kMaxSeats> seats;
    if (const auto* frames = std::get_if<net::Frames>(&message)) {
        for (const net::Frame& frame : frames->frames) frame.applyTo(seats);
    }
    return true;
}

} // namespace kiln::fuzz
