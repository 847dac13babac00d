#include "tools/modelconv/fbx/node_transform.h"

namespace kiln::fbx {

RotationOrder rotationOrderOf(int property) {
    constexpr RotationOrder kOrders[] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};
    return size_t(property) < std::size(kOrders) ? kOrders[property] : kXyz;
}

glm::dquat fromEuler(glm::dvec3 degrees, RotationOrder order) {
    glm::dquat rotation(1, 0, 0, 0);
    for (const int axis : order) {
        if (degrees[axis] != 0)
            rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * rotation;
    }
    return rotation;
}

glm::dvec3 toEuler(glm::dquat rotation, RotationOrder order) {
    const auto [first, second, third] = order;
    const glm::dmat3 matrix = glm::mat3_cast(rotation);
    const double handedness = second == (first + 1) % 3 ? 1 : -1;
    const double cosine = std::hypot(matrix[first][first], matrix[first][second]);
    glm::dvec3 radians(0);
    radians[second] = std::atan2(-matrix[first][third], cosine);
    if (cosine > 1e-8) {
        radians[first] = std::atan2(matrix[second][third], matrix[third][third]);
        radians[third] = std::atan2(matrix[first][second], matrix[first][first]);
    } else {
        // In gimbal lock the outer two axes coincide, so the first takes the whole turn.
        radians[first] = std::atan2(-matrix[third][second], matrix[second][second]);
    }
    return glm::degrees(radians * handedness);
}

Transform composeTransform(std::span<const glm::dvec3> inputs, const RotationSpace& space) {
    glm::dquat rotation = fromEuler(inputs[kRotation], space.order);
    if (space.active) {
        rotation = fromEuler(inputs[kPreRotation], kXyz) * rotation *
                   glm::conjugate(fromEuler(inputs[kPostRotation], kXyz));
    }
    // Follows the origin: scaled about one pivot, offset, turned about the other, offset, and moved.
    const glm::dvec3 scaled = inputs[kScalingPivot] * (1.0 - inputs[kScaling]) + inputs[kScalingOffset];
    const glm::dvec3 turned = rotation * (scaled - inputs[kRotationPivot]) + inputs[kRotationPivot];
    return {glm::quat(rotation), turned + inputs[kRotationOffset] + inputs[kTranslation], inputs[kScaling]};
}

} // namespace kiln::fbx
