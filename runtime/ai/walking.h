#pragma once

#include "runtime/ai/surroundings.h"
#include "runtime/ai/ways.h"

namespace kiln {

/// Keeps a walker's corridor under its feet. `mesh` may be null.
void findFooting(Agent& agent, const NavMesh* mesh);

/// One step of a walker's travel. With no navmesh it goes straight.
Steering walk(Agent& agent, const NavMesh* mesh, Surroundings& surroundings);

} // namespace kiln
