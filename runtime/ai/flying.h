#pragma once

#include "runtime/ai/agent.h"

namespace kiln {

/// One step of a flyer's travel. One that cannot hover circles where it would stand.
Steering fly(Agent& agent, const AirSpace& air);

} // namespace kiln
