#pragma once

#include "runtime/ai/surroundings.h"
#include "runtime/ai/ways.h"

namespace kiln {

/// Leads guards along their paths, and keeps those that share one apart.
class Patrols {
public:
    /// After this many tries, a guard gives a point up.
    static constexpr uint32_t kMostTries = 3;

    Patrols(Surroundings& surroundings, Ways& ways)
        : around_(surroundings), ways_(ways), guards_(surroundings.world.level().paths.size()) {}

    /// Lists it among the guards of a path, which may be kNone.
    void assign(Agent& agent, uint32_t path);
    /// Once a thought, while it patrols.
    void keepDistance(Agent& agent) const;
    /// Once a step, while it patrols.
    void step(Agent& agent);

    /// Where it waits, or is going.
    const PathPoint& pointOf(const Agent& agent) const { return pointAt(agent, agent.patrol.stop); }
    uint32_t stopsOf(const Agent& agent) const;

    /// For a playtest: a roam takes its points in order, and nobody waits.
    bool hurries = false;

private:
    const Path& pathOf(const Agent& agent) const { return around_.world.level().paths[agent.traits.path]; }
    const PathPoint& pointAt(const Agent& agent, uint32_t stop) const;
    bool isTaken(const Agent& agent, uint32_t stop) const;
    float remoteness(const Agent& agent, uint32_t stop, float best) const;
    void rejoin(Agent& agent) const;
    void moveOn(Agent& agent) const;
    void arrive(Agent& agent);
    float lapShareOf(const Agent& agent) const;

    Surroundings& around_;
    Ways& ways_;
    LazyTable<Agent*> guards_;
};

} // namespace kiln
