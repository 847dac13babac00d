#pragma once

#include "runtime/physics/physics.h"

namespace kiln {

struct Swing : Part {
    explicit Swing(MemoryPool& memory) : victims(&memory) {}

    std::pmr::vector<EntityId> victims;
    std::optional<Transform> last;
};

/// Runs the built-in class HitShape. It steps after the sockets have moved.
class HitShapes : public PartSystem<Swing> {
public:
    HitShapes(World& world, const Physics& physics, MemoryPool& memory)
        : PartSystem(fourCc("HITS"), world.capacity(), memory),
          world_(world),
          physics_(physics),
          memory_(memory) {}

    void onWake(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;
    void onTeleport(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    void sweep(Swing& swing, const Transform& from);
    void hit(Swing& swing, const Contact& contact);

    World& world_;
    const Physics& physics_;
    MemoryPool& memory_;
    uint32_t class_ = world_.findClass("HitShape");
    Attribute<float> radius_ = world_.attribute<float>("HitShape", "radius");
    Attribute<float> length_ = world_.attribute<float>("HitShape", "length");
    Attribute<uint32_t> active_ = world_.attribute<uint32_t>("HitShape", "active");
};

} // namespace kiln
