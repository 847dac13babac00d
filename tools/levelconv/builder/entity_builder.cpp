#include "runtime/core/transform_math.h"
#include "runtime/world/rooms.h"
#include "runtime/world/terrain.h"
#include "tools/common/text.h"
#include "tools/levelconv/builder/box_tree_builder.h"
#include "tools/levelconv/builder/game_checks.h"
#include "tools/levelconv/builder/level_build.h"

namespace kiln {
namespace {

/// Feet and foundations may sink this far without a word.
constexpr float kGroundTolerance = 0.25F;

class EntityBuilder {
public:
    explicit EntityBuilder(LevelBuild& build)
        : build_(build),
          instances_(build.expansion.instances),
          classes_(build.source.classes),
          states_(instances_.size()) {}

    void run() {
        orderByDepth();
        BoundsBuilder used;
        build_.instanceMatrices.resize(instances_.size());
        for (const uint32_t instance : parentsFirst_) {
            place(instance);
            states_[instance].alwaysOn =
                instance >= placedCount_ || build_.expansion.isAlwaysOn(instances_[instance]);
            if (!states_[instance].alwaysOn) used.add(build_.instanceMatrices[instance][3]);
        }
        buildRooms(build_, used.bounds());
        sortIntoRooms();
        build_.entities.resize(placedCount_);
        build_.prefabParts.resize(instances_.size() - placedCount_);
        for (Prefab& prefab : build_.prefabs) prefab.parts.first -= placedCount_;
        build_.placements.reserve(instances_.size());
        for (const uint32_t instance : parentsFirst_) addEntity(instance);
        addSettings();
        indexByHash();
        GameChecks checks(build_);
        checks.checkSettings();
        for (uint32_t index = 0; index < instances_.size(); ++index)
            checks.checkEntity(build_.entityOrPart(indices_[index]), instances_[index].source->line);
    }

private:
    struct State {
        uint32_t depth = kNone;
        uint32_t room = kNone;
        bool alwaysOn = false;
        bool moves = false;
        bool underground = false;
        uint32_t carriers = 0; ///< Its ancestors that move.
    };

    std::string_view idOf(uint32_t instance) const {
        return build_.expansion.nameOf(instances_[instance].name);
    }

    void orderByDepth() {
        constexpr uint32_t kOnTheWay = kNone - 1;
        std::vector<uint32_t> chain;
        parentsFirst_.reserve(instances_.size());
        for (uint32_t start = 0; start < instances_.size(); ++start) {
            uint32_t above = start;
            for (; above != kNone && states_[above].depth == kNone; above = instances_[above].parent)
                states_[chain.emplace_back(above)].depth = kOnTheWay;
            if (above != kNone && states_[above].depth == kOnTheWay) {
                instances_[chain.back()].source->line.error(
                    build_.diagnostics, "'{}' is among its own parents; change one of them",
                    idOf(chain.back()));
                above = instances_[chain.back()].parent = kNone;
            }
            for (; !chain.empty(); chain.pop_back()) {
                states_[chain.back()].depth = above == kNone ? 0 : states_[above].depth + 1;
                above = parentsFirst_.emplace_back(chain.back());
            }
        }
    }

    void place(uint32_t index) {
        Instance& instance = instances_[index];
        const bool hasParent = instance.parent != kNone;
        const glm::mat4 parent =
            hasParent ? glm::mat4(build_.instanceMatrices[instance.parent]) : glm::mat4(1);
        glm::mat4 world = toMatrix(instance.placing.transform());
        if (hasParent) world = parent * world;
        // A spawned entity is put where the game says.
        if (index >= placedCount_) instance.placing.onGround = false;
        const glm::vec3 settled = build_.settle(world[3], instance.placing, instance.placedAt);
        if (settled != glm::vec3(world[3]))
            instance.placing.position = transformPoint(glm::inverse(parent), settled);
        world[3] = {settled, 1};
        if (const double volume = std::abs(glm::determinant(glm::dmat3(glm::mat3(world))));
            !(volume > 1e-24 && largestScale(world) < 1e9F)) {
            instance.placedAt.error(build_.diagnostics,
                                    "with its parents' scales, '{}' is too small or too large; correct them",
                                    idOf(index));
            world = glm::mat4(1);
        }
        build_.instanceMatrices[index] = world;
        states_[index].underground =
            instance.placing.underground.value_or(hasParent && states_[instance.parent].underground);
    }

    void sortIntoRooms() {
        std::vector<uint32_t> starts(build_.rooms.size() + 1);
        const auto bucket = [&](uint32_t room) { return std::min<size_t>(room, build_.rooms.size()); };
        for (uint32_t index = 0; index < instances_.size(); ++index) {
            State& state = states_[index];
            const glm::vec3 at = build_.instanceMatrices[index][3];
            if (!state.alwaysOn) state.room = findRoom(build_.rooms, build_.roomTree, at);
            ++starts[bucket(state.room)];
            if (state.alwaysOn || state.room != kNone || instances_[index].isScene) continue;
            instances_[index].placedAt.error(build_.diagnostics,
                                             "'{}' at {:.2f} {:.2f} {:.2f} is outside every room; move it, "
                                             "grow a room, or set its alwaysOn",
                                             idOf(index), at.x, at.y, at.z);
        }
        for (size_t room = 0; room < build_.rooms.size(); ++room)
            build_.rooms[room].entities.count = starts[room];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (size_t room = 0; room < build_.rooms.size(); ++room)
            build_.rooms[room].entities.first = starts[room];
        indices_.reserve(states_.size());
        for (const State& state : states_) indices_.push_back(starts[bucket(state.room)]++);
    }

    void addEntity(uint32_t index) {
        const Instance& instance = instances_[index];
        State& state = states_[index];
        const uint32_t type = instance.type != kNone ? instance.type : classes_.findType("Entity");
        build_.expansion.writeRecord(instance, indices_, record_);
        Entity& entity = build_.entityOrPart(indices_[index]);
        entity = {.name = instance.name,
                  .type = type,
                  .record = build_.table.records.store(record_),
                  .parent = instance.parent != kNone ? indices_[instance.parent] : kNone,
                  .depth = state.depth,
                  .room = state.room,
                  .local = instance.placing.transform(),
                  .toWorld = build_.instanceMatrices[index]};
        entity.flags = findMotion(index, type);
        // A scene's own origin says nothing of where it is needed; its placement does.
        if (!instance.isScene || state.alwaysOn || state.moves) {
            build_.table.records.collectAssets(
                type, record_, state.room != kNone ? build_.roomAssets[state.room] : build_.sharedAssets);
        }
        float top = entity.toWorld[3].y;
        const uint32_t model = record_[model_] != kNone && build_.models.model(record_[model_]) != nullptr
                                   ? record_[model_]
                                   : kNone;
        if (model != kNone) checkClip(index, *build_.models.model(model));
        entity.shapes = findShapes(type, model);
        if (!state.moves && (model != kNone || entity.shapes.count > 0)) {
            build_.addPlacement(entity.toWorld, model, entity.shapes, indices_[index], 0);
            top = std::max(top, build_.placements.back().bounds.max.y - kGroundTolerance);
        }
        if (classes_.isA(type, trigger_)) top += std::bit_cast<float>(record_[triggerSize_ + 1]) / 2;
        if (instance.type != kNone && !classes_.isA(type, group_) && !instance.isScene &&
            index < placedCount_)
            checkAboveGround(index, top);
    }

    /// Returns its EntityFlags.
    uint32_t findMotion(uint32_t index, uint32_t type) {
        State& state = states_[index];
        const uint32_t parent = instances_[index].parent;
        if (parent != kNone && states_[parent].moves) state.carriers = states_[parent].carriers + 1;
        if (state.carriers == kMaxCarryDepth + 1)
            instances_[index].source->line.error(build_.diagnostics,
                                                 "'{}' has over {} moving parents; shorten the chain",
                                                 idOf(index), kMaxCarryDepth);
        const bool isFree = record_[path_] != kNone || classes_.isA(type, character_) ||
                            (classes_.isA(type, body_) && record_[frozen_] == 0);
        state.moves = record_[moves_] != 0 || isFree || state.carriers > 0 || index >= placedCount_;
        return (state.moves ? kEntityMoves : 0U) | (state.carriers > 0 && !isFree ? kEntityCarried : 0U) |
               (index >= placedCount_ ? kEntityPrefabPart : 0U);
    }

    Range findShapes(uint32_t type, uint32_t model) {
        if (classes_.isA(type, character_)) return {};
        const auto size =
            loadUnaligned<glm::vec3>(std::as_bytes(std::span(record_).subspan(collisionSize_)).data());
        return build_.models.shapes(
            {model, record_[collision_], {size.x, size.y, size.z}, classes_.isA(type, body_)});
    }

    void checkClip(uint32_t index, const ModelView& model) const {
        const std::string_view clip = build_.expansion.nameOf({0, {record_[clip_], record_[clip_ + 1]}});
        if (clip.empty() || findByName(model.clips, clip) != kNone) return;
        std::vector<std::string> names;
        for (const Clip& known : model.clips) names.emplace_back(model.text(known.name));
        instances_[index].source->line.error(build_.diagnostics, "its model has no clip '{}'; {}", clip,
                                             suggest(clip, names));
    }

    void checkAboveGround(uint32_t index, float top) const {
        const State& state = states_[index];
        if (!terrain_ || state.underground ||
            (state.room != kNone && build_.sourceRooms[state.room].underground))
            return;
        const glm::vec3 at = build_.instanceMatrices[index][3];
        const std::optional<Surface> ground = terrainSurface(*terrain_, {at.x, at.z});
        if (!ground || top >= ground->height - kGroundTolerance) return;
        instances_[index].placedAt.error(
            build_.diagnostics,
            R"('{}' is {:.2f} m under the ground, which is at y = {:.2f}; raise it, or add ground="true" or underground="true")",
            idOf(index), ground->height - at.y, ground->height);
    }

    void addSettings() {
        const uint32_t type = build_.expansion.writeSettings(build_.source.settings, indices_, record_);
        LevelInfo& info = build_.infos.emplace_back();
        info.settingsType = type;
        if (type == kNone) return;
        info.settings = build_.table.records.store(record_);
        build_.table.records.collectAssets(type, record_, build_.sharedAssets);
    }

    void indexByHash() {
        const std::vector<Entity>& entities = build_.entities;
        std::vector<uint64_t> keys(entities.size());
        for (uint32_t entity = 0; entity < keys.size(); ++entity)
            keys[entity] = entities[entity].name.hash >> 32 << 32 | entity;
        sortByHighWord(keys);
        for (auto first = keys.begin(); first != keys.end();) {
            const auto end =
                std::find_if(first, keys.end(), [&](uint64_t key) { return (key ^ *first) >> 32 != 0; });
            std::ranges::sort(first, end, {},
                              [&](uint64_t key) { return entities[uint32_t(key)].name.hash; });
            first = end;
        }
        build_.entitiesByHash.assign(keys.begin(), keys.end());
    }

    LevelBuild& build_;
    std::vector<Instance>& instances_;
    const ClassSet& classes_;
    std::vector<State> states_;
    std::vector<uint32_t> parentsFirst_;
    std::vector<uint32_t> indices_;
    RecordWriter::Words record_;
    const std::optional<TerrainView> terrain_ = build_.terrain();
    const uint32_t group_ = classes_.findType("Group");
    const uint32_t trigger_ = classes_.findType("Trigger");
    const uint32_t body_ = classes_.findType("Body");
    const uint32_t character_ = classes_.findType("Character");
    const uint32_t placedCount_ =
        build_.prefabs.empty() ? uint32_t(instances_.size()) : build_.prefabs[0].parts.first;
    const uint32_t frozen_ = build_.offsetOf("Body", "frozen");
    const uint32_t collisionSize_ = build_.offsetOf("Entity", "collisionSize");
    const uint32_t triggerSize_ = build_.offsetOf("Trigger", "size");
    const uint32_t model_ = build_.offsetOf("Entity", "model");
    const uint32_t clip_ = build_.offsetOf("Entity", "clip");
    const uint32_t collision_ = build_.offsetOf("Entity", "collision");
    const uint32_t moves_ = build_.offsetOf("Entity", "moves");
    const uint32_t path_ = build_.offsetOf("Entity", "path");
};

} // namespace

void LevelBuild::addPlacement(const glm::mat4& toWorld, uint32_t model, Range modelShapes, uint32_t entity,
                              float drawDistance) {
    if (model != kNone && models.model(model) == nullptr) return;
    placements.push_back({toWorld, transformBounds(toWorld, models.bounds(model, modelShapes)), model, entity,
                          modelShapes, drawDistance});
}

void buildEntities(LevelBuild& build) {
    EntityBuilder(build).run();
}

} // namespace kiln
