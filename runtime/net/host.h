#pragma once

#include "runtime/net/input_queue.h"
#include "runtime/net/match.h"
#include "runtime/net/rate_limit.h"

namespace kiln::net {

struct HostOptions {
    Identity identity;
    std::optional<std::string> name; ///< Of its own player, if it has one. Empty gives it a number.
    std::string password;
    bool handsOver = false; ///< The seat of whoever drops goes to the computer at once.
};

/// Owns the roster and the clock. It puts each step together from the actions that have come, takes it, and
/// sends it to all.
class Host : public Match {
public:
    Host(std::unique_ptr<Link> link, Session& session, MatchListener& listener, HostOptions options);
    /// It tells the guests.
    ~Host() override;

    void advance(GameClock& clock, double seconds) override;
    void say(std::string_view text) override;

    /// What the lobby shows as the level, and how many may play it.
    void announce(std::string_view label, uint32_t seats);
    /// Whether there are players, and all are ready and have a seat.
    bool canStart() const;
    /// Locks the roster. See Session::snapshotOfStart.
    Status start(const std::string& level);
    /// Gives the seats of all who are missing to the computer, and plays on.
    void handOver();
    /// For good: in a game, its token no longer counts.
    void remove(uint32_t seat);

    /// The clock stands still.
    bool isFrozen = false;

private:
    static constexpr double kLongestLoadingSeconds = 20;
    static constexpr size_t kMostWaitingSignals = 16 * kMostSignalsInStep;

    struct Member {
        struct Repair {
            uint32_t frame = kNone;
            double at = 0;
        };

        Player player;
        bool isLocal = false;
        PeerId peer = 0;
        bool hasStandIn = false; ///< It lasts until its player has loaded the game again.
        Token token{};
        InputQueue inputs;
        uint32_t sentEpoch = 0;
        // As it last reported.
        uint32_t epoch = 0;
        uint32_t received = 0;
        uint32_t played = 0;
        std::array<Repair, kMostMissingFrames> repairs;
        RateLimit chat{5, 1};
        RateLimit signals{120, 60};
        RateLimit mismatches{4, 1.0 / 30};
        RateLimit returns{5, 1.0 / 10};
    };

    // host_door.cpp: who comes and goes.
    void hear(const Link::Event& event);
    void admit(const Link::Event& event, const Hello& hello);
    std::optional<Farewell> objectTo(const Hello& hello, uint32_t ip);
    Member* findByToken(const Token& token);
    void seatAgain(Member& member, PeerId peer);
    bool hasName(std::string_view name) const;
    void addMember(std::string name, PeerId peer);
    void turnAway(PeerId peer, const Farewell& farewell);
    /// In the lobby, `member` is gone afterwards.
    void lose(Member& member, std::optional<Reason> reason);
    void giveToComputer(Member& member);
    void take(Member& member, const Hello&) { lose(member, Reason::BadMessage); }
    void take(Member& member, const Ready& ready);
    void take(Member& member, const Say& say);
    void take(Member& member, const Inputs& inputs);
    void take(Member& member, const Signal& signal);
    void take(Member& member, const Mismatch& mismatch);
    void tellAll(const Remark& remark);

    // host.cpp: the game.
    uint8_t seatOf(const Member& member) const { return uint8_t(&member - members_.data() + 1); }
    uint32_t frameCount() const { return uint32_t(session_.frames()); }
    Status share(std::vector<std::byte> snapshot, bool continues);
    void shareIfDue();
    void choosePhase();
    void play(GameClock& clock, double seconds);
    void takeStep();
    void sendOverviews();

    // host_frames.cpp. Frames count from the game's start.
    uint32_t oldestFrame() const { return frameCount() - uint32_t(frames_.size()); }
    void sendRange(const Member& member, uint32_t first, uint32_t end, Link::Delivery delivery);
    void sendRestSurely();
    void sendFrames();
    void repair(Member& member, const Inputs& inputs);

    HostOptions options_;
    std::vector<Member> members_;    ///< By seat.
    std::vector<PeerId> turnedAway_; ///< In this frame, of which more messages may be waiting.
    /// Addresses share these by their hash.
    std::vector<RateLimit> doors_{256, RateLimit(72, 4)};
    std::deque<SeatSignal> signals_;
    std::deque<Frame> frames_; ///< Those since a snapshot that a guest may lack.
    size_t unsent_ = 0;        ///< Of those.
    uint32_t sentSurely_ = 0;
    uint32_t speed_ = 100;
    double framesSentAt_ = 0;
    double sharedAt_ = -1e9;
    bool mustShare_ = false;
    double loadingUntil_ = 0;
    double overviewSentAt_ = -1e9;
    bool hasNews_ = true; ///< For the overview.
};

} // namespace kiln::net
