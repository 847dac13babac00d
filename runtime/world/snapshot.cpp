#include "runtime/world/snapshot.h"

#include <fmt/format.h>

#include "runtime/world/saved_fields.h"

namespace kiln {
namespace {

constexpr uint32_t kWorldTag = fourCc("WRLD");
constexpr uint32_t kSpawnedTag = fourCc("SPWN");
constexpr uint32_t kEntityTag = fourCc("ENTY");
constexpr uint32_t kDeadTag = fourCc("DEAD");
constexpr uint32_t kPlaceTag = fourCc("PLAC");
constexpr uint32_t kParentTag = fourCc("PRNT");
constexpr uint32_t kFieldsTag = fourCc("FLDS");

} // namespace

uint64_t savedId(const World& world, EntityId id) {
    return id < world.level().entities.size() ? world.level().entities[id].name.hash : id;
}

EntityId readSavedId(const World& world, PlainReader& in) {
    const auto saved = in.read<uint64_t>();
    return saved >= kMaxEntities && saved <= kNone ? EntityId(saved) : world.level().findEntityByHash(saved);
}

Transform readTransform(PlainReader& in) {
    const auto transform = in.floats<Transform>();
    const glm::vec3 size = glm::abs(transform.scale);
    return in.require(std::abs(glm::length(transform.rotation) - 1) < 0.01F &&
                      std::min({size.x, size.y, size.z}) > 1e-9F)
               ? transform
               : Transform();
}

void Snapshot::writeEntity(World& world, const LiveEntity& entity, PlainWriter& out) {
    if (entity.id >= kMaxEntities)
        out.section(kSpawnedTag, [&] { out.write(entity.id, world.baked(entity).name.hash); });
    const size_t start = out.bytes().size();
    size_t headerEnd = 0;
    out.section(kEntityTag, [&] {
        out.write(savedId(world, entity.id));
        headerEnd = out.bytes().size();
        if (entity.has(kLiveDead)) return out.section(kDeadTag, [&] { out.write(true); });
        if (entity.has(kLivePlaced)) {
            out.section(kPlaceTag, [&] { out.write(entity.mount != nullptr ? Transform() : entity.place); });
            out.section(kParentTag, [&] {
                out.write(savedId(world, entity.parent != nullptr ? entity.parent->id : kNone));
                if (entity.mount != nullptr) out.write(entity.mount->local);
            });
        }
        out.section(kFieldsTag, [&] { saveChangedFields(world, entity, out); });
        for (System* system : world.systems()) out.section(system->tag(), [&] { system->save(entity, out); });
    });
    if (out.bytes().size() == headerEnd) out.truncate(start);
}

void Snapshot::write(World& world, Extent extent, PlainWriter& out) {
    out.section(kWorldTag, [&] { out.write(world.random.state, world.nextId_); });
    for (System* system : world.systems()) out.section(system->tag(), [&] { system->saveShared(out); });
    if (extent == Extent::Awake) {
        for (const LiveEntity* entity : world.awake()) writeEntity(world, *entity, out);
        return;
    }
    std::ranges::sort(world.known_);
    for (const uint32_t index : world.known_) writeEntity(world, world.table_[index], out);
    for (size_t index = world.level().entities.size(); index < world.capacity() && world.spawnedCount_ > 0;
         ++index) {
        if (world.table_[index].has(kLiveKnown)) writeEntity(world, world.table_[index], out);
    }
}

System* Snapshot::findSystem(uint32_t tag) const {
    const auto found = std::ranges::find(world_.systems_, tag, &System::tag);
    return found != world_.systems_.end() ? *found : nullptr;
}

void Snapshot::readSpawned(PlainReader& in) {
    const auto id = in.read<EntityId>();
    const auto name = in.read<uint64_t>();
    if (!in.require(id >= kMaxEntities && id < kOwnMailbox && world_.findKnown(id) == nullptr)) return;
    const LevelView& level = world_.level();
    const auto part =
        std::ranges::find(level.prefabParts, name, [](const Entity& entity) { return entity.name.hash; });
    if (part == level.prefabParts.end()) {
        notes_.insert("some spawned entities are left out, since their prefabs are gone");
    } else if (world_.spawnedCount_ >= level.info().budgets.spawned ||
               world_.table_[world_.indexOf(id)].has(kLiveKnown)) {
        status_ = Error{"its spawned entities do not fit; raise budgets.spawned in the level's <settings>"};
    } else {
        world_.create(id, uint32_t(level.entities.size() + size_t(part - level.prefabParts.begin())), {});
    }
}

template <class Visit>
void Snapshot::eachEntitySection(PlainReader in, Visit visit) {
    in.eachSection([&](uint32_t tag, PlainReader& sections) {
        if (tag != kEntityTag) return;
        const EntityId id = readSavedId(world_, sections);
        if (id == kNone) notes_.insert("some saved entities are no longer in the level");
        if (LiveEntity* entity = world_.find(id))
            sections.eachSection([&](uint32_t inner, PlainReader& part) { visit(*entity, inner, part); });
    });
}

void Snapshot::readMount(LiveEntity& entity, PlainReader& in) {
    LiveEntity* parent = world_.find(readSavedId(world_, in));
    // Its place counted from a parent that the level no longer has.
    if (parent == nullptr && in.hasMore()) world_.destroy(entity);
    if (parent == nullptr || !entity.has(kLiveMoves) || !in.require(world_.attach(entity, parent))) return;
    if (in.hasMore()) return world_.setLocal(entity, readTransform(in));
    world_.adopt(entity, parent, false);
}

void Snapshot::readOwnSection(LiveEntity& entity, uint32_t tag, PlainReader& in) {
    if (tag == kFieldsTag) loadChangedFields(world_, entity, in, notes_);
    if (tag == kParentTag) readMount(entity, in);
}

Status Snapshot::read(World& world, Bytes bytes, uint32_t stepCount, std::set<std::string>& notes) {
    bool damaged = false;
    const PlainReader whole(bytes, damaged);
    Snapshot snapshot(world, notes);
    world.stepCount_ = stepCount;
    PlainReader(whole).eachSection([&](uint32_t tag, PlainReader& in) {
        if (tag == kSpawnedTag) snapshot.readSpawned(in);
        if (tag != kWorldTag) return;
        world.random.state = in.read<uint64_t>();
        world.nextId_ = std::max(in.read<EntityId>(), kMaxEntities);
    });
    // All that has moved leaves its baked parent first, so that families can be put together in any order.
    snapshot.eachEntitySection(whole, [&](LiveEntity& entity, uint32_t tag, PlainReader& in) {
        if (tag != kPlaceTag || !entity.has(kLiveMoves)) return;
        world.adopt(entity, nullptr, false);
        world.place(entity, readTransform(in));
    });
    snapshot.eachEntitySection(whole, [&](LiveEntity& entity, uint32_t tag, PlainReader& in) {
        snapshot.readOwnSection(entity, tag, in);
    });
    snapshot.eachEntitySection(whole, [&](LiveEntity& entity, uint32_t tag, PlainReader&) {
        if (tag == kDeadTag) world.destroy(entity);
        if (tag == kPlaceTag) world.updateRole(entity);
    });
    PlainReader(whole).eachSection([&](uint32_t tag, PlainReader& in) {
        if (System* system = snapshot.findSystem(tag)) system->loadShared(in);
    });
    snapshot.eachEntitySection(whole, [&](LiveEntity& entity, uint32_t tag, PlainReader& in) {
        if (System* system = snapshot.findSystem(tag)) system->load(entity, in);
    });
    return damaged ? Error{"it is damaged"} : snapshot.status_;
}

} // namespace kiln
