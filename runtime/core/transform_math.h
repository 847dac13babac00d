#pragma once

#include <limits>

#include "formats/mesh.h"
#include "formats/skeleton.h"

namespace kiln {

glm::mat4 toMatrix(const Transform& transform);

/// The nearest transform. Shear is lost; a mirror becomes a negative x scale.
Transform toTransform(const glm::mat4& matrix);

inline glm::vec3 transformPoint(const glm::mat4& matrix, glm::vec3 point) {
    return matrix * glm::vec4(point, 1);
}

inline bool isMirrored(const glm::mat4& matrix) {
    return glm::determinant(glm::dmat3(glm::mat3(matrix))) < 0;
}

/// The length of the longest axis.
float largestScale(const glm::mat4& matrix);

/// Turns normals so that they stay outward, also under flattening and mirroring. Normalise the result.
glm::mat3 normalMatrix(const glm::mat3& matrix);

glm::vec3 normalizeOr(glm::vec3 vector, glm::vec3 fallback);

/// Some unit vector at right angles to the unit vector `normal`.
glm::vec3 anyPerpendicular(glm::vec3 normal);

/// Blends along the shorter arc.
inline glm::quat nlerp(glm::quat from, glm::quat to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

/// The box around a box that has been moved.
inline Bounds transformBounds(const glm::mat4& matrix, const Bounds& box) {
    const glm::vec3 centre = transformPoint(matrix, (box.min + box.max) / 2.0F);
    const glm::vec3 half = (box.max - box.min) / 2.0F;
    const glm::vec3 reach =
        glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z;
    return {centre - reach, centre + reach};
}

/// Grows to hold what it is given.
class BoundsBuilder {
public:
    void add(glm::vec3 point) { bounds_ = {glm::min(bounds_.min, point), glm::max(bounds_.max, point)}; }
    void add(const Bounds& box, const glm::mat4& matrix);
    bool empty() const { return bounds_.min.x > bounds_.max.x; }
    Bounds bounds() const { return empty() ? Bounds{} : bounds_; }

private:
    static constexpr float kFar = std::numeric_limits<float>::infinity();
    Bounds bounds_{glm::vec3(kFar), glm::vec3(-kFar)};
};

/// Bit 0, 1 or 2 of `corner` picks the high side of x, y or z.
inline glm::vec3 boxCorner(const Bounds& box, int corner) {
    return glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
}

} // namespace kiln
