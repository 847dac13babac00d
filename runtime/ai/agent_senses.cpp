#include "runtime/ai/agent_senses.h"

#include "runtime/ai/crowding.h"

namespace kiln {

float AgentSenses::sense(Sense sense) {
    // The distance to what is not there.
    constexpr float kFar = 1e6F;
    const Awareness& aware = agent_.awareness;
    const Motion& motion = agent_.motion;
    const glm::vec3 toTarget = aware.lastKnown - agent_.position();
    switch (sense) {
        case Sense::SeesTarget: return float(aware.seesTarget);
        case Sense::HasTarget: return float(aware.hasTarget);
        case Sense::HearsNoise: return float(aware.noiseSteps > 0);
        case Sense::CalledForHelp: return float(aware.helpSteps > 0);
        case Sense::SinceSeen: return float(aware.sinceSeen) / kStepsPerSecond;
        case Sense::TargetDistance: return aware.hasTarget ? glm::length(toTarget) : kFar;
        case Sense::TargetAngle:
            return aware.hasTarget
                       ? glm::degrees(std::abs(exact::atan2(glm::dot(toTarget, leftOf(agent_.ahead())),
                                                            glm::dot(toTarget, agent_.ahead()))))
                       : 180;
        case Sense::TargetHeight: return aware.hasTarget ? toTarget.y : 0;
        case Sense::EnemiesSeen: return float(aware.enemiesSeen);
        case Sense::AlliesNear:
            return float(perception_.countAllies(
                agent_, around_.reader.number(*agent_.entity, "helpRadius").value_or(0)));
        case Sense::HasLeader: return float(around_.leaderOf(agent_) != nullptr);
        case Sense::LeaderDistance: {
            const LiveEntity* leader = around_.leaderOf(agent_);
            return leader != nullptr ? glm::distance(leader->position(), agent_.position()) : kFar;
        }
        case Sense::HomeDistance: return glm::distance(agent_.home, agent_.origin());
        case Sense::Arrived: return float(agent_.hasArrived());
        case Sense::Unreachable: return float(agent_.travel.isUnreachable());
        case Sense::Stuck: return float(agent_.travel.isStuck);
        case Sense::Waiting: return float(agent_.patrol.isActive && agent_.patrol.isWaiting);
        case Sense::CollisionIn: return foreseeCollision(agent_, around_).seconds;
        case Sense::Speed: return glm::length(agent_.traits.flies ? motion.velocity : flat(motion.velocity));
        case Sense::RiseSpeed: return motion.velocity.y;
        case Sense::OnGround: return float(motion.mode == CharacterMode::Ground);
        case Sense::Swimming: return float(motion.mode == CharacterMode::Water);
        case Sense::Climbing: return float(motion.mode == CharacterMode::Ladder);
        case Sense::Flying: return float(motion.mode == CharacterMode::Flight);
        default: {
            Animated* animated = around_.animations.find(*agent_.entity);
            return float(animated == nullptr || animated->hasFinished(0));
        }
    }
}

} // namespace kiln
