#include "runtime/physics/character_step.h"
#include "runtime/world/snapshot.h"

namespace kiln {

namespace {

void prefetchGround(const LevelView& level, glm::vec3 point) {
    if (level.terrainInfos.empty()) return;
    const TerrainInfo& info = level.terrainInfos[0];
    const glm::vec2 at = glm::vec2(point.x - info.origin.x, point.z - info.origin.z) / info.spacing - 0.5F;
    if (!(at.x >= 0 && at.y >= 0)) return;
    const glm::uvec2 cell(glm::min(at, glm::vec2(info.cells())));
    const size_t sampleSize = info.flags & kTerrainFloatHeights ? 4 : 2;
    for (size_t row = cell.y; row < std::min(cell.y + 3, info.samples.y); ++row)
        prefetch(&level.heights[(row * info.samples.x + cell.x) * sampleSize], 3 * sampleSize);
}

} // namespace

Characters::Characters(World& world, Physics& physics, const Seats& seats, MemoryPool& memory)
    : PartSystem(fourCc("CHAR"), world.capacity(), memory),
      world_(world),
      physics_(physics),
      seats_(seats),
      mover_(memory),
      neighbours_(&memory) {}

void Characters::launch(Character& character, glm::vec3 velocity, float stunSeconds) {
    character.velocity = velocity * (kFastest / std::max(glm::length(velocity), kFastest));
    character.stunned = std::max(character.stunned, stunSeconds > 0 ? stepsIn(stunSeconds) : 0);
    if (character.mode == CharacterMode::Ladder || character.mode == CharacterMode::Ledge)
        character.letGo = stepsIn(0.3);
    if (velocity.y > 0) character.mayJump = 0;
}

void Characters::onTeleport(LiveEntity& entity) {
    Character* character = parts.find(entity);
    if (character == nullptr) return;
    const Character before = std::exchange(*character, {static_cast<Part&>(*character)});
    // The mode changes in its step, where scripts are told.
    character->mode = before.mode;
    character->letGo = 1;
}

void Characters::step() {
    if (parts.all().empty()) return;
    physics_.catchUp();
    parts.forEachAwake(
        [&](Character& character) {
            if (character.entity->mount == nullptr) CharacterStep(*this, character).run();
        },
        [&](const Character& next) {
            prefetch(&next, sizeof next);
            prefetch(&next.entity->rotationBefore, 1);
            world_.prefetchValues(*next.entity);
            seats_.prefetchPart(*next.entity);
            physics_.prefetchSolid(*next.entity);
            prefetchGround(world_.level(), next.entity->position());
        });
}

void Characters::save(const LiveEntity& entity, PlainWriter& out) {
    const Character* found = parts.find(entity);
    if (found == nullptr) return;
    const Character& its = *found;
    out.write(its.mode, its.velocity, its.drift, its.wall, savedId(world_, its.ground), its.lift, its.stunned,
              its.letGo, its.waterSurface, savedId(world_, its.ladder), its.slide, its.slides);
}

void Characters::load(LiveEntity& entity, PlainReader& in) {
    Character* found = find(entity);
    if (found == nullptr) return;
    Character& its = *found;
    const auto mode = in.read<uint32_t>();
    if (in.require(mode < std::size(kCharacterModeNames))) its.mode = CharacterMode(mode);
    for (glm::vec3* vector : {&its.velocity, &its.drift, &its.wall}) *vector = in.floats<glm::vec3>();
    its.ground = readSavedId(world_, in);
    if (const LiveEntity* ground = world_.find(its.ground)) its.groundPlace = ground->place;
    its.lift = in.floats<float>();
    its.stunned = in.read<uint32_t>();
    its.letGo = in.read<uint32_t>();
    its.waterSurface = in.floats<float>();
    const LiveEntity* ladder = world_.find(readSavedId(world_, in));
    if (ladder != nullptr && world_.isA(*ladder, world_.findClass("Trigger"))) its.ladder = ladder->id;
    its.slide = glm::clamp(in.floats<glm::vec3>(), -kLongestSlide, kLongestSlide);
    its.slides = std::min(in.read<uint32_t>(), stepsIn(kLongestSlide));
}

} // namespace kiln
