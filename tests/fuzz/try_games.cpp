// What a game reads back from its players: saves, snapshots, replays and settings.
#include "runtime/game/game_files.h"
#include "runtime/game/session.h"
#include "runtime/input/controls.h"
#include "runtime/input/random_input.h"
#include "tests/fuzz/sample_project.h"
#include "tests/fuzz/targets.h"
#include "tools/common/chunk_writer.h"
#include "tools/common/text.h"

namespace kiln::fuzz {
namespace {

namespace fs = std::filesystem;

Pack& samplePack() {
    static Pack pack = orThrow(Pack::open(kSample / "game.kpack"), "game.kpack");
    return pack;
}

TrialFile trialGameFile(FileKind kind, Bytes content) {
    ChunkWriter writer(kind);
    writer.add(kPlainChunk, content);
    return {"game file", writer.finish()};
}

std::unique_ptr<Session> startSession(bool records = false) {
    return orThrow(Session::open(samplePack(), {.saveFolder = kSample / "no saves", .records = records}),
                   "game.kpack");
}

void playOn(Session& session, int steps) {
    RandomInput player(2, 0);
    while (steps-- > 0) session.step(std::array{player.take(session.game().names.input())});
}

std::string contentOf(const fs::path& path, FileKind kind) {
    return std::string(asText(orThrow(readGameFile(path, kind), path)));
}

} // namespace

bool trySave(Bytes input) {
    const std::unique_ptr<Session> session = startSession();
    if (!session->resumeShared(input, Session::Role::Guest, false) &&
        !session->load(trialGameFile(FileKind::Save, input).path))
        return false;
    playOn(*session, 10);
    session->game().stateHash();
    return true;
}

std::vector<std::string> saveSeeds() {
    const std::unique_ptr<Session> host = startSession();
    const ByteVector start =
        orThrow(host->snapshotOfStart("level1", {.names = {"Ann", "Bob"}}), "game.kpack");
    orThrow(host->resumeShared(start, Session::Role::Guest, false), "game.kpack");
    playOn(*host, 200);
    return {contentOf(kSample / "quick.ksave", FileKind::Save), std::string(asText(host->takeSnapshot()))};
}

bool tryReplay(Bytes input) {
    const TrialFile replay = trialGameFile(FileKind::Replay, input);
    const Result<std::unique_ptr<Session>> session =
        Session::open(samplePack(), {.saveFolder = kSample / "no saves", .replay = replay.path});
    for (int step = 0; session && step < 20; ++step) (*session)->step({});
    return session && !(*session)->hadProblems();
}

std::vector<std::string> replaySeeds() {
    std::vector<std::string> seeds;
    const std::unique_ptr<Session> session = startSession(true);
    const auto addSeed = [&] {
        playOn(*session, 2);
        const TrialFile file("game file", {});
        orThrow(session->writeRecording(file.path), file.path);
        seeds.push_back(contentOf(file.path, FileKind::Replay));
    };
    using Kind = SeatSignal::Kind;
    session->step({}, std::array{SeatSignal{.kind = Kind::Change, .widget = 3, .number = 2},
                                 SeatSignal{.kind = Kind::Command, .text = std::string_view("report 1")}});
    addSeed();
    session->load(kSample / "quick.ksave");
    addSeed();
    return seeds;
}

bool trySettings(Bytes input) {
    const TrialFile file("settings.txt", input);
    Settings settings(file.path);
    const bool isWhole = bool(settings.load());
    Controls controls(*InputView::open(*samplePack().find("input.xml")));
    controls.load(settings);
    controls.onMouseMotion({3, 4});
    controls.turnLooks(1);
    controls.take(0);
    controls.store(settings);
    return isWhole;
}

} // namespace kiln::fuzz
