#include "runtime/world/generators.h"

#include <fmt/format.h>

#include "runtime/core/exact_math.h"

namespace kiln {

Generators::Generators(World& world, Mailboxes& mailboxes)
    : PartSystem(fourCc("GENR"), world.capacity(), world.memory()), world_(world), mailboxes_(mailboxes) {}

void Generators::onWake(LiveEntity& entity) {
    if (world_.isA(entity, class_)) parts.obtain(entity, world_.memory());
}

void Generators::step() {
    parts.forEachAwake([&](Generator& generator) {
        const LiveEntity& entity = *generator.entity;
        const bool isSpent = entity.get(total_) > 0 && generator.made >= entity.get(total_);
        const size_t lost =
            std::erase_if(generator.alive, [&](EntityId id) { return world_.find(id) == nullptr; });
        if (isSpent && lost > 0 && generator.alive.empty())
            mailboxes_.add(mailboxes_.address(entity, entity.get(onCleared_)), 1, entity.id);
        const bool runs = entity.get(runWhile_) == kNone ||
                          mailboxes_.read(mailboxes_.address(entity, entity.get(runWhile_))) != 0;
        if (isSpent || !runs || generator.alive.size() >= entity.get(mostAlive_)) return;
        if (generator.stepsLeft == 0) spawnFrom(generator);
        --generator.stepsLeft;
    });
}

void Generators::spawnFrom(Generator& generator) {
    const LiveEntity& entity = *generator.entity;
    generator.stepsLeft = stepsIn(entity.get(interval_));
    const std::string_view name = world_.text(entity, prefab_);
    const uint32_t prefab = findByName(world_.level().prefabs, name);
    if (prefab == kNone)
        return world_.report(
            fmt::format(R"(error: '{}' cannot spawn '{}'; give that prefab spawnable="true")",
                        world_.nameOf(entity), name));
    const glm::vec3 outward = exact::alongHeading(world_.random.unit() * glm::two_pi<float>());
    const float distance = entity.get(radius_) * std::sqrt(world_.random.unit());
    if (const LiveEntity* made =
            world_.spawn(prefab, {entity.place.rotation, entity.position() + outward * distance})) {
        generator.alive.push_back(made->id);
        ++generator.made;
    }
}

void Generators::save(const LiveEntity& entity, PlainWriter& out) {
    const Generator* generator = parts.find(entity);
    if (generator == nullptr) return;
    out.write(generator->stepsLeft, generator->made);
    for (const EntityId id : generator->alive) out.write(id);
}

void Generators::load(LiveEntity& entity, PlainReader& in) {
    if (!world_.isA(entity, class_)) return;
    Generator& generator = parts.obtain(entity, world_.memory());
    generator.stepsLeft = in.read<uint32_t>();
    generator.made = in.read<uint32_t>();
    while (in.hasMore()) generator.alive.push_back(in.read<EntityId>());
}

} // namespace kiln
