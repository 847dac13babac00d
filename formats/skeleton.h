#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "formats/container.h"

namespace kiln {

constexpr uint32_t kMaxNodes = 1 << 17;

/// Scales, then rotates, then translates.
struct Transform {
    glm::quat rotation{1, 0, 0, 0}; ///< Stored x, y, z, w.
    glm::vec3 translation{0};
    glm::vec3 scale{1};
};
KILN_ASSERT_LAYOUT(Transform, 40, rotation, 0, translation, 16, scale, 28);
static_assert(offsetof(glm::quat, w) == 12);

enum NodeFlag : uint32_t {
    /// The parent's own scale moves this node but does not stretch it (Maya's segment scale compensate).
    kNodeCompensatesScale = 1,
    kNodeJoint = 2,
    kNodeLocator = 4,
};

/// A joint, group or object. The nodes of a model are its skeleton.
struct Node {
    Name name;
    uint32_t parent = kNone; ///< Always an earlier node.
    uint32_t flags = 0;
};
KILN_ASSERT_LAYOUT(Node, 24, name, 0, parent, 16, flags, 20);

/// A number that clips can animate: a blend shape's weight, or a mesh's visibility.
struct Channel {
    Name name;
    float restValue = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(Channel, 24, name, 0, restValue, 16, reserved, 20);

constexpr ChunkId<Node> kNodeChunk{fourCc("NODE")};
constexpr ChunkId<Transform> kRestPoseChunk{fourCc("REST")};
constexpr ChunkId<Channel> kChannelChunk{fourCc("CHAN")};

} // namespace kiln
