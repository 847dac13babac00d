#pragma once

#include <optional>
#include <variant>

#include "runtime/ui/seat_signal.h"
#include "runtime/world/roster.h"

// All that travels between the host of a network game and its guests. docs/formats-network.md gives the
// bytes.
namespace kiln::net {

/// It goes up with any change to the messages or to what a step does with them.
constexpr uint32_t kProtocolVersion = 2;

// In characters.
constexpr size_t kLongestPassword = 60;
constexpr size_t kLongestChat = 120;
constexpr size_t kLongestLabel = 80;

constexpr size_t kMostInputsInMessage = 16;
constexpr size_t kMostFramesInMessage = 64;
constexpr uint32_t kMostMissingFrames = 56;
constexpr uint32_t kHighestSpeed = 40000; ///< In per cent.
// In bytes.
constexpr size_t kLargestFromGuest = 4096;
constexpr size_t kLargestFromHost = size_t{64} << 20;

/// Proves that a seat is one's own. All zeros is none.
using Token = std::array<uint8_t, 16>;

/// What a machine runs. All must run the same.
struct Identity {
    bool operator==(const Identity&) const = default;

    std::string version;
    uint64_t content = 0; ///< The pack's checksum.
};

// From a guest.

/// Its first message. Of another protocol's, only `protocol` and the version are read.
struct Hello {
    uint32_t protocol = kProtocolVersion;
    Identity identity;
    std::string name;
    std::string password;
    Token token{};
};

struct Ready {
    bool isReady = false;
};

struct Say {
    std::string text;
};

/// Its newest actions, with those before them in case a message was lost. It names no seat.
struct Inputs {
    uint32_t epoch = 0;    ///< Of the snapshot that it is playing from.
    uint32_t received = 0; ///< How many frames of the game.
    uint32_t played = 0;
    uint32_t first = 0; ///< The number of the first of `actions`, from 0 when it connected.
    std::vector<Actions> actions;
    uint64_t missing = 0; ///< The frames to send again. Bit 0 is the first after those received.
};

/// The host fills in the seat.
struct Signal {
    SeatSignal signal;
};

struct Mismatch {
    uint32_t epoch = 0;
    uint32_t frame = 0;
};

using FromGuest = std::variant<Hello, Ready, Say, Inputs, Signal, Mismatch>;

// From the host.

/// Why a machine is out of a game, or never got in.
enum class Reason : uint8_t {
    OtherVersion,
    OtherPack,
    WrongPassword,
    TooManyTries,
    NameTaken,
    Full,
    Started,
    WrongToken,
    Removed,
    Replaced,
    TooSlow,
    OutOfStep,
    BadMessage,
    HostLeft,
    Finished,
    // A guest finds these out by itself.
    NoAnswer,
    HostLost,
    BadHost,
};

/// The last message. Its layout is the same in every version.
struct Farewell {
    Reason reason{};
    std::string detail;
};

enum class Phase : uint8_t {
    Lobby,
    Loading, ///< The host waits for all to have the level.
    Playing,
    Waiting, ///< For someone who has dropped.
    // These two never travel.
    Connecting,
    Ended,
};

enum class Presence : uint8_t { Here, Missing, Computer };

struct Player {
    std::string name;
    bool isReady = false;
    Presence presence{};
    uint16_t ping = 0; ///< In milliseconds.
};

struct Overview {
    Phase phase = Phase::Connecting;
    uint8_t ownSeat = 0;
    uint8_t hostSeat = 0; ///< 0 if the host does not play.
    uint8_t seats = 0;    ///< The most that may play.
    std::string level;    ///< For people to read.
    std::vector<Player> players;
};

/// A line of the chat.
struct Remark {
    enum class Kind : uint8_t { Said, Joined, Left, Dropped, HandedOver, Returned, Mended, TooFast };

    Kind kind{};
    std::string name;
    std::string text;
};

/// Everyone resumes from it after the frames that were sent before it.
struct Resume {
    uint32_t epoch = 0;
    uint32_t frame = 0;
    bool continues = false; ///< It is the game that was running, and no new level or save.
    Token token{};
    std::vector<std::byte> snapshot;
};

/// One step. Its actions are told as changes from the step before, or after a snapshot from nothing.
struct Frame {
    struct Change {
        uint8_t seat = 0; ///< From 0.
        uint8_t word = 0;
        int16_t amount = 0;
    };

    /// Adds what leads from one to the other. Seats must come in order.
    void addChanges(uint32_t seat, const Actions& before, const Actions& now);
    void applyTo(std::span<Actions, kMaxSeats> seats) const;
    size_t encodedSize() const;

    std::vector<Change> changes;
    std::vector<SeatSignal> signals;
    uint32_t hash = 0; ///< Of the host's game after it.
};

struct Frames {
    uint32_t epoch = 0;
    uint32_t first = 0;       ///< How many came before these.
    uint32_t inputsTaken = 0; ///< Of this guest's, by the last of them.
    uint32_t speed = 100;     ///< Of the host's clock after the last of them, in per cent.
    std::vector<Frame> frames;
};

using FromHost = std::variant<Farewell, Overview, Remark, Resume, Frames>;

std::vector<std::byte> encode(const FromGuest& message);
std::vector<std::byte> encode(const FromHost& message);
/// These take bytes of any origin. They give nothing unless every size, number and text is within its limits.
std::optional<FromGuest> decodeFromGuest(Bytes bytes);
std::optional<FromHost> decodeFromHost(Bytes bytes);

} // namespace kiln::net
