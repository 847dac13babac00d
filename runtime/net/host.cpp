#include "runtime/net/host.h"

#include "runtime/net/seat_tokens.h"

namespace kiln::net {
namespace {

/// Several who return or differ at about the same time cost one snapshot.
constexpr double kLeastSecondsBetweenSnapshots = 1;
constexpr uint32_t kMostStepsBehind = 60 * kStepsPerSecond;
constexpr double kSecondsBetweenNews = 0.1;
constexpr double kSecondsBetweenPings = 3;

} // namespace

Host::Host(std::unique_ptr<Link> link, Session& session, MatchListener& listener, HostOptions options)
    : Match(std::move(link), session, listener), options_(std::move(options)) {
    overview_ = {Phase::Lobby, uint8_t(options_.name.has_value()), uint8_t(options_.name.has_value()),
                 uint8_t{kMaxSeats}};
    if (options_.name) addMember(*options_.name, 0);
    sendOverviews();
}

Host::~Host() {
    sendRestSurely();
    const std::vector<std::byte> bytes = encode(ending().value_or(Farewell{Reason::HostLeft}));
    for (const Member& member : members_) link_->send(member.peer, bytes, Link::Delivery::Sure);
}

void Host::announce(std::string_view label, uint32_t seats) {
    overview_.seats = uint8_t(std::clamp(seats, 1U, kMaxSeats));
    overview_.level = isPlainLine(label, kLongestLabel) ? label : "";
    hasNews_ = true;
}

bool Host::canStart() const {
    return !isUnderWay() && !members_.empty() && members_.size() <= overview_.seats &&
           std::ranges::all_of(members_, [](const Member& member) { return member.player.isReady; });
}

Status Host::start(const std::string& level) {
    if (!canStart()) return Error{"not everyone is ready; wait for them"};
    Roster roster{.hostSeat = overview_.hostSeat};
    for (const Member& member : members_) roster.names.push_back(member.player.name);
    Result<std::vector<std::byte>> snapshot = session_.snapshotOfStart(level, std::move(roster));
    if (!snapshot) return snapshot.error();
    for (Member& member : members_) {
        const Result<Token> token = member.isLocal ? Token() : makeToken();
        if (!token) return token.error();
        member.token = *token;
    }
    loadingUntil_ = now_ + kLongestLoadingSeconds;
    return share(std::move(*snapshot), false);
}

Status Host::share(std::vector<std::byte> snapshot, bool continues) {
    constexpr size_t kBytesAroundSnapshot = 64;
    if (snapshot.size() > kLargestFromHost - kBytesAroundSnapshot)
        return Error{"with the profile, it is over 64 MB; keep less in the scripts' data"};
    if (Status resumed = resume(snapshot, Session::Role::Host, continues); !resumed) return resumed;
    ++epoch_;
    frames_.clear();
    sharedAt_ = now_;
    mustShare_ = false;
    // A guest must know its seat first.
    choosePhase();
    overviewSentAt_ = -1e9;
    sendOverviews();
    FromHost message = Resume{epoch_, frameCount(), continues, {}, std::move(snapshot)};
    for (Member& member : members_) {
        if (member.peer == 0) continue;
        std::get<Resume>(message).token = member.token;
        link_->send(member.peer, encode(message), Link::Delivery::Sure);
        member.sentEpoch = epoch_;
    }
    return {};
}

void Host::shareIfDue() {
    const bool isLoad = session_.hasLoaded();
    if (!canStep()) return;
    if (!isLoad && !(mustShare_ && now_ - sharedAt_ >= kLeastSecondsBetweenSnapshots)) return;
    const Status shared = share(session_.takeSnapshot(), !isLoad);
    if (shared) return;
    listener_.onProblem("error: the game to resume from cannot be used: " + shared.error().message);
    if (!isLoad) end({Reason::HostLeft});
}

void Host::choosePhase() {
    const auto isMissing = [](const Member& member) { return member.player.presence == Presence::Missing; };
    const auto isLoading = [&](const Member& member) { return member.peer != 0 && member.epoch != epoch_; };
    if (std::ranges::none_of(members_, isLoading)) loadingUntil_ = 0;
    const Phase phase = std::ranges::any_of(members_, isMissing) ? Phase::Waiting
                        : now_ < loadingUntil_                   ? Phase::Loading
                                                                 : Phase::Playing;
    hasNews_ |= std::exchange(overview_.phase, phase) != phase;
}

void Host::takeStep() {
    Frame& frame = frames_.emplace_back();
    for (Member& member : members_) {
        Actions& held = actions_[seatOf(member) - 1U];
        const Actions now = member.isLocal     ? listener_.takeActions()
                            : member.peer != 0 ? member.inputs.take()
                                               : Actions{.heading = held.heading, .pitch = held.pitch};
        frame.addChanges(seatOf(member) - 1U, std::exchange(held, now), now);
    }
    const auto last = signals_.begin() + ptrdiff_t(std::min(signals_.size(), kMostSignalsInStep));
    frame.signals.assign(signals_.begin(), last);
    signals_.erase(signals_.begin(), last);
    listener_.step(actions_, frame.signals);
    frame.hash = session_.lastHash();
    ++unsent_;
}

void Host::play(GameClock& clock, double seconds) {
    for (SeatSignal signal : listener_.takeSignals()) {
        signal.seat = 1;
        if (isPlainLine(signal.text, kLongestTypedText) && signals_.size() < kMostWaitingSignals)
            signals_.push_back(signal);
    }
    const bool isPlaying = overview_.phase == Phase::Playing;
    clock.isPaused = !isPlaying || isFrozen || standsStill();
    const uint32_t due = clock.advance(seconds);
    const auto mayStep = [&] { return isPlaying && canStep() && !session_.hasLoaded(); };
    for (uint32_t step = 0; step < due && mayStep() && !standsStill(); ++step) takeStep();
    if (!clock.isPaused) return;
    for (Member& member : members_) member.inputs.skipToNewest();
    // Only a step can answer them.
    if (!signals_.empty() && mayStep()) takeStep();
}

void Host::sendOverviews() {
    const bool isDue = now_ - overviewSentAt_ >= (hasNews_ ? kSecondsBetweenNews : kSecondsBetweenPings);
    if (!isDue && !hasNews_) return;
    overview_.players.clear();
    for (const Member& member : members_)
        overview_.players.emplace_back(member.player).ping =
            uint16_t(std::min(link_->ping(member.peer), 9999U));
    if (!isDue) return;
    overviewSentAt_ = now_;
    hasNews_ = false;
    FromHost message = overview_;
    for (const Member& member : members_) {
        std::get<Overview>(message).ownSeat = seatOf(member);
        if (member.peer != 0) link_->send(member.peer, encode(message), Link::Delivery::Sure);
    }
}

void Host::advance(GameClock& clock, double seconds) {
    if (ending()) return;
    now_ += seconds;
    turnedAway_.clear();
    for (const Link::Event& event : link_->takeEvents()) hear(event);
    if (isUnderWay()) {
        for (Member& member : members_) {
            if (member.peer != 0 && frameCount() - member.played > kMostStepsBehind)
                lose(member, Reason::TooSlow);
        }
        choosePhase();
        play(clock, seconds);
        speed_ = std::clamp(uint32_t(std::lround(clock.speed() * 100)), 1U, kHighestSpeed);
        sendFrames();
        session_.isBackAtTitle() ? end({Reason::Finished}) : shareIfDue();
    }
    if (!ending()) sendOverviews();
    link_->flush();
}

} // namespace kiln::net
