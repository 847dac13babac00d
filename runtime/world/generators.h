#pragma once

#include "runtime/world/mailboxes.h"

namespace kiln {

struct Generator : Part {
    explicit Generator(MemoryPool& memory) : alive(&memory) {}

    std::pmr::vector<EntityId> alive;
    uint32_t stepsLeft = 0;
    uint32_t made = 0;
};

/// Runs the built-in class Generator.
class Generators : public PartSystem<Generator> {
public:
    Generators(World& world, Mailboxes& mailboxes);

    void onWake(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    void spawnFrom(Generator& generator);

    World& world_;
    Mailboxes& mailboxes_;
    uint32_t class_ = world_.findClass("Generator");
    Attribute<Range> prefab_ = world_.attribute<Range>("Generator", "prefab");
    Attribute<float> interval_ = world_.attribute<float>("Generator", "interval");
    Attribute<float> radius_ = world_.attribute<float>("Generator", "radius");
    Attribute<uint32_t> mostAlive_ = world_.attribute<uint32_t>("Generator", "mostAlive");
    Attribute<uint32_t> total_ = world_.attribute<uint32_t>("Generator", "total");
    Attribute<uint32_t> onCleared_ = world_.attribute("Generator", "onCleared", kNone);
    Attribute<uint32_t> runWhile_ = world_.attribute("Entity", "runWhile", kNone);
};

} // namespace kiln
