// How the steps reach the guests. ENet's sure delivery would hold all back behind one that is lost, and waits
// twice as long for each new try. So they go hastily, and a guest asks for what it lacks.
#include "runtime/net/host.h"

namespace kiln::net {
namespace {

/// A message repeats those before it, as long as it has no more than this for each new frame.
constexpr double kBytesForFrame = 200;
constexpr double kLargestWithRepeats = 1000;
constexpr size_t kMostRepeatedFrames = 4;
/// A guest can tell that a frame is lost only by a later one.
constexpr double kSecondsUntilSure = 0.15;
/// On top of the way there and back.
constexpr double kSecondsBetweenRepairs = 0.06;

} // namespace

void Host::sendRange(const Member& member, uint32_t first, uint32_t end, Link::Delivery delivery) {
    if (member.peer == 0 || member.sentEpoch != epoch_) return;
    for (first = std::max(first, oldestFrame()); first < end; first += kMostFramesInMessage) {
        const uint32_t last = std::min<uint32_t>(end, first + kMostFramesInMessage);
        const uint32_t taken = member.inputs.taken() - std::min(member.inputs.taken(), frameCount() - last);
        const auto start = frames_.begin() + (first - oldestFrame());
        link_->send(member.peer,
                    encode(Frames{epoch_, first, taken, speed_, {start, start + (last - first)}}), delivery);
    }
}

void Host::sendRestSurely() {
    for (const Member& member : members_)
        sendRange(member, std::max(member.received, sentSurely_), frameCount(), Link::Delivery::Sure);
    sentSurely_ = frameCount();
}

void Host::sendFrames() {
    if (unsent_ == 0) return now_ - framesSentAt_ >= kSecondsUntilSure ? sendRestSurely() : void();
    framesSentAt_ = now_;
    double budget = std::min(double(unsent_) * kBytesForFrame, kLargestWithRepeats);
    size_t count = 0;
    for (; count < std::min(frames_.size(), unsent_ + std::max(unsent_, kMostRepeatedFrames)); ++count) {
        budget -= double(frames_[frames_.size() - 1 - count].encodedSize());
        if (count >= unsent_ && budget < 0) break;
    }
    uint32_t needed = frameCount();
    for (const Member& member : members_) {
        sendRange(member, std::max(member.received, frameCount() - uint32_t(count)), frameCount(),
                  Link::Delivery::Hasty);
        if (member.peer != 0) needed = std::min(needed, member.received);
    }
    while (oldestFrame() < needed) frames_.pop_front();
    unsent_ = 0;
}

void Host::repair(Member& member, const Inputs& inputs) {
    if (inputs.epoch != epoch_ || inputs.missing == 0) return;
    const double wait = link_->ping(member.peer) / 1000.0 + kSecondsBetweenRepairs;
    uint32_t first = inputs.received;
    for (uint32_t index = 0; index <= kMostMissingFrames; ++index) {
        const uint32_t frame = inputs.received + index;
        Member::Repair& last = member.repairs[frame % member.repairs.size()];
        if ((inputs.missing >> index & 1) != 0 && frame < frameCount() &&
            (last.frame != frame || now_ - last.at >= wait)) {
            last = {frame, now_};
        } else {
            sendRange(member, std::exchange(first, frame + 1), frame, Link::Delivery::Hasty);
        }
    }
}

} // namespace kiln::net
