#pragma once

#include "runtime/anim/pose.h"
#include "tools/textureconv/image.h"

namespace kiln {

/// A model at one moment, in world space.
struct PosedModel {
    /// As saved in the source file.
    explicit PosedModel(const ModelView& view);
    /// Root motion is applied, so that the model is where the animator had it.
    PosedModel(const ModelView& view, const Clip& clip, float time);

    const ModelView& model;
    Pose pose;
    std::vector<glm::mat4> matrices;
};

/// A line for each: name, x, y, z, with tabs between. A model with no joints lists all its nodes.
std::string listJoints(const PosedModel& posed, bool allNodes);

/// One mip level; a cube map's faces lie side by side.
Image exportImage(const TextureView& texture, uint32_t level);

} // namespace kiln
