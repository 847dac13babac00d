#include "runtime/net/messages.h"

#include <bit>

#include "runtime/core/plain_data.h"

namespace kiln::net {
namespace {

using Words = std::array<int16_t, sizeof(Actions) / sizeof(int16_t)>;

constexpr size_t kWordCount = std::tuple_size_v<Words>;
/// Added to a host's kinds of message, so that none passes for a guest's.
constexpr uint8_t kHostKinds = 0x80;

/// The look changes most often, so it gets the lowest bits of a mask.
Words wordsOf(const Actions& actions) {
    auto words = std::bit_cast<Words>(actions);
    std::ranges::rotate(words, words.begin() + kMaxActionValues);
    return words;
}

Actions actionsOf(Words words) {
    std::ranges::rotate(words, words.end() - kMaxActionValues);
    return std::bit_cast<Actions>(words);
}

class Encoder {
public:
    template <class... Messages>
    std::vector<std::byte> run(const std::variant<Messages...>& message, uint8_t firstKind) {
        out_.write(uint8_t(firstKind + message.index()));
        std::visit([&](const auto& each) { put(each); }, message);
        return {out_.bytes().begin(), out_.bytes().end()};
    }

    size_t sizeOf(const Frame& frame) { return put(frame), out_.bytes().size(); }

private:
    /// Seven bits a byte, the lowest first.
    void number(uint64_t value) {
        for (; value >= 0x80; value >>= 7) out_.write(uint8_t(value | 0x80));
        out_.write(uint8_t(value));
    }
    void line(std::string_view text) {
        number(text.size());
        for (const char letter : text) out_.write(letter);
    }
    /// Those of one seat.
    void words(std::span<const Frame::Change> changes) {
        uint64_t mask = 0;
        for (const Frame::Change& change : changes) mask |= uint64_t{1} << change.word;
        number(mask);
        for (const Frame::Change& change : changes) number(uint16_t(change.amount * 2 ^ change.amount >> 15));
    }

    void put(const Hello& hello) {
        out_.write(hello.protocol);
        line(hello.identity.version);
        out_.write(hello.identity.content, hello.token);
        line(hello.name);
        line(hello.password);
    }
    void put(const Ready& ready) { out_.write(ready.isReady); }
    void put(const Say& say) { line(say.text); }
    void put(const Inputs& inputs) {
        for (const uint32_t each : {inputs.epoch, inputs.received, inputs.played, inputs.first}) number(each);
        number(inputs.actions.size());
        Actions before;
        for (const Actions& now : inputs.actions) {
            Frame frame;
            frame.addChanges(0, std::exchange(before, now), now);
            words(frame.changes);
        }
        number(inputs.missing);
    }
    void put(const SeatSignal& signal) {
        out_.write(signal.kind);
        for (const uint32_t each : {signal.widget, signal.row, signal.entity + 1}) number(each);
        out_.write(signal.number);
        line(signal.text);
    }
    void put(const Signal& signal) { put(signal.signal); }
    void put(const Mismatch& mismatch) {
        number(mismatch.epoch);
        number(mismatch.frame);
    }

    void put(const Farewell& farewell) {
        out_.write(farewell.reason);
        line(farewell.detail);
    }
    void put(const Overview& overview) {
        out_.write(overview.phase, overview.seats);
        line(overview.level);
        number(overview.players.size());
        for (const Player& player : overview.players) {
            line(player.name);
            out_.write(player.isReady, player.presence, player.ping);
        }
        out_.write(overview.ownSeat, overview.hostSeat);
    }
    void put(const Remark& remark) {
        out_.write(remark.kind);
        line(remark.name);
        line(remark.text);
    }
    void put(const Resume& resume) {
        number(resume.epoch);
        number(resume.frame);
        out_.write(resume.continues, resume.token);
        out_.block(resume.snapshot);
    }
    void put(const Frame& frame) {
        uint32_t seats = 0;
        for (const Frame::Change& change : frame.changes) seats |= 1U << change.seat;
        number(seats);
        for (std::span<const Frame::Change> rest = frame.changes; !rest.empty();) {
            const auto count =
                size_t(std::ranges::upper_bound(rest, rest[0].seat, {}, &Frame::Change::seat) - rest.begin());
            words(rest.first(count));
            rest = rest.subspan(count);
        }
        number(frame.signals.size());
        for (const SeatSignal& signal : frame.signals) {
            out_.write(signal.seat);
            put(signal);
        }
        out_.write(frame.hash);
    }
    void put(const Frames& frames) {
        for (const uint32_t each : {frames.epoch, frames.first, frames.inputsTaken, frames.speed})
            number(each);
        number(frames.frames.size());
        for (const Frame& frame : frames.frames) put(frame);
    }

    PlainWriter out_;
};

/// After a fault all that it reads is zero, so no loop runs on and one check at the end is enough.
class Decoder {
public:
    explicit Decoder(Bytes bytes) : in_(bytes, damaged_) {}

    template <class Variant>
    std::optional<Variant> run(uint8_t firstKind) {
        const size_t kind = uint8_t(in_.read<uint8_t>() - firstKind);
        std::optional<Variant> message;
        [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
            ((kind == kIndex ? get(std::get<kIndex>(message.emplace(std::in_place_index<kIndex>))) : void()),
             ...);
        }(std::make_index_sequence<std::variant_size_v<Variant>>());
        if (damaged_ || in_.hasMore()) message.reset();
        return message;
    }

private:
    uint64_t number(uint64_t most) {
        uint64_t value = 0;
        for (int shift = 0; in_.require(shift < 56); shift += 7) {
            const auto byte = in_.read<uint8_t>();
            value |= uint64_t(byte & 0x7f) << shift;
            if (byte < 0x80) break;
        }
        return in_.require(value <= most) ? value : 0;
    }
    uint32_t count() { return uint32_t(number(UINT32_MAX)); }
    template <class T>
    T byte(T most) {
        const auto value = in_.read<uint8_t>();
        return in_.require(value <= uint8_t(most)) ? T(value) : T();
    }
    std::string letters(size_t mostBytes) {
        std::string text(number(mostBytes), '\0');
        for (char& letter : text) letter = in_.read<char>();
        return text;
    }
    std::string line(size_t mostCharacters) {
        std::string text = letters(4 * mostCharacters);
        in_.require(isPlainLine(text, mostCharacters));
        return text;
    }
    void words(uint32_t seat, Frame& frame) {
        for (uint64_t mask = number((uint64_t{1} << kWordCount) - 1); mask != 0 && !damaged_;
             mask &= mask - 1) {
            const auto folded = int(number(UINT16_MAX));
            frame.changes.push_back(
                {uint8_t(seat), uint8_t(std::countr_zero(mask)), int16_t(folded >> 1 ^ -(folded & 1))});
        }
    }
    SeatSignal signal(SeatSignal::Kind mostKind) {
        SeatSignal read{.kind = byte(mostKind),
                        .widget = count(),
                        .row = count(),
                        .entity = count() - 1,
                        .number = in_.read<double>()};
        const std::string text = letters(kLongestTypedText);
        in_.require(std::isfinite(read.number) && isPlainLine(text, kLongestTypedText));
        read.text += text;
        return read;
    }

    void get(Hello& hello) {
        hello.protocol = in_.read<uint32_t>();
        hello.identity.version = line(kLongestLabel);
        if (hello.protocol != kProtocolVersion) {
            while (in_.hasMore()) in_.read<uint8_t>();
            return;
        }
        hello.identity.content = in_.read<uint64_t>();
        hello.token = in_.read<Token>();
        hello.name = line(kLongestPlayerName);
        hello.password = line(kLongestPassword);
    }
    void get(Ready& ready) { ready.isReady = byte(true); }
    void get(Say& say) { say.text = line(kLongestChat); }
    void get(Inputs& inputs) {
        inputs = {count(), count(), count(), uint32_t(number(UINT32_MAX - kMostInputsInMessage))};
        inputs.actions.resize(number(kMostInputsInMessage));
        std::array<Actions, kMaxSeats> seats;
        for (Actions& actions : inputs.actions) {
            Frame frame;
            words(0, frame);
            frame.applyTo(seats);
            actions = seats[0];
            // An axis ends at -32767.
            in_.require(std::ranges::min(actions.values) >= -kFullAction);
        }
        inputs.missing = number((uint64_t{1} << kMostMissingFrames) - 1);
    }
    /// The console and the roster are the host's.
    void get(Signal& message) { message.signal = signal(SeatSignal::Kind::Back); }
    void get(Mismatch& mismatch) { mismatch = {count(), count()}; }

    void get(Farewell& farewell) { farewell = {byte(Reason::Finished), line(kLongestLabel)}; }
    void get(Overview& overview) {
        overview.phase = byte(Phase::Waiting);
        overview.seats = byte(uint8_t{kMaxSeats});
        overview.level = line(kLongestLabel);
        overview.players.resize(number(kMaxSeats));
        for (Player& player : overview.players)
            player = {line(kLongestPlayerName), byte(true), byte(Presence::Computer), in_.read<uint16_t>()};
        overview.ownSeat = byte(uint8_t(overview.players.size()));
        overview.hostSeat = byte(uint8_t(overview.players.size()));
        in_.require(overview.ownSeat > 0 && overview.ownSeat != overview.hostSeat);
    }
    void get(Remark& remark) {
        remark = {byte(Remark::Kind::TooFast), line(kLongestPlayerName), line(kLongestChat)};
    }
    void get(Resume& resume) {
        resume = {count(), count(), byte(true), in_.read<Token>()};
        const Bytes snapshot = in_.block();
        resume.snapshot.assign(snapshot.begin(), snapshot.end());
    }
    void get(Frame& frame) {
        for (uint32_t seats = count(); seats != 0; seats &= seats - 1)
            words(uint32_t(std::countr_zero(seats)), frame);
        for (uint64_t left = number(kMostSignalsInStep); left > 0 && !damaged_; --left) {
            const uint8_t seat = byte(uint8_t{kMaxSeats});
            in_.require(seat > 0);
            frame.signals.emplace_back(signal(SeatSignal::Kind::Return)).seat = seat;
        }
        frame.hash = in_.read<uint32_t>();
    }
    void get(Frames& frames) {
        frames = {count(), uint32_t(number(UINT32_MAX - kMostFramesInMessage)), count(),
                  uint32_t(number(kHighestSpeed))};
        in_.require(frames.speed > 0);
        frames.frames.resize(number(kMostFramesInMessage));
        for (Frame& frame : frames.frames) get(frame);
    }

    bool damaged_ = false;
    PlainReader in_;
};

} // namespace

void Frame::addChanges(uint32_t seat, const Actions& before, const Actions& now) {
    const Words from = wordsOf(before);
    const Words to = wordsOf(now);
    for (size_t word = 0; word < kWordCount; ++word) {
        if (from[word] != to[word])
            changes.push_back({uint8_t(seat), uint8_t(word), int16_t(to[word] - from[word])});
    }
}

void Frame::applyTo(std::span<Actions, kMaxSeats> seats) const {
    for (const Change& change : changes) {
        Words words = wordsOf(seats[change.seat]);
        words[change.word] = int16_t(words[change.word] + change.amount);
        seats[change.seat] = actionsOf(words);
    }
}

size_t Frame::encodedSize() const {
    return Encoder().sizeOf(*this);
}

std::vector<std::byte> encode(const FromGuest& message) {
    return Encoder().run(message, 0);
}

std::vector<std::byte> encode(const FromHost& message) {
    return Encoder().run(message, kHostKinds);
}

std::optional<FromGuest> decodeFromGuest(Bytes bytes) {
    return bytes.size() <= kLargestFromGuest ? Decoder(bytes).run<FromGuest>(0) : std::nullopt;
}

std::optional<FromHost> decodeFromHost(Bytes bytes) {
    return bytes.size() <= kLargestFromHost ? Decoder(bytes).run<FromHost>(kHostKinds) : std::nullopt;
}

} // namespace kiln::net
