#include "runtime/ai/agent.h"

namespace kiln {

void Travel::goTo(glm::vec3 from, glm::vec3 to, float within, float share) {
    // A search that fails is the dearest kind, so it is not repeated for every step that a target takes.
    const float slack = std::max(isUnreachable() ? 2.0F : 0.3F, 0.1F * glm::distance(from, to));
    const float shift = glm::distance(to, plannedGoal);
    if (gait != Gait::Go || shift > std::max(4.0F, 2 * slack)) hasWay = false;
    if (gait != Gait::Go || shift > slack) {
        plannedGoal = to;
        wantsWay = true;
        arrived = false;
        nearest = 1e9F;
    }
    if (within < stopWithin - 0.1F) arrived = false;
    gait = Gait::Go;
    goal = to;
    stopWithin = within;
    speed = share;
}

void Travel::steer(glm::vec3 along, float share) {
    gait = Gait::Steer;
    goal = along;
    speed = share;
    wantsWay = hasWay = arrived = false;
}

void Travel::stand(glm::vec3 at) {
    if (std::exchange(gait, Gait::Stand) != Gait::Stand) goal = at;
    wantsWay = hasWay = arrived = false;
}

void Travel::replan() {
    hasWay = arrived = false;
    wantsWay = gait == Gait::Go;
}

void Travel::forgetPlace() {
    corridor.count = 0;
    crossing = {};
    isLost = true;
    replan();
}

} // namespace kiln
