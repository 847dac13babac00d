#include "runtime/player/gizmos.h"

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr glm::vec4 kBoneColor(0.15F, 0.85F, 1, 1);
constexpr glm::vec4 kCollisionColor(0.2F, 1, 0.25F, 1);
constexpr glm::vec4 kCameraColor(0.9F, 0.9F, 0.9F, 1);
constexpr glm::vec4 kLightColor(1, 0.8F, 0.15F, 1);

/// Four lines from `tip` to a square of half-width `radius` round `base`, and that square.
void addPyramid(Overlay& overlay, glm::vec3 tip, glm::vec3 base, float radius, glm::vec4 color) {
    const glm::vec3 axis = normalizeOr(base - tip, {0, 1, 0});
    const glm::vec3 side = anyPerpendicular(axis);
    glm::vec3 corner = (side + glm::cross(axis, side)) * radius;
    for (int edge = 0; edge < 4; ++edge) {
        const glm::vec3 next = glm::cross(axis, corner);
        overlay.line(tip, base + corner, color);
        overlay.line(base + corner, base + next, color);
        corner = next;
    }
}

void addAxes(Overlay& overlay, const glm::mat4& matrix, float size) {
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec4 color(0.08F, 0.08F, 0.08F, 1);
        color[axis] = 1;
        overlay.line(matrix[3], glm::vec3(matrix[3]) + normalizeOr(matrix[axis], {0, 0, 0}) * size, color);
    }
}

void addBeam(Overlay& overlay, const glm::mat4& matrix, glm::vec3 direction, float halfAngle, float size,
             glm::vec4 color) {
    const glm::vec3 reach = normalizeOr(glm::mat3(matrix) * direction, {0, 0, -1}) * size;
    addPyramid(overlay, matrix[3], glm::vec3(matrix[3]) + reach,
               size * std::tan(std::clamp(halfAngle, 0.05F, 1.0F)), color);
}

} // namespace

void addSkeleton(Overlay& overlay, const ModelView& model, std::span<const glm::mat4> matrices, float size) {
    const auto isJoint = [](const Node& node) { return (node.flags & kNodeJoint) != 0; };
    // Motion capture formats have bones but no skin to mark them as joints.
    const bool allAreJoints = model.instances.empty() && std::ranges::none_of(model.nodes, isJoint);
    for (size_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (!allAreJoints && !isJoint(node)) continue;
        if (node.parent == kNone || (!allAreJoints && !isJoint(model.nodes[node.parent]))) {
            addAxes(overlay, matrices[index], size);
            continue;
        }
        const glm::vec3 from = matrices[node.parent][3];
        const glm::vec3 to = matrices[index][3];
        const float radius = std::min(glm::distance(from, to) * 0.06F, size * 0.25F);
        addPyramid(overlay, from, glm::mix(from, to, 0.15F), radius, kBoneColor);
        addPyramid(overlay, to, glm::mix(from, to, 0.15F), radius, kBoneColor);
    }
}

void addAttachments(Overlay& overlay, const ModelView& model, std::span<const glm::mat4> matrices,
                    float size) {
    for (size_t node = 0; node < model.nodes.size(); ++node) {
        if (model.nodes[node].flags & kNodeLocator) addAxes(overlay, matrices[node], size);
    }
    for (const Socket& socket : model.sockets)
        addAxes(overlay, matrices[socket.node] * toMatrix(socket.offset), size * 2);
    for (const CollisionShape& shape : model.collisionShapes) {
        const auto point = [&](uint32_t index) {
            return transformPoint(matrices[shape.node], model.collisionPoints[shape.points.first + index]);
        };
        for (const glm::uvec3& triangle : slice(model.collisionTriangles, shape.triangles)) {
            for (int edge = 0; edge < 3; ++edge)
                overlay.line(point(triangle[edge]), point(triangle[(edge + 1) % 3]), kCollisionColor);
        }
    }
    for (const Camera& camera : model.cameras) {
        addBeam(overlay, matrices[camera.node], camera.orientation * glm::vec3(0, 0, -1),
                camera.verticalFov / 2, size * 4, kCameraColor);
    }
    for (const Light& light : model.lights)
        addBeam(overlay, matrices[light.node], light.direction, light.outerAngle, size * 3, kLightColor);
}

} // namespace kiln
