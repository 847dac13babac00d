#include "tools/levelconv/builder/navmesh_tile.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include "formats/navmesh.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

static_assert(sizeof(NavTileHeader) == sizeof(dtMeshHeader) && sizeof(NavPolygon) == sizeof(dtPoly) &&
              sizeof(NavDetail) == sizeof(dtPolyDetail) && sizeof(NavNode) == sizeof(dtBVNode) &&
              sizeof(dtLink) == 12 && DT_NAVMESH_VERSION == 7);

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*release)(T*)) {
    if (object == nullptr) throw std::bad_alloc();
    return {object, release};
}

class TileBuilder {
public:
    TileBuilder(const NavGrid& grid, glm::ivec2 tile) : grid_(grid), walker_(grid.walker), tile_(tile) {}

    ByteVector run(std::span<const Triangle> triangles) {
        const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        if (!findOpenSpace(triangles, *open)) return {};
        constexpr int kSmallestIsland = 8 * 8;
        constexpr int kSmallestRegion = 20 * 20;
        constexpr float kOutlineError = 1.3F;
        constexpr int kLongestEdge = 48;
        const auto outlines = owned(rcAllocContourSet(), rcFreeContourSet);
        const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
        const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        require(rcBuildDistanceField(&context_, *open) &&
                rcBuildRegions(&context_, *open, grid_.border, kSmallestIsland, kSmallestRegion) &&
                rcBuildContours(&context_, *open, kOutlineError, kLongestEdge, *outlines));
        if (outlines->nconts == 0) return {};
        require(rcBuildPolyMesh(&context_, *outlines, DT_VERTS_PER_POLYGON, *polygons) &&
                rcBuildPolyMeshDetail(&context_, *polygons, *open, grid_.cell * 8, grid_.cellHeight * 2,
                                      *detail));
        return polygons->npolys > 0 ? pack(*polygons, *detail) : ByteVector();
    }

private:
    void require(bool succeeded) const {
        if (succeeded) return;
        const Bounds box = grid_.reachOf(tile_);
        throw InputError(
            walker_.line.place(),
            "the navmesh near x = {:.0f}, z = {:.0f} is too intricate or too tall for this walker; "
            "simplify the collision there, or lower the top of <navigation>",
            (box.min.x + box.max.x) / 2, (box.min.z + box.max.z) / 2);
    }

    bool findOpenSpace(std::span<const Triangle> triangles, rcCompactHeightfield& open) {
        BoundsBuilder solid;
        std::vector<unsigned char> areas;
        for (const Triangle& corners : triangles) {
            for (const glm::vec3 corner : corners) solid.add(corner);
            const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            areas.push_back(normal.y > std::cos(walker_.slope) * glm::length(normal) ? RC_WALKABLE_AREA
                                                                                     : RC_NULL_AREA);
        }
        Bounds box = grid_.reachOf(tile_);
        box.min.y =
            std::floor(std::max(box.min.y, solid.bounds().min.y) / grid_.cellHeight - 1) * grid_.cellHeight;
        box.max.y = std::min(box.max.y, solid.bounds().max.y + grid_.cellHeight);
        if (triangles.empty() || box.max.y <= box.min.y) return false;
        require((box.max.y - box.min.y) / grid_.cellHeight < RC_SPAN_MAX_HEIGHT);

        const int cells = NavGrid::kTileCells + 2 * grid_.border;
        const int height = std::max(int(std::ceil(walker_.height / grid_.cellHeight)), 3);
        const int climb = int(walker_.step / grid_.cellHeight + 1e-3F);
        const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
        require(rcCreateHeightfield(&context_, *field, cells, cells, &box.min.x, &box.max.x, grid_.cell,
                                    grid_.cellHeight) &&
                rcRasterizeTriangles(&context_, &triangles[0][0].x, areas.data(), int(areas.size()), *field,
                                     climb));
        rcFilterLowHangingWalkableObstacles(&context_, climb, *field);
        rcFilterLedgeSpans(&context_, height, climb, *field);
        rcFilterWalkableLowHeightSpans(&context_, height, *field);
        require(rcBuildCompactHeightfield(&context_, height, climb, *field, open) &&
                rcErodeWalkableArea(&context_, grid_.radiusCells, open));
        clearOutsideBounds(open);
        return open.spanCount > 0;
    }

    void clearOutsideBounds(rcCompactHeightfield& open) const {
        for (int at = 0; at < open.width * open.height; ++at) {
            const glm::vec2 cell = glm::vec2(at % open.width, at / open.width) + 0.5F;
            for (unsigned span = open.cells[at].index;
                 span < unsigned(open.cells[at].index + open.cells[at].count); ++span) {
                const glm::vec3 point(open.bmin[0] + cell.x * open.cs,
                                      open.bmin[1] + float(open.spans[span].y - 1) * open.ch,
                                      open.bmin[2] + cell.y * open.cs);
                if (point.x > grid_.bounds.max.x || point.z > grid_.bounds.max.z ||
                    point.y > grid_.bounds.max.y)
                    open.areas[span] = RC_NULL_AREA;
            }
        }
    }

    ByteVector pack(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail) const {
        const std::vector<unsigned short> flags(size_t(polygons.npolys), 1);
        const std::vector<unsigned char> areas(size_t(polygons.npolys), 0);
        dtNavMeshCreateParams parts{.verts = polygons.verts,
                                    .vertCount = polygons.nverts,
                                    .polys = polygons.polys,
                                    .polyFlags = flags.data(),
                                    .polyAreas = areas.data(),
                                    .polyCount = polygons.npolys,
                                    .nvp = polygons.nvp,
                                    .detailMeshes = detail.meshes,
                                    .detailVerts = detail.verts,
                                    .detailVertsCount = detail.nverts,
                                    .detailTris = detail.tris,
                                    .detailTriCount = detail.ntris,
                                    .tileX = tile_.x,
                                    .tileY = tile_.y,
                                    .walkableHeight = walker_.height,
                                    .walkableRadius = walker_.radius,
                                    .walkableClimb = walker_.step,
                                    .cs = grid_.cell,
                                    .ch = grid_.cellHeight,
                                    .buildBvTree = true};
        std::ranges::copy(polygons.bmin, parts.bmin);
        std::ranges::copy(polygons.bmax, parts.bmax);
        unsigned char* data = nullptr;
        int size = 0;
        require(dtCreateNavMeshData(&parts, &data, &size));
        const auto guard = owned<void>(data, dtFree);
        const Bytes bytes = std::as_bytes(std::span(data, size_t(size)));
        return {bytes.begin(), bytes.end()};
    }

    const NavGrid& grid_;
    const SourceWalker& walker_;
    glm::ivec2 tile_;
    rcContext context_{false};
};

} // namespace

NavGrid::NavGrid(const SourceWalker& source, const Bounds& marked)
    : walker(source),
      bounds(marked),
      // Recast takes a slope for a ledge if it rises by more than a step over two cells.
      cell(source.radius /
           std::clamp(std::ceil(source.radius * 2 * std::tan(source.slope) / source.step), 2.0F, 4.0F)),
      cellHeight(std::max(source.step / 5, source.height / 200)),
      radiusCells(int(std::lround(source.radius / cell))),
      border(radiusCells + 3) {}

Bounds NavGrid::reachOf(glm::ivec2 tile) const {
    const glm::vec2 low =
        glm::vec2(bounds.min.x, bounds.min.z) + glm::vec2(tile) * tileSize() - float(border) * cell;
    const glm::vec2 high = low + tileSize() + float(2 * border) * cell;
    return {{low.x, bounds.min.y, low.y}, {high.x, bounds.max.y + walker.height, high.y}};
}

ByteVector buildNavTile(const NavGrid& grid, glm::ivec2 tile, std::span<const Triangle> triangles) {
    return TileBuilder(grid, tile).run(triangles);
}

} // namespace kiln
