#include "runtime/ai/patrols.h"

#include "runtime/ai/patrol_lap.h"

namespace kiln {

void Patrols::assign(Agent& agent, uint32_t path) {
    if (agent.listedPath == path) return;
    if (agent.listedPath != kNone) {
        Agent** link = &guards_[agent.listedPath];
        while (*link != &agent) link = &(*link)->nextOnPath;
        *link = agent.nextOnPath;
    }
    agent.listedPath = path;
    if (path != kNone) agent.nextOnPath = std::exchange(guards_[path], &agent);
}

uint32_t Patrols::stopsOf(const Agent& agent) const {
    return stopCount(pathOf(agent).kind, pathOf(agent).points.count);
}

const PathPoint& Patrols::pointAt(const Agent& agent, uint32_t stop) const {
    const Range points = pathOf(agent).points;
    return around_.world.level().pathPoints[points.first + pointOfStop(stop % stopsOf(agent), points.count)];
}

bool Patrols::isTaken(const Agent& agent, uint32_t stop) const {
    for (const Agent* other = guards_[agent.traits.path]; other != nullptr; other = other->nextOnPath) {
        if (other != &agent && other->patrol.isActive && other->patrol.stop == stop) return true;
    }
    return false;
}

/// How far it is from the leg that leads to a stop. Another floor, or a wall between, makes that farther.
float Patrols::remoteness(const Agent& agent, uint32_t stop, float best) const {
    const glm::vec3 at = agent.origin();
    const glm::vec3 end = pointAt(agent, stop).position;
    const bool roams = pathOf(agent).kind == PathKind::Roam;
    const glm::vec3 start = roams ? end : pointAt(agent, stop + stopsOf(agent) - 1).position;
    const glm::vec3 near = nearestOnLine(start, end, at);
    float distance = glm::distance(at, near) + 2 * std::abs(at.y - near.y) * float(!agent.traits.flies);
    // At a corner the leg that ends there wins, and between two ways along one leg, the one that it faces.
    if (glm::distance(near, start) < 0.5F && !roams) distance += 0.6F;
    if (glm::dot(end - start, agent.ahead()) < 0) distance += 0.05F;
    if (roams && isTaken(agent, stop)) distance += 100;
    const NavMesh* mesh = distance < best ? ways_.meshOf(agent) : nullptr;
    const NavPlace from = mesh != nullptr ? mesh->standAt(at) : NavPlace{};
    return from && flatDistance(mesh->walkToward(from, near).point, near) > 1 ? 2 * distance + 5 : distance;
}

void Patrols::rejoin(Agent& agent) const {
    Patrol& patrol = agent.patrol;
    patrol.isActive = true;
    // After a look round or a step aside, it goes on as before.
    if (glm::distance(patrol.leftAt, agent.position()) < 3) return;
    float best = INFINITY;
    for (uint32_t stop = 0; stop < stopsOf(agent); ++stop) {
        const float distance = remoteness(agent, stop, best);
        if (distance < best) patrol.stop = stop;
        best = std::min(best, distance);
    }
    patrol.isWaiting = false;
    agent.travel.stuckCount = 0;
}

void Patrols::moveOn(Agent& agent) const {
    Patrol& patrol = agent.patrol;
    const uint32_t stops = stopsOf(agent);
    uint32_t skip = 0;
    if (pathOf(agent).kind == PathKind::Roam && stops > 2 && !hurries) {
        skip = uint32_t(agent.mind->random.below(stops - 1));
        for (uint32_t tries = 1; tries < stops && isTaken(agent, (patrol.stop + 1 + skip) % stops); ++tries)
            skip = (skip + 1) % (stops - 1);
    }
    patrol.stop = (patrol.stop + 1 + skip) % stops;
    patrol.isWaiting = false;
    agent.travel.stuckCount = 0;
}

void Patrols::arrive(Agent& agent) {
    // It looks at what stops it for a moment, which also spares a search in every step.
    constexpr float kBaffledSeconds = 1;
    Patrol& patrol = agent.patrol;
    const PathPoint& point = pointOf(agent);
    const bool isThere = agent.travel.arrived && !agent.travel.isUnreachable();
    ++(isThere ? patrol.reached : patrol.missed);
    patrol.isWaiting = true;
    patrol.isAtPoint = isThere;
    patrol.waitLeft = isThere ? point.seconds * float(!hurries) : kBaffledSeconds;
    // A post of one point is held for a while, so that its action is not repeated in every step.
    if (stopsOf(agent) == 1 && patrol.waitLeft == 0) patrol.waitLeft = kBaffledSeconds;
    const std::string_view action = around_.world.level().text(point.action);
    if (!isThere || action.empty()) return;
    around_.world.post({EventKind::Cue, agent.entity->id, kNone, action});
    const BrainView& brain = agent.mind->brain();
    const uint32_t signal = findByName(brain.variables, action);
    if (signal != kNone && brain.variables[signal].kind == VariableKind::Signal)
        agent.mind->setVariable(signal, 1);
}

void Patrols::step(Agent& agent) {
    Patrol& patrol = agent.patrol;
    Travel& travel = agent.travel;
    if (!patrol.isActive) rejoin(agent);
    if (patrol.isWaiting) {
        patrol.waitLeft -= kSimulationStep * patrol.pace;
        if (patrol.waitLeft <= 0) moveOn(agent);
    }
    const PathPoint& point = pointOf(agent);
    if (patrol.isWaiting) {
        if (!patrol.isAtPoint) return travel.stand(agent.origin());
        travel.goTo(agent.origin(), point.position, 0, agent.task.speed);
        if (travel.arrived && (point.flags & kPointHasRotation))
            travel.face(point.rotation * glm::vec3(0, 0, 1));
        return;
    }
    // It need not touch a point that it only passes.
    const bool passes = point.seconds == 0 && point.action.text.count == 0;
    travel.goTo(agent.origin(), point.position, passes ? 0.4F : 0, agent.task.speed * patrol.pace);
    if (!travel.arrived && travel.stuckCount < kMostTries) return;
    arrive(agent);
    if (patrol.waitLeft > 0) return;
    moveOn(agent);
    travel.goTo(agent.origin(), pointOf(agent).position, 0, agent.task.speed * patrol.pace);
}

/// By straight lines and waits.
float Patrols::lapShareOf(const Agent& agent) const {
    const Patrol& patrol = agent.patrol;
    const float speed = std::max(agent.traits.speed * agent.task.speed, 0.01F);
    float lap = 0;
    float own = 0;
    for (uint32_t stop = 0, stops = stopsOf(agent); stop < stops; ++stop) {
        const PathPoint& point = pointAt(agent, stop);
        const float leg = glm::distance(pointAt(agent, stop + stops - 1).position, point.position) / speed;
        lap += leg + point.seconds;
        if (stop != patrol.stop) continue;
        own = lap -
              (patrol.isWaiting
                   ? patrol.waitLeft
                   : point.seconds + std::min(glm::distance(agent.origin(), point.position) / speed, leg));
    }
    return lap > 0 ? own / lap : 0;
}

void Patrols::keepDistance(Agent& agent) const {
    Patrol& patrol = agent.patrol;
    patrol.pace = 1;
    const bool isAlone = guards_[agent.traits.path] == &agent && agent.nextOnPath == nullptr;
    if (isAlone || hurries || pathOf(agent).kind == PathKind::Roam) return;
    const float own = lapShareOf(agent);
    float gap = 1;
    float count = 1;
    for (const Agent* other = guards_[agent.traits.path]; other != nullptr; other = other->nextOnPath) {
        if (other == &agent || !other->patrol.isActive) continue;
        const float ahead = lapShareOf(*other) - own;
        // Of two that are level, one must lead.
        gap = std::min(gap,
                       ahead < 0 || (ahead == 0 && other->entity->id > agent.entity->id) ? ahead + 1 : ahead);
        ++count;
    }
    patrol.pace = glm::clamp(0.4F + (gap * count - 0.7F) * 2.4F, 0.4F, 1.0F);
}

} // namespace kiln
