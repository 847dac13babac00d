#pragma once

#include "runtime/ai/agent.h"
#include "runtime/physics/characters.h"
#include "runtime/world/animations.h"
#include "runtime/world/mailboxes.h"

namespace kiln {

/// The systems that agents need.
struct AgentHost {
    World& world;
    const LevelNames& names;
    const Mailboxes& mailboxes;
    Seats& seats;
    const Physics& physics;
    Characters& characters;
    Animations& animations;
};

/// What agents can find out about the world.
class Surroundings : public AgentHost {
public:
    Surroundings(const AgentHost& host, const Parts<Agent>& all) : AgentHost(host), agents(all) {}

    Motion motionOf(const LiveEntity& entity) const;
    /// Whether the two would bump.
    bool collide(const LiveEntity& one, const LiveEntity& other) const;
    /// How much of a line from its eye is clear, up to 1. Characters hide nothing, and nor does `looked`.
    float shareInSight(const LiveEntity& viewer, glm::vec3 eye, glm::vec3 reach,
                       EntityId looked = kNone) const;

    const LiveEntity* leaderOf(const Agent& agent) const;
    /// Null unless it has a brain and no player.
    Agent* findThinking(const LiveEntity& entity) const;

    /// Calls the agent's script, if it has one.
    void tell(const Agent& agent, std::string_view callback, EntityId other = kNone,
              glm::vec3 point = {}) const;

    const Parts<Agent>& agents;
    TraitReader reader{world};

private:
    Attribute<uint32_t> script_ = world.attribute("Entity", "script", kNone);
    Attribute<uint32_t> collision_ = world.attribute<uint32_t>("Entity", "collision");
    Attribute<Range> layer_ = world.attribute<Range>("Entity", "layer");
    Attribute<Range> ignores_ = world.attribute<Range>("Entity", "ignores");
};

} // namespace kiln
