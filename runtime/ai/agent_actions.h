#pragma once

#include "runtime/ai/surroundings.h"

// An agent acts as a player does: through input actions alone.
namespace kiln {

/// Sets where it looks and how it moves.
void setMoveActions(const Agent& agent, const Steering& steering, Actions& actions);

/// Holds the buttons that its state names, and lets go of those that it held before.
void setButtonActions(Agent& agent, const AgentHost& host, Actions& actions);

} // namespace kiln
