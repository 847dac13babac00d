#pragma once

#include "runtime/ai/surroundings.h"

namespace kiln {

/// One step of a flyer's travel. One that cannot hover circles where it would stand.
Steering fly(Agent& agent, const AirSpace& air, Surroundings& surroundings);

} // namespace kiln
