#include "runtime/player/game_sound.h"

namespace kiln {
namespace {

constexpr float kAmbienceFade = 0.5F;

/// Above any number that a script is given.
SoundId ambienceOf(const LiveEntity& entity) {
    return SoundId{1} << 62 | entity.id;
}

} // namespace

GameSound::GameSound(Game& game, Mixer& mixer)
    : world_(game.world), mixer_(mixer), placed_(&game.memory.effects), listeners_(&game.memory.effects) {
    world_.addSystem(*this);
}

GameSound::~GameSound() {
    world_.removeSystem(*this);
    mixer_.stopAllButMusic(0.1F);
}

/// The mixer has one listener, so a sound near another is moved to the same place beside the first.
glm::vec3 GameSound::heardAt(glm::vec3 position) const {
    const auto nearest = std::ranges::min_element(
        listeners_, {}, [&](const CameraView& one) { return glm::distance(one.eye, position); });
    if (nearest == listeners_.begin()) return position;
    return listeners_[0].eye +
           listeners_[0].rotation * glm::conjugate(nearest->rotation) * (position - nearest->eye);
}

void GameSound::play(const SoundRequest& request) {
    const std::optional<glm::vec3> heard =
        request.position ? std::optional(heardAt(*request.position)) : std::nullopt;
    const bool plays =
        mixer_.play(request.cue, {request.id, heard, request.volume, request.pitch, request.fadeSeconds});
    if (plays && heard && request.id != 0)
        placed_.push_back({request.id, request.follows, *request.position});
}

void GameSound::follow(std::span<const Pane> panes) {
    listeners_.clear();
    for (const Pane& pane : panes) {
        if (pane.seats != 0) listeners_.push_back(pane.camera);
    }
    const CameraView& first = listeners_[0];
    mixer_.setListener(first.eye, first.rotation * glm::vec3(0, 0, 1), first.rotation * glm::vec3(0, 1, 0));
    std::erase_if(placed_, [&](const Placed& sound) { return !mixer_.playhead(sound.id); });
    for (Placed& sound : placed_) {
        if (const LiveEntity* entity = world_.findKnown(sound.follows)) sound.position = entity->position();
        mixer_.move(sound.id, heardAt(sound.position));
    }
}

void GameSound::onWake(LiveEntity& entity) {
    const std::string_view cue = world_.text(entity, ambience_);
    if (cue.empty()) return;
    play({.cue = hashName(cue),
          .id = ambienceOf(entity),
          .position = entity.position(),
          .follows = entity.has(kLiveMoves) ? entity.id : kNone,
          .fadeSeconds = kAmbienceFade});
}

void GameSound::onSleep(LiveEntity& entity) {
    if (!world_.text(entity, ambience_).empty()) mixer_.stop(ambienceOf(entity), kAmbienceFade);
}

void GameSound::onChange(LiveEntity& entity, uint32_t word) {
    if (word != ambience_.word || !entity.isAwake()) return;
    mixer_.stop(ambienceOf(entity), kAmbienceFade);
    onWake(entity);
}

} // namespace kiln
