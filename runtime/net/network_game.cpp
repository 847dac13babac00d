#include "runtime/net/network_game.h"

#include <fmt/format.h>

#include "runtime/net/seat_tokens.h"

namespace kiln::net {
namespace {

Status checkWords(const NetworkOptions& options) {
    if (isPlainLine(options.name, kLongestPlayerName) && isPlainLine(options.password, kLongestPassword))
        return {};
    return Error{fmt::format(
        "the name or password has hidden characters, or is too long; use up to {} and {} plain ones",
        kLongestPlayerName, kLongestPassword)};
}

} // namespace

Status NetworkGame::listLevels() {
    levels_.clear();
    std::set<std::string> names(session_.game().facts().levels.begin(), session_.game().facts().levels.end());
    names.erase(session_.titleLevel());
    for (const std::string& name : names) {
        const Result<ChunkFile> file = session_.pack().findLevel(name);
        const Result<LevelView> level = file ? LevelView::open(*file) : file.error();
        if (!level) return level.error();
        const LevelInfo& info = level->info();
        const uint32_t seats = level->value(info.settingsType, info.settings, "seats", kMaxSeats);
        const std::string_view title =
            level->text(level->value(info.settingsType, info.settings, "title", Range()));
        if (seats > 0 || name == options.level)
            levels_.push_back(
                {name, title.empty() ? name : std::string(title), seats > 0 ? seats : kMaxSeats});
    }
    if (levels_.empty())
        return Error{"no level of this game has seats for a network game; choose one with --level"};
    const auto usual =
        std::ranges::find(levels_, options.level.empty() ? "level1" : options.level, &Level::name);
    chosen_ = usual != levels_.end() ? size_t(usual - levels_.begin()) : 0;
    if (options.startsWith <= levels_[chosen_].seats) return {};
    return Error{fmt::format("the level '{}' has {} seats; ask for no more players", levels_[chosen_].name,
                             levels_[chosen_].seats)};
}

Status NetworkGame::host(std::string_view address) {
    hangUp();
    if (Status checked = checkWords(options); !checked) return checked;
    if (Status listed = listLevels(); !listed) return listed;
    Result<Address> own = Address::parse(address);
    Result<std::unique_ptr<Link>> link = own ? listenOn(*own) : own.error();
    if (!link) return link.error();
    address_ = own->text();
    match_ = std::make_unique<Host>(
        std::move(*link), session_, listener_,
        HostOptions{identityOf(session_), options.hostPlays ? std::optional(options.name) : std::nullopt,
                    options.password, options.handsOver});
    chooseLevel(chosen_);
    return {};
}

Status NetworkGame::join(std::string_view address) {
    hangUp();
    if (Status checked = checkWords(options); !checked) return checked;
    const Result<Address> target = Address::parse(address);
    if (!target) return target.error();
    const std::filesystem::path file = tokenFile(session_.sharedFolder(), target->text(), options.name);
    const Hello hello{kProtocolVersion, identityOf(session_), options.name, options.password,
                      readToken(file)};
    Result<std::unique_ptr<Link>> link = connectTo(*target, encode(hello));
    if (!link) return link.error();
    address_ = std::string(address);
    hasSetReady_ = false;
    match_ = std::make_unique<Guest>(std::move(*link), session_, listener_, file);
    return {};
}

void NetworkGame::leave() {
    hangUp();
    if (const Status left = session_.leaveShared(); !left)
        listener_.onProblem("error: " + left.error().message);
}

void NetworkGame::chooseLevel(size_t index) {
    if (asHost() == nullptr || match_->isUnderWay() || index >= levels_.size()) return;
    chosen_ = index;
    asHost()->announce(levels_[index].label, levels_[index].seats);
}

void NetworkGame::start() {
    if (asHost() == nullptr || !asHost()->canStart()) return;
    const Status started = asHost()->start(levels_[chosen_].name);
    if (started) return;
    listener_.onProblem("error: the network game cannot start: " + started.error().message);
    match_->end({Reason::HostLeft});
}

bool NetworkGame::holdsGame() const {
    return session_.role() != Session::Role::Alone ? !session_.isReplaying()
                                                   : match_ && session_.levelName() != session_.titleLevel();
}

void NetworkGame::advance(GameClock& clock, double seconds) {
    if (match_) match_->advance(clock, seconds);
    if (holdsGame() && (!match_ || !match_->isUnderWay() || match_->ending())) {
        clock.isPaused = true;
        clock.advance(0);
    }
    if (!match_ || match_->overview().phase != Phase::Lobby) return;
    if (asGuest() != nullptr && options.isReady && !std::exchange(hasSetReady_, true))
        asGuest()->setReady(true);
    if (options.startsWith > 0 && match_->overview().players.size() >= options.startsWith) start();
}

std::string NetworkGame::trafficReport() const {
    if (!match_) return "";
    const Link::Traffic traffic = match_->traffic();
    const Match::ResumeCost& resume = match_->resumeCost();
    return fmt::format(
        "frames {}\nbytes-received {}\nbytes-sent {}\ndelay-steps {:.1f}\nsnapshot-frame {}\nsnapshot-bytes "
        "{}\nsnapshot-seconds {:.4f}\n",
        session_.frames(), traffic.received, traffic.sent,
        asGuest() != nullptr ? asGuest()->meanDelay() : 0.0, resume.frame, resume.bytes, resume.seconds);
}

} // namespace kiln::net
