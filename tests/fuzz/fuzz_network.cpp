#include <cstdlib>

#include "tests/net/sample_messages.h"

namespace {

using namespace kiln;

/// Whatever a decoder takes must come out the same from then on.
template <class Decode>
void decodeAndEcho(Bytes bytes, Decode decode) {
    const auto message = decode(bytes);
    if (!message) return;
    const std::vector<std::byte> echo = encode(*message);
    const auto again = decode(echo);
    if (!again || encode(*again) != echo) std::abort();
}

void tryMessage(Bytes bytes) {
    decodeAndEcho(bytes, net::decodeFromGuest);
    decodeAndEcho(bytes, net::decodeFromHost);
    const std::optional<net::FromHost> message = net::decodeFromHost(bytes);
    const net::Frames* frames = message ? std::get_if<net::Frames>(&*message) : nullptr;
    if (frames == nullptr) return;
    std::array<Actions, kMaxSeats> seats;
    for (const net::Frame& frame : frames->frames) frame.applyTo(seats);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const Bytes bytes = std::as_bytes(std::span(data, size));
    tryMessage(bytes);
    if (size == 0) return 0;
    // The input also serves as a change to a sound message, so that a run needs no corpus to get deep.
    static const auto kSamples = test::sampleMessages();
    std::vector<std::byte> changed = kSamples[data[0] % kSamples.size()];
    for (size_t at = 1; at < std::min(size, changed.size()); ++at) changed[at] ^= bytes[at];
    tryMessage(changed);
    return 0;
}
