#include "runtime/ai/activities.h"

#include "runtime/ai/crowding.h"
#include "runtime/core/exact_math.h"

namespace kiln {
namespace {

float distanceOr(const Agent& agent, float usual) {
    return agent.task.distance > 0 ? agent.task.distance : usual;
}

glm::vec3 turned(glm::vec3 direction, float angle) {
    return direction * exact::cos(angle) + leftOf(direction) * exact::sin(angle);
}

void goHome(Agent& agent) {
    agent.travel.goTo(agent.origin(), agent.home, 0, agent.task.speed);
    if (agent.travel.arrived) agent.travel.face(agent.homeFacing);
}

bool isDoneWithSpot(const Travel& travel) {
    return travel.arrived || travel.stuckCount > 0;
}

} // namespace

void Activities::begin(Agent& agent, Activity activity) {
    Pursuit& task = agent.task;
    task.hasSpot = task.hasArrived = agent.travel.arrived = false;
    if (activity != Activity::Patrol && std::exchange(agent.patrol.isActive, false))
        agent.patrol.leftAt = agent.position();
    task.pause = 0;
    task.spot = agent.ahead();
    task.side = agent.mind->random.below(2) == 0 ? 1 : -1;
    if (activity != Activity::Sidestep && activity != Activity::Arc) return;
    const float threat = glm::dot(foreseeCollision(agent, around_).toward, leftOf(agent.ahead()));
    if (std::abs(threat) > 0.2F && agent.travel.stuckCount == 0) task.side = threat > 0 ? -1 : 1;
}

void Activities::review(Agent& agent, Activity activity) {
    constexpr float kReachOfRanks = 30;
    if (activity == Activity::Patrol && agent.traits.path != kNone) {
        if (agent.patrol.isActive) patrols_.keepDistance(agent);
        return;
    }
    const LiveEntity* leader =
        activity == Activity::Patrol || activity == Activity::Follow ? around_.leaderOf(agent) : nullptr;
    if (leader == nullptr) return;
    agent.task.rank = 0;
    around_.world.forEachNear(leader->position(), kReachOfRanks, [&](const LiveEntity& entity) {
        const Agent* other = entity.id < agent.entity->id ? around_.findThinking(entity) : nullptr;
        agent.task.rank += uint32_t(other != nullptr && other->traits.flies == agent.traits.flies &&
                                    around_.leaderOf(*other) == leader);
    });
}

/// A walker makes for another's feet, and a flyer for its head.
glm::vec3 Activities::aimAt(const Agent& agent, const LiveEntity* other, glm::vec3 place) {
    if (!agent.traits.flies) return place;
    return place + glm::vec3(0, other != nullptr ? around_.reader.presence(*other).height : 2, 0);
}

glm::vec3 Activities::targetSpot(const Agent& agent) {
    return aimAt(agent, around_.world.findKnown(agent.awareness.target.id), agent.awareness.lastKnown);
}

/// As far toward `to` as there is room.
glm::vec3 Activities::spotToward(const Agent& agent, glm::vec3 from, glm::vec3 to) {
    if (agent.traits.flies) ways_.air().moveInside(to);
    const NavMesh* mesh = ways_.meshOf(agent);
    if (mesh == nullptr) return to;
    NavPlace start = mesh->standAt(from);
    if (!start) start = mesh->standAt(agent.position());
    return start ? mesh->walkToward(start, to).point : to;
}

void Activities::chase(Agent& agent) {
    const Awareness& aware = agent.awareness;
    agent.travel.goTo(agent.origin(), targetSpot(agent), aware.seesTarget ? distanceOr(agent, 1.2F) : 0.5F,
                      agent.task.speed);
    if (agent.travel.arrived && (aware.seesTarget || agent.travel.isUnreachable()))
        agent.travel.face(aware.lastKnown - agent.position());
}

/// From one chance spot around `centre` to the next, with a pause at each.
void Activities::roam(Agent& agent, glm::vec3 centre, bool looksAbout) {
    Pursuit& task = agent.task;
    Random& random = agent.mind->random;
    if (task.pause > 0) {
        if (looksAbout) agent.travel.face(turned(agent.ahead(), task.side * 0.03F));
        task.hasSpot = --task.pause > 0;
        return;
    }
    if (!std::exchange(task.hasSpot, true)) {
        const glm::vec3 away = exact::alongHeading(random.unit() * glm::two_pi<float>());
        const glm::vec3 lift(0, agent.traits.flies ? random.between(0, 3) : 0, 0);
        task.spot =
            spotToward(agent, centre, centre + away * distanceOr(agent, 5) * random.between(0.4F, 1) + lift);
        agent.travel.stuckCount = 0;
        agent.travel.arrived = false;
    }
    agent.travel.goTo(agent.origin(), task.spot, 0.3F, task.speed);
    if (!isDoneWithSpot(agent.travel)) return;
    task.pause = stepsIn(random.between(0.8F, 2));
    task.side = -task.side;
    if (!agent.travel.arrived) agent.travel.stand(agent.origin());
}

void Activities::flee(Agent& agent) {
    constexpr float kStride = 8;
    Pursuit& task = agent.task;
    const glm::vec3 threat = agent.awareness.lastKnown;
    task.hasArrived = glm::distance(threat, agent.position()) > distanceOr(agent, 20);
    if (task.hasArrived) return agent.travel.stand(agent.origin());
    if (!task.hasSpot || agent.isTurn(kStepsPerSecond / 2)) {
        const glm::vec3 away = directionOf(flat(agent.position() - threat), -agent.ahead());
        task.spot = agent.origin();
        for (const float angle : {0.0F, 0.6F, -0.6F, 1.2F, -1.2F, 1.8F, -1.8F}) {
            const glm::vec3 spot =
                spotToward(agent, agent.origin(), agent.origin() + turned(away, angle) * kStride);
            if (glm::distance(spot, threat) > glm::distance(task.spot, threat) + 0.1F) task.spot = spot;
        }
        task.hasSpot = true;
    }
    agent.travel.goTo(agent.origin(), task.spot, 0.3F, task.speed);
}

void Activities::circle(Agent& agent) {
    Pursuit& task = agent.task;
    const glm::vec3 centre = targetSpot(agent) + glm::vec3(0, float(agent.traits.flies), 0);
    const glm::vec3 out = directionOf(flat(agent.position() - centre), -agent.ahead());
    if (!std::exchange(task.hasSpot, true) && agent.traits.flies)
        task.side = glm::dot(leftOf(out), agent.ahead()) > 0 ? 1 : -1;
    if (agent.travel.stillSteps == kStepsPerSecond * 2 / 3) task.side = -task.side;
    const glm::vec3 onward =
        centre + turned(out, task.side * 0.7F) * distanceOr(agent, 4) * 1.2F - agent.origin();
    agent.travel.steer(directionOf(agent.traits.flies ? onward : flat(onward)), task.speed);
    agent.travel.face(-out);
}

void Activities::follow(Agent& agent, const LiveEntity& leader) {
    Pursuit& task = agent.task;
    const float gap = distanceOr(agent, 1.5F);
    const glm::vec3 velocity = flat(around_.motionOf(leader).velocity);
    const float leaderSpeed = glm::length(velocity);
    const glm::vec3 place = aimAt(agent, &leader, leader.position());
    const uint32_t row = task.rank / 2 + 1;
    // It does not shuffle round a leader who only turns on the spot.
    const bool isContent =
        leaderSpeed < 0.3F && task.hasSpot && glm::distance(place, agent.origin()) < gap * float(row + 1);
    if (!isContent && (!task.hasSpot || agent.isTurn(6))) {
        // They go two by two. Aiming ahead of its place lets it keep walking.
        const glm::vec3 along =
            directionOf(velocity, directionOf(flat(place - agent.position()), agent.ahead()));
        const glm::vec3 offset =
            leftOf(along) * gap * (task.rank % 2 == 0 ? -0.6F : 0.6F) - along * gap * float(row);
        task.spot = spotToward(agent, place,
                               place + offset + along * std::min(leaderSpeed * 0.4F, gap) +
                                   glm::vec3(0, float(agent.traits.flies), 0));
        task.hasSpot = true;
    }
    const float behind = glm::distance(task.spot, agent.origin()) - std::min(leaderSpeed * 0.4F, gap);
    const float speed = glm::clamp((leaderSpeed + behind) / agent.traits.speed, 0.15F,
                                   agent.mind->state().activity == Activity::Follow ? task.speed : 1);
    agent.travel.goTo(agent.origin(), task.spot, leaderSpeed < 0.3F ? 0.4F : 0, speed);
}

void Activities::runErrand(Agent& agent) {
    const LiveEntity* other = around_.world.find(agent.errandTarget.id);
    if (other != nullptr) agent.errand = aimAt(agent, other, other->position());
    agent.travel.goTo(agent.origin(), agent.errand, distanceOr(agent, other != nullptr ? 1 : 0),
                      agent.task.speed);
}

void Activities::pursueTarget(Agent& agent, Activity activity) {
    const Awareness& aware = agent.awareness;
    if (activity == Activity::Search) {
        // It goes to the last known place first, and again whenever that changes.
        if (aware.hasTarget && aware.sinceNoticed <= 1) agent.task.hasArrived = false;
        if (aware.hasTarget && !agent.task.hasArrived) {
            agent.travel.goTo(agent.origin(), targetSpot(agent), 1, agent.task.speed);
            agent.task.hasArrived = isDoneWithSpot(agent.travel);
            agent.task.hasSpot = false;
            agent.task.pause = 0;
            return;
        }
        return roam(agent, aware.hasTarget ? targetSpot(agent) : agent.origin(), true);
    }
    if (!aware.hasTarget || activity == Activity::Watch) {
        agent.travel.stand(agent.origin());
        agent.task.hasArrived = true;
        if (aware.hasTarget) agent.travel.face(aware.lastKnown - agent.position());
        return;
    }
    agent.task.hasArrived = false;
    if (activity == Activity::Chase) chase(agent);
    if (activity == Activity::Flee) flee(agent);
    if (activity == Activity::Circle) circle(agent);
}

void Activities::step(Agent& agent, Activity activity) {
    Travel& travel = agent.travel;
    const Pursuit& task = agent.task;
    travel.facing = {};
    switch (activity) {
        case Activity::Patrol:
            if (agent.traits.path != kNone) return patrols_.step(agent);
            [[fallthrough]];
        case Activity::Follow:
            if (const LiveEntity* leader = around_.leaderOf(agent)) return follow(agent, *leader);
            return activity == Activity::Patrol ? goHome(agent) : travel.stand(agent.origin());
        case Activity::Home: return goHome(agent);
        case Activity::Wander: return roam(agent, agent.home, false);
        case Activity::Go: return runErrand(agent);
        case Activity::Forward: return travel.steer(task.spot, task.speed);
        case Activity::Sidestep:
            travel.face(task.spot);
            return travel.steer(leftOf(task.spot) * task.side, task.speed);
        case Activity::Arc: {
            const float radius = distanceOr(agent, 2);
            agent.task.spot = directionOf(
                turned(task.spot, task.side * task.speed * agent.traits.speed * kSimulationStep / radius));
            return travel.steer(task.spot, task.speed);
        }
        case Activity::Idle:
        case Activity::Script: return travel.stand(agent.origin());
        default: return pursueTarget(agent, activity);
    }
}

} // namespace kiln
