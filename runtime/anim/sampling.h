#pragma once

#include "runtime/anim/pose.h"
#include "runtime/core/cpu.h"

namespace kiln {

/// Writes the whole pose at `time`, which is clamped to the clip. Any order of times costs the same.
void sampleClip(const ModelView& model, const Clip& clip, float time, Pose& pose,
                InstructionSet instructions = bestInstructionSet());

/// Writes, for each node, the matrix from its space to the model's.
void computeModelMatrices(std::span<const Node> nodes, std::span<const Transform> locals,
                          std::span<glm::mat4> matrices, InstructionSet instructions = bestInstructionSet());

} // namespace kiln
