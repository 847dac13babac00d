#include "runtime/game/recording.h"

namespace kiln {
namespace {

using EntryKind = Replayer::Entry::Kind;
using ActionWords = std::array<int16_t, sizeof(Actions) / sizeof(int16_t)>;

constexpr uint8_t kNoMoreChanges = 0xff;

} // namespace

Recorder::Recorder(const RecordingStart& start) {
    out_.write(start.seed, start.players, start.content);
    out_.text(start.level);
}

void Recorder::addStep(std::span<const Actions> players, uint64_t hash) {
    out_.write(EntryKind::Step, uint32_t(hash));
    for (size_t seat = 0; seat < last_.size(); ++seat) {
        const Actions actions = seat < players.size() ? players[seat] : Actions();
        const auto before = std::bit_cast<ActionWords>(std::exchange(last_[seat], actions));
        const auto now = std::bit_cast<ActionWords>(actions);
        for (size_t word = 0; word < now.size(); ++word) {
            if (now[word] != before[word]) out_.write(uint8_t(seat), uint8_t(word), now[word]);
        }
    }
    out_.write(kNoMoreChanges);
}

void Recorder::addLoad(Bytes save) {
    out_.write(EntryKind::Load);
    out_.block(save);
}

void Recorder::addSave(std::string_view name) {
    out_.write(EntryKind::Save);
    out_.text(name);
}

void Recorder::addProfile(Bytes profile) {
    out_.write(EntryKind::Profile);
    out_.block(profile);
}

void Recorder::addSnapshot(Bytes snapshot) {
    out_.write(EntryKind::Snapshot);
    out_.block(snapshot);
}

void Recorder::addSignal(const SeatSignal& signal) {
    out_.write(EntryKind::Signal, signal.kind, signal.seat, signal.widget, signal.row, signal.entity,
               signal.number);
    out_.text(signal.text);
}

Replayer::Replayer(std::vector<std::byte> bytes) : bytes_(std::move(bytes)) {
    start_ = {in_.read<uint64_t>(), in_.read<uint32_t>(), in_.read<uint64_t>(), std::string(in_.text())};
    in_.require(start_.players <= kMaxSeats);
    advance();
}

void Replayer::advance() {
    next_ = {in_.hasMore() ? in_.read<EntryKind>() : EntryKind::End};
    in_.require(next_.kind <= EntryKind::End);
    if (next_.kind == EntryKind::Load || next_.kind == EntryKind::Save || next_.kind == EntryKind::Profile ||
        next_.kind == EntryKind::Snapshot)
        next_.content = in_.block();
    if (next_.kind == EntryKind::Signal)
        next_.signal = {in_.read<SeatSignal::Kind>(),
                        in_.read<uint8_t>(),
                        in_.read<uint32_t>(),
                        in_.read<uint32_t>(),
                        in_.read<uint32_t>(),
                        in_.read<double>(),
                        in_.text()};
    if (next_.kind == EntryKind::Step) next_.hash = in_.read<uint32_t>();
    while (next_.kind == EntryKind::Step && !damaged_) {
        const auto seat = in_.read<uint8_t>();
        if (seat == kNoMoreChanges) break;
        const auto word = in_.read<uint8_t>();
        if (!in_.require(seat < players_.size() && word < ActionWords().size())) break;
        auto words = std::bit_cast<ActionWords>(players_[seat]);
        words[word] = in_.read<int16_t>();
        players_[seat] = std::bit_cast<Actions>(words);
    }
    if (damaged_) next_ = {};
}

} // namespace kiln
