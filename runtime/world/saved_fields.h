#pragma once

#include "runtime/world/world.h"

// An entity's changed attributes in a save. They go by name, so classes may change in between.
namespace kiln {

void saveChangedFields(const World& world, const LiveEntity& entity, PlainWriter& out);

/// Adds a line to `notes` for each value that no longer has a field that can take it.
void loadChangedFields(World& world, LiveEntity& entity, PlainReader& in, std::set<std::string>& notes);

} // namespace kiln
