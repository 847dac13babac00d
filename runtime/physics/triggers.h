#pragma once

#include "runtime/physics/characters.h"
#include "runtime/world/mailboxes.h"

namespace kiln {

/// A list of entities, sorted by id.
struct Visitors : Part {
    explicit Visitors(MemoryPool& memory) : ids(&memory) {}

    std::pmr::vector<EntityId> ids;
};

/// Runs the built-in class Trigger. It steps after Physics.
class Triggers : public PartSystem<Visitors> {
public:
    Triggers(World& world, Physics& physics, Characters& characters, Mailboxes& mailboxes,
             MemoryPool& memory);

    std::span<const EntityId> visitors(const LiveEntity& trigger) const;

    void onWake(LiveEntity& entity) override;
    void onRemove(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    void findLeapers();
    bool hasLeaptThrough(Solid& solid, const Probe& box) const;
    void findVisitors(const LiveEntity& trigger, const Probe& box);
    void announce(const LiveEntity& trigger, EntityId visitor, bool enters);
    void actOn(LiveEntity& visitor, const LiveEntity& trigger, const Probe& box);

    World& world_;
    Physics& physics_;
    Characters& characters_;
    Mailboxes& mailboxes_;
    MemoryPool& memory_;
    std::pmr::vector<EntityId> found_{&memory_};
    std::pmr::vector<Solid*> leapers_{&memory_}; ///< They went further in this step than they are thick.
    uint32_t class_ = world_.findClass("Trigger");
    Attribute<glm::vec3> size_ = world_.attribute<glm::vec3>("Trigger", "size");
    Attribute<Range> only_ = world_.attribute<Range>("Trigger", "only");
    Attribute<uint32_t> playersOnly_ = world_.attribute<uint32_t>("Trigger", "playersOnly");
    Attribute<uint32_t> onEnter_ = world_.attribute("Trigger", "onEnter", kNone);
    Attribute<uint32_t> onLeave_ = world_.attribute("Trigger", "onLeave", kNone);
    Attribute<uint32_t> occupied_ = world_.attribute("Trigger", "occupied", kNone);
    Attribute<glm::vec3> force_ = world_.attribute<glm::vec3>("Trigger", "force");
    Attribute<float> drag_ = world_.attribute<float>("Trigger", "drag");
    Attribute<uint32_t> medium_ = world_.attribute<uint32_t>("Trigger", "medium");
};

} // namespace kiln
