#pragma once

#include "runtime/ai/ways.h"

namespace kiln {

void saveAgent(const World& world, Agent& agent, PlainWriter& out);

/// It has its traits and its mind already. A way that the level no longer has is dropped.
void loadAgent(const World& world, Agent& agent, const NavMesh* mesh, PlainReader& in);

} // namespace kiln
