#include "runtime/ai/perception.h"

namespace kiln {
namespace {

constexpr float kKeenestHearing = 4;

/// A noise or a call counts for a second, and until the next thought.
uint32_t stepsOfNews(const Agent& agent) {
    return std::max(kStepsPerSecond, agent.traits.thinkSteps + 1);
}

/// The nearest of those offered. Ids settle a tie, so that the order does not matter.
struct Nearest {
    void offer(const LiveEntity& other, float away) {
        if (entity != nullptr && std::pair(distance, entity->id) < std::pair(away, other.id)) return;
        entity = &other;
        distance = away;
    }

    const LiveEntity* entity = nullptr;
    float distance = 0;
};

} // namespace

SightCone sightOf(const Agent& agent) {
    const Traits& traits = agent.traits;
    return {agent.position() + glm::vec3(0, traits.height * kEyeHeight, 0), exact::headingOf(agent.ahead()),
            traits.sightRange, traits.sightAngle};
}

void Perception::noteFootsteps(const LiveEntity& entity) {
    if (around_.reader.isNoticed(entity))
        loudestFootsteps_ = std::max(loudestFootsteps_, around_.reader.presence(entity).footsteps);
}

bool Perception::isAlly(const Agent& agent, const LiveEntity& other) {
    const std::string_view faction = around_.reader.faction(other);
    return !faction.empty() && faction == around_.reader.faction(*agent.entity);
}

bool Perception::isEnemy(const Agent& agent, const LiveEntity& other) {
    return around_.reader.isNoticed(other) &&
           hasWord(around_.reader.enemies(*agent.entity), around_.reader.faction(other)) &&
           !isAlly(agent, other) && &other != around_.leaderOf(agent);
}

uint32_t Perception::countAllies(const Agent& agent, float radius) {
    uint32_t count = 0;
    around_.world.forEachNear(agent.position(), radius, [&](const LiveEntity& other) {
        count += uint32_t(&other != agent.entity && isAlly(agent, other));
    });
    return count;
}

bool Perception::isInView(const Agent& agent, const SightCone& cone, const LiveEntity& other,
                          const Presence& presence) {
    // A head above cover is seen, and so is a body under a low roof.
    return std::ranges::any_of(std::array{kEyeHeight, 0.5F}, [&](float share) {
        const glm::vec3 point = other.position() + glm::vec3(0, presence.height * share, 0);
        return cone.holds(point, presence.visibility) &&
               around_.shareInSight(*agent.entity, cone.eye, point - cone.eye, other.id) == 1;
    });
}

bool Perception::sees(const Agent& agent, const LiveEntity& other) {
    Presence presence = around_.reader.presence(other);
    if (!around_.reader.isNoticed(other)) presence.visibility = 1;
    return isInView(agent, sightOf(agent), other, presence);
}

void Perception::notice(Agent& agent, const LiveEntity* other, glm::vec3 place) {
    Awareness& aware = agent.awareness;
    const EntityId id = other != nullptr ? other->id : kNone;
    if (std::exchange(aware.target.id, id) != id) {
        aware.seesTarget = false;
        aware.sinceSeen = Awareness::kLongAgo;
    }
    aware.lastKnown = place;
    aware.hasTarget = true;
    aware.sinceNoticed = 0;
}

void Perception::alert(Agent& agent, const LiveEntity* other, glm::vec3 place) {
    agent.awareness.helpSteps = stepsOfNews(agent);
    if (!agent.awareness.seesTarget) notice(agent, other, place);
}

void Perception::forget(Agent& agent) {
    Awareness& aware = agent.awareness;
    if (aware.target.id != kNone) around_.tell(agent, "onForget", aware.target.id);
    aware = {.lastKnown = aware.lastKnown};
}

void Perception::hear(Agent& agent, const LiveEntity* source, glm::vec3 place) {
    if (agent.awareness.seesTarget) return;
    if (std::exchange(agent.awareness.noiseSteps, stepsOfNews(agent)) == 0)
        around_.tell(agent, "onHear", source != nullptr ? source->id : kNone, place);
    notice(agent, source != nullptr && isEnemy(agent, *source) ? source : nullptr, place);
}

void Perception::perceive(Agent& agent) {
    // A new enemy must be this much nearer to draw it from the one that it has.
    constexpr float kLoyalty = 0.6F;
    Awareness& aware = agent.awareness;
    const SightCone cone = sightOf(agent);
    // It turns its head after what it has in sight.
    const SightCone allRound(cone.eye, 0, cone.angle > 0 ? cone.range : 0, glm::two_pi<float>());
    Nearest seen;
    Nearest heard;
    aware.enemiesSeen = 0;
    const float reach =
        std::max(cone.range + agent.traits.height + 2, loudestFootsteps_ * agent.traits.hearing);
    around_.world.forEachNear(agent.position(), reach, [&](const LiveEntity& other) {
        if (&other == agent.entity || !isEnemy(agent, other)) return;
        const Presence presence = around_.reader.presence(other);
        const float distance = glm::distance(other.position(), agent.position());
        const bool isWatched = aware.seesTarget && other.id == aware.target.id;
        if (isInView(agent, isWatched ? allRound : cone, other, presence)) {
            ++aware.enemiesSeen;
            return seen.offer(other, isWatched ? distance * kLoyalty : distance);
        }
        const Motion motion = around_.motionOf(other);
        const float effort =
            motion.mode == CharacterMode::Air
                ? 0
                : std::min(glm::length(motion.velocity) / std::max(presence.speed, 0.01F), 1.0F);
        if (distance < presence.footsteps * effort * agent.traits.hearing) heard.offer(other, distance);
    });
    const EntityId watched = aware.seesTarget ? aware.target.id : kNone;
    const EntityId spotted = seen.entity != nullptr ? seen.entity->id : kNone;
    if (watched != spotted && watched != kNone) around_.tell(agent, "onLoseSight", watched, aware.lastKnown);
    if (watched != spotted && spotted != kNone)
        around_.tell(agent, "onSpot", spotted, seen.entity->position());
    if (seen.entity != nullptr) {
        notice(agent, seen.entity, seen.entity->position());
        aware.sinceSeen = 0;
    }
    aware.seesTarget = seen.entity != nullptr;
    if (heard.entity != nullptr) hear(agent, heard.entity, heard.entity->position());
}

void Perception::remember(Agent& agent) {
    // Farther than this in a step is a teleport.
    constexpr float kLongestStep = 3;
    Awareness& aware = agent.awareness;
    aware.noiseSteps -= uint32_t(aware.noiseSteps > 0);
    aware.helpSteps -= uint32_t(aware.helpSteps > 0);
    if (!aware.hasTarget) return;
    const LiveEntity* target = around_.world.findKnown(aware.target.id);
    const bool isGone = aware.target.id != kNone &&
                        (target == nullptr || target->has(kLiveDead) ||
                         (around_.reader.isNoticed(*target) && around_.reader.faction(*target).empty()));
    if (!isGone && aware.seesTarget && target != nullptr) {
        if (glm::distance(target->position(), aware.lastKnown) < kLongestStep)
            aware.lastKnown = target->position();
        return;
    }
    aware.sinceSeen = std::min(aware.sinceSeen + 1, Awareness::kLongAgo);
    if (isGone || ++aware.sinceNoticed > std::max(stepsIn(agent.traits.memory), agent.traits.thinkSteps))
        forget(agent);
}

void Perception::makeNoise(glm::vec3 place, float radius, const LiveEntity* source) {
    around_.world.forEachNear(place, radius * kKeenestHearing, [&](const LiveEntity& listener) {
        Agent* agent = around_.findThinking(listener);
        if (agent == nullptr || glm::distance(listener.position(), place) >= radius * agent->traits.hearing)
            return;
        if (source == nullptr || (source != &listener && !isAlly(*agent, *source)))
            hear(*agent, source, place);
    });
}

uint32_t Perception::callForHelp(const Agent& caller, float radius) {
    const Awareness& known = caller.awareness;
    const glm::vec3 place = known.hasTarget ? known.lastKnown : caller.position();
    uint32_t count = 0;
    around_.world.forEachNear(caller.position(), radius, [&](const LiveEntity& listener) {
        Agent* agent = around_.findThinking(listener);
        if (agent == nullptr || agent == &caller || !isAlly(caller, listener)) return;
        ++count;
        alert(*agent, around_.world.findKnown(known.target.id), place);
        around_.tell(*agent, "onCalled", caller.entity->id, place);
    });
    return count;
}

} // namespace kiln
