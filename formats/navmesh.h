#pragma once

#include <array>
#include <functional>

#include "formats/mesh.h"

// A navmesh is a grid of tiles in Detour's own layout, version 7, with 32-bit references.
namespace kiln {

/// One size of walker, and its navmesh.
struct Walker {
    Name name;
    float radius = 0;
    float height = 0;
    float step = 0;  ///< The highest ledge that it walks up.
    float slope = 0; ///< The steepest ground, in radians.
    glm::vec3 origin{0};
    float tileSize = 0;
    Range tiles;
    uint32_t mostPolygons = 0; ///< In one tile.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(Walker, 64, name, 0, radius, 16, height, 20, step, 24, slope, 28, origin, 32, tileSize, 44,
                   tiles, 48, mostPolygons, 56, reserved, 60);

/// Of a 32-bit reference, Detour leaves this many bits for the tile and the polygon together.
constexpr uint32_t kNavReferenceBits = 22;

constexpr ChunkId<Walker> kWalkerChunk{fourCc("WALK")};
constexpr ChunkId<Range> kNavTileChunk{fourCc("NTIL")}; ///< Bytes in NDAT, from a multiple of 16.
constexpr ChunkId<std::byte> kNavDataChunk{fourCc("NDAT")};

/// A polygon's flags. The bits above these hold the gate that shuts it, plus 1.
enum NavFlag : uint16_t { kNavGround = 1, kNavJump = 2, kNavLadder = 4, kNavShut = 8 };
constexpr uint32_t kNavGateShift = 4;
constexpr uint32_t kMostNavGates = 4095;

/// kNone if it has none.
constexpr uint32_t gateOfNavFlags(uint16_t flags) {
    return uint32_t(flags >> kNavGateShift) - 1;
}

/// A polygon's area is its place in NCST: plain ground, links, and then each cost that the level has.
enum NavAreaIndex : uint32_t { kGroundNavArea, kLinkNavArea, kFirstOwnNavArea, kMostNavAreas = 64 };

struct NavGate {
    Bounds bounds;
    uint32_t entity = 0;
};
KILN_ASSERT_LAYOUT(NavGate, 28, bounds, 0, entity, 24);

constexpr ChunkId<float> kNavCostChunk{fourCc("NCST")};
constexpr ChunkId<NavGate> kNavGateChunk{fourCc("NGAT")};

struct NavTileHeader {
    uint32_t magic;
    uint32_t version;
    int32_t x, z, layer;
    uint32_t userId;
    uint32_t polygons, vertices, links, detailMeshes, detailVertices, detailTriangles, nodes, jumps,
        firstJump;
    float height, radius, step;
    Bounds bounds;
    float nodeScale;
};
KILN_ASSERT_LAYOUT(NavTileHeader, 100, polygons, 24, bounds, 72);

struct NavPolygon {
    uint32_t firstLink;
    uint16_t vertices[6];
    uint16_t neighbours[6]; ///< 0 at a wall, a polygon plus 1, or 0x8000 plus the side of the tile.
    uint16_t flags;
    uint8_t vertexCount;
    uint8_t areaAndType;
};
KILN_ASSERT_LAYOUT(NavPolygon, 32, vertices, 4, neighbours, 16, vertexCount, 30);

/// The triangles that follow the ground inside one polygon. Their corners count the polygon's own first.
struct NavDetail {
    uint32_t firstVertex, firstTriangle;
    uint8_t vertexCount, triangleCount;
    uint16_t reserved;
};
KILN_ASSERT_LAYOUT(NavDetail, 12, firstTriangle, 4, vertexCount, 8);

struct NavNode {
    uint16_t bounds[6];
    int32_t polygonOrSkip; ///< Negative: how many nodes to step over.
};
KILN_ASSERT_LAYOUT(NavNode, 16, polygonOrSkip, 12);

/// A jump or a ladder that starts in the tile.
struct NavJump {
    glm::vec3 from, to;
    float radius;
    uint16_t polygon; ///< It has two vertices, and comes after those of the ground.
    uint8_t bothWays;
    uint8_t side; ///< Of the tile, beyond which it ends; 255 if it ends inside.
    uint32_t userId;
};
KILN_ASSERT_LAYOUT(NavJump, 36, to, 12, radius, 24, polygon, 28, bothWays, 30, side, 31);

/// One tile's arrays, for checking and drawing it without Detour.
struct NavTileView {
    /// Nothing unless the counts in the header add up to the size.
    static std::optional<NavTileView> open(Bytes tile);

    /// Visits the triangles that follow the ground, and says which edges lie on a polygon's outline.
    void forEachTriangle(const std::function<void(const std::array<glm::vec3, 3>&, glm::bvec3)>& visit) const;

    NavTileHeader header{};
    std::span<const glm::vec3> vertices;
    std::span<const NavPolygon> polygons;
    std::span<const NavDetail> details;
    std::span<const glm::vec3> detailVertices;
    std::span<const glm::u8vec4>
        detailTriangles; ///< Two bits of w for each edge: 1 on the polygon's outline.
    std::span<const NavNode> nodes;
    std::span<const NavJump> jumps;
};

} // namespace kiln
