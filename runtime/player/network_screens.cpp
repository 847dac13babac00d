#include "runtime/player/network_screens.h"

#include <fmt/format.h>

#include <fstream>

#include "runtime/core/staged_file.h"

namespace kiln {
namespace {

constexpr size_t kKeptLines = 100;
constexpr size_t kMostRecentLines = 5;
constexpr double kRecentSeconds = 9;
constexpr double kLeastEndingSeconds = 1;
/// It opens the chat even in a game that has a use for T.
constexpr int kSpareChatKey = kDeviceF1 + 7;
constexpr std::string_view kPresenceNames[] = {"here", "missing", "computer"};
constexpr std::string_view kMatchScreens[] = {"network", "connecting", "lobby",
                                              "chat",    "dropped",    "disconnected"};

bool mayReturnAfter(net::Reason reason) {
    using enum net::Reason;
    return reason == HostLost || reason == NoAnswer || reason == TooSlow || reason == OutOfStep ||
           reason == TooManyTries;
}

} // namespace

NetworkScreens::NetworkScreens(net::NetworkGame& network, Session& session, Presenter& presenter)
    : network_(network), session_(session), presenter_(presenter) {
    screens_.intercept = [this](const SeatSignal& signal) { return intercept(signal); };
    std::ifstream form(formFile_);
    std::string name;
    std::string address;
    if (std::getline(form, name) && std::getline(form, address) && isPlainLine(name, kLongestPlayerName) &&
        isPlainLine(address, net::kLongestLabel)) {
        address_ = address;
        if (network.options.name.empty() && network.match() == nullptr) network.options.name = name;
    }
    if (network.match() != nullptr) address_ = network.address();
    set("name", UiValue::ofText(network.options.name));
    set("address", UiValue::ofText(address_));
    set("password", UiValue::ofText(network.options.password));
}

void NetworkScreens::set(std::string_view name, UiValue value) {
    screens_.localValues().set(ValueName(kNetworkPrefix) += name, value);
}

/// Errors are worded to follow a file's name.
void NetworkScreens::setProblem(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
    set("problem", UiValue::ofText(text));
}

std::string NetworkScreens::translate(std::string_view kind, net::Wording wording) const {
    return std::string(interface_.ui()
                           .translate(nameOfMember(kind, wording.name), screens_.options.language())
                           .value_or(wording.english));
}

int NetworkScreens::chatKey() const {
    const auto isOnT = [key = findControl("T")](const InputBinding& binding) {
        return binding.seat == 0 && binding.control == key;
    };
    return std::ranges::any_of(presenter_.controls().bindings().all(), isOnT) ? kSpareChatKey : 'T';
}

void NetworkScreens::handle(const DeviceEvent& event) {
    if (!isPlaying() || interface_.isTyping(1) || interface_.isOpen("lobby") || interface_.isOpen("binding"))
        return;
    if (event.isPressOf(kSpareChatKey) || event.isPressOf(chatKey())) interface_.open("chat");
}

void NetworkScreens::hear(const net::Remark& remark) {
    const bool isSaid = remark.kind == net::Remark::Kind::Said;
    addLine(isSaid ? fmt::format("{}: {}", remark.name, remark.text)
                   : fmt::format("{} {}", remark.name, translate("kiln.remark", net::wordingOf(remark.kind))),
            isSaid);
}

void NetworkScreens::addLine(std::string text, bool isSaid) {
    lines_.push_back({std::move(text), isSaid, now_});
    if (lines_.size() > kKeptLines) lines_.pop_front();
    showLines("remarks", 0);
}

void NetworkScreens::showLines(std::string_view list, size_t first) {
    set(list, UiValue::ofNumber(double(lines_.size() - first)));
    for (size_t index = first; index < lines_.size(); ++index) {
        const ValueName row = nameOfRow(list, uint32_t(index - first + 1));
        set(nameOfMember(row, "line"), UiValue::ofText(lines_[index].text));
        set(nameOfMember(row, "isSaid"), UiValue::ofFlag(lines_[index].isSaid));
    }
}

bool NetworkScreens::intercept(const SeatSignal& signal) {
    const UiView& ui = interface_.ui();
    const UiWidget& widget = ui.widgets[signal.widget];
    if (const std::string_view id = ui.text(widget.id); id.starts_with(kNetworkPrefix))
        return uses_.push_back({std::string(id.substr(kNetworkPrefix.size())), signal}), true;
    if (session_.role() == Session::Role::Alone || signal.kind != SeatSignal::Kind::Press) return false;
    const bool isGuest = session_.role() == Session::Role::Guest;
    for (const UiAction& action : slice(ui.actions, widget.actions)) {
        // A guest goes alone, and the host does not need a step for it, which it might be waiting for.
        if (action.deed == UiDeed::Level && ui.text(action.argument) == session_.titleLevel())
            return uses_.push_back({"leave"}), true;
        if (isGuest && isHostsDeed(action.deed, screens_.isFromScripts(signal)))
            return screens_.showNotice(translate("kiln", {"onlyHost"}), false), true;
    }
    return false;
}

void NetworkScreens::enter(bool hosts) {
    const Status entered = hosts ? network_.host(address_) : network_.join(address_);
    setProblem(entered ? "" : entered.error().message);
    if (!entered || session_.role() != Session::Role::Alone) return;
    lines_.clear();
    showLines("remarks", 0);
    const std::string form = fmt::format("{}\n{}\n", network_.options.name, address_);
    std::error_code ignored;
    std::filesystem::create_directories(formFile_.parent_path(), ignored);
    if (const Status kept = writeFileAtomically(formFile_, std::as_bytes(std::span(form))); !kept)
        presenter_.problems.push_back(
            fmt::format("{}: warning: {}", formFile_.native(), kept.error().message));
}

void NetworkScreens::leave() {
    const bool wasInLobby = session_.role() == Session::Role::Alone;
    network_.leave();
    setProblem("");
    followMatch();
    if (wasInLobby) interface_.open("network");
}

void NetworkScreens::carryOut(const Use& use) {
    const std::string_view text = use.signal.text;
    for (const auto& [name, field] : {std::pair("name", &network_.options.name),
                                      {"address", &address_},
                                      {"password", &network_.options.password}}) {
        if (use.name == name) set(name, UiValue::ofText(*field = text));
    }
    if (use.name == "leave") return leave();
    if (network_.match() == nullptr) {
        const bool hosts = use.name == "host" && session_.role() == Session::Role::Alone;
        return hosts || use.name == "join" ? enter(hosts) : void();
    }
    if (use.name == "say") network_.match()->say(text);
    if (use.name == "say" && !isPlainLine(text, net::kLongestChat))
        addLine(translate("kiln", {"notPlain"}), false);
    if (use.name == "level") network_.chooseLevel(size_t(use.signal.number) - 1);
    if (use.name == "start") network_.start();
    if (net::Guest* guest = network_.asGuest(); guest != nullptr && use.name == "ready")
        guest->setReady(use.signal.number != 0);
    net::Host* host = network_.asHost();
    if (host != nullptr && use.name == "handOver") host->handOver();
    if (host != nullptr && use.name == "remove") host->remove(use.signal.row);
}

void NetworkScreens::takeEnding(net::Farewell ending) {
    const std::string text = fmt::format("{}{}{}", translate("kiln.reason", net::wordingOf(ending.reason)),
                                         ending.detail.empty() ? "" : " ", ending.detail);
    if (ending.reason == net::Reason::Finished) return leave(), screens_.showNotice(text, false);
    network_.hangUp();
    endedAt_ = now_;
    setProblem(text);
    set("mayReturn", UiValue::ofFlag(mayReturnAfter(ending.reason)));
    followMatch();
    if (session_.role() == Session::Role::Alone) interface_.open("network");
}

std::string_view NetworkScreens::screenForNow() const {
    if (network_.match() == nullptr) return session_.role() != Session::Role::Alone ? "disconnected" : "";
    const net::Phase phase = network_.match()->overview().phase;
    if (isPlaying()) return phase == net::Phase::Waiting ? "dropped" : "";
    const bool isStarting = shown_ == "lobby";
    return phase == net::Phase::Lobby || isStarting ? "lobby" : "connecting";
}

void NetworkScreens::followMatch() {
    const std::string_view wanted = screenForNow();
    const std::string_view before = std::exchange(shown_, wanted);
    if (wanted != before) {
        // Someone who is writing goes on with it when the game stops or goes on.
        const bool staysInPlay = isPlaying() && wasPlaying_;
        for (const std::string_view name : kMatchScreens) {
            if (!staysInPlay || name == "dropped") interface_.close(name);
        }
        interface_.open(wanted);
    }
    if (wanted == "dropped" && interface_.isOpen("pause")) interface_.closeMenus(), interface_.open(wanted);
    if (network_.match() == nullptr) interface_.close("remarks");
    if (network_.match() != nullptr && !interface_.isOpen("remarks")) interface_.open("remarks");
    set("playing", UiValue::ofFlag(isPlaying()));
    set("isHost", UiValue::ofFlag(network_.asHost() != nullptr));
    set("isGuest", UiValue::ofFlag(session_.role() == Session::Role::Guest));
    if (!std::exchange(wasPlaying_, isPlaying()) && isPlaying())
        addLine(translate("kiln", {chatKey() == 'T' ? "chatKey" : "spareChatKey"}), false);
}

void NetworkScreens::showPlayers(const net::Overview& overview) {
    std::vector<std::string_view> missing;
    set("players", UiValue::ofNumber(double(overview.players.size())));
    for (uint32_t seat = 1; seat <= overview.players.size(); ++seat) {
        const net::Player& player = overview.players[seat - 1];
        const ValueName row = nameOfRow("players", seat);
        set(nameOfMember(row, "name"), UiValue::ofText(player.name));
        set(nameOfMember(row, "isReady"),
            UiValue::ofFlag(player.isReady && player.presence == net::Presence::Here));
        set(nameOfMember(row, "isOwn"), UiValue::ofFlag(seat == overview.ownSeat));
        set(nameOfMember(row, "isHost"), UiValue::ofFlag(seat == overview.hostSeat));
        set(nameOfMember(row, "presence"), UiValue::ofText(kPresenceNames[size_t(player.presence)]));
        set(nameOfMember(row, "ping"), UiValue::ofNumber(player.ping));
        if (seat == overview.ownSeat) set("ready", UiValue::ofFlag(player.isReady));
        if (player.presence == net::Presence::Missing) missing.push_back(player.name);
    }
    // The last names stay while their dialog fades.
    if (!missing.empty()) set("missing", UiValue::ofText(fmt::to_string(fmt::join(missing, ", "))));
}

void NetworkScreens::showMatch(const net::Match& match) {
    const net::Overview& overview = match.overview();
    showPlayers(overview);
    set("at", UiValue::ofText(network_.address()));
    set("seats", UiValue::ofNumber(overview.seats));
    set("levelName", UiValue::ofText(overview.level));
    set("canStart", UiValue::ofFlag(network_.asHost() != nullptr && network_.asHost()->canStart()));
    set("level", UiValue::ofNumber(double(network_.chosenLevel() + 1)));
    set("levels", UiValue::ofNumber(double(network_.levels().size())));
    for (uint32_t index = 0; index < network_.levels().size(); ++index)
        set(nameOfRow("levels", index + 1), UiValue::ofText(network_.levels()[index].label));
    const bool hasMenu = interface_.hasMenu(1);
    set("isLoading", UiValue::ofFlag(overview.phase == net::Phase::Loading && isPlaying() && !hasMenu));
    set("isWaiting", UiValue::ofFlag(overview.phase == net::Phase::Waiting && !hasMenu));
    set("isInMenu", UiValue::ofFlag(isPlaying() && interface_.isOpen("pause")));
    size_t first = lines_.size();
    // They would lie over these.
    const bool isCovered =
        interface_.isOpen("pause") ||
        std::ranges::any_of(kMatchScreens, [&](std::string_view name) { return interface_.isOpen(name); });
    while (!isCovered && first > 0 && lines_.size() - first < kMostRecentLines &&
           now_ - lines_[first - 1].since < kRecentSeconds)
        --first;
    showLines("recent", first);
}

void NetworkScreens::advance(double seconds) {
    if (uses_.empty() && shown_.empty() && !wasPlaying_ && network_.match() == nullptr &&
        !network_.holdsGame())
        return;
    now_ += std::min(seconds, 0.5);
    // A key that was meant for the game must not take the message away.
    if (shown_ == "disconnected" && now_ - endedAt_ < kLeastEndingSeconds && !interface_.isOpen(shown_))
        interface_.open(shown_);
    // Each of these is the last thing between its player and leaving.
    if (!shown_.empty() && shown_ != "dropped" && !interface_.isOpen(shown_)) leave();
    for (const Use& use : std::exchange(uses_, {})) carryOut(use);
    if (network_.match() != nullptr && network_.match()->ending()) takeEnding(*network_.match()->ending());
    followMatch();
    if (network_.match() != nullptr) showMatch(*network_.match());
}

} // namespace kiln
