#include "runtime/net/guest.h"

#include <fmt/format.h>

#include "runtime/net/seat_tokens.h"

namespace kiln::net {
namespace {

/// Each input goes out in so many messages, or fewer on a slow machine.
constexpr size_t kInputRepeats = 6;
/// One that so many have overtaken counts as lost.
constexpr uint32_t kFramesOutOfOrder = 3;
constexpr double kReportSeconds = 0.2;
/// So that a machine which is far behind still draws and answers.
constexpr uint32_t kMostStepsAtOnce = 60;
constexpr size_t kMostBytesOfFrames = size_t{64} << 20;

size_t memoryOf(const Frame& frame) {
    return 2 * sizeof frame + std::span(frame.changes).size_bytes() + std::span(frame.signals).size_bytes();
}

} // namespace

void Guest::send(const FromGuest& message, Link::Delivery delivery) {
    if (overview_.phase != Phase::Connecting) link_->send(host_, encode(message), delivery);
}

void Guest::say(std::string_view text) {
    if (!text.empty() && isPlainLine(text, kLongestChat)) send(Say{std::string(text)});
}

void Guest::giveUp(Reason reason, std::string detail) {
    link_->close(host_);
    end({reason, std::move(detail)});
}

void Guest::hear(const Link::Event& event) {
    if (ending() || farewell_) return;
    if (event.kind == Link::Event::Kind::Connected) return void(host_ = event.peer);
    if (event.kind == Link::Event::Kind::Lost) return end({host_ == 0 ? Reason::NoAnswer : Reason::HostLost});
    std::optional<FromHost> message = decodeFromHost(event.bytes);
    if (!message) return giveUp(Reason::BadHost);
    std::visit([&](auto& each) { take(each); }, *message);
}

void Guest::take(Farewell& farewell) {
    farewell_ = std::move(farewell);
    std::error_code ignored;
    if (isGameOver(farewell_->reason)) return void(std::filesystem::remove(tokenFile_, ignored));
    end(*farewell_);
}

void Guest::take(Overview& overview) {
    if (receivedEpoch_ > 0 && (overview.ownSeat != overview_.ownSeat || overview.phase == Phase::Lobby))
        return giveUp(Reason::BadHost);
    overview_ = std::move(overview);
}

/// What has not been played yet is overtaken by it.
void Guest::take(Resume& resume) {
    if (overview_.phase == Phase::Connecting || resume.epoch <= receivedEpoch_)
        return giveUp(Reason::BadHost);
    receivedEpoch_ = resume.epoch;
    received_ = resume.frame;
    frames_.clear();
    early_.clear();
    bytesOfFrames_ = 0;
    resume.continues &= isUnderWay() && (!resume_ || resume_->continues);
    resume_ = std::move(resume);
}

void Guest::take(Frames& frames) {
    // A hasty message may come before the snapshot that it follows.
    if (receivedEpoch_ == 0 || frames.epoch != receivedEpoch_) return;
    const auto count = uint32_t(frames.frames.size());
    for (uint32_t index = 0; index < count; ++index) {
        if (frames.first + index < received_ || early_.contains(frames.first + index)) continue;
        bytesOfFrames_ += memoryOf(frames.frames[index]);
        early_[frames.first + index] = {std::move(frames.frames[index]),
                                        frames.inputsTaken - (count - 1 - index),
                                        index + 1 == count ? frames.speed : 0};
    }
    for (; early_.contains(received_); ++received_)
        frames_.push_back(std::move(early_.extract(received_).mapped()));
    if (bytesOfFrames_ > kMostBytesOfFrames) giveUp(Reason::TooSlow);
}

void Guest::resumeFromNewest() {
    const Resume newest = *std::exchange(resume_, std::nullopt);
    if (!isUnderWay()) {
        if (const Status kept = writeToken(tokenFile_, newest.token); !kept)
            listener_.onProblem(fmt::format("{}: warning: {}; this seat is lost if the program ends",
                                            tokenFile_.native(), kept.error().message));
    }
    if (const Status resumed = resume(newest.snapshot, Session::Role::Guest, newest.continues); !resumed)
        return giveUp(Reason::BadHost, "Its snapshot: " + resumed.error().message);
    epoch_ = newest.epoch;
    differs_ = false;
    reportedAt_ = -1;
}

void Guest::playFrame(GameClock& clock) {
    const Pending next = std::move(frames_.front());
    frames_.pop_front();
    bytesOfFrames_ -= memoryOf(next.frame);
    ++played_;
    delays_ += inputCount_ - std::min(next.inputsTaken, inputCount_);
    next.frame.applyTo(actions_);
    listener_.step(actions_, next.frame.signals);
    if (next.speed > 0) clock.gameSpeed = float(next.speed) / 100 / clock.watchingSpeed;
    if (session_.lastHash() == next.frame.hash || std::exchange(differs_, true)) return;
    reportMismatch("this machine's", uint32_t(session_.frames()));
    send(Mismatch{epoch_, uint32_t(session_.frames())});
}

uint64_t Guest::missingFrames() const {
    uint64_t missing = 0;
    const uint32_t span = early_.empty() ? 0 : early_.rbegin()->first - received_;
    for (uint32_t index = 0; index < kMostMissingFrames && index + kFramesOutOfOrder <= span; ++index)
        missing |= uint64_t(!early_.contains(received_ + index)) << index;
    return missing;
}

void Guest::sendInputs(uint32_t count) {
    for (uint32_t index = 0; index < count; ++index, ++inputCount_)
        recentInputs_.push_back(listener_.takeActions());
    while (recentInputs_.size() > std::min(std::max<size_t>(count, 1) * kInputRepeats, kMostInputsInMessage))
        recentInputs_.pop_front();
    for (const SeatSignal& signal : listener_.takeSignals()) {
        if (signal.kind < SeatSignal::Kind::Command && isPlainLine(signal.text, kLongestTypedText))
            send(Signal{signal});
    }
    if (count == 0 && now_ - reportedAt_ < kReportSeconds) return;
    reportedAt_ = now_;
    send(Inputs{epoch_,
                received_,
                uint32_t(session_.frames()),
                inputCount_ - uint32_t(recentInputs_.size()),
                {recentInputs_.begin(), recentInputs_.end()},
                missingFrames()},
         Link::Delivery::Hasty);
    link_->flush();
}

void Guest::play(GameClock& clock, double seconds) {
    clock.isPaused = standsStill() || (overview_.phase != Phase::Playing && frames_.empty());
    const uint32_t due = clock.advance(seconds);
    sendInputs(due);
    // The clock gives up on a long frame, but the host has gone on.
    const auto missed = uint32_t(std::max(seconds * clock.speed() - clock.elapsed(), 0.0) * kStepsPerSecond);
    const auto waiting = uint32_t(frames_.size());
    uint32_t steps = clock.isPaused || farewell_ ? waiting : std::min(due + missed, waiting);
    if (due > 0) steps += slack_.surplus(due, waiting - steps);
    if (due > 0) clock.isStarved = waiting < due;
    for (steps = std::min(steps, std::max(kMostStepsAtOnce, 2 * due)); steps > 0 && canStep(); --steps)
        playFrame(clock);
}

void Guest::advance(GameClock& clock, double seconds) {
    now_ += seconds;
    for (const Link::Event& event : link_->takeEvents()) hear(event);
    if (resume_ && !ending()) {
        // The host hears of it in the next frame, when the level has also been drawn.
        resumeFromNewest();
    } else if (isUnderWay() && !ending()) {
        play(clock, seconds);
    }
    if (isUnderWay() && session_.isBackAtTitle()) end({Reason::Finished});
    if (farewell_ && frames_.empty()) end(*farewell_);
    link_->flush();
}

} // namespace kiln::net
