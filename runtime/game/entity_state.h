#pragma once

#include "runtime/game/game.h"

namespace kiln {

using StateVisitor = FunctionRef<void(std::string_view name, std::string_view value)>;

/// An entity's place, motion, script data and plain fields, for people to read. It changes nothing in the
/// game. With `onlyChanged`, fields that have their class's default are left out.
void visitEntityState(Game& game, LiveEntity& entity, bool onlyChanged, StateVisitor visit);

} // namespace kiln
