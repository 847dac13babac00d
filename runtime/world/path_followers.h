#pragma once

#include "runtime/world/mailboxes.h"

namespace kiln {

struct PathFollower : Part {
    double seconds = 0; ///< Within one round of the path.
    bool isPlaced = false;
};

/// Moves entities along their timed paths.
class PathFollowers : public PartSystem<PathFollower> {
public:
    PathFollowers(World& world, const Mailboxes& mailboxes);

    double time(const LiveEntity& entity) const;
    /// Does nothing unless it has a timed path.
    void setTime(LiveEntity& entity, double seconds);

    void onWake(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    const Path* timedPathOf(const LiveEntity& entity) const;
    void advance(PathFollower& follower, const Path& path);
    void postActions(const LiveEntity& entity, const Path& path, double from, double to);
    void put(PathFollower& follower, const Path& path);

    World& world_;
    const Mailboxes& mailboxes_;
    Attribute<uint32_t> path_ = world_.attribute("Entity", "path", kNone);
    Attribute<float> speed_ = world_.attribute("Entity", "pathSpeed", 1.0F);
    Attribute<uint32_t> runWhile_ = world_.attribute("Entity", "runWhile", kNone);
};

} // namespace kiln
