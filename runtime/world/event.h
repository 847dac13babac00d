#pragma once

#include "runtime/world/live_entity.h"

namespace kiln {

enum class EventKind : uint32_t {
    Timer,   ///< name
    Mail,    ///< name, value, and the sender. A global mailbox's has no target.
    Enter,   ///< To both a trigger and its visitor.
    Leave,   ///< The same.
    Touch,   ///< point, normal, and the speed at which they met. There is no other for the terrain.
    Hit,     ///< point. To a hit shape, and to the first of its chain of parents.
    Struck,  ///< point. To its victim; the other is the hit shape.
    Cue,     ///< The name of an animation's event or of a path's action.
    Mode,    ///< The name of a character's new mode, and its speed downward.
    Reached, ///< To both a checkpoint and the player.
    Fell,
    Signal, ///< For other systems: `name` is the callback.
};

/// Something that happened in a step, for scripts to hear of.
struct Event {
    EventKind kind{};
    EntityId target = kNone;
    EntityId other = kNone;
    std::string_view name; ///< It lasts as long as the world.
    double value = 0;
    glm::vec3 point{0};
    glm::vec3 normal{0};
};

} // namespace kiln
