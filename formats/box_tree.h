#pragma once

#include "formats/mesh.h"

namespace kiln {

/// A node of a tree of boxes over an array of items. Nodes lie depth first, so a search needs no stack.
struct BoxNode {
    Bounds bounds;
    uint32_t first = 0; ///< A leaf's first item; otherwise the first node after all those below this one.
    uint32_t count = 0; ///< 0 unless it is a leaf.
};
KILN_ASSERT_LAYOUT(BoxNode, 32, bounds, 0, first, 24, count, 28);

/// Calls `visit(item)` for each item of each leaf that `enter(bounds)` accepts, with all nodes above it.
template <class Enter, class Visit>
void searchBoxTree(std::span<const BoxNode> nodes, Enter enter, Visit visit) {
    for (size_t at = 0; at < nodes.size();) {
        const BoxNode& node = nodes[at++];
        if (enter(node.bounds)) {
            for (uint32_t item = 0; item < node.count; ++item) visit(node.first + item);
        } else if (node.count == 0) {
            at = node.first;
        }
    }
}

inline bool overlaps(const Bounds& a, const Bounds& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z &&
           a.min.y <= b.max.y && b.min.y <= a.max.y;
}

} // namespace kiln
