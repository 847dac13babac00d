#include "tools/modelconv/source/source_model.h"

#include "runtime/anim/reference.h"

namespace kiln {

SourcePose SourceModel::restPose() const {
    SourcePose pose;
    for (const SourceNode& node : nodes) pose.locals.push_back(node.local);
    for (const SourceChannel& channel : channels) pose.channels.push_back(channel.restValue);
    return pose;
}

glm::mat4 modelMatrixOf(const SourceNode& node, const Transform& local, std::span<const Transform> locals,
                        std::span<const glm::mat4> matrices) {
    const Node baked{.flags = node.flags};
    if (node.parent == kNone) return reference::nodeMatrix(baked, local, glm::mat4(1), glm::vec3(1));
    return reference::nodeMatrix(baked, local, matrices[node.parent], locals[node.parent].scale);
}

std::vector<glm::mat4> SourceModel::modelMatrices(std::span<const Transform> locals) const {
    std::vector<glm::mat4> matrices(nodes.size());
    for (size_t index = 0; index < nodes.size(); ++index) {
        matrices[index] = modelMatrixOf(nodes[index], locals[index], locals, matrices);
    }
    return matrices;
}

} // namespace kiln
