#include "runtime/player/game_screens.h"

#include "runtime/player/view_rays.h"

namespace kiln {
namespace {

constexpr std::string_view kSavePrefix = "saves.";
constexpr size_t kLongestMessage = 2000;
/// The frames that load a level must not use up a transition.
constexpr uint32_t kLoadingFrames = 2;
constexpr float kTrailDistance = 2;
/// A host may leave a signal out.
constexpr double kLongestUnconfirmedSeconds = 2;

ValueName nameOfMessage(size_t place) {
    return nameOfMember("hud", kTextPlaceNames[place]);
}

bool haveOneSource(const SeatSignal& one, const SeatSignal& other) {
    return std::tie(one.kind, one.widget, one.row, one.entity) ==
           std::tie(other.kind, other.widget, other.row, other.entity);
}

} // namespace

void GameScreens::show(Game& game, Controls& controls, Rumble& rumble, bool continues, int32_t ownSeat) {
    game_ = &game;
    ownSeat_ = game.facts().roster.isNetworked() ? ownSeat : 0;
    unconfirmed_.clear();
    controls_ = &controls;
    renderer_.forgetFonts();
    signals_.clear();
    messageSeconds_ = {};
    local_.erase("hud");
    interface.setScreens(game.screens.ui());
    if (!continues) interface.closeMenus();
    interface.open("messages");
    interface.open("notices");
    options.show(interface.ui(), game.names, controls, rumble);
    local_.set("level.title", UiValue::ofText(game.world.level().text(game.world.setting<Range>("title"))));
    revision_ = 0;
    frames_ = 0;
    followGame();
    if (continues) settle();
}

void GameScreens::followGame() {
    if (std::exchange(revision_, game_->screens.revision()) == game_->screens.revision()) return;
    if (ownSeat_ == 0) return interface.follow(game_->screens.opened());
    ownScreens_.clear();
    for (const OpenScreen& open : game_->screens.opened()) {
        if (open.owner.seat == 0 || open.owner.seat == ownSeat_)
            ownScreens_.emplace_back(open).owner.seat = int32_t(open.owner.seat != 0);
    }
    interface.follow(ownScreens_);
}

void GameScreens::handle(const DeviceEvent& event) {
    if (event.kind == DeviceEvent::Kind::Pointer) pointer = movedPointer_ = event.amount;
    if (event.kind == DeviceEvent::Kind::Button && event.code == 1) isDragging = event.down;
    router.handle(event, *controls_);
    if (!controls_->capturing()) interface.close("binding");
}

void GameScreens::togglePause() {
    if (interface.isOpen("pause")) return interface.closeMenus();
    if (!interface.hasMenu(0)) interface.open("pause");
}

void GameScreens::showMessage(TextPlace place, std::string_view text, float seconds) {
    // The old text stays while it fades.
    if (!text.empty())
        local_.set(nameOfMessage(size_t(place)), UiValue::ofText(text.substr(0, kLongestMessage)));
    messageSeconds_[size_t(place)] = text.empty() ? 0 : seconds > 0 ? seconds : 1e30;
}

void GameScreens::showNotice(std::string_view text, bool isError) {
    local_.set("notice", UiValue::ofText(text));
    local_.set("notice.isError", UiValue::ofFlag(isError));
    noticeSeconds_ = isError ? 10 : 2 + double(text.size()) / 30;
}

void GameScreens::showLoading() {
    interface.open("loading");
    settle();
    interface.close("loading");
}

std::span<const SeatSignal> GameScreens::takeSignals() {
    const auto end = signals_.begin() + ptrdiff_t(std::min(signals_.size(), kMostSignalsInStep));
    taken_.assign(signals_.begin(), end);
    signals_.erase(signals_.begin(), end);
    if (ownSeat_ != 0 && !taken_.empty()) {
        unconfirmed_.insert(unconfirmed_.end(), taken_.begin(), taken_.end());
        unconfirmedSeconds_ = 0;
    }
    return taken_;
}

void GameScreens::confirmSignals(std::span<const SeatSignal> signals) {
    for (const SeatSignal& signal : signals) {
        const auto found = std::ranges::find_if(unconfirmed_, [&](const SeatSignal& sent) {
            return signal.seat == ownSeat_ && haveOneSource(sent, signal);
        });
        if (found != unconfirmed_.end()) unconfirmed_.erase(unconfirmed_.begin(), found + 1);
    }
}

bool GameScreens::advance(const GameClock& clock, double realSeconds) {
    const double seconds =
        ++frames_ > kLoadingFrames ? realSeconds : std::min<double>(realSeconds, kSimulationStep);
    share_ = clock.share();
    if ((unconfirmedSeconds_ += seconds) > kLongestUnconfirmedSeconds) unconfirmed_.clear();
    for (size_t place = 0; place < messageSeconds_.size(); ++place) {
        local_.set(nameOfMember(nameOfMessage(place), "shown"), UiValue::ofFlag(messageSeconds_[place] > 0));
        messageSeconds_[place] -= clock.elapsed();
    }
    local_.set("notice.shown", UiValue::ofFlag((noticeSeconds_ -= seconds) > 0));
    const bool isDue = options.advance(float(std::min(seconds, 0.5)));
    if (!controls_->capturing()) interface.close("binding");
    followGame();
    interface.advance(float(seconds));
    return isDue;
}

void GameScreens::settle() {
    interface.advance(1e4F);
}

std::optional<Transform> GameScreens::takeTrail(std::span<const ScreenView> views) {
    const std::optional<glm::vec2> pixel = std::exchange(movedPointer_, std::nullopt);
    const ScreenView* view = pixel && game_->screens.trail != kNone ? findViewAt(views, *pixel) : nullptr;
    if (view == nullptr) return std::nullopt;
    return Transform{{1, 0, 0, 0}, rayThrough(*view, *pixel).at(kTrailDistance)};
}

uint32_t GameScreens::draw(const Frame& frame, std::span<const ScreenView> views, GpuAssets& assets,
                           bool isStill) {
    const uint32_t players = (1U << controls_->pads().playerCount()) - 1;
    viewports_.clear();
    for (const ScreenView& view : views)
        viewports_.push_back({rectOf(view), view.view.worldToClip(), view.view.eye, view.seats & players});
    interface.setViews(frame.size(), viewports_);
    if (isStill) settle();
    list_.begin(frame.size());
    interface.paint(list_);
    interface.lookForCover([&](glm::ivec2 pixel) { return frame.readDepth(pixel); });
    const UiView& ui = interface.ui();
    return renderer_.draw(frame, list_,
                          [&](uint32_t image) { return assets.texture(ui.assets[image], ui.assetBytes); });
}

/// A control shows its new value at once, though the game has yet to hear of it.
UiValue GameScreens::findUnsent(std::string_view name, ScreenOwner owner) const {
    const size_t sent = unconfirmed_.size();
    for (size_t index = sent + signals_.size(); index-- > 0;) {
        const SeatSignal* signal = index < sent ? &unconfirmed_[index] : &signals_[index - sent];
        const UiWidget& widget = interface.ui().widgets[signal->widget];
        if (signal->kind == SeatSignal::Kind::Change && signal->row == 0 &&
            interface.ui().text(widget.value) == name && (owner.seat == 0 || owner.seat == signal->seat))
            return widget.kind == WidgetKind::Field ? UiValue::ofText(signal->text)
                                                    : UiValue::ofNumber(signal->number);
    }
    return {};
}

UiValue GameScreens::findPrompt(std::string_view name, int32_t seat) const {
    const uint64_t hash = hashName(name);
    const InputAction* action = controls_->input().findAction(hash);
    if (action == nullptr) return {};
    const auto controlFor = [&](ActionDirection way) {
        return controls_->prompt(uint32_t(std::max(seat, 1) - 1), hash, way);
    };
    const std::string_view up = controlFor(kUpward);
    if (action->kind != ActionKind::Vector) {
        prompt_ = controlFor(kPositive);
        if (action->kind == ActionKind::Axis && !controlFor(kNegative).empty())
            (prompt_ += " / ") += controlFor(kNegative);
    } else if (up.ends_with("-Up")) {
        prompt_ = up.substr(0, up.size() - 3);
    } else {
        prompt_ = up;
        for (const ActionDirection way : {kNegative, kDownward, kPositive})
            (prompt_ += " ") += controlFor(way);
        if (std::string_view(prompt_) == "Up Left Down Right") prompt_ = std::string_view("Arrows");
    }
    return {UiValue::Kind::Prompt, 0, prompt_};
}

UiValue GameScreens::find(std::string_view name, ScreenOwner owner) const {
    if (name.starts_with(kSettingPrefix))
        return UiValue::ofNumber(options.get(name.substr(kSettingPrefix.size())));
    if (name.starts_with(kSavePrefix) && game_->facts().saves.contains(name.substr(kSavePrefix.size())))
        return UiValue::ofFlag(true);
    UiValue found = findUnsent(name, owner);
    if (!found.exists()) found = local_.find(name);
    if (!found.exists()) found = game_->screens.find(name, {seatInGame(owner.seat), owner.entity});
    return found.exists() ? found : findPrompt(name, owner.seat);
}

std::optional<Transform> GameScreens::placeOf(EntityId entity) const {
    const LiveEntity* found = game_->world.findKnown(entity);
    if (found == nullptr || !found->isAwake() || found->has(kLiveDead)) return std::nullopt;
    return game_->world.placeWithinStep(*found, share_);
}

bool GameScreens::carryOut(const UiAction& action, const SeatSignal& signal) {
    wantsToQuit |= action.deed == UiDeed::Quit;
    if (action.deed == UiDeed::ResetControls) options.resetControls();
    if (action.deed == UiDeed::BindKey || action.deed == UiDeed::BindPad) {
        options.capture(signal.row,
                        action.deed == UiDeed::BindPad ? InputDevice::Pad : InputDevice::Keyboard);
        interface.open("binding");
    }
    return action.deed >= UiDeed::Level || (action.deed == UiDeed::Close && isFromScripts(signal));
}

bool GameScreens::isFromScripts(const SeatSignal& signal) const {
    const uint32_t screen = interface.ui().widgets[signal.widget].screen;
    return game_->screens.isOpen(screen, {0, signal.entity}) ||
           game_->screens.isOpen(screen, {seatInGame(signal.seat), signal.entity});
}

void GameScreens::onUse(const SeatSignal& signal, std::string_view valueName) {
    const UiView& ui = interface.ui();
    const UiWidget& widget = ui.widgets[signal.widget];
    const bool isChange = signal.kind == SeatSignal::Kind::Change;
    mixer_.play((isChange ? ui.info().focusSound : ui.info().pressSound).hash);
    if (valueName.starts_with(kSettingPrefix))
        return options.set(valueName.substr(kSettingPrefix.size()), signal.number);
    bool reachesGame = signal.kind == SeatSignal::Kind::Back || widget.id.count > 0;
    for (const UiAction& action : slice(ui.actions, isChange ? Range() : widget.actions))
        reachesGame |= carryOut(action, signal);
    // What is typed there, such as a password, must reach no recording and no other machine.
    const bool staysHere = ui.text(widget.id).starts_with(kNetworkPrefix);
    if ((intercept && intercept(signal)) || staysHere || !reachesGame) return;
    if (isChange && hasSignals() && signals_.back().seat == signal.seat &&
        haveOneSource(signals_.back(), signal))
        signals_.pop_back();
    signals_.push_back(signal);
}

} // namespace kiln
