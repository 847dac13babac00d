#pragma once

#include <string>

#include "formats/actions.h"
#include "runtime/core/plain_data.h"
#include "runtime/ui/seat_signal.h"

namespace kiln {

/// What a recorded game began from.
struct RecordingStart {
    uint64_t seed = 1;
    uint32_t players = 1;
    uint64_t content = 0; ///< The checksum of the pack.
    std::string level;
};

/// All that reached a game from outside, with a hash for each step.
class Recorder {
public:
    explicit Recorder(const RecordingStart& start);

    void addStep(std::span<const Actions> players, uint64_t hash);
    /// Between steps. A save's content goes in whole, since the file may change.
    void addLoad(Bytes save);
    void addSave(std::string_view name);
    void addProfile(Bytes profile);
    /// Of a network game.
    void addSnapshot(Bytes snapshot);
    /// Before the step that takes it.
    void addSignal(const SeatSignal& signal);
    Bytes bytes() const { return out_.bytes(); }

private:
    PlainWriter out_;
    std::array<Actions, kMaxSeats> last_;
};

class Replayer {
public:
    struct Entry {
        enum class Kind : uint8_t { Step, Load, Save, Profile, Signal, Snapshot, End };

        Kind kind = Kind::End;
        uint32_t hash = 0; ///< The low half of a step's.
        Bytes content;     ///< Of a load, a snapshot or the profile, or the name of a save.
        SeatSignal signal;
    };

    explicit Replayer(std::vector<std::byte> bytes);
    Replayer(const Replayer&) = delete;
    Replayer& operator=(const Replayer&) = delete;

    const RecordingStart& start() const { return start_; }
    /// The coming entry, whose actions are players().
    const Entry& peek() const { return next_; }
    void advance();
    std::span<const Actions> players() const { return players_; }
    bool isDamaged() const { return damaged_; }

private:
    std::vector<std::byte> bytes_;
    bool damaged_ = false;
    PlainReader in_{bytes_, damaged_};
    RecordingStart start_;
    Entry next_;
    std::array<Actions, kMaxSeats> players_;
};

} // namespace kiln
