#pragma once

#include <deque>

#include "runtime/game/game_clock.h"
#include "runtime/game/session.h"
#include "runtime/net/link.h"
#include "runtime/net/messages.h"

namespace kiln::net {

/// How a game tells a reason or a kind of remark to translators, and what it says in English.
struct Wording {
    std::string_view name;
    std::string_view english;
};

Wording wordingOf(Reason reason);
/// It follows the player's name.
Wording wordingOf(Remark::Kind kind);

/// Whether the game has come to an end for everyone, as it should.
inline bool isGameOver(Reason reason) {
    return reason == Reason::HostLeft || reason == Reason::Finished;
}

/// Of this program, with that session's pack.
Identity identityOf(const Session& session);

/// What a match needs of the program around it.
class MatchListener {
public:
    virtual ~MatchListener() = default;

    /// Of the player at this machine, for one step.
    virtual Actions takeActions() = 0;
    /// They last until the next call.
    virtual std::span<const SeatSignal> takeSignals() = 0;
    /// Steps the session. At the host, it sets the clock's speed as scripts ask.
    virtual void step(std::span<const Actions> players, std::span<const SeatSignal> signals) = 0;
    /// Whether it wants another step.
    virtual bool goesOn() = 0;
    virtual void onRemark(const Remark&) {}
    virtual void onProblem(const std::string& /*line*/) {}
};

/// One machine's part in a network game, from the lobby to the end.
class Match {
public:
    /// What the last snapshot cost this machine.
    struct ResumeCost {
        uint32_t frame = 0;
        size_t bytes = 0;
        double seconds = 0; ///< Of processor time.
    };

    /// `session` and `listener` must outlive it.
    Match(std::unique_ptr<Link> link, Session& session, MatchListener& listener)
        : link_(std::move(link)), session_(session), listener_(listener) {}
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    /// Once a frame, with the real time since the last. Once isUnderWay(), it runs the clock and takes all
    /// steps.
    virtual void advance(GameClock& clock, double seconds) = 0;
    /// A line that is not plain text, or is too long, is left unsaid.
    virtual void say(std::string_view text) = 0;

    /// The first reason counts.
    void end(Farewell farewell);

    const Overview& overview() const { return overview_; }
    /// Whether the session holds this match's game.
    bool isUnderWay() const { return epoch_ > 0; }
    /// Set in the phase Ended.
    const std::optional<Farewell>& ending() const { return ending_; }
    bool hadMismatch() const { return hadMismatch_; }
    Link::Traffic traffic() const { return link_->traffic(); }
    const ResumeCost& resumeCost() const { return resumeCost_; }

protected:
    /// Whether a script has opened a screen for everyone that pauses.
    bool standsStill() const;
    bool canStep() { return !ending_ && !session_.isBackAtTitle() && listener_.goesOn(); }
    Status resume(Bytes snapshot, Session::Role role, bool continues);
    /// Writes this machine's recording, and says where.
    void reportMismatch(std::string_view whose, uint32_t frame);

    std::unique_ptr<Link> link_;
    Session& session_;
    MatchListener& listener_;
    Overview overview_;
    double now_ = 0;
    uint32_t epoch_ = 0; ///< Counts the snapshots.
    /// Of the last step since a snapshot.
    std::array<Actions, kMaxSeats> actions_;

private:
    std::optional<Farewell> ending_;
    bool hadMismatch_ = false;
    ResumeCost resumeCost_;
};

} // namespace kiln::net
