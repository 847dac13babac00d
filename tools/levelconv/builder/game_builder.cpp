#include "formats/effect_view.h"
#include "runtime/core/transform_math.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {
namespace {

void listChildren(LevelBuild& build) {
    const auto count = uint32_t(build.entities.size() + build.prefabParts.size());
    for (uint32_t index = 0; index < count; ++index) {
        if (const uint32_t parent = build.entityOrPart(index).parent; parent != kNone)
            ++build.entityOrPart(parent).children.count;
    }
    auto end = uint32_t(build.lists.size());
    for (uint32_t index = 0; index < count; ++index) {
        Range& children = build.entityOrPart(index).children;
        if (children.count > 0) children.first = std::exchange(end, end + std::exchange(children.count, 0));
    }
    build.lists.resize(end);
    for (uint32_t index = 0; index < count; ++index) {
        if (build.entityOrPart(index).parent == kNone) continue;
        Range& children = build.entityOrPart(build.entityOrPart(index).parent).children;
        build.lists[children.first + children.count++] = index;
    }
}

/// Where something may come to rest on it, or meet it on its path.
Bounds reachOf(const LevelBuild& build, const Entity& entity, uint32_t path) {
    constexpr float kMargin = 2;
    const glm::vec3 origin = entity.toWorld[3];
    BoundsBuilder own;
    own.add(origin);
    for (const Shape& shape : slice(std::span(build.shapes), entity.shapes))
        own.add(build.shapeTrees[shape.nodes.first].bounds, entity.toWorld);
    BoundsBuilder swept = own;
    for (const PathPoint& point :
         slice(std::span(build.pathPoints), path != kNone ? build.paths[path].points : Range{})) {
        swept.add(own.bounds().min + point.position - origin);
        swept.add(own.bounds().max + point.position - origin);
    }
    return {swept.bounds().min - kMargin, swept.bounds().max + kMargin};
}

void listGuests(LevelBuild& build) {
    std::vector<std::vector<uint32_t>> guests(build.rooms.size());
    const uint32_t pathWord = build.offsetOf("Entity", "path");
    for (uint32_t index = 0; index < build.entities.size(); ++index) {
        const Entity& entity = build.entities[index];
        if (!(entity.flags & kEntityMoves) || entity.room == kNone) continue;
        const uint32_t path = build.table.records.values()[entity.record + pathWord];
        if (path == kNone && entity.shapes.count == 0) continue;
        const Bounds reach = reachOf(build, entity, path);
        const auto reaches = [&](const Bounds& box) { return overlaps(box, reach); };
        searchBoxTree(build.roomTree, reaches, [&](uint32_t room) {
            if (reaches(build.rooms[room].bounds)) guests[room].push_back(index);
        });
    }
    for (size_t room = 0; room < guests.size(); ++room)
        build.rooms[room].guests = appendRange(build.lists, guests[room]);
}

/// Adds up what entities can take from each pool. The sizes are generous: unused room costs no memory.
class Needs {
public:
    explicit Needs(LevelBuild& build) : build_(build) {}

    /// Returns how many more entities it can have spawned at once.
    uint64_t add(const Entity& entity, uint64_t copies, Budgets& budgets) {
        const uint32_t* record = &build_.table.records.values()[entity.record];
        const ClassSet& classes = build_.source.classes;
        const bool acts = (entity.flags & kEntityMoves) || record[script_] != kNone;
        budgets.world += copies * (acts ? 1024 + 4 * classes.types[entity.type].words : 64);
        if (acts && !build_.roles.empty()) budgets.ai += copies * 4096;
        if (record[script_] != kNone) budgets.scripts += copies * 8192;
        if (acts || classes.isA(entity.type, trigger_))
            budgets.physics += copies * (16384 + 2048 * entity.shapes.count);
        const ModelView* model = record[model_] != kNone && (acts || record[clip_ + 1] > 0)
                                     ? build_.models.model(record[model_])
                                     : nullptr;
        if (model != nullptr)
            budgets.animation += copies * (8192 + 512 * (model->nodes.size() + model->channels.size()));
        if (record[effect_] != kNone) budgets.effects += copies * effectBytes(record[effect_]);
        return classes.isA(entity.type, generator_) ? record[mostAlive_] : 0;
    }

private:
    uint64_t effectBytes(uint32_t asset) {
        const Bytes baked = build_.table.assets.bytes(asset);
        if (baked.empty()) return 0;
        const EffectView effect = *EffectView::open(*ChunkFile::open(baked));
        uint64_t bytes = 0;
        for (const EffectEmitter& emitter : effect.emitters)
            bytes += 16384 + uint64_t{512} * emitter.capacity;
        return bytes;
    }

    LevelBuild& build_;
    const uint32_t trigger_ = build_.source.classes.findType("Trigger");
    const uint32_t generator_ = build_.source.classes.findType("Generator");
    const uint32_t model_ = build_.offsetOf("Entity", "model");
    const uint32_t clip_ = build_.offsetOf("Entity", "clip");
    const uint32_t effect_ = build_.offsetOf("Entity", "effect");
    const uint32_t script_ = build_.offsetOf("Entity", "script");
    const uint32_t mostAlive_ = build_.offsetOf("Generator", "mostAlive");
};

Budgets workOutBudgets(LevelBuild& build) {
    constexpr uint64_t kMegabyte = 1'000'000;
    const uint32_t* chosen =
        &build.table.records.values()[build.infos[0].settings + build.offsetOf("LevelSettings", "budgets")];
    Budgets budgets{4 * kMegabyte, 16 * kMegabyte, 4 * kMegabyte, 32 * kMegabyte, 32 * kMegabyte};
    budgets.ai = kMegabyte + navigationMemory(build);
    Needs needs(build);
    uint64_t generated = 0;
    for (const Entity& entity : build.entities) generated += needs.add(entity, 1, budgets);
    uint64_t largest = 0;
    for (const Prefab& prefab : build.prefabs) largest = std::max<uint64_t>(largest, prefab.parts.count);
    budgets.spawned = chosen[build.offsetOf("Budgets", "spawned")];
    if (budgets.spawned == 0 && largest > 0)
        budgets.spawned = uint32_t(std::min<uint64_t>(1000 + (generated + 1) * largest, kMaxSpawned));
    Budgets dearest;
    for (const Entity& part : build.prefabParts) {
        Budgets own;
        needs.add(part, budgets.spawned, own);
        for (const auto& [name, pool] : kPoolBudgets) dearest.*pool = std::max(dearest.*pool, own.*pool);
    }
    for (const auto& [name, pool] : kPoolBudgets) {
        const double megabytes = std::bit_cast<float>(chosen[build.offsetOf("Budgets", name)]);
        budgets.*pool = std::min(
            megabytes > 0 ? uint64_t(megabytes * kMegabyte) : budgets.*pool + dearest.*pool, kMaxPoolBytes);
    }
    return budgets;
}

} // namespace

void prepareGame(LevelBuild& build) {
    if (build.diagnostics.errorCount() > 0) return;
    listChildren(build);
    listGuests(build);
    const uint32_t spawnPoint = build.source.classes.findType("SpawnPoint");
    const uint32_t seat = build.offsetOf("Entity", "seat");
    const uint32_t wakesRooms = build.offsetOf("Entity", "wakesRooms");
    std::vector<uint32_t> starters;
    for (uint32_t index = 0; index < build.entities.size(); ++index) {
        const Entity& entity = build.entities[index];
        const uint32_t* record = &build.table.records.values()[entity.record];
        if (record[seat] != 0 || record[wakesRooms] != 0 || build.source.classes.isA(entity.type, spawnPoint))
            starters.push_back(index);
    }
    build.infos[0].starters = appendRange(build.lists, starters);
    build.infos[0].budgets = workOutBudgets(build);
}

} // namespace kiln
