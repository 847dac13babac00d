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
    : world_(game.world), mixer_(mixer), followers_(&game.memory.effects) {
    world_.addSystem(*this);
}

GameSound::~GameSound() {
    world_.removeSystem(*this);
    mixer_.stopAllButMusic(0.1F);
}

void GameSound::play(const SoundRequest& request) {
    const bool plays = mixer_.play(
        request.cue, {request.id, request.position, request.volume, request.pitch, request.fadeSeconds});
    if (plays && request.follows != kNone) followers_.emplace_back(request.id, request.follows);
}

void GameSound::follow(const CameraView& camera) {
    mixer_.setListener(camera.eye, camera.rotation * glm::vec3(0, 0, 1),
                       camera.rotation * glm::vec3(0, 1, 0));
    std::erase_if(followers_, [&](const auto& follower) {
        const LiveEntity* entity = world_.findKnown(follower.second);
        if (entity == nullptr || !mixer_.playhead(follower.first)) return true;
        mixer_.move(follower.first, entity->position());
        return false;
    });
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
