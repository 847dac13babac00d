#pragma once

#include "formats/box_tree.h"
#include "formats/level.h"

namespace kiln {

/// The smallest room that holds the point, or kNone. So a room inside another, or on the grid, wins.
uint32_t findRoom(std::span<const Room> rooms, std::span<const BoxNode> roomTree, glm::vec3 point);

} // namespace kiln
