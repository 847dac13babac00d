#pragma once

#include "runtime/net/guest.h"
#include "runtime/net/host.h"
#include "runtime/net/network_options.h"

namespace kiln::net {

/// A session's way into matches and out of them. It opens no socket until it hosts or joins.
class NetworkGame {
public:
    struct Level {
        std::string name;
        std::string label;
        uint32_t seats = 0;
    };

    /// `session` and `listener` must outlive it.
    NetworkGame(Session& session, MatchListener& listener, NetworkOptions chosen)
        : options(std::move(chosen)), session_(session), listener_(listener) {}

    Status host(std::string_view address);
    /// With this name's token for that address, if there is one.
    Status join(std::string_view address);
    /// Hangs up. The session stays as it is, so that join() can bring it back.
    void hangUp() { match_.reset(); }
    /// Hangs up, and leads from a network game to the pack's first level.
    void leave();

    /// Once a frame, with the real time since the last.
    void advance(GameClock& clock, double seconds);
    /// Whether the session must take no steps but the match's. Only a title plays on behind a lobby.
    bool holdsGame() const;

    // These are null where they do not apply.
    Match* match() const { return match_.get(); }
    Host* asHost() const { return dynamic_cast<Host*>(match()); }
    Guest* asGuest() const { return dynamic_cast<Guest*>(match()); }
    /// Of the last match. A host's has the port that it got.
    const std::string& address() const { return address_; }

    // For a host in its lobby.
    std::span<const Level> levels() const { return levels_; }
    size_t chosenLevel() const { return chosen_; }
    void chooseLevel(size_t index);
    /// A failure ends the match.
    void start();

    /// A name and a number on each line.
    std::string trafficReport() const;

    NetworkOptions options;

private:
    Status listLevels();

    Session& session_;
    MatchListener& listener_;
    std::string address_;
    std::vector<Level> levels_;
    size_t chosen_ = 0;
    bool hasSetReady_ = false;
    std::unique_ptr<Match> match_;
};

} // namespace kiln::net
