#include "runtime/game/session.h"

#include <fmt/format.h>

#include "runtime/core/user_folders.h"
#include "runtime/game/game_files.h"

namespace kiln {

Session::Session(Pack& pack, SessionOptions options) : pack_(&pack), options_(std::move(options)) {}

Result<std::unique_ptr<Session>> Session::open(Pack& pack, SessionOptions options) {
    auto session = std::make_unique<Session>(pack, std::move(options));
    if (const Status begun = session->begin(); !begun) return begun.error();
    return session;
}

std::string Session::firstLevel() const {
    const PackView& view = pack_->view();
    return std::string(view.info.startLevel != kNone ? view.text(view.levels[view.info.startLevel].name)
                                                     : "");
}

void Session::startRecording(std::string level) {
    isRecording_ = true;
    recorder_.emplace(RecordingStart{options_.seed, options_.players, content(), std::move(level)});
}

Status Session::begin() {
    const PackView& view = pack_->view();
    if (options_.saveFolder.empty())
        options_.saveFolder = userFolder(UserFolder::Data) / folderNameOf(view.text(view.info.title));
    if (options_.level.empty()) options_.level = firstLevel();
    if (options_.replay.empty()) {
        facts_.saves = listSaves(options_.saveFolder);
    } else {
        Result<std::vector<std::byte>> bytes = readGameFile(options_.replay, FileKind::Replay);
        if (bytes && replayer_.emplace(std::move(*bytes)).isDamaged())
            bytes = Error{"it is damaged; record it again"};
        if (!bytes)
            return Error{fmt::format("the replay '{}': {}", options_.replay.native(), bytes.error().message)};
        const RecordingStart& start = replayer_->start();
        std::tie(options_.seed, options_.players, options_.level) =
            std::tie(start.seed, start.players, start.level);
    }
    if (isRecording_) {
        startRecording(options_.level);
        for (const std::string& name : facts_.saves) recorder_->addSave(name);
    }
    if (!replayer_) readProfile();
    Status started = goTo(options_.level);
    if (started) catchUpWithReplay();
    return started;
}

Result<std::unique_ptr<Session::Running>> Session::prepare(Pack& pack, const std::string& level,
                                                           uint32_t players) {
    const Result<ChunkFile> file = pack.findLevel(level);
    const Result<LevelView> view = file ? LevelView::open(*file) : file.error();
    if (!view) return view.error();
    facts_.levels.clear();
    for (const PackLevel& listed : pack.view().levels)
        facts_.levels.emplace_back(pack.view().text(listed.name));
    if (facts_.roster.isNetworked()) players = uint32_t(facts_.roster.names.size());
    // Each level of a play draws other numbers, and all follow from the seed.
    const uint64_t seed = running_ ? game().world.random.state : options_.seed;
    return std::make_unique<Running>(*view, pack,
                                     GameOptions{seed, players, std::nullopt, true, options_.stage, &facts_});
}

void Session::switchTo(std::unique_ptr<Running> next, std::string level, bool continues) {
    endGame();
    running_ = std::move(next);
    levelName_ = std::move(level);
    running_->readAhead.follow(game().world.rooms());
    listener_.onGameStart(game(), continues);
}

void Session::endGame() {
    if (!running_) return;
    const std::shared_ptr<GameMemory> memory = running_->memory;
    for (size_t index = 0; index < totals_.size(); ++index) totals_[index].last = memory->all()[index]->use();
    listener_.onGameEnd(game());
    running_.reset();
    for (size_t index = 0; index < totals_.size(); ++index) {
        totals_[index].peak = std::max(totals_[index].peak, totals_[index].last.peak);
        totals_[index].leaked += memory->all()[index]->use().used;
    }
}

Status Session::goTo(std::string level) {
    Result<std::unique_ptr<Running>> next =
        prepare(*pack_, level, running_ ? game().requests.players.value_or(players()) : options_.players);
    if (!next) return next.error();
    PlainWriter carried;
    if (running_) game().carry(carried);
    (*next)->game.start(carried.bytes());
    switchTo(std::move(*next), std::move(level), false);
    return {};
}

void Session::step(std::span<const Actions> players, std::span<const SeatSignal> signals) {
    if (isOver_) return;
    if (replayer_) players = replayer_->players();
    players = players.first(std::min<size_t>(players.size(), game().players()));
    followRoster(replayer_ ? replayedSignals_ : signals);
    game().step(players, replayer_ ? replayedSignals_ : signals);
    replayedSignals_.clear();
    for (const SeatSignal& signal : signals) {
        if (isRecording_) recorder_->addSignal(signal);
    }
    ++frames_;
    running_->readAhead.follow(game().world.rooms());
    if (isRecording_ || replayer_) lastHash_ = uint32_t(game().stepHash());
    if (isRecording_) recorder_->addStep(players, lastHash_);
    if (replayer_ && lastHash_ != replayer_->peek().hash) {
        const bool isSamePack = replayer_->start().content == content();
        complain(fmt::format("{}: error: the replay diverges at frame {}; {}", options_.replay.native(),
                             frames_,
                             isSamePack ? "use the version of Kiln that recorded it"
                                        : "it was recorded with another bake, so record it again"));
        isOver_ = true;
    }
    takeRequests();
    if (!replayer_ || isOver_) return;
    replayer_->advance();
    catchUpWithReplay();
}

/// Those for the clock are left to whoever owns that.
void Session::takeRequests() {
    GameRequests& requests = game().requests;
    isOver_ |= requests.quits;
    updateProfile();
    if (const std::optional<std::string> name = std::exchange(requests.save, std::nullopt)) {
        // Every machine must believe in it, however the host's disk fares.
        if (role_ != Role::Alone) facts_.saves.insert(*name);
        if (role_ != Role::Guest) save(*name);
    }
    passOnProblems();
    const std::optional<std::string> level = std::exchange(requests.level, std::nullopt);
    const std::optional<std::string> loaded = std::exchange(requests.load, std::nullopt);
    isBackAtTitle_ |= role_ != Role::Alone && level && !level->empty() && level == titleLevel();
    if (isBackAtTitle_) return;
    if (const Status entered = level ? goTo(level->empty() ? levelName_ : *level) : Status(); !entered)
        complain("error: " + entered.error().message);
    if (loaded && role_ != Role::Guest) load(*loaded);
}

void Session::catchUpWithReplay() {
    using Kind = Replayer::Entry::Kind;
    for (; replayer_ && replayer_->peek().kind != Kind::Step && !isOver_; replayer_->advance()) {
        const Replayer::Entry& entry = replayer_->peek();
        Status done = replayer_->isDamaged() ? Error{"it is damaged; record it again"} : Status();
        if (entry.kind == Kind::Save)
            facts_.saves.emplace(reinterpret_cast<const char*>(entry.content.data()), entry.content.size());
        if (entry.kind == Kind::Load) done = resumeFrom(*pack_, entry.content, false);
        if (entry.kind == Kind::Snapshot) done = resumeShared(entry.content, Role::Guest, false);
        if (entry.kind == Kind::Profile) done = takeProfile(entry.content);
        if (entry.kind == Kind::Signal) replayedSignals_.push_back(entry.signal);
        if (!done)
            complain(fmt::format("{}: error: after frame {}, {}", options_.replay.native(), frames_,
                                 done.error().message));
        isOver_ = !done || entry.kind == Kind::End;
    }
}

Status Session::writeRecording(const std::filesystem::path& path) const {
    return writeGameFile(path, FileKind::Replay, recorder_->bytes());
}

void Session::passOnProblems() {
    for (const std::string& line : game().world.problems) complain(line);
    game().world.problems.clear();
}

void Session::complain(const std::string& line) {
    hadProblems_ = true;
    listener_.onProblem(line);
}

std::string Session::finishWithMemoryReport() {
    const World& world = game().world;
    const std::string spawned =
        fmt::format("{:<10}{:>12}{:>12}{:>12}\n", "spawned", world.level().info().budgets.spawned,
                    world.spawnedCount(), world.spawnedPeak());
    endGame();
    std::string report =
        fmt::format("{:<10}{:>12}{:>12}{:>12}{:>12}\n", "pool", "budget", "used", "peak", "leaked");
    for (const auto& [last, peak, leaked] : totals_)
        report +=
            fmt::format("{:<10}{:>12}{:>12}{:>12}{:>12}\n", last.name, last.budget, last.used, peak, leaked);
    return report + spawned;
}

} // namespace kiln
