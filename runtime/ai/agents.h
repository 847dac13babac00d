#pragma once

#include <map>

#include "runtime/ai/activities.h"
#include "runtime/ai/perception.h"

namespace kiln {

/// Runs every entity that has a mind. It sets their actions, so it steps before what obeys those.
class Agents : public PartSystem<Agent> {
public:
    /// `memory` is the pool that the budget `ai` sizes.
    Agents(const AgentHost& host, MemoryPool& memory);

    /// Whether a level has any use for it.
    static bool isNeeded(const LevelView& level) { return !level.roles.empty(); }

    /// Null unless the entity has a mind with a brain in it. It may be asleep.
    Agent* find(LiveEntity& entity);
    /// Runs a character that has no mind with a ready-made role, whenever it has no seat. kNone ends that.
    void lendRole(LiveEntity& entity, uint32_t role);
    template <class Visit>
    void forEachAwake(Visit visit) const {
        parts.forEachAwake([&](const Agent& agent) {
            if (agent.mind) visit(agent);
        });
    }

    Perception& perception() { return perception_; }
    Patrols& patrols() { return patrols_; }
    Ways& ways() { return ways_; }
    Surroundings& surroundings() { return around_; }

    /// For a playtest: every agent patrols without a pause, and none thinks.
    void rehearsePatrols() { patrols_.hurries = true; }

    void onWake(LiveEntity& entity) override;
    void onSleep(LiveEntity& entity) override;
    void onRemove(LiveEntity& entity) override;
    void onChange(LiveEntity& entity, uint32_t word) override;
    void onTeleport(LiveEntity& entity) override;
    void step() override;
    void save(const LiveEntity& entity, PlainWriter& out) override;
    void load(LiveEntity& entity, PlainReader& in) override;

private:
    Agent& create(LiveEntity& entity, uint64_t seed);
    const BrainView* brainOf(const Agent& agent);
    void refresh(Agent& agent);
    void refreshMind(Agent& agent);
    void release(Agent& agent);
    Activity activityOf(const Agent& agent) const;
    bool holdsTheReins(Agent& agent);
    void decide(Agent& agent);
    void think(Agent& agent);
    void enter(Agent& agent, Senses& senses, Mind::Change change);
    void act(Agent& agent);
    void prefetchFor(const Agent& agent) const;
    void travel(Agent& agent);

    World& world_;
    Surroundings around_;
    Ways ways_;
    Perception perception_{around_};
    Patrols patrols_{around_, ways_};
    Activities activities_{around_, ways_, patrols_};
    std::pmr::map<uint64_t, std::optional<BrainView>> brains_;
    std::pmr::vector<Agent*> waiting_;
};

} // namespace kiln
