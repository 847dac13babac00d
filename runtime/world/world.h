#pragma once

#include <functional>
#include <set>

#include "formats/level_view.h"
#include "runtime/assets/asset_finder.h"
#include "runtime/core/random.h"
#include "runtime/world/entity_grid.h"
#include "runtime/world/event.h"
#include "runtime/world/room_waker.h"
#include "runtime/world/system.h"

namespace kiln {

/// Whether `word` is among `words`, which have blanks or commas between them.
bool hasWord(std::string_view words, std::string_view word);

/// The entities of a running level. It knows no game: systems give entities their behaviour. An entity costs
/// nothing until its room first wakes, or something asks for it.
class World {
public:
    /// The level's file and `finder`, which may be null, must outlive it. So must `memory`.
    World(const LevelView& level, AssetFinder* finder, MemoryPool& memory, uint64_t seed);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Systems step in this order. One that comes late hears of what is awake already.
    void addSystem(System& system);
    void removeSystem(System& system) { std::erase(systems_, &system); }
    std::span<System* const> systems() const { return systems_; }
    /// Wakes what is always on, and the rooms around the players.
    void start();
    void step();
    /// If set, step() calls it after each piece of work: a system's, or with null the world's own.
    std::function<void(const System*)> onLap;

    const LevelView& level() const { return level_; }
    MemoryPool& memory() const { return memory_; }
    /// Gives nothing for kNone. It reports an asset that cannot be had.
    std::optional<ChunkFile> openAsset(uint32_t asset);
    /// The same, as a ModelView, an EffectView or the like.
    template <class View>
    std::optional<View> openView(uint32_t asset) {
        const std::optional<ChunkFile> file = openAsset(asset);
        if (!file) return std::nullopt;
        const Result<View> view = View::open(*file);
        if (!view) reportAsset(asset, view.error());
        return view ? std::optional(*view) : std::nullopt;
    }
    AssetFinder* finder() const { return finder_; }
    size_t capacity() const { return level_.entities.size() + spawnSlots_; }
    uint32_t stepCount() const { return stepCount_; }
    /// The same letters, for as long as the world lasts.
    std::string_view intern(std::string_view name);

    // Finding entities.

    /// Null if it is gone, or `id` is kNone.
    LiveEntity* find(EntityId id);
    /// Also one that was destroyed in this step. It opens nothing.
    LiveEntity* findKnown(EntityId id) const;
    const Entity& baked(const LiveEntity& entity) const { return level_.entityOrPart(entity.source); }
    std::string_view nameOf(const LiveEntity& entity) const { return level_.text(baked(entity).name); }
    std::span<LiveEntity* const> awake() const { return awake_; }
    /// Those with a seat or wakesRooms.
    std::span<LiveEntity* const> wakers() const { return wakers_; }
    /// The first that obeys this player, from 1.
    LiveEntity* findSeated(int32_t seat) const;
    int32_t seatOf(const LiveEntity& entity) const { return entity.get(seat_); }
    bool hasTag(const LiveEntity& entity, std::string_view tag) const {
        return hasWord(text(entity, tags_), tag);
    }
    const RoomWaker& rooms() const { return rooms_; }

    /// Visits the awake entities whose origins lie within `radius`. `visit` must not move, spawn or destroy.
    template <class Visit>
    void forEachNear(glm::vec3 centre, float radius, Visit visit) const {
        const auto test = [&](LiveEntity& entity) {
            const glm::vec3 away = entity.position() - centre;
            if (glm::dot(away, away) <= radius * radius && !entity.has(kLiveDead)) visit(entity);
        };
        if (EntityGrid::cost(radius) < float(awake_.size())) return grid_.search(centre, radius, test);
        for (LiveEntity* entity : awake_) test(*entity);
    }

    // Attributes.

    /// kNone if there is none.
    uint32_t findClass(std::string_view name) const { return findByName(level_.types, name); }
    bool isA(const LiveEntity& entity, uint32_t type) const { return level_.isA(entity.type, type); }
    /// A bool is read as uint32_t, and a string as Range.
    template <class T>
    Attribute<T> attribute(std::string_view type, std::string_view field, T fallback = {}) const {
        return {findWord(findClass(type), field, sizeof(T)), fallback};
    }
    template <class T>
    T setting(std::string_view field, T fallback = {}) const {
        return level_.value(level_.info().settingsType, level_.info().settings, field, fallback);
    }
    std::string_view text(const LiveEntity& entity, const Attribute<Range>& attribute) const {
        return attribute.word != kNone ? text(entity, attribute.word) : std::string_view();
    }
    std::string_view text(const LiveEntity& entity, uint32_t word) const;
    /// What the level gives one of its own entities, whatever has happened since. These two open nothing.
    template <class T>
    T bakedValue(EntityId id, const Attribute<T>& attribute) const {
        return attribute.word != kNone ? level_.load<T>(level_.entities[id].record + attribute.word)
                                       : attribute.fallback;
    }
    std::string_view bakedText(EntityId id, const Attribute<Range>& attribute) const {
        return level_.text(bakedValue(id, attribute));
    }
    void prefetchValues(const LiveEntity& entity) const {
        prefetch(entity.values, sizeof(uint32_t) * level_.types[entity.type].words);
    }
    /// What a stored reference means in this entity: a prefab's parts refer to each other.
    EntityId resolve(const LiveEntity& entity, uint32_t stored) const;
    /// The caller sees to it that the words suit the field.
    void setWords(LiveEntity& entity, uint32_t word, std::span<const uint32_t> words);
    void setText(LiveEntity& entity, uint32_t word, std::string_view text);

    // Placing. The entity must have kLiveMoves.

    /// What it carries goes with it.
    void place(LiveEntity& entity, const Transform& place);
    /// As place, but it is not seen or felt to travel.
    void teleport(LiveEntity& entity, const Transform& place);
    /// These two are for one that has a mount.
    void setLocal(LiveEntity& entity, const Transform& local);
    void setSocket(LiveEntity& entity, const Transform& socket);
    /// It stays where it is. `parent` may be null. Fails if that would make a circle or too long a chain.
    bool attach(LiveEntity& entity, LiveEntity* parent);
    bool hasFallen(const LiveEntity& entity) const { return entity.position().y < lowestHeight_; }
    /// Where to draw it, from 0 at the last step's start to 1 at its end.
    Transform placeWithinStep(const LiveEntity& entity, float share) const;

    // Coming and going.

    /// `prefab` is an index in the level's. Null, after a report, if the budget is used up.
    LiveEntity* spawn(uint32_t prefab, const Transform& place);
    /// With its children. Ids go stale at once, and systems hear of it when the step ends.
    void destroy(LiveEntity& entity);
    uint32_t spawnedCount() const { return spawnedCount_; }
    uint32_t spawnedPeak() const { return spawnedPeak_; }

    void post(const Event& event) { posted_.push_back(event); }
    /// Visits each event from the number `next` on, those posted meanwhile too, and moves `next` past them.
    /// A reader that comes once a step misses none.
    template <class Visit>
    void readEvents(uint64_t& next, Visit visit) {
        for (next = std::max(next, firstEventNumber_); next - firstEventNumber_ < posted_.size();)
            visit(Event(posted_[next++ - firstEventNumber_]));
    }

    /// Says what is wrong and what to do, once for each text. The host prints and clears `problems`.
    void report(const std::string& message);
    std::vector<std::string> problems;
    Random random;

private:
    friend class RoomWaker;
    friend class Snapshot;

    void reportAsset(uint32_t asset, const Error& error);
    uint32_t findWord(uint32_t type, std::string_view field, size_t size) const;
    uint32_t indexOf(EntityId id) const;
    LiveEntity& create(EntityId id, uint32_t source, const Transform& origin);
    void createChildren(LiveEntity& entity, const Transform& origin);
    void adopt(LiveEntity& entity, LiveEntity* parent, bool carried);
    void move(LiveEntity& entity, const Transform& place);
    void jump(LiveEntity& entity);
    uint32_t* ownValues(LiveEntity& entity);
    void changed(LiveEntity& entity, uint32_t word);
    void release(LiveEntity& entity);

    void updateRole(LiveEntity& entity);
    void hostGuest(EntityId id, bool arrives);
    bool shouldBeAwake(const LiveEntity& entity) const;
    void review(LiveEntity& entity);
    void setAwake(LiveEntity& entity, bool awake);
    void followStrayed();
    void loseFallen();
    void settle();

    LevelView level_;
    AssetFinder* finder_;
    MemoryPool& memory_;
    uint32_t spawnSlots_;
    LazyTable<LiveEntity> table_;
    EntityGrid grid_;
    RoomWaker rooms_;
    std::pmr::vector<System*> systems_{&memory_};
    std::pmr::vector<uint32_t> known_{&memory_}; ///< Of the level's own.
    std::pmr::vector<LiveEntity*> awake_{&memory_};
    std::pmr::vector<LiveEntity*> wakers_{&memory_};
    std::pmr::vector<EntityId> strayed_{&memory_}; ///< They may have changed rooms, or fallen.
    std::pmr::vector<EntityId> fallen_{&memory_};
    std::pmr::vector<LiveEntity*> drowsy_{&memory_};
    std::pmr::vector<LiveEntity*> dying_{&memory_};
    std::pmr::vector<Event> posted_{&memory_};
    std::pmr::set<std::pmr::string, std::less<>> names_{&memory_};
    std::pmr::set<uint64_t> reported_{&memory_};
    uint64_t firstEventNumber_ = 0;
    size_t eventsOfEarlierSteps_ = 0;
    uint32_t stepCount_ = 0;
    EntityId nextId_ = kMaxEntities;
    uint32_t spawnedCount_ = 0;
    uint32_t spawnedPeak_ = 0;
    bool started_ = false;
    float lowestHeight_ = level_.info().bounds.min.y - setting("fallDepth", 20.0F);
    Attribute<int32_t> seat_ = attribute<int32_t>("Entity", "seat");
    Attribute<uint32_t> wakesRooms_ = attribute<uint32_t>("Entity", "wakesRooms");
    Attribute<uint32_t> alwaysOn_ = attribute<uint32_t>("Entity", "alwaysOn");
    Attribute<uint32_t> path_ = attribute("Entity", "path", kNone);
    Attribute<Range> tags_ = attribute<Range>("Entity", "tags");
};

} // namespace kiln
