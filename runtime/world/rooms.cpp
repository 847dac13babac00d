#include "runtime/world/rooms.h"

namespace kiln {

uint32_t findRoom(std::span<const Room> rooms, std::span<const BoxNode> roomTree, glm::vec3 point) {
    uint32_t found = kNone;
    double smallest = 0;
    const auto holds = [&](const Bounds& box) { return overlaps(box, {point, point}); };
    searchBoxTree(roomTree, holds, [&](uint32_t room) {
        if (!holds(rooms[room].bounds)) return;
        const glm::dvec3 size = rooms[room].bounds.max - rooms[room].bounds.min;
        if (found != kNone && size.x * size.y * size.z >= smallest) return;
        found = room;
        smallest = size.x * size.y * size.z;
    });
    return found;
}

} // namespace kiln
