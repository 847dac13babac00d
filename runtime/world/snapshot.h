#pragma once

#include "runtime/world/world.h"

namespace kiln {

/// An id that still means the same entity after the level has been edited.
uint64_t savedId(const World& world, EntityId id);
/// kNone if the level no longer has it.
EntityId readSavedId(const World& world, PlainReader& in);
/// Marks the data as damaged unless it is a usable one.
Transform readTransform(PlainReader& in);

/// All that differs between a running world and its baked level, as plain data.
class Snapshot {
public:
    enum class Extent {
        Whole,
        Awake, ///< Costs nothing for what sleeps. It can be hashed, but not loaded.
    };

    /// Between steps. It leaves out the step count, so that equal states give equal bytes.
    static void write(World& world, Extent extent, PlainWriter& out);

    /// Into a world that has its systems and has not started. After a failure, throw the world away.
    /// `notes` says what the project has no place for any more.
    static Status read(World& world, Bytes bytes, uint32_t stepCount, std::set<std::string>& notes);

private:
    Snapshot(World& world, std::set<std::string>& notes) : world_(world), notes_(notes) {}

    static void writeEntity(World& world, const LiveEntity& entity, PlainWriter& out);
    void readSpawned(PlainReader& in);
    void readOwnSection(LiveEntity& entity, uint32_t tag, PlainReader& in);
    void readMount(LiveEntity& entity, PlainReader& in);
    template <class Visit>
    void eachEntitySection(PlainReader in, Visit visit);
    System* findSystem(uint32_t tag) const;

    World& world_;
    std::set<std::string>& notes_;
    Status status_;
};

} // namespace kiln
