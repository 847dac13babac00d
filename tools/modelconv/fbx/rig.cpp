#include "tools/modelconv/fbx/rig.h"

namespace kiln::fbx {

void Rig::finishPose(std::span<const glm::dvec3> values, SourcePose& pose) const {
    // The runtime has one special rule: undo the parent's scale. Both of FBX's follow from it, once the
    // scale that should still arrive is folded into the node's own.
    std::vector arriving(nodes.size(), glm::vec3(1));
    for (size_t index = 0; index < nodes.size(); ++index) {
        const RigNode& node = nodes[index];
        if (node.inheritance == Inheritance::Whole) continue;
        glm::vec3& parentScale = pose.locals[node.parent].scale;
        arriving[index] = node.inheritance == Inheritance::AlongOwnAxes ? parentScale : arriving[node.parent];
        pose.locals[index].scale *= arriving[index];
        // A scale of exactly nothing could not be undone.
        parentScale = glm::mix(parentScale, glm::vec3(1e-6F), glm::equal(parentScale, glm::vec3(0)));
    }
    for (size_t index = 0; index < channels.size(); ++index) {
        const RigChannel& channel = channels[index];
        const size_t smallest =
            std::ranges::min(channel.inputs, {}, [&](size_t input) { return values[input].x; });
        pose.channels[index] = float(values[smallest].x * channel.factor);
    }
}

} // namespace kiln::fbx
