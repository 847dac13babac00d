// Who comes and goes, and what each may say.
#include <fmt/format.h>

#include "runtime/net/host.h"
#include "runtime/net/seat_tokens.h"

namespace kiln::net {
namespace {

/// At an address's door, where any other knock costs 1.
constexpr double kCostOfGuess = 12;
/// A signal with so many bytes of text counts twice.
constexpr double kBytesOfSignal = 24;

std::string withoutOuterBlanks(std::string name) {
    name.erase(name.find_last_not_of(' ') + 1);
    return name.erase(0, name.find_first_not_of(' '));
}

} // namespace

void Host::hear(const Link::Event& event) {
    if (event.kind == Link::Event::Kind::Connected || std::ranges::count(turnedAway_, event.peer) > 0) return;
    const auto member = std::ranges::find(members_, event.peer, &Member::peer);
    if (event.kind == Link::Event::Kind::Lost)
        return member != members_.end() ? lose(*member, std::nullopt) : void();
    const std::optional<FromGuest> message = decodeFromGuest(event.bytes);
    if (member != members_.end()) {
        if (!message) return lose(*member, Reason::BadMessage);
        return std::visit([&](const auto& each) { take(*member, each); }, *message);
    }
    const Hello* hello = message ? std::get_if<Hello>(&*message) : nullptr;
    hello != nullptr ? admit(event, *hello) : turnAway(event.peer, {Reason::BadMessage});
}

void Host::turnAway(PeerId peer, const Farewell& farewell) {
    link_->send(peer, encode(farewell), Link::Delivery::Sure);
    link_->close(peer);
    turnedAway_.push_back(peer);
}

Host::Member* Host::findByToken(const Token& token) {
    Member* found = nullptr;
    for (Member& member : members_) {
        if (isSameSecret(std::as_bytes(std::span(token)), std::as_bytes(std::span(member.token))))
            found = &member;
    }
    return token != Token() ? found : nullptr;
}

std::optional<Farewell> Host::objectTo(const Hello& hello, uint32_t ip) {
    if (hello.protocol != kProtocolVersion || hello.identity.version != options_.identity.version)
        return Farewell{Reason::OtherVersion,
                        fmt::format("It has {}, protocol {}.", options_.identity.version, kProtocolVersion)};
    if (hello.identity.content != options_.identity.content) return Farewell{Reason::OtherPack};
    // Strangers at the same address cannot lock a player out.
    if (Member* member = findByToken(hello.token))
        return member->returns.take(1, now_) ? std::nullopt : std::optional(Farewell{Reason::TooManyTries});
    RateLimit& door = doors_[Random::mix(ip) % doors_.size()];
    if (!door.has(kCostOfGuess, now_)) return Farewell{Reason::TooManyTries};
    const bool knowsPassword =
        options_.password.empty() ||
        isSameSecret(std::as_bytes(std::span(hello.password)), std::as_bytes(std::span(options_.password)));
    door.take(knowsPassword && !isUnderWay() ? 1 : kCostOfGuess, now_);
    if (!knowsPassword) return Farewell{Reason::WrongPassword};
    if (isUnderWay()) return Farewell{hello.token != Token() ? Reason::WrongToken : Reason::Started};
    if (members_.size() >= overview_.seats) return Farewell{Reason::Full};
    return hasName(withoutOuterBlanks(hello.name)) ? std::optional(Farewell{Reason::NameTaken})
                                                   : std::nullopt;
}

void Host::admit(const Link::Event& event, const Hello& hello) {
    if (const std::optional<Farewell> objection = objectTo(hello, event.ip))
        return turnAway(event.peer, *objection);
    if (Member* member = findByToken(hello.token)) return seatAgain(*member, event.peer);
    addMember(hello.name, event.peer);
    tellAll({Remark::Kind::Joined, members_.back().player.name});
}

bool Host::hasName(std::string_view name) const {
    return std::ranges::any_of(members_, [&](const Member& member) { return member.player.name == name; });
}

void Host::addMember(std::string name, PeerId peer) {
    name = withoutOuterBlanks(std::move(name));
    for (size_t number = members_.size() + 1; name.empty() || hasName(name); ++number)
        name = fmt::format("Player {}", number);
    members_.push_back({.player = {std::move(name), peer == 0}, .isLocal = peer == 0, .peer = peer});
    hasNews_ = true;
}

void Host::seatAgain(Member& member, PeerId peer) {
    // It may be back before its old connection is known to be dead.
    if (member.peer != 0) turnAway(member.peer, {Reason::Replaced});
    // Those who have waited for it also wait while it loads.
    if (member.player.presence == Presence::Missing) loadingUntil_ = now_ + kLongestLoadingSeconds;
    member.player.presence = Presence::Here;
    member.peer = peer;
    member.inputs = {};
    member.sentEpoch = member.epoch = 0;
    member.received = member.played = frameCount();
    mustShare_ = hasNews_ = true;
    tellAll({Remark::Kind::Returned, member.player.name});
}

void Host::lose(Member& member, std::optional<Reason> reason) {
    if (reason && member.peer != 0) turnAway(member.peer, {*reason});
    member.peer = 0;
    hasNews_ = true;
    const std::string name = member.player.name;
    if (!isUnderWay()) members_.erase(members_.begin() + seatOf(member) - 1);
    tellAll({isUnderWay() ? Remark::Kind::Dropped : Remark::Kind::Left, name});
    if (!isUnderWay()) return;
    member.player.presence = Presence::Missing;
    if (options_.handsOver || member.hasStandIn) giveToComputer(member);
}

void Host::giveToComputer(Member& member) {
    if (member.player.presence != Presence::Missing) return;
    member.player.presence = Presence::Computer;
    if (!std::exchange(member.hasStandIn, true))
        signals_.push_back({.kind = SeatSignal::Kind::Leave, .seat = seatOf(member)});
    hasNews_ = true;
    tellAll({Remark::Kind::HandedOver, member.player.name});
}

void Host::handOver() {
    for (Member& member : members_) giveToComputer(member);
}

void Host::remove(uint32_t seat) {
    if (seat - 1 >= members_.size() || members_[seat - 1].isLocal) return;
    Member& member = members_[seat - 1];
    member.token = {};
    if (member.peer != 0) lose(member, Reason::Removed);
    if (isUnderWay()) giveToComputer(member);
}

void Host::take(Member& member, const Ready& ready) {
    if (!isUnderWay()) hasNews_ |= std::exchange(member.player.isReady, ready.isReady) != ready.isReady;
}

void Host::take(Member& member, const Say& say) {
    if (member.chat.take(1, now_)) return tellAll({Remark::Kind::Said, member.player.name, say.text});
    link_->send(member.peer, encode(Remark{Remark::Kind::TooFast, member.player.name}),
                Link::Delivery::Hasty);
}

void Host::take(Member& member, const Inputs& inputs) {
    if (member.sentEpoch == 0 || inputs.epoch > member.sentEpoch || inputs.received > frameCount() ||
        inputs.played > inputs.received)
        return lose(member, Reason::BadMessage);
    member.epoch = std::max(member.epoch, inputs.epoch);
    member.received = std::max(member.received, inputs.received);
    member.played = std::max(member.played, inputs.played);
    member.inputs.add(inputs);
    repair(member, inputs);
    if (std::exchange(member.hasStandIn, false))
        signals_.push_back({.kind = SeatSignal::Kind::Return, .seat = seatOf(member)});
}

void Host::take(Member& member, const Signal& signal) {
    if (member.sentEpoch == 0) return lose(member, Reason::BadMessage);
    if (overview_.phase != Phase::Waiting && signals_.size() < kMostWaitingSignals &&
        member.signals.take(1 + double(signal.signal.text.view().size()) / kBytesOfSignal, now_))
        signals_.emplace_back(signal.signal).seat = seatOf(member);
}

void Host::take(Member& member, const Mismatch& mismatch) {
    if (member.sentEpoch == 0 || mismatch.frame > frameCount()) return lose(member, Reason::BadMessage);
    // A snapshot that is on its way mends it.
    if (mismatch.epoch != epoch_) return;
    if (!member.mismatches.take(1, now_)) return lose(member, Reason::OutOfStep);
    reportMismatch(member.player.name + "'s", mismatch.frame);
    tellAll({Remark::Kind::Mended, member.player.name});
    mustShare_ = true;
}

void Host::say(std::string_view text) {
    if (options_.name && !text.empty() && isPlainLine(text, kLongestChat))
        tellAll({Remark::Kind::Said, members_[0].player.name, std::string(text)});
}

void Host::tellAll(const Remark& remark) {
    const std::vector<std::byte> bytes = encode(remark);
    for (const Member& member : members_) link_->send(member.peer, bytes, Link::Delivery::Sure);
    listener_.onRemark(remark);
}

} // namespace kiln::net
