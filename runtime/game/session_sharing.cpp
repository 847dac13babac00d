// A game that several machines run at once. All that differs between them and reaches the simulation is in
// the snapshot: the roster, the list of saves and the profile.
#include "runtime/game/session.h"

namespace kiln {
namespace {

void writeRoster(const Roster& roster, PlainWriter& out) {
    out.write(roster.absent, roster.hostSeat, uint32_t(roster.names.size()));
    for (const std::string& name : roster.names) out.text(name);
}

Roster readRoster(PlainReader& in) {
    Roster roster{.absent = in.read<uint32_t>(), .hostSeat = in.read<int32_t>()};
    const auto count = in.read<uint32_t>();
    if (!in.require(count - 1 < kMaxSeats && uint32_t(roster.hostSeat) <= count &&
                    uint64_t{roster.absent} >> count == 0))
        return {};
    while (roster.names.size() < count)
        in.require(isPlainLine(roster.names.emplace_back(in.text()), kLongestPlayerName));
    return roster;
}

} // namespace

std::vector<std::byte> Session::wrapSnapshot(const GameFacts& facts, uint64_t frame, Bytes save) const {
    PlainWriter out;
    out.write(frame);
    writeRoster(facts.roster, out);
    for (size_t seat = 1; seat <= facts.roster.names.size(); ++seat)
        out.write(frame > 0 ? game().seats.ofSeat(int32_t(seat)).now : Actions());
    PlainWriter part;
    for (const std::string& name : facts.saves) part.text(name);
    out.block(part.bytes());
    part.truncate(0);
    writeProfile(part);
    out.block(part.bytes());
    out.block(save);
    return {out.bytes().begin(), out.bytes().end()};
}

std::string Session::titleLevel() const {
    const std::string first = firstLevel();
    return pack_->view().levels.size() > 1 && first != "level1" ? first : "";
}

Result<std::vector<std::byte>> Session::snapshotOfStart(const std::string& level, Roster roster) {
    const auto players = uint32_t(roster.names.size());
    const GameFacts facts{.saves = listSaves(sharedFolder()), .roster = std::move(roster)};
    Result<std::unique_ptr<Running>> next = prepare(*pack_, level, players);
    if (!next) return next.error();
    PlainWriter carried;
    if (levelName_ == titleLevel()) game().carry(carried);
    (*next)->game.start(carried.bytes());
    PlainWriter save;
    writeSave((*next)->game, level, save);
    return wrapSnapshot(facts, 0, save.bytes());
}

std::vector<std::byte> Session::takeSnapshot() {
    if (loaded_) return wrapSnapshot(facts_, frames_, *std::exchange(loaded_, std::nullopt));
    PlainWriter save;
    writeSave(game(), levelName_, save);
    return wrapSnapshot(facts_, frames_, save.bytes());
}

Status Session::resumeShared(Bytes snapshot, Role role, bool continues) {
    bool damaged = false;
    PlainReader in(snapshot, damaged);
    const auto frame = in.read<uint64_t>();
    GameFacts facts{.roster = readRoster(in)};
    std::vector<Actions> held(facts.roster.names.size());
    for (Actions& actions : held) actions = in.read<Actions>();
    for (PlainReader saves(in.block(), damaged); saves.hasMore();)
        saves.require(isSaveName(*facts.saves.emplace(saves.text()).first));
    const Bytes profile = in.block();
    const Bytes save = in.block();
    // Errors name the level, and this one may be anybody's text.
    PlainReader start(save, damaged);
    const std::string_view level = start.text();
    if (!in.require(!in.hasMore() && std::ranges::count(facts_.levels, level) > 0))
        return Error{"it is damaged"};

    // Scripts can ask for the facts while they load.
    std::swap(facts, facts_);
    std::set<std::string> notes;
    const Status known = takeProfile(profile);
    Result<std::unique_ptr<Running>> next = known ? restore(*pack_, save, notes) : known.error();
    if (!next) return facts_ = std::move(facts), next.error();

    // A button that is held throughout must not count as pressed again.
    (*next)->game.seats.feed(held);
    if (!replayer_) {
        if (role_ == Role::Alone || !options_.records) startRecording(std::string(level));
        recorder_->addSnapshot(snapshot);
    }
    role_ = role;
    frames_ = frame;
    switchTo(std::move(*next), std::string(level), continues);
    return {};
}

Status Session::leaveShared() {
    if (std::exchange(role_, Role::Alone) == Role::Alone) return {};
    isRecording_ = isBackAtTitle_ = false;
    loaded_.reset();
    facts_ = {.saves = listSaves(options_.saveFolder)};
    readProfile();
    Result<std::unique_ptr<Running>> next = prepare(*pack_, firstLevel(), 1);
    if (!next) return next.error();
    (*next)->game.start();
    switchTo(std::move(*next), firstLevel(), false);
    return {};
}

void Session::followRoster(std::span<const SeatSignal> signals) {
    for (const SeatSignal& signal : signals) {
        if (size_t(signal.seat - 1) >= facts_.roster.names.size()) continue;
        if (signal.kind == SeatSignal::Kind::Leave) facts_.roster.absent |= 1U << (signal.seat - 1);
        if (signal.kind == SeatSignal::Kind::Return) facts_.roster.absent &= ~(1U << (signal.seat - 1));
    }
}

} // namespace kiln
