#pragma once

#include <map>

#include "runtime/net/match.h"
#include "runtime/net/slack.h"

namespace kiln::net {

/// Sends its player's actions to the host, and takes the steps that come back.
class Guest : public Match {
public:
    /// `link` greets the host. The seat's token goes to `tokenFile`.
    Guest(std::unique_ptr<Link> link, Session& session, MatchListener& listener,
          std::filesystem::path tokenFile)
        : Match(std::move(link), session, listener), tokenFile_(std::move(tokenFile)) {}

    void advance(GameClock& clock, double seconds) override;
    void say(std::string_view text) override;
    void setReady(bool isReady) { send(Ready{isReady}); }

    /// In steps, from an action here to the step that shows it.
    double meanDelay() const { return double(delays_) / double(std::max<uint64_t>(played_, 1)); }

private:
    struct Pending {
        Frame frame;
        uint32_t inputsTaken = 0;
        uint32_t speed = 0; ///< As in Frames, or 0 if it is not known.
    };

    void send(const FromGuest& message, Link::Delivery delivery = Link::Delivery::Sure);
    void hear(const Link::Event& event);
    void take(Farewell& farewell);
    void take(Overview& overview);
    void take(Remark& remark) { listener_.onRemark(remark); }
    void take(Resume& resume);
    void take(Frames& frames);
    void giveUp(Reason reason, std::string detail = "");

    void resumeFromNewest();
    void play(GameClock& clock, double seconds);
    void playFrame(GameClock& clock);
    uint64_t missingFrames() const;
    void sendInputs(uint32_t count);

    std::filesystem::path tokenFile_;
    PeerId host_ = 0;
    /// It takes effect once the frames before it are played.
    std::optional<Farewell> farewell_;
    std::optional<Resume> resume_;
    std::deque<Pending> frames_;
    std::map<uint32_t, Pending> early_; ///< Those behind a gap.
    size_t bytesOfFrames_ = 0;
    uint32_t received_ = 0;
    uint32_t receivedEpoch_ = 0;
    bool differs_ = false; ///< Since the last snapshot.
    Slack slack_;
    std::deque<Actions> recentInputs_;
    uint32_t inputCount_ = 0;
    uint64_t played_ = 0;
    uint64_t delays_ = 0; ///< Of those, added up.
    double reportedAt_ = -1;
};

} // namespace kiln::net
