#pragma once

#include "formats/actions.h"
#include "runtime/world/world.h"

namespace kiln {

/// Runs the built-in classes SpawnPoint and Checkpoint: where each player starts, and starts again.
class Checkpoints : public PartSystem<Part> {
public:
    explicit Checkpoints(World& world);

    /// Before the world starts. With `start`, the first player begins there.
    void spawnPlayers(uint32_t playerCount, std::optional<glm::vec3> start);
    /// Puts an entity with a seat at its last checkpoint, or else where it began.
    void respawn(LiveEntity& player);

    void onWake(LiveEntity& entity) override;
    void step() override;
    void finishStep() override;
    void saveShared(PlainWriter& out) override;
    void loadShared(PlainReader& in) override;

private:
    struct Progress {
        EntityId checkpoint = kNone;
        std::optional<Transform> start;
    };

    Progress* progressOf(const LiveEntity& player);

    World& world_;
    std::array<Progress, kMaxSeats> progress_;
    uint32_t class_ = world_.findClass("Checkpoint");
    Attribute<int32_t> order_ = world_.attribute<int32_t>("Checkpoint", "order");
    Attribute<float> radius_ = world_.attribute<float>("Checkpoint", "radius");
};

} // namespace kiln
