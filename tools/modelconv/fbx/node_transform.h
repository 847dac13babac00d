#pragma once

#include <array>
#include <span>
#include <string_view>

#include "formats/skeleton.h"

namespace kiln::fbx {

/// The axes, in the order in which they turn.
using RotationOrder = std::array<int, 3>;
constexpr RotationOrder kXyz{0, 1, 2};

RotationOrder rotationOrderOf(int property);
glm::dquat fromEuler(glm::dvec3 degrees, RotationOrder order);
glm::dvec3 toEuler(glm::dquat rotation, RotationOrder order);

/// The properties that place a node. Any of them can be animated.
enum NodeInput {
    kTranslation,
    kRotation,
    kScaling,
    kRotationOffset,
    kRotationPivot,
    kPreRotation,
    kPostRotation,
    kScalingOffset,
    kScalingPivot,
    kVisibility,
    kNodeInputCount,
};

constexpr std::string_view kNodeInputNames[kNodeInputCount] = {
    "Lcl Translation", "Lcl Rotation", "Lcl Scaling",   "RotationOffset", "RotationPivot",
    "PreRotation",     "PostRotation", "ScalingOffset", "ScalingPivot",   "Visibility"};

struct RotationSpace {
    bool active = true; ///< If not, the order is XYZ and pre- and post-rotation do nothing.
    RotationOrder order = kXyz;
};

/// Folds pivots, offsets and the three rotations into one transform, which is always exact.
Transform composeTransform(std::span<const glm::dvec3> inputs, const RotationSpace& space);

} // namespace kiln::fbx
