#include "runtime/core/transform_math.h"

#include <algorithm>

namespace kiln {

glm::mat4 toMatrix(const Transform& transform) {
    const glm::mat3 rotation = glm::mat3_cast(transform.rotation);
    return {glm::vec4(rotation[0] * transform.scale.x, 0), glm::vec4(rotation[1] * transform.scale.y, 0),
            glm::vec4(rotation[2] * transform.scale.z, 0), glm::vec4(transform.translation, 1)};
}

Transform toTransform(const glm::mat4& matrix) {
    Transform transform;
    transform.translation = matrix[3];
    glm::mat3 axes(matrix);
    for (int axis = 0; axis < 3; ++axis) transform.scale[axis] = glm::length(axes[axis]);
    if (isMirrored(matrix)) {
        transform.scale.x = -transform.scale.x;
        axes[0] = -axes[0];
    }
    // Rebuilding a square frame copes with shear and with axes that are scaled to nothing.
    const glm::vec3 x = normalizeOr(axes[0], normalizeOr(glm::cross(axes[1], axes[2]), {1, 0, 0}));
    const glm::vec3 z = normalizeOr(glm::cross(x, axes[1]),
                                    normalizeOr(axes[2] - x * glm::dot(x, axes[2]), anyPerpendicular(x)));
    transform.rotation = glm::normalize(glm::quat_cast(glm::mat3(x, glm::cross(z, x), z)));
    return transform;
}

float largestScale(const glm::mat4& matrix) {
    return std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
}

glm::mat3 normalMatrix(const glm::mat3& matrix) {
    const glm::mat3 cofactors(glm::cross(matrix[1], matrix[2]), glm::cross(matrix[2], matrix[0]),
                              glm::cross(matrix[0], matrix[1]));
    return glm::dot(matrix[0], cofactors[0]) < 0 ? -cofactors : cofactors;
}

glm::vec3 normalizeOr(glm::vec3 vector, glm::vec3 fallback) {
    const double length = glm::length(glm::dvec3(vector));
    return length > 0 && std::isfinite(length) ? glm::vec3(glm::dvec3(vector) / length) : fallback;
}

glm::vec3 anyPerpendicular(glm::vec3 normal) {
    const glm::vec3 other = std::abs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
    return normalizeOr(glm::cross(normal, other), {0, 0, 1});
}

void BoundsBuilder::add(const Bounds& box, const glm::mat4& matrix) {
    for (int corner = 0; corner < 8; ++corner) add(transformPoint(matrix, boxCorner(box, corner)));
}

} // namespace kiln
