#include "tests/fuzz/targets.h"
#include "tests/net/sample_messages.h"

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

bool tryMessage(Bytes bytes) {
    const bool isGuests = decodeAndEcho(bytes, net::decodeFromGuest);
    if (!decodeAndEcho(bytes, net::decodeFromHost)) return isGuests;
    const net::FromHost message = *net::decodeFromHost(bytes);
    std::array<Actions, kMaxSeats> seats;
    if (const auto* frames = std::get_if<net::Frames>(&message)) {
        for (const net::Frame& frame : frames->frames) frame.applyTo(seats);
    }
    return true;
}

} // namespace

bool tryNetworkMessage(Bytes input) {
    return tryMessage(input);
}

} // namespace kiln::fuzz
