#pragma once

#include "runtime/anim/pose.h"

// The functions of sampling.h, one number at a time. They give the same bits and define the format.
namespace kiln::reference {

void sampleClip(const ModelView& model, const Clip& clip, float time, Pose& pose);

void computeModelMatrices(std::span<const Node> nodes, std::span<const Transform> locals,
                          std::span<glm::mat4> matrices);

/// One step of computeModelMatrices. `parent` is the parent's matrix, or the identity for a root.
glm::mat4 nodeMatrix(const Node& node, const Transform& local, const glm::mat4& parent,
                     glm::vec3 parentScale);

/// The value of a track of `kind` between two decoded keys.
glm::vec4 interpolateKeys(TrackKind kind, glm::vec3 before, glm::vec3 after, float share);

} // namespace kiln::reference
