#pragma once

#include "runtime/net/messages.h"

namespace kiln::test {

/// One of each kind, with something in every field.
inline std::vector<std::vector<std::byte>> sampleMessages() {
    using namespace net;
    Actions held{.heading = -32768, .pitch = 300};
    held.set(kJump, 1);
    held.set(kMaxActionValues - 1, -1);
    const SeatSignal typed{SeatSignal::Kind::Change, 32, 7, 2, kNone, 0.5, std::string_view("Grüße")};
    net::Frame frame{.signals = {typed, {.kind = SeatSignal::Kind::Return, .seat = 2}}, .hash = 0xdeadbeef};
    frame.addChanges(0, {}, held);
    frame.addChanges(31, held, {});
    return {encode(Hello{kProtocolVersion, {"1.2", 99}, "Zoë", "sesame", {1, 2, 3}}),
            encode(Ready{true}),
            encode(Say{"{@kiln.quit} <b>"}),
            encode(Inputs{1, 500, 490, 70000, {held, held, {}}, 0b101}),
            encode(Signal{typed}),
            encode(Mismatch{1, 300}),
            encode(Farewell{Reason::OtherVersion, "It has 1.2."}),
            encode(Overview{Phase::Waiting,
                            2,
                            1,
                            8,
                            "The arena",
                            {{"Ann", true}, {"Bob", false, net::Presence::Missing, 80}}}),
            encode(Remark{Remark::Kind::Said, "Ann", "Hello"}),
            encode(Resume{2, 600, true, {4, 5}, {std::byte{6}, std::byte{7}}}),
            encode(Frames{2, 600, 590, 150, {frame, {}}})};
}

} // namespace kiln::test
