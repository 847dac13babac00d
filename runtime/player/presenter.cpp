#include "runtime/player/presenter.h"

#include <fmt/format.h>

namespace kiln {

static_assert(Stage::kMusic == kMusicId);

Presenter::Presenter(SoundOutput output, const std::filesystem::path& settingsFile)
    : settingsFile_(settingsFile), mixer_({.output = output}) {
    if (const Status loaded = settingsFile.empty() ? Status() : settings_.load(); !loaded)
        problems.push_back(loaded.error().message);
    saved_ = settings_;
    screens_.options.wantStored();
    for (const auto& [name, volume] : settings_.numbers()) {
        if (name.starts_with(Settings::kVolumePrefix))
            mixer_.setVolume(hashName(name.substr(Settings::kVolumePrefix.size())),
                             float(std::clamp(volume, 0.0, 1.0)));
    }
}

void Presenter::show(Game& game, bool continues, int32_t ownSeat) {
    const bool isNetworked = game.facts().roster.isNetworked();
    firstSeat_ = isNetworked ? ownSeat : 1;
    localSeats_ = isNetworked ? 1 : kLocalSeats;
    const uint32_t players = std::min(game.players(), localSeats_);
    const bool isNewContent =
        game.world.finder() == nullptr || std::exchange(finder_, game.world.finder()) != game.world.finder();
    // Otherwise the GPU would come to hold every level of a long play.
    const char* level = game.world.level().strings.data();
    if (std::exchange(levelOfAssets_, level) != level || isNewContent) assets_.emplace(game.world.finder());
    // Keys that are held stay held, unless the actions have changed.
    if (!controls_ || controls_->input().actions.data() != game.names.input().actions.data()) {
        const glm::vec2 look = controls_ ? controls_->look(0) : glm::vec2(0);
        controls_.emplace(game.names.input()).load(settings_);
        controls_->store(saved_);
        controls_->setLook(0, look);
        rumble_.emplace(game.names.input(), motors_)
            .setStrength(float(std::clamp(settings_.number("rumble", 1), 0.0, 1.0)));
    }
    actions_.resize(players);
    controls_->setPlayerCount(players);
    rumble_->stopAll();
    screens_.show(game, *controls_, *rumble_, continues, firstSeat_);
    view_.emplace(game, *assets_, particles_, players, firstSeat_);
    advanceView(0, 0, 1, !continues);
    showSound(game, isNewContent, continues);
}

void Presenter::showSound(Game& game, bool isNewContent, bool continues) {
    const std::optional<double> musicTime = continues ? mixer_.playhead(kMusicId) : std::nullopt;
    if (isNewContent) mixer_.removeBanks();
    for (const SoundBankView& bank : game.names.banks()) {
        if (const Status added = mixer_.addBank(bank, game.world.finder()); !added)
            problems.push_back("error: " + added.error().message);
    }
    sound_.emplace(game, mixer_);
    const std::string_view music = game.world.level().text(game.world.setting<Range>("music"));
    if (musicTime) {
        mixer_.play(music_, {.id = kMusicId, .startSeconds = *musicTime});
    } else {
        music.empty() ? mixer_.stop(kMusicId, 1) : playMusic(hashName(music), 1);
    }
}

void Presenter::hide() {
    sound_.reset();
    view_.reset();
}

std::span<const Actions> Presenter::takeActions() {
    for (uint32_t seat = 0; seat < actions_.size(); ++seat)
        screens_.router.mask(int32_t(seat) + 1, actions_[seat] = controls_->take(seat));
    steerCursors();
    return actions_;
}

void Presenter::followPointer() {
    const bool turnsView = screens_.isDragging && view_->isSteered();
    if (screens_.pointer && !turnsView && !screens_.interface.hasMenu(0))
        view_->cursors().point(views(), *screens_.pointer);
}

void Presenter::steerCursors() {
    if (screens_.interface.onlyWatches) return;
    followPointer();
    for (uint32_t player = 0; player < actions_.size(); ++player)
        view_->cursors().steer(player, firstSeat_ + int32_t(player), actions_[player]);
}

void Presenter::advanceView(double gameSeconds, double realSeconds, float share, bool setsLooks) {
    std::array<glm::vec2, kLocalSeats> looks{};
    for (uint32_t seat = 0; seat < view_->playerCount(); ++seat) looks[seat] = controls_->look(seat);
    view_->advance(gameSeconds, realSeconds, share, looks);
    for (uint32_t seat = 0; seat < view_->playerCount() && setsLooks; ++seat)
        controls_->setLook(seat, looks[seat]);
}

void Presenter::advance(const GameClock& clock, double realSeconds) {
    advanceView(clock.elapsed(), realSeconds, clock.share(), true);
    followPointer();
    sound_->follow(view_->panes());
    mixer_.setPaused(clock.isPaused);
    mixer_.setSpeed(clock.speed());
    if (clock.isPaused) rumble_->stopAll();
    rumble_->update(float(realSeconds), controls_->pads());
    if (screens_.advance(clock, realSeconds)) saveSettings();
    if (const std::optional<Transform> place = screens_.takeTrail(views()); place && !clock.isPaused)
        playEffect(screens_.trail(), *place);
}

glm::mat4 Presenter::draw(const Frame& frame, Renderer& renderer, bool withText, const View* viewpoint) {
    if (const auto quality = std::exchange(screens_.options.wantedQuality, std::nullopt))
        renderer.setQuality(*quality);
    screens_.options.quality = renderer.quality();
    const glm::mat4 worldToClip = view_->draw(frame, renderer, viewpoint);
    if (withText) drawScreens(frame);
    return worldToClip;
}

void Presenter::saveSettings() {
    if (controls_) controls_->store(settings_);
    if (settingsFile_.empty() ||
        (settings_.numbers() == saved_.numbers() && settings_.bindings() == saved_.bindings()))
        return;
    if (const Status written = settings_.save(); !written) problems.push_back(written.error().message);
    saved_ = settings_;
}

void Presenter::playSound(const SoundRequest& request) {
    if (sound_) sound_->play(request);
}

void Presenter::playMusic(uint64_t cue, float fadeSeconds) {
    mixer_.playMusic(music_ = cue, fadeSeconds);
}

void Presenter::setVolume(std::string_view category, float volume) {
    mixer_.setVolume(hashName(category), volume);
    settings_.setNumber(fmt::format("{}{}", Settings::kVolumePrefix, category), volume);
}

std::optional<uint32_t> Presenter::playerIn(int32_t seat) const {
    const auto player = uint32_t(seat - firstSeat_);
    return controls_ && player < localSeats_ ? std::optional(player) : std::nullopt;
}

void Presenter::rumble(int32_t seat, uint64_t effect, float strength) {
    if (const std::optional<uint32_t> player = playerIn(seat)) rumble_->play(*player, effect, strength);
}

void Presenter::rebind(int32_t seat, std::string_view action, std::string_view control) {
    const std::optional<uint32_t> player = playerIn(seat);
    if (!player) return;
    if (const Status bound = controls_->rebind(*player, action, control); !bound)
        problems.push_back("error: " + bound.error().message);
    screens_.options.listBindings();
    saveSettings();
}

void Presenter::playEffect(uint32_t asset, const Transform& place) {
    if (view_) view_->playEffect(asset, place);
}

void Presenter::print(std::string_view line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
    if (onPrint) onPrint(line);
}

} // namespace kiln
