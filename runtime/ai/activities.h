#pragma once

#include "runtime/ai/patrols.h"

namespace kiln {

/// Turns a state's activity into somewhere to go and something to face.
class Activities {
public:
    Activities(Surroundings& surroundings, Ways& ways, Patrols& patrols)
        : around_(surroundings), ways_(ways), patrols_(patrols) {}

    /// When a state is entered or resumed.
    void begin(Agent& agent, Activity activity);
    /// Once a thought.
    void review(Agent& agent, Activity activity);
    /// Once a step.
    void step(Agent& agent, Activity activity);

private:
    glm::vec3 aimAt(const Agent& agent, const LiveEntity* other, glm::vec3 place);
    glm::vec3 targetSpot(const Agent& agent);
    glm::vec3 spotToward(const Agent& agent, glm::vec3 from, glm::vec3 to);
    void chase(Agent& agent);
    void roam(Agent& agent, glm::vec3 centre, bool looksAbout);
    void flee(Agent& agent);
    void circle(Agent& agent);
    void follow(Agent& agent, const LiveEntity& leader);
    void runErrand(Agent& agent);
    void pursueTarget(Agent& agent, Activity activity);

    Surroundings& around_;
    Ways& ways_;
    Patrols& patrols_;
};

} // namespace kiln
