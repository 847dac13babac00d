#pragma once

#include "formats/skeleton.h"

// What hangs on a node besides meshes.
namespace kiln {

struct Camera {
    uint32_t node = 0;
    glm::quat orientation{1, 0, 0, 0}; ///< Turns "looks along -Z with +Y up" into the node's space.
    float verticalFov = 0;             ///< Radians; 0 for an orthographic camera.
    float orthographicHeight = 0;
    float aspect = 1;
    float nearPlane = 0;
    float farPlane = 0;
};
KILN_ASSERT_LAYOUT(Camera, 40, node, 0, orientation, 4, verticalFov, 20, orthographicHeight, 24, aspect, 28,
                   nearPlane, 32, farPlane, 36);

enum class LightKind : uint32_t { Point, Directional, Spot, Area, Ambient };

struct Light {
    uint32_t node = 0;
    LightKind kind{};
    glm::vec3 color{1};
    float intensity = 1;
    glm::vec3 direction{0, 0, -1}; ///< In the node's space.
    float innerAngle = 0;          ///< Radians from the axis.
    float outerAngle = 0;
};
KILN_ASSERT_LAYOUT(Light, 44, node, 0, kind, 4, color, 8, intensity, 20, direction, 24, innerAngle, 36,
                   outerAngle, 40);

enum class PropertyKind : uint32_t { Bool, Integer, Number, Vector, Text };

/// An attribute that the artist added to a node.
struct UserProperty {
    Name name;
    uint32_t node = 0;
    PropertyKind kind{};
    Range value; ///< Letters in STRS for text; otherwise one number in PVAL, or a vector's three.
};
KILN_ASSERT_LAYOUT(UserProperty, 32, name, 0, node, 16, kind, 20, value, 24);

/// A named place to attach things.
struct Socket {
    Name name;
    uint32_t node = 0;
    uint32_t reserved = 0;
    Transform offset;
};
KILN_ASSERT_LAYOUT(Socket, 64, name, 0, node, 16, reserved, 20, offset, 24);

/// Collides as the convex hull of its points, which are in the node's space.
struct CollisionShape {
    Name name;
    uint32_t node = 0;
    uint32_t reserved = 0;
    Range points;
    Range triangles; ///< As modelled, for display. Each is three indices among the shape's own points.
};
KILN_ASSERT_LAYOUT(CollisionShape, 40, name, 0, node, 16, reserved, 20, points, 24, triangles, 32);

constexpr ChunkId<Camera> kCameraChunk{fourCc("CAMS")};
constexpr ChunkId<Light> kLightChunk{fourCc("LITS")};
constexpr ChunkId<UserProperty> kPropertyChunk{fourCc("PROP")};
constexpr ChunkId<double> kPropertyNumberChunk{fourCc("PVAL")};
constexpr ChunkId<Socket> kSocketChunk{fourCc("SOCK")};
constexpr ChunkId<CollisionShape> kCollisionChunk{fourCc("COLL")};
constexpr ChunkId<glm::vec3> kCollisionPointChunk{fourCc("COLP")};
constexpr ChunkId<glm::uvec3> kCollisionTriangleChunk{fourCc("COLT")};

} // namespace kiln
