#pragma once

#include <algorithm>
#include <memory>

#include "runtime/core/memory_pool.h"
#include "runtime/core/plain_data.h"
#include "runtime/world/live_entity.h"

namespace kiln {

constexpr uint32_t kStepsPerSecond = 60;
constexpr float kSimulationStep = 1.0F / kStepsPerSecond;

/// At least 1.
inline uint32_t stepsIn(double seconds) {
    return uint32_t(glm::clamp(std::round(seconds * kStepsPerSecond), 1.0, 4e9));
}

/// Visits the items that a list has now. `visit` may add more.
template <class Item, class Visit>
void forEachOfFirst(const std::pmr::vector<Item>& list, Visit visit) {
    const size_t count = list.size();
    for (size_t at = 0; at != count; ++at) visit(list[at]);
}

/// Asks the processor to fetch these bytes while it gets on with other work. `start` may be null.
inline void prefetch(const void* start, size_t size) {
    constexpr uintptr_t kCacheLine = 64;
    for (size_t at = 0; start != nullptr && at < size + uintptr_t(start) % kCacheLine; at += kCacheLine) {
        __builtin_prefetch(static_cast<const char*>(start) + at);
        // GCC would drop a loop that has no other effect.
        asm volatile("");
    }
}

/// A subsystem that a World tells of its entities. Entities may wake while systems step, but they fall asleep
/// and are removed only between steps.
class System {
public:
    /// `tag` marks its part of a save.
    explicit System(uint32_t tag = 0) : tag_(tag) {}
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    virtual ~System() = default;

    uint32_t tag() const { return tag_; }

    /// Something that is about to wake may rest on this entity, which may stay asleep.
    virtual void onNeededAsFloor(LiveEntity&) {}
    virtual void onWake(LiveEntity&) {}
    virtual void onSleep(LiveEntity&) {}
    /// It is dead, and every system still has it.
    virtual void onDying(LiveEntity&) {}
    /// It is dead and asleep.
    virtual void onRemove(LiveEntity&) {}
    /// The field that starts at this word has a new value.
    virtual void onChange(LiveEntity&, uint32_t /*word*/) {}
    virtual void onTeleport(LiveEntity&) {}
    /// It has another parent, or none.
    virtual void onAttach(LiveEntity&) {}

    virtual void step() {}
    /// After every system's step().
    virtual void finishStep() {}

    /// What is written here is also the state's hash. Loading comes after all entities have their values and
    /// places, and before any wakes.
    virtual void save(const LiveEntity&, PlainWriter&) {}
    virtual void load(LiveEntity&, PlainReader&) {}
    virtual void saveShared(PlainWriter&) {}
    virtual void loadShared(PlainReader&) {}

private:
    uint32_t tag_;
};

/// The base of what a system keeps for one entity.
struct Part {
    bool isAwake() const { return awakeSlot != kNone; }

    LiveEntity* entity = nullptr;
    uint32_t slot = 0;
    uint32_t awakeSlot = kNone;
};

/// One system's parts, at fixed addresses. Those that sleep cost a step nothing.
template <class T>
class Parts {
public:
    Parts(size_t entityCapacity, MemoryPool& memory)
        : memory_(memory), byEntity_(entityCapacity), all_(&memory), awake_(&memory) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() {
        for (T* part : all_) memory_.destroy(part);
    }

    T* find(const LiveEntity& entity) const { return all_.empty() ? nullptr : byEntity_[entity.index]; }

    /// Makes it, from `args`, unless it is there. It is awake if its entity is.
    template <class... Args>
    T& obtain(LiveEntity& entity, Args&&... args) {
        T*& part = byEntity_[entity.index];
        if (part == nullptr) {
            part = new (memory_.allocate(sizeof(T), alignof(T))) T(std::forward<Args>(args)...);
            part->entity = &entity;
            part->slot = uint32_t(all_.size());
            all_.push_back(part);
        }
        if (entity.isAwake()) wake(entity);
        return *part;
    }

    // These three do nothing for an entity that has no part.

    void wake(const LiveEntity& entity) {
        T* part = find(entity);
        if (part == nullptr || part->isAwake()) return;
        part->awakeSlot = uint32_t(awake_.size());
        awake_.push_back(part);
    }
    void sleep(const LiveEntity& entity) {
        T* part = find(entity);
        if (part != nullptr && part->isAwake()) takeOut(awake_, *part, &Part::awakeSlot);
    }
    void remove(const LiveEntity& entity) {
        T* part = find(entity);
        if (part == nullptr) return;
        sleep(entity);
        takeOut(all_, *part, &Part::slot);
        byEntity_[entity.index] = nullptr;
        memory_.destroy(part);
    }

    /// Visits those that are awake when it starts and still alive. `visit` may spawn and destroy.
    template <class Visit>
    void forEachAwake(Visit visit) const {
        forEachAwake(visit, [](const T&) {});
    }
    /// A thousand entities outgrow the caches, and waiting for memory is then a third of a step. So this
    /// fetches parts and entities ahead, and `foresee` hears of each part in time to prefetch what else its
    /// visit will read.
    template <class Visit, class Foresee>
    void forEachAwake(Visit visit, Foresee foresee) const {
        const size_t count = awake_.size();
        for (size_t at = 0; at != count; ++at) {
            if (at + 8 < count) __builtin_prefetch(awake_[at + 8]);
            if (at + 4 < count) prefetch(awake_[at + 4]->entity, offsetof(LiveEntity, rotationBefore));
            if (at + 1 < count) foresee(*awake_[at + 1]);
            if (!awake_[at]->entity->has(kLiveDead)) visit(*awake_[at]);
        }
    }
    std::span<T* const> all() const { return all_; }

private:
    static void takeOut(std::pmr::vector<T*>& list, T& part, uint32_t Part::*slot) {
        list.back()->*slot = part.*slot;
        list[part.*slot] = list.back();
        list.pop_back();
        part.*slot = kNone;
    }

    MemoryPool& memory_;
    LazyTable<T*> byEntity_;
    std::pmr::vector<T*> all_;
    std::pmr::vector<T*> awake_;
};

/// A system whose parts wake, sleep and go with their entities.
template <class T>
class PartSystem : public System {
public:
    PartSystem(uint32_t tag, size_t entityCapacity, MemoryPool& memory)
        : System(tag), parts(entityCapacity, memory) {}

    void onWake(LiveEntity& entity) override { parts.wake(entity); }
    void onSleep(LiveEntity& entity) override { parts.sleep(entity); }
    void onRemove(LiveEntity& entity) override { parts.remove(entity); }
    void prefetchPart(const LiveEntity& entity) const { prefetch(parts.find(entity), sizeof(T)); }

protected:
    Parts<T> parts;
};

} // namespace kiln
