#pragma once

#include "runtime/ai/surroundings.h"

namespace kiln {

/// One step of an agent's animation machine, which plays on layer 0. `action` is that of the patrol point at
/// which it waits: a clip of that name plays instead.
void animateAgent(Agent& agent, Animated* animated, Senses& senses, std::string_view action);

} // namespace kiln
