#pragma once

#include "runtime/ai/air_space.h"
#include "runtime/ai/corridor.h"
#include "runtime/ai/mind.h"
#include "runtime/ai/traits.h"
#include "runtime/physics/characters.h"

// All that is kept for one agent. Each part lists its own fields for saving.
namespace kiln {

/// An entity that a saved part refers to.
struct EntityLink {
    EntityId id = kNone;
};

/// Where an agent means to go, and how it is getting on.
struct Travel {
    enum class Gait : uint32_t { Stand, Go, Steer };

    /// `share` is of its full speed. A goal that has barely moved keeps its way.
    void goTo(glm::vec3 from, glm::vec3 to, float within, float share);
    void steer(glm::vec3 along, float share);
    void stand(glm::vec3 at);
    void face(glm::vec3 along) { facing = along; }
    /// Drops the way, so that a new one is found.
    void replan();
    /// Also looks for its place on the navmesh afresh.
    void forgetPlace();
    bool isUnreachable() const {
        return gait == Gait::Go && hasWay && end == WayEnd::Nearest && miss > stopWithin;
    }
    bool isOnTheMove() const { return gait == Gait::Steer || (gait == Gait::Go && !arrived); }

    template <class Visit>
    void eachField(Visit& visit) {
        visit(gait, hasAim, aim, beyondAim, goal, plannedGoal, stopWithin, speed, facing, wantsWay, hasWay,
              end, miss, arrived, isLost, crossing.from, crossing.to, crossing.kind, crossingAge, dodge,
              anchor, stillSteps, stuckCount, isStuck, isCareful, corner, nearest, stepsSinceNearest);
    }

    Gait gait = Gait::Stand;
    glm::vec3 goal{0}; ///< A direction when it steers, and the place to keep when it stands.
    glm::vec3 plannedGoal{0};
    float stopWithin = 0;
    float speed = 0;
    glm::vec3 facing{0}; ///< Zero: the way that it goes.
    bool wantsWay = false;
    bool hasWay = false;
    WayEnd end = WayEnd::Goal;
    float miss = 0; ///< From the way's end to the goal.
    bool arrived = false;
    bool isLost = true; ///< It is not on its navmesh.
    bool hasAim = false;
    glm::vec3 aim{0};    ///< A walker's next corner.
    float beyondAim = 0; ///< From there to where it must stop.
    Crossing crossing;
    uint32_t crossingAge = 0;
    /// What a walker's swerve adds, as shares of its speed forward and to the left. A flyer's escape, as a
    /// direction.
    glm::vec3 dodge{0};
    glm::vec3 anchor{0}; ///< Where it last made headway.
    uint32_t stillSteps = 0;
    uint32_t stuckCount = 0; ///< Since it last arrived anywhere.
    bool isStuck = false;    ///< Until its next thought.
    bool isCareful = false;  ///< A flyer has slowed to get past something.
    uint32_t corner = 0;     ///< The next of an air way.
    float nearest = 0;       ///< That a flyer has come to that corner.
    uint32_t stepsSinceNearest = 0;
    Corridor corridor;
    AirWay airWay;
};

/// What an agent has noticed.
struct Awareness {
    static constexpr uint32_t kLongAgo = 1 << 28;

    template <class Visit>
    void eachField(Visit& visit) {
        visit(target, lastKnown, hasTarget, seesTarget, sinceSeen, sinceNoticed, noiseSteps, helpSteps,
              enemiesSeen);
    }

    EntityLink target; ///< There is none for a noise that nobody made.
    glm::vec3 lastKnown{0};
    bool hasTarget = false;
    bool seesTarget = false;
    uint32_t sinceSeen = kLongAgo; ///< These four count steps.
    uint32_t sinceNoticed = 0;
    uint32_t noiseSteps = 0; ///< For which hearsNoise still holds.
    uint32_t helpSteps = 0;
    uint32_t enemiesSeen = 0;
};

struct Patrol {
    template <class Visit>
    void eachField(Visit& visit) {
        visit(stop, isActive, leftAt, isWaiting, isAtPoint, waitLeft, pace, reached, missed);
    }

    uint32_t stop = 0; ///< Of the lap: where it waits, or is going.
    bool isActive = false;
    glm::vec3 leftAt{1e9F}; ///< Where it last broke off.
    bool isWaiting = false;
    bool isAtPoint = false; ///< If not, it waits where it gave up.
    float waitLeft = 0;
    float pace = 1;       ///< Below 1 while it drops back from the guard ahead.
    uint32_t reached = 0; ///< These two count points.
    uint32_t missed = 0;
};

/// The running of a state's activity.
struct Pursuit {
    template <class Visit>
    void eachField(Visit& visit) {
        visit(speed, distance, spot, hasSpot, pause, side, rank, hasArrived, presses);
    }

    float speed = 1;
    float distance = 0;
    glm::vec3 spot{0}; ///< What it has picked to go to, or along.
    bool hasSpot = false;
    uint32_t pause = 0;
    float side = 1;    ///< 1 for left, and -1 for right.
    uint32_t rank = 0; ///< Among its leader's followers.
    bool hasArrived = false;
    bool presses = false;
};

/// How an entity moved in the last step.
struct Motion {
    glm::vec3 velocity{0};
    CharacterMode mode = CharacterMode::Ground;
};

/// What an agent asks of its body in one step.
struct Steering {
    glm::vec3 move{0};   ///< In the world, as a share of its full speed.
    glm::vec3 facing{0}; ///< Zero: the way that it moves.
    bool jumps = false;
};

struct Agent : Part {
    glm::vec3 position() const { return entity->position(); }
    glm::vec3 middle() const { return position() + glm::vec3(0, traits.height / 2, 0); }
    /// What its goals are measured from.
    glm::vec3 origin() const { return traits.flies ? middle() : position(); }
    glm::vec3 ahead() const { return directionOf(flat(entity->forward()), {0, 0, 1}); }
    bool hasArrived() const { return travel.arrived || task.hasArrived; }
    /// True once in every `steps`, and not for all agents at once.
    bool isTurn(uint32_t steps) const { return (mind->clock() + phase) % steps == 0; }

    template <class Visit>
    void eachField(Visit& visit) {
        visit(phase, home, homeFacing, errand, errandTarget, isSeated, performs, buttons);
        travel.eachField(visit);
        awareness.eachField(visit);
        patrol.eachField(visit);
        task.eachField(visit);
    }

    Traits traits;
    Awareness awareness;
    Patrol patrol;
    Pursuit task;
    uint64_t seed = 0; ///< For its mind.
    uint32_t phase = 0;
    glm::vec3 home{0};
    glm::vec3 homeFacing{0};
    glm::vec3 errand{0}; ///< Where a script has sent it, unless it has an errandTarget.
    EntityLink errandTarget;
    uint32_t lentRole = kNone; ///< Of a character that a script has handed to the AI.
    bool isSeated = false;
    bool performs = false; ///< It plays a patrol point's action.
    uint64_t buttons = 0;  ///< A bit for each action value that it holds.

    // These five are not saved.
    Motion motion;
    bool hasChanged = true; ///< Its attributes.
    bool isQueued = false;
    uint32_t listedPath = kNone;
    Agent* nextOnPath = nullptr;

    // Most steps read only the start of these large two.
    Travel travel;
    std::optional<Mind> mind; ///< None while it has no brain, and then it does nothing.
};

} // namespace kiln
