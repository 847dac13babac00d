#pragma once

#include "runtime/ai/surroundings.h"

namespace kiln {

struct Swerve {
    glm::vec2 shares{1, 0};   ///< Of the move that was wanted: along it, and to its left.
    bool isGoalTaken = false; ///< Others stand there, and it is as near as it can get.
};

/// Picks a way past the characters and bodies nearby. `move` is a share of the agent's speed, and it stops
/// after `distance`. `mesh` may be null.
Swerve avoidOthers(const Agent& agent, const NavMesh* mesh, Surroundings& surroundings, glm::vec3 move,
                   float distance);

struct Berth {
    glm::vec3 direction{0};   ///< Zero if no one is in the way.
    bool isGoalTaken = false; ///< Another hovers there, and it is as near as it can get.
};

/// Picks a direction in which a flyer misses the others nearby. It wants to fly at `velocity` for `distance`.
Berth avoidFlyers(const Agent& agent, Surroundings& surroundings, glm::vec3 velocity, float distance);

struct Collision {
    float seconds = 1000;
    glm::vec3 toward{0};
};

/// The first thing that it will run into if nothing turns, looking a few seconds ahead.
Collision foreseeCollision(const Agent& agent, Surroundings& surroundings);

} // namespace kiln
