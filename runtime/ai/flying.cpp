#include "runtime/ai/flying.h"

#include "runtime/ai/crowding.h"
#include "runtime/core/exact_math.h"

namespace kiln {
namespace {

constexpr uint32_t kStepsBetweenTrials = 6;
constexpr float kSteepest = 1;

float turnRadius(const Traits& traits) {
    return traits.leastSpeed / traits.turnRate;
}

uint32_t stepsForCircle(const Traits& traits) {
    return stepsIn(glm::two_pi<float>() / traits.turnRate);
}

/// The corners that it heads for, one after another.
struct Course {
    /// Passes a corner that it has reached, or that it has flown by.
    void advance(glm::vec3 at, float reach) {
        while (next + 1 < corners.size()) {
            const glm::vec3 corner = corners[next];
            const bool isBy = glm::dot(at - corner, corners[next + 1] - corner) > 0 &&
                              glm::distance(at, corner) < 3 * reach;
            if (glm::distance(at, corner) > reach && !isBy) break;
            ++next;
        }
    }

    std::span<const glm::vec3> corners;
    size_t next;
};

/// A way to fly for the next moment.
struct Manoeuvre {
    glm::vec3 escape{0}; ///< A direction. With none it keeps to its course.
    float speed = 0;
    int escapeSamples = 0; ///< After these it turns back to its course.
};

/// Flies manoeuvres in the mind, at the turn rate that the body has.
class Rehearsal {
public:
    static constexpr int kSamples = 12;

    Rehearsal(const Agent& agent, const AirSpace& air, Course course)
        : agent_(agent),
          air_(air),
          course_(course),
          look_(exact::lookOf(agent.entity->forward())),
          seconds_(glm::clamp(2.4F / agent.traits.turnRate, 0.6F, 3.0F) / kSamples) {}

    /// For how many samples it stays in free air. It may start just outside.
    int survival(const Manoeuvre& manoeuvre) const {
        const float turn = agent_.traits.turnRate * seconds_;
        glm::vec3 at = agent_.middle();
        glm::vec2 look = look_;
        Course course = course_;
        float speed = glm::length(agent_.motion.velocity);
        uint32_t cell = air_.cellAt(at);
        int outside = 0;
        for (int sample = 0; sample < kSamples; ++sample) {
            course.advance(at, 0.5F);
            glm::vec2 wanted = exact::lookOf(
                sample < manoeuvre.escapeSamples ? manoeuvre.escape : course.corners[course.next] - at);
            wanted.y = glm::clamp(wanted.y, -kSteepest, kSteepest);
            const glm::vec2 change =
                glm::clamp(glm::vec2(exact::wrapAngle(wanted.x - look.x), wanted.y - look.y), -turn, turn);
            const glm::vec2 mean = look + change / 2.0F;
            look += change;
            speed = glm::mix(speed, manoeuvre.speed, 0.7F);
            const glm::vec3 line =
                (exact::alongHeading(mean.x) * exact::cos(mean.y) + glm::vec3(0, exact::sin(mean.y), 0)) *
                speed * seconds_;
            const bool wasInside = cell != kNone;
            // Half way is tried too, so that no wall is jumped.
            if (wasInside && air_.cellAt(at + line / 2.0F, cell) == kNone) return sample - outside;
            at += line;
            cell = air_.cellAt(at, cell);
            if (cell == kNone && (wasInside || ++outside > kSamples / 2)) return sample - outside;
        }
        return kSamples - outside;
    }

    /// The first that is safe, from the most direct to the most evasive, or else the least bad.
    Manoeuvre pick(float speed) const {
        const float slow = agent_.traits.leastSpeed;
        const glm::vec3 ahead = agent_.ahead();
        const glm::vec3 up(0, 1, 0);
        const glm::vec3 side =
            leftOf(ahead) *
            (glm::dot(leftOf(ahead), course_.corners[course_.next] - agent_.middle()) > 0 ? 1.0F : -1.0F);
        Manoeuvre best{{}, speed};
        int longest = survival(best);
        const auto consider = [&](const Manoeuvre& manoeuvre) {
            const int lasts = longest < kSamples ? survival(manoeuvre) : 0;
            if (lasts > longest) best = manoeuvre;
            longest = std::max(longest, lasts);
        };
        consider({{}, slow});
        for (const int samples : {1, 3, kSamples}) {
            for (const glm::vec3 escape : {ahead, side - ahead, -side - ahead, ahead + up, ahead - up * 0.6F,
                                           side - ahead + up, up - side - ahead})
                consider({escape, slow, samples});
        }
        return best;
    }

private:
    const Agent& agent_;
    const AirSpace& air_;
    Course course_;
    glm::vec2 look_;
    float seconds_;
};

/// Moves on along its way, and notes whether it is getting anywhere.
Course followAirWay(Agent& agent, const AirSpace& air) {
    Travel& travel = agent.travel;
    const glm::vec3 at = agent.middle();
    Course course{std::span(travel.airWay.corners).first(travel.airWay.count), travel.corner};
    course.advance(at, 0.5F);
    if (agent.isTurn(kStepsBetweenTrials) && !air.empty()) {
        if (course.next + 1 < course.corners.size() && air.isClear(at, course.corners[course.next + 1]))
            ++course.next;
        // A wide turn may have put something between it and its corner.
        if (agent.isTurn(5 * kStepsBetweenTrials) && air.cellAt(at) != kNone &&
            !air.isClear(at, course.corners[course.next]) && !travel.arrived)
            travel.wantsWay = true;
    }
    travel.corner = uint32_t(course.next);
    float left = glm::distance(at, course.corners[course.next]);
    for (size_t corner = course.next + 1; corner < course.corners.size(); ++corner)
        left += glm::distance(course.corners[corner - 1], course.corners[corner]);
    ++travel.stepsSinceNearest;
    if (left < travel.nearest - 0.5F || travel.arrived) {
        travel.nearest = left;
        travel.stepsSinceNearest = 0;
    }
    if (travel.stepsSinceNearest > 3 * stepsForCircle(agent.traits) + 2 * kStepsPerSecond) {
        travel.isStuck = true;
        ++travel.stuckCount;
        travel.stepsSinceNearest = 0;
    }
    if (travel.end == WayEnd::CutShort) {
        travel.wantsWay |= course.next + 1 == course.corners.size();
    } else if (left < std::max({travel.stopWithin - travel.miss, turnRadius(agent.traits), 0.4F})) {
        travel.arrived = true;
    }
    return course;
}

Steering hover(Agent& agent, const AirSpace& air, Surroundings& surroundings, glm::vec3 toAim) {
    Travel& travel = agent.travel;
    if (!travel.isOnTheMove()) return {{}, travel.facing};
    const float share = std::min(travel.speed, 3 * glm::length(toAim) / agent.traits.speed + 0.1F);
    if (agent.isTurn(kStepsBetweenTrials)) {
        const Berth berth = avoidFlyers(
            agent, surroundings, directionOf(toAim) * share * agent.traits.speed,
            glm::distance(agent.middle(), travel.goal) + (travel.gait == Travel::Gait::Steer ? 1e6F : 0));
        const bool hasRoom = air.empty() || berth.direction == glm::vec3(0) ||
                             air.isClear(agent.middle(), agent.middle() + berth.direction);
        travel.dodge = hasRoom ? berth.direction : glm::vec3(0);
        travel.arrived |= berth.isGoalTaken && travel.hasWay && !travel.wantsWay;
    }
    return {directionOf(travel.dodge, directionOf(toAim)) * share, travel.facing};
}

/// Walls come first: it gives way to another flyer only where there is room.
Manoeuvre pickManoeuvre(const Agent& agent, const AirSpace& air, Surroundings& surroundings, Course course,
                        float speed) {
    const Travel& travel = agent.travel;
    // After a whole circle with no headway, it would rather brush something than go round again.
    if (travel.hasWay && travel.stepsSinceNearest / stepsForCircle(agent.traits) == 2) return {{}, speed};
    const Rehearsal rehearsal(agent, air, course);
    const Manoeuvre direct = air.empty() ? Manoeuvre{{}, speed} : rehearsal.pick(speed);
    // It may be in the middle of a turn, and so not yet on its course.
    const glm::vec3 wanted =
        directionOf(direct.escape, directionOf(course.corners[course.next] - agent.middle()));
    const glm::vec3 along = glm::dot(wanted, agent.entity->forward()) > 0.8F
                                ? wanted
                                : directionOf(wanted + 2.0F * agent.entity->forward());
    const Manoeuvre aside{avoidFlyers(agent, surroundings, along * direct.speed, 1e6F).direction,
                          direct.speed, 2};
    const bool givesWay =
        aside.escape != glm::vec3(0) && (air.empty() || rehearsal.survival(aside) == Rehearsal::kSamples);
    return givesWay ? aside : direct;
}

} // namespace

Steering fly(Agent& agent, const AirSpace& air, Surroundings& surroundings) {
    Travel& travel = agent.travel;
    const Traits& traits = agent.traits;
    const glm::vec3 at = agent.middle();
    const glm::vec3 aim = travel.gait == Travel::Gait::Steer ? at + travel.goal * 100.0F : travel.goal;
    const Course course = travel.hasWay ? followAirWay(agent, air) : Course{{&aim, 1}, 0};
    const glm::vec3 toAim = course.corners[course.next] - at;
    if (traits.leastSpeed == 0)
        return travel.wantsWay && !travel.hasWay ? Steering{} : hover(agent, air, surroundings, toAim);

    // Slow flight turns tightly.
    const float straightness = glm::dot(agent.entity->forward(), directionOf(toAim));
    const bool turnsHard = travel.gait == Travel::Gait::Go && straightness < 0.9F &&
                           glm::length(toAim) < 3 * traits.speed / traits.turnRate;
    float speed = travel.isOnTheMove() && !turnsHard
                      ? std::max(travel.speed * traits.speed, traits.leastSpeed)
                      : traits.leastSpeed;
    if (agent.isTurn(kStepsBetweenTrials)) {
        const Manoeuvre manoeuvre = pickManoeuvre(agent, air, surroundings, course, speed);
        travel.dodge = manoeuvre.escape;
        travel.isCareful = manoeuvre.speed < speed;
    }
    if (travel.isCareful) speed = traits.leastSpeed;
    glm::vec2 look = exact::lookOf(travel.dodge != glm::vec3(0) ? travel.dodge : toAim);
    look.y = glm::clamp(look.y, -kSteepest, kSteepest);
    return {exact::turnToLook(look) * glm::vec3(0, 0, speed / traits.speed)};
}

} // namespace kiln
