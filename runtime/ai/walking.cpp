#include "runtime/ai/walking.h"

#include "runtime/ai/crowding.h"

namespace kiln {
namespace {

constexpr uint32_t kStepsBetweenLooks = 6;
constexpr float kNearEnough = 0.15F;

/// How far it goes in a little more than a step, which is as near as it can be sure to come to a point.
float stride(const Agent& agent) {
    return std::max(kNearEnough, 1.5F * agent.traits.speed * agent.travel.speed * kSimulationStep);
}

/// Slows down, so as not to run past a point that is `distance` away.
float approachShare(const Agent& agent, float distance) {
    constexpr float kBraking = 12;
    return std::min(agent.travel.speed,
                    std::sqrt(2 * kBraking * std::max(distance, 0.02F)) / agent.traits.speed);
}

/// Steers through the air so as to come down on the far end.
Steering jump(const Agent& agent) {
    const Traits& traits = agent.traits;
    const glm::vec3 left = agent.travel.crossing.to - agent.position();
    const bool takesOff = agent.motion.mode != CharacterMode::Air;
    const float rise = takesOff ? std::sqrt(2 * traits.gravity * traits.jumpHeight) : agent.motion.velocity.y;
    const float seconds =
        (rise + std::sqrt(std::max(rise * rise - 2 * traits.gravity * left.y, 0.0F))) / traits.gravity;
    // A little too fast gets it over the near edge.
    const float share =
        std::min(1.15F * glm::length(flat(left)) / std::max(seconds, 0.05F) / traits.speed, 1.0F);
    return {directionOf(flat(left)) * share, {}, rise > 0 && agent.travel.crossingAge > 1};
}

Steering climb(const Agent& agent) {
    const Crossing& ladder = agent.travel.crossing;
    const glm::vec3 along = directionOf(flat(ladder.to - ladder.from), agent.ahead());
    const glm::vec3 aside =
        leftOf(along) * glm::clamp(glm::dot(ladder.to - agent.position(), leftOf(along)), -0.3F, 0.3F);
    if (ladder.to.y > ladder.from.y) return {directionOf(along + aside)};
    if (agent.motion.mode == CharacterMode::Ladder) return {{0, -1, 0}};
    // It steps slowly off the top, and turns to catch the ladder as it falls past.
    const bool hasDropped = agent.position().y < ladder.from.y - agent.traits.height / 4;
    return {hasDropped ? -along : directionOf(along + aside) * std::min(1.0F, 1 / agent.traits.speed)};
}

Steering cross(Agent& agent) {
    constexpr uint32_t kMostSteps = 8 * kStepsPerSecond;
    Travel& travel = agent.travel;
    const Crossing& crossing = travel.crossing;
    const bool isDown =
        agent.motion.mode == CharacterMode::Ground || agent.motion.mode == CharacterMode::Water;
    const bool isLevel = std::abs(agent.position().y - crossing.to.y) < agent.traits.height / 3;
    ++travel.crossingAge;
    const bool hasEnded = crossing.kind == kNavJump ? isDown && travel.crossingAge > 8 : isDown && isLevel;
    const bool isTooSlow =
        travel.crossingAge > kMostSteps && (agent.motion.mode != CharacterMode::Ladder || travel.isStuck);
    if (!hasEnded && !isTooSlow) return crossing.kind == kNavJump ? jump(agent) : climb(agent);
    if (!isLevel ||
        flatDistance(agent.position(), crossing.to) > flatDistance(agent.position(), crossing.from) + 1) {
        travel.isStuck = travel.isLost = true;
        ++travel.stuckCount;
    }
    travel.crossing = {};
    return {};
}

struct Heading {
    glm::vec3 direction{0};
    float distance = 0; ///< To where it must stop.
};

Heading followCorridor(Agent& agent, const NavMesh& mesh) {
    Travel& travel = agent.travel;
    Corridor& corridor = travel.corridor;
    if (agent.isTurn(4 * kStepsBetweenLooks)) corridor.shorten(mesh);
    // Turning for the next corner a little early rounds this one.
    const float early =
        std::min(0.08F * agent.traits.speed * travel.speed + 0.05F, 0.7F * mesh.walker().radius);
    const Corridor::Corners next = corridor.corners(mesh, early);
    if (next.count == 0) return {};
    const float toCorner = flatDistance(agent.position(), next.points[0]);
    const glm::vec3 direction = directionOf(flat(next.points[0] - agent.position()));
    if (next.firstIsLink && toCorner < 2 * stride(agent) && agent.motion.mode != CharacterMode::Air) {
        travel.crossing = corridor.enterLink(mesh);
        travel.crossingAge = 0;
    }
    const float left = next.firstIsEnd ? toCorner : std::max(corridor.distanceLeft(next), toCorner);
    if (travel.end == WayEnd::CutShort) {
        travel.wantsWay |= corridor.count < 16;
        return {direction, left};
    }
    const float spare = next.firstIsLink ? 0 : std::max(travel.stopWithin - travel.miss, 0.0F);
    return {direction, left - spare};
}

Heading headForGoal(Agent& agent, const NavMesh* mesh) {
    const Travel& travel = agent.travel;
    if (mesh == nullptr || travel.corridor.count == 0) {
        const glm::vec3 left = flat(travel.goal - agent.position());
        return {directionOf(left), glm::length(left) - travel.stopWithin};
    }
    if (travel.isLost)
        return {directionOf(flat(travel.corridor.position - agent.position()), agent.ahead()), 1};
    return travel.hasWay ? followCorridor(agent, *mesh) : Heading{};
}

/// Slides along the navmesh's edge, so that nothing but a way leads over one.
glm::vec3 keepOnMesh(const Agent& agent, const NavMesh* mesh, glm::vec3 move) {
    constexpr float kLookAhead = 0.5F;
    const Corridor& corridor = agent.travel.corridor;
    if (mesh == nullptr || corridor.count == 0 || agent.travel.isLost) return move;
    const glm::vec3 reached =
        mesh->slide(corridor.place(), agent.position() + directionOf(move) * kLookAhead);
    const glm::vec3 allowed = flat(reached - agent.position()) / kLookAhead;
    return allowed * (glm::length(move) / std::max(glm::length(allowed), 1.0F));
}

} // namespace

void findFooting(Agent& agent, const NavMesh* mesh) {
    Travel& travel = agent.travel;
    if (mesh == nullptr) travel.isLost = false;
    if (mesh == nullptr || travel.crossing.kind != 0 || !travel.isOnTheMove()) return;
    const glm::vec3 feet = agent.position();
    const auto isLevel = [&] {
        return agent.motion.mode != CharacterMode::Ground ||
               std::abs(travel.corridor.position.y - feet.y) < 2 * mesh->walker().step;
    };
    const bool wasOn = !travel.isLost && travel.corridor.count > 0;
    if (wasOn && travel.corridor.follow(*mesh, feet) && isLevel()) return;
    // Looking far and wide is slow.
    const NavPlace near = mesh->standAt(feet);
    const bool hasLooked = !wasOn && !(travel.isLost && travel.corridor.count == 0);
    if (!near && hasLooked && !agent.isTurn(5 * kStepsBetweenLooks)) return;
    travel.corridor.standAt(near ? near : mesh->locate(feet));
    travel.isLost = !near && travel.corridor.count > 0;
    travel.replan();
}

Steering walk(Agent& agent, const NavMesh* mesh, Surroundings& surroundings) {
    Travel& travel = agent.travel;
    if (travel.crossing.kind != 0) return cross(agent);
    if (!travel.isOnTheMove()) return {{}, travel.facing};
    if (travel.gait == Travel::Gait::Steer)
        return {keepOnMesh(agent, mesh, flat(travel.goal) * travel.speed), travel.facing};

    const Heading heading = headForGoal(agent, mesh);
    if (heading.distance < stride(agent)) {
        travel.arrived =
            travel.hasWay && !travel.wantsWay && travel.end != WayEnd::CutShort && travel.crossing.kind == 0;
        return {{}, travel.facing};
    }
    const float share = approachShare(agent, heading.distance);
    if (agent.isTurn(kStepsBetweenLooks)) {
        const Swerve swerve =
            avoidOthers(agent, mesh, surroundings, heading.direction * share, heading.distance);
        travel.dodge = {swerve.shares.x - 1, swerve.shares.y, 0};
        travel.arrived = swerve.isGoalTaken && !travel.wantsWay;
    }
    if (travel.dodge == glm::vec3(0)) return {heading.direction * share, travel.facing};
    const glm::vec3 move =
        heading.direction * (1 + travel.dodge.x) + leftOf(heading.direction) * travel.dodge.y;
    return {keepOnMesh(agent, mesh, move * share), travel.facing};
}

} // namespace kiln
