#include "runtime/ai/surroundings.h"

namespace kiln {

Motion Surroundings::motionOf(const LiveEntity& entity) const {
    if (const Character* character = characters.find(*world.findKnown(entity.id)))
        return {character->velocity, character->mode};
    if (physics.isFreeBody(entity)) return {physics.velocity(entity)};
    const bool hasMoved = entity.movedIn != kNone && world.stepCount() - entity.movedIn <= 1;
    return {hasMoved ? (entity.position() - entity.positionBefore) / kSimulationStep : glm::vec3(0)};
}

bool Surroundings::collide(const LiveEntity& one, const LiveEntity& other) const {
    return other.get(collision_) != enumNumber("none") &&
           !hasWord(world.text(one, ignores_), world.text(other, layer_)) &&
           !hasWord(world.text(other, ignores_), world.text(one, layer_));
}

float Surroundings::shareInSight(const LiveEntity& viewer, glm::vec3 eye, glm::vec3 reach,
                                 EntityId looked) const {
    const float length = glm::length(reach);
    if (length < 1e-3F) return 1;
    const std::optional<Contact> hit = physics.castRay(
        {eye, reach / length, length}, {.asker = &viewer, .other = looked, .characters = true});
    return hit ? hit->distance / length : 1;
}

const LiveEntity* Surroundings::leaderOf(const Agent& agent) const {
    const LiveEntity* leader = world.find(agent.traits.leader);
    if (leader == nullptr && agent.traits.followsPlayer > 0)
        leader = world.findSeated(agent.traits.followsPlayer);
    return leader != agent.entity ? leader : nullptr;
}

Agent* Surroundings::findThinking(const LiveEntity& entity) const {
    Agent* agent = agents.find(entity);
    return agent != nullptr && agent->mind && !agent->isSeated ? agent : nullptr;
}

void Surroundings::tell(const Agent& agent, std::string_view callback, EntityId other,
                        glm::vec3 point) const {
    if (agent.entity->get(script_) != kNone)
        world.post({EventKind::Signal, agent.entity->id, other, callback, 0, point});
}

} // namespace kiln
