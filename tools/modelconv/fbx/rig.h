#pragma once

#include "tools/modelconv/fbx/node_transform.h"
#include "tools/modelconv/source/source_model.h"

// The third layer: from property values to a pose. It keeps nothing of the file, so clips outlive that.
namespace kiln::fbx {

/// How a node takes its parent's scale, in the order of the InheritType property.
enum class Inheritance {
    AlongOwnAxes, ///< "RrSs": multiplied axis by axis, so there is never shear.
    Whole,        ///< "RSrs": the plain product of matrices.
    Compensated,  ///< "Rrs": not at all. Maya's segment scale compensate.
};

struct RigNode {
    uint32_t parent = kNone;
    Inheritance inheritance = Inheritance::Whole;
    RotationSpace space;
};

/// Its value is the smallest of its inputs, times the factor.
struct RigChannel {
    std::vector<size_t> inputs;
    double factor = 1;
};

struct Rig {
    static size_t inputOf(size_t node, NodeInput input) { return node * kNodeInputCount + input; }

    Transform ownTransform(size_t node, std::span<const glm::dvec3> values) const {
        return composeTransform(values.subspan(node * kNodeInputCount, kNodeInputCount), nodes[node].space);
    }

    /// Given each node's own transform in `pose`, applies inherited scales and works out the channels.
    void finishPose(std::span<const glm::dvec3> values, SourcePose& pose) const;

    std::vector<RigNode> nodes;
    std::vector<RigChannel> channels;
    std::vector<glm::dvec3> savedValues; ///< Each node's inputs, then blend shape weights.
    std::vector<Transform> savedTransforms;
};

} // namespace kiln::fbx
