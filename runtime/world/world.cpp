#include "runtime/world/world.h"

#include <fmt/format.h>

#include "runtime/core/transform_math.h"

// How entities come and go.
namespace kiln {

World::World(const LevelView& level, AssetFinder* finder, MemoryPool& memory, uint64_t seed)
    : random{Random::mix(seed)},
      level_(level),
      finder_(finder),
      memory_(memory),
      // A prefab's parts need ids in a row, which spare slots make easy to find.
      spawnSlots_(std::bit_ceil(2 * level.info().budgets.spawned)),
      table_(capacity()),
      grid_(capacity()),
      rooms_(*this) {}

World::~World() {
    for (const uint32_t index : known_) release(table_[index]);
    for (size_t index = level_.entities.size(); index < capacity() && spawnedCount_ > 0; ++index) {
        if (table_[index].has(kLiveKnown)) release(table_[index]);
    }
}

std::optional<ChunkFile> World::openAsset(uint32_t asset) {
    if (asset == kNone) return std::nullopt;
    const Result<ChunkFile> file = kiln::openAsset(level_.assets[asset], level_.assetBytes, finder_);
    if (file) return *file;
    reportAsset(asset, file.error());
    return std::nullopt;
}

void World::reportAsset(uint32_t asset, const Error& error) {
    report(fmt::format("{}: error: {}", level_.text(level_.assets[asset].name), error.message));
}

std::string_view World::intern(std::string_view name) {
    const auto found = names_.find(name);
    return found != names_.end() ? *found : *names_.emplace(name).first;
}

void World::report(const std::string& message) {
    if (reported_.insert(hashName(message)).second) problems.push_back(message);
}

uint32_t World::indexOf(EntityId id) const {
    if (id < kMaxEntities) return id < level_.entities.size() ? id : kNone;
    return id != kNone ? uint32_t(level_.entities.size()) + (id & (spawnSlots_ - 1)) : kNone;
}

LiveEntity* World::findKnown(EntityId id) const {
    const uint32_t index = indexOf(id);
    return index != kNone && table_[index].has(kLiveKnown) && table_[index].id == id ? &table_[index]
                                                                                     : nullptr;
}

LiveEntity* World::find(EntityId id) {
    if (id < level_.entities.size() && !table_[id].has(kLiveKnown)) {
        // A family that moves is opened whole, from the top.
        EntityId top = id;
        for (EntityId above = level_.entities[id].parent;
             above != kNone && (level_.entities[above].flags & kEntityMoves);
             above = level_.entities[above].parent)
            top = above;
        if (!table_[top].has(kLiveKnown)) createChildren(create(top, top, {}), {});
        if (!table_[id].has(kLiveKnown)) create(id, id, {});
    }
    LiveEntity* entity = findKnown(id);
    return entity != nullptr && !entity->has(kLiveDead) ? entity : nullptr;
}

LiveEntity* World::findSeated(int32_t seat) const {
    const auto found = std::ranges::find_if(
        wakers_, [&](const LiveEntity* waker) { return seatOf(*waker) == seat && !waker->has(kLiveDead); });
    return found != wakers_.end() ? *found : nullptr;
}

LiveEntity& World::create(EntityId id, uint32_t source, const Transform& origin) {
    const Entity& baked = level_.entityOrPart(source);
    const Transform own = baked.parent == kNone ? baked.local : toTransform(baked.toWorld);
    const bool isSpawned = id >= kMaxEntities;
    LiveEntity& entity = table_[indexOf(id)];
    entity = {
        .place = isSpawned ? origin * own : own,
        .flags = kLiveKnown | (baked.flags & kEntityMoves ? kLiveMoves : 0U) | (isSpawned ? kLivePlaced : 0U),
        .values = &level_.values[baked.record],
        .movedIn = kNone,
        .room = kNone,
        .id = id,
        .index = indexOf(id),
        .source = source,
        .type = baked.type};
    if (isSpawned) spawnedPeak_ = std::max(spawnedPeak_, ++spawnedCount_);
    if (!isSpawned) {
        known_.push_back(id);
        entity.room = baked.room;
    }
    return entity;
}

void World::createChildren(LiveEntity& entity, const Transform& origin) {
    if (!entity.has(kLiveMoves)) return;
    for (const uint32_t source : slice(level_.lists, baked(entity).children)) {
        const EntityId id = resolve(entity, source);
        if (findKnown(id) != nullptr) continue;
        LiveEntity& child = create(id, source, origin);
        adopt(child, &entity, (baked(child).flags & kEntityCarried) != 0);
        if (child.mount != nullptr) child.mount->local = baked(child).local;
        createChildren(child, origin);
    }
}

LiveEntity* World::spawn(uint32_t prefab, const Transform& place) {
    const Range parts = level_.prefabs[prefab].parts;
    const uint32_t budget = level_.info().budgets.spawned;
    uint32_t freeInRow = 0;
    for (uint32_t tried = 0; freeInRow < parts.count; ++tried) {
        if (spawnedCount_ + parts.count > budget || tried > spawnSlots_ + parts.count) {
            report(fmt::format(
                "error: there is no room to spawn '{}' with {} others; raise budgets.spawned in the "
                "level's <settings>",
                level_.text(level_.prefabs[prefab].name), spawnedCount_));
            return nullptr;
        }
        if (nextId_ >= kOwnMailbox) {
            nextId_ = kMaxEntities;
            freeInRow = 0;
        }
        freeInRow = table_[indexOf(nextId_++)].has(kLiveKnown) ? 0 : freeInRow + 1;
    }
    const EntityId first = nextId_ - parts.count;
    LiveEntity& root = create(first, uint32_t(level_.entities.size()) + parts.first, place);
    createChildren(root, place);
    for (EntityId id = first; id < first + parts.count; ++id) {
        if (LiveEntity* part = findKnown(id)) updateRole(*part);
    }
    return &root;
}

void World::destroy(LiveEntity& entity) {
    const auto doom = [&](LiveEntity* doomed) {
        if (doomed == nullptr || doomed->has(kLiveDead)) return;
        doomed->flags |= kLiveDead;
        dying_.push_back(doomed);
    };
    size_t next = dying_.size();
    for (doom(&entity); next < dying_.size(); ++next) {
        const LiveEntity& parent = *dying_[next];
        for (LiveEntity* child = parent.firstChild; child != nullptr; child = child->siblings.next)
            doom(child);
        if (parent.has(kLiveMoves)) continue;
        for (const uint32_t id : slice(level_.lists, baked(parent).children)) {
            LiveEntity* child = find(id);
            if (child != nullptr && child->parent == nullptr) doom(child);
        }
    }
}

/// Frees what it holds in the pool.
void World::release(LiveEntity& entity) {
    if (entity.mount != nullptr) memory_.destroy(std::exchange(entity.mount, nullptr));
    while (OwnText* text = entity.texts) {
        entity.texts = text->next;
        memory_.deallocate(text, sizeof(OwnText) + text->size);
    }
    if (entity.has(kLiveOwnValues))
        memory_.deallocate(const_cast<uint32_t*>(entity.values), size_t{4} * level_.types[entity.type].words);
    entity.values = &level_.values[baked(entity).record];
    entity.flags &= ~kLiveOwnValues;
}

/// Applies what had to wait until no system was stepping.
void World::settle() {
    // A script that hears of a removal may destroy more.
    for (size_t at = 0; at < dying_.size(); ++at) { // NOLINT(modernize-loop-convert)
        for (System* system : systems_) system->onDying(*dying_[at]);
    }
    for (LiveEntity* entity : dying_) {
        setAwake(*entity, false);
        for (size_t system = systems_.size(); system-- > 0;) systems_[system]->onRemove(*entity);
    }
    for (LiveEntity* entity : drowsy_) {
        if (!shouldBeAwake(*entity)) setAwake(*entity, false);
    }
    drowsy_.clear();
    for (LiveEntity* entity : dying_) {
        adopt(*entity, nullptr, false);
        rooms_.house(*entity, kNone);
        if (entity->has(kLiveWakesRooms)) std::erase(wakers_, entity);
        release(*entity);
        if (entity->id < kMaxEntities) continue;
        entity->flags = kLiveDead;
        --spawnedCount_;
    }
    dying_.clear();
}

} // namespace kiln
