#pragma once

#include "runtime/ai/sight.h"
#include "runtime/ai/surroundings.h"

namespace kiln {

SightCone sightOf(const Agent& agent);

/// What agents see, hear and tell each other.
class Perception {
public:
    explicit Perception(Surroundings& surroundings) : around_(surroundings) {}

    /// Of any entity that wakes or changes.
    void noteFootsteps(const LiveEntity& entity);

    /// Once a thought.
    void perceive(Agent& agent);
    /// Once a step: memories age, and a target in sight is kept track of.
    void remember(Agent& agent);

    /// By its cone, whatever the other's faction.
    bool sees(const Agent& agent, const LiveEntity& other);
    bool isEnemy(const Agent& agent, const LiveEntity& other);
    bool isAlly(const Agent& agent, const LiveEntity& other);
    /// Within `radius`.
    uint32_t countAllies(const Agent& agent, float radius);

    /// `source` may be null. Its own faction takes no notice.
    void makeNoise(glm::vec3 place, float radius, const LiveEntity* source);
    /// Tells its allies of its target, or else of where it is. Returns how many have heard.
    uint32_t callForHelp(const Agent& caller, float radius);
    /// As a call for help does. `other` may be null.
    static void alert(Agent& agent, const LiveEntity* other, glm::vec3 place);
    void forget(Agent& agent);

private:
    static void notice(Agent& agent, const LiveEntity* other, glm::vec3 place);
    bool isInView(const Agent& agent, const SightCone& cone, const LiveEntity& other,
                  const Presence& presence);
    void hear(Agent& agent, const LiveEntity* source, glm::vec3 place);

    Surroundings& around_;
    float loudestFootsteps_ = 0;
};

} // namespace kiln
