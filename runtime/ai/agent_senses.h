#pragma once

#include "runtime/ai/perception.h"

namespace kiln {

/// What one agent's brain can ask.
class AgentSenses : public Senses {
public:
    AgentSenses(const Agent& agent, Surroundings& surroundings, Perception& perception)
        : agent_(agent), around_(surroundings), perception_(perception) {}

    float sense(Sense sense) override;

private:
    const Agent& agent_;
    Surroundings& around_;
    Perception& perception_;
};

} // namespace kiln
