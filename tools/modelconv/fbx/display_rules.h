#pragma once

#include "tools/modelconv/fbx/scene.h"

namespace kiln::fbx {

/// When a mesh shows: visibility, which is inherited and may be animated, and LOD groups.
class DisplayRules {
public:
    explicit DisplayRules(Scene& scene);

    /// Instances must come in the order of their nodes.
    void apply(SourceInstance& instance);

private:
    struct NodeState {
        uint32_t nearestHider = kNone; ///< Itself, or the nearest node above it, that is ever hidden.
        uint32_t lodGroup = kNone;
        uint32_t lodLevel = 0;
    };

    void applyVisibility(SourceInstance& instance);
    void applyLodGroup(SourceInstance& instance);
    static float switchDistance(const Object& group, uint32_t level, float size);

    Scene& scene_;
    std::vector<NodeState> states_;
    std::vector<glm::mat4> matrices_;
    std::map<uint32_t, float> groupSizes_;
};

} // namespace kiln::fbx
