#pragma once

#include <deque>

#include "runtime/net/network_game.h"
#include "runtime/player/presenter.h"

namespace kiln {

/// Runs the ready-made screens of a network game: it fills the values `network.NAME`, answers the controls of
/// those names, and opens what the match calls for.
class NetworkScreens {
public:
    /// All must outlive it.
    NetworkScreens(net::NetworkGame& network, Session& session, Presenter& presenter);
    NetworkScreens(const NetworkScreens&) = delete;
    NetworkScreens& operator=(const NetworkScreens&) = delete;
    ~NetworkScreens() { screens_.intercept = nullptr; }

    /// After the screens have had it.
    void handle(const DeviceEvent& event);
    void hear(const net::Remark& remark);
    /// A new level closes every menu, which is not the player's answer to one.
    void onGameStart() { shown_ = {}; }
    /// Once a frame, after its steps. It may lead to another level.
    void advance(double seconds);

private:
    struct Use {
        std::string name; ///< Without kNetworkPrefix.
        SeatSignal signal;
    };

    struct Line {
        std::string text;
        bool isSaid = false;
        double since = 0;
    };

    bool intercept(const SeatSignal& signal);
    void carryOut(const Use& use);
    void enter(bool hosts);
    void leave();
    void takeEnding(net::Farewell ending);
    std::string_view screenForNow() const;
    void followMatch();

    void addLine(std::string text, bool isSaid);
    void showLines(std::string_view list, size_t first);
    void showMatch(const net::Match& match);
    void showPlayers(const net::Overview& overview);
    void set(std::string_view name, UiValue value);
    void setProblem(std::string text);
    std::string translate(std::string_view kind, net::Wording wording) const;
    int chatKey() const;
    bool isPlaying() const { return network_.match() != nullptr && network_.match()->isUnderWay(); }

    net::NetworkGame& network_;
    Session& session_;
    Presenter& presenter_;
    GameScreens& screens_ = presenter_.screens();
    Interface& interface_ = screens_.interface;
    std::filesystem::path formFile_ = session_.sharedFolder() / "last.txt";
    std::string address_ = "127.0.0.1:7777";
    std::vector<Use> uses_; ///< They wait, since leaving a level takes the screens away.
    std::deque<Line> lines_;
    std::string_view shown_; ///< The last that screenForNow() gave.
    bool wasPlaying_ = false;
    double now_ = 0;
    double endedAt_ = 0;
};

} // namespace kiln
