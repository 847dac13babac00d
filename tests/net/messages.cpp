#include "runtime/net/datagram.h"
#include "tests/net/sample_messages.h"
#include "tests/support/checks.h"

namespace kiln::test {
namespace {

using namespace net;

/// Encoded again, if either side takes it.
std::optional<std::vector<std::byte>> echoOf(Bytes bytes) {
    const std::optional<FromGuest> fromGuest = decodeFromGuest(bytes);
    const std::optional<FromHost> fromHost = decodeFromHost(bytes);
    if (fromGuest && fromHost) FAIL("both sides take it");
    return fromGuest  ? std::optional(encode(*fromGuest))
           : fromHost ? std::optional(encode(*fromHost))
                      : std::nullopt;
}

template <class Message>
bool passes(const Message& message) {
    return echoOf(encode(message)).has_value();
}

} // namespace

TEST_CASE("every message comes back as it went, and none passes cut short or with more behind it") {
    const auto samples = sampleMessages();
    REQUIRE(samples.size() == std::variant_size_v<FromGuest> + std::variant_size_v<FromHost>);
    for (std::vector<std::byte> bytes : samples) {
        CAPTURE(bytes[0]);
        CHECK(echoOf(bytes) == bytes);
        for (size_t size = 0; size < bytes.size(); ++size) CHECK(!echoOf(Bytes(bytes).first(size)));
        bytes.emplace_back();
        CHECK(!echoOf(bytes));
    }
}

TEST_CASE("a step's changes lead from any actions to any others") {
    const Actions one{{kFullAction, -kFullAction, 5}, -32768, 32767};
    const Actions other{{-kFullAction, kFullAction, 5, 1}, 32767, -32768};
    net::Frame frame;
    frame.addChanges(3, one, other);
    std::array<Actions, kMaxSeats> seats;
    seats.fill(one);
    std::get<Frames>(decodeFromHost(encode(Frames{.frames = {frame}})).value()).frames.at(0).applyTo(seats);
    CHECK((seats[3] == other && std::ranges::count(seats, one) == kMaxSeats - 1));
}

TEST_CASE("a message with a text, number or kind out of its range is refused") {
    CHECK(passes(Say{std::string(kLongestChat, 'a')}));
    for (const std::string& text :
         {std::string(kLongestChat + 1, 'a'), std::string("a\nb"), std::string("\x1b[2J"),
          std::string("\xc3"), std::string("\xe2\x80\xae"), std::string(1, '\0')}) {
        CHECK(!passes(Say{text}));
        CHECK(!passes(Hello{.name = text}));
        CHECK(!passes(Remark{.text = text}));
    }
    CHECK(!passes(Inputs{.actions = std::vector<Actions>(kMostInputsInMessage + 1)}));
    CHECK(!passes(Inputs{.actions = {Actions{{-32768}}}}));
    CHECK(!passes(Signal{{.number = std::nan("")}}));
    for (const auto kind : {SeatSignal::Kind::Command, SeatSignal::Kind::Leave, SeatSignal::Kind::Return})
        CHECK(!passes(Signal{{.kind = kind}}));
    CHECK(!passes(Farewell{Reason::HostLost}));
    CHECK(passes(Overview{Phase::Lobby, 1, 0, 2, "", {{"Ann"}}}));
    CHECK(!passes(Overview{Phase::Lobby, 2, 0, 2, "", {{"Ann"}}}));
    CHECK(!passes(Frames{.speed = 0}));
    CHECK(!passes(Frames{.frames = {{.signals = {{.seat = kMaxSeats + 1}}}}}));
}

TEST_CASE("a datagram that claims more fragments than its message could have does not reach ENet") {
    const auto screen = [](uint8_t count, size_t cut = 0) {
        // For peer 5: a checksum, a sure message of one byte, and a fragment of a message of 4,096 bytes.
        const std::vector<uint8_t> bytes{0, 5, 0, 0, 0, 0,     6, 0, 0, 1, 0, 1, 8,  8, 0, 0, 2, 0, 2,
                                         0, 0, 0, 0, 0, count, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0};
        return screenDatagram(std::as_bytes(std::span(bytes)).first(bytes.size() - cut));
    };
    CHECK(screen(3) == 5);
    CHECK(!screen(200));
    CHECK(!screen(3, 1));
    CHECK(!screenDatagram({}));
}

} // namespace kiln::test
