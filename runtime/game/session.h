#pragma once

#include "runtime/game/game.h"
#include "runtime/game/read_ahead.h"
#include "runtime/game/recording.h"

namespace kiln {

/// Hears of what a Session does.
class SessionListener {
public:
    virtual ~SessionListener() = default;

    /// Before its first step. `continues` says that it is the same play, reloaded after a bake.
    virtual void onGameStart(Game&, bool /*continues*/) {}
    /// It is about to go, with its level's bytes.
    virtual void onGameEnd(Game&) {}
    virtual void onProblem(const std::string& /*line*/) {}
    virtual void onNotice(const std::string& /*line*/) {}
};

struct SessionOptions {
    std::string level; ///< Empty for the pack's first.
    uint64_t seed = 1;
    uint32_t players = 1;             ///< Until a script or a save says otherwise.
    std::filesystem::path saveFolder; ///< Empty for the user's.
    bool records = false;
    std::filesystem::path replay; ///< It gives the level, seed and players.
    Stage* stage = nullptr;
    SessionListener* listener = nullptr;
};

/// A pack being played: one Game after another, with saves, recording and replay.
class Session {
public:
    /// In a network game, only the host writes the saves and the profile that scripts ask for.
    enum class Role { Alone, Host, Guest };

    /// `pack` must outlive it, or be replaced with reload().
    static Result<std::unique_ptr<Session>> open(Pack& pack, SessionOptions options);
    Session(Pack& pack, SessionOptions options);
    ~Session() { endGame(); }

    Game& game() const { return running_->game; }
    const std::string& levelName() const { return levelName_; }
    /// The one that the pack starts with.
    std::string firstLevel() const;
    Pack& pack() const { return *pack_; }
    /// The pack's checksum.
    uint64_t content() const { return pack_->chunks().header().checksum; }
    uint32_t players() const { return game().players(); }
    /// In a replay both are ignored.
    void step(std::span<const Actions> players, std::span<const SeatSignal> signals = {});
    uint64_t frames() const { return frames_; }
    /// Of the last step, in a recording, a replay or a network game.
    uint32_t lastHash() const { return lastHash_; }
    bool isReplaying() const { return replayer_.has_value(); }
    /// A script has quit, or the replay has ended or diverged.
    bool isOver() const { return isOver_; }
    /// Tells the listener of what the game has reported. Each step does.
    void passOnProblems();
    bool hadProblems() const { return hadProblems_; }

    /// `name` is a save's name, or else a path. These tell the listener how it went, and do nothing in a
    /// replay.
    bool save(const std::string& name);
    bool load(const std::string& name);
    /// Carries on in a newer bake. After a failure it carries on in the old one. A recording ends here.
    Status reload(Pack& pack);
    Status writeRecording(const std::filesystem::path& path) const;

    // A network game. Every machine resumes from the same snapshot, since a game that was loaded does not go
    // on bit for bit like the one that was saved. It is always recorded, from the last snapshot unless
    // `records`.

    Role role() const { return role_; }
    /// Has its saves, apart from those of games at one machine.
    std::filesystem::path sharedFolder() const { return options_.saveFolder / "network"; }
    /// The pack's first level if that is a title, and else empty. Going there ends a network game.
    std::string titleLevel() const;
    /// From the title, game.data is carried along.
    Result<std::vector<std::byte>> snapshotOfStart(const std::string& level, Roster roster);
    /// Whether the host has read a save. It takes effect through the next snapshot.
    bool hasLoaded() const { return loaded_.has_value(); }
    std::vector<std::byte> takeSnapshot();
    /// The bytes may be anybody's. After a failure the game is as it was.
    Status resumeShared(Bytes snapshot, Role role, bool continues);
    bool isBackAtTitle() const { return isBackAtTitle_; }
    /// Starts the first level, with this machine's own saves and profile. A recording ends here.
    Status leaveShared();

    /// Ends the game, and gives each pool's use, peak and what was left in it, over all levels.
    std::string finishWithMemoryReport();

private:
    struct Running {
        Running(const LevelView& level, Pack& pack, const GameOptions& options)
            : memory(std::make_unique<GameMemory>(level.info().budgets)),
              game(level, &pack, *memory, options),
              readAhead(level, pack) {}

        std::shared_ptr<GameMemory> memory;
        Game game;
        ReadAhead readAhead;
    };

    struct PoolTotals {
        MemoryPool::Use last;
        size_t peak = 0;
        size_t leaked = 0;
    };

    Status begin();
    Result<std::unique_ptr<Running>> prepare(Pack& pack, const std::string& level, uint32_t players);
    void switchTo(std::unique_ptr<Running> next, std::string level, bool continues);
    void endGame();
    Status goTo(std::string level);
    void startRecording(std::string level);
    static void writeSave(Game& game, std::string_view level, PlainWriter& out);
    Result<std::unique_ptr<Running>> restore(Pack& pack, Bytes save, std::set<std::string>& notes);
    Status resumeFrom(Pack& pack, Bytes save, bool continues);
    std::filesystem::path pathOfSave(const std::string& name) const;
    bool writeKeepingDamaged(const std::filesystem::path& path, Bytes content);
    static std::set<std::string, std::less<>> listSaves(const std::filesystem::path& folder);
    Status takeProfile(Bytes content);
    void readProfile();
    void writeProfile(PlainWriter& out) const;
    void updateProfile();
    std::vector<std::byte> wrapSnapshot(const GameFacts& facts, uint64_t frame, Bytes save) const;
    void followRoster(std::span<const SeatSignal> signals);
    void takeRequests();
    void catchUpWithReplay();
    void complain(const std::string& line);

    Pack* pack_;
    SessionOptions options_;
    SessionListener noListener_;
    SessionListener& listener_ = options_.listener != nullptr ? *options_.listener : noListener_;
    GameFacts facts_;
    std::unique_ptr<Running> running_;
    std::string levelName_;
    std::optional<Recorder> recorder_;
    std::optional<Replayer> replayer_;
    std::vector<SeatSignal> replayedSignals_;
    std::array<PoolTotals, 6> totals_;
    uint64_t frames_ = 0;
    uint32_t lastHash_ = 0;
    Role role_ = Role::Alone;
    std::optional<std::vector<std::byte>> loaded_;
    bool isBackAtTitle_ = false;
    bool isRecording_ = options_.records;
    bool isOver_ = false;
    bool hadProblems_ = false;
};

} // namespace kiln
