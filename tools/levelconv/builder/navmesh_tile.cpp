#include "tools/levelconv/builder/navmesh_tile.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include "formats/box_tree.h"
#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

static_assert(sizeof(NavTileHeader) == sizeof(dtMeshHeader) && sizeof(NavPolygon) == sizeof(dtPoly) &&
              sizeof(NavDetail) == sizeof(dtPolyDetail) && sizeof(NavNode) == sizeof(dtBVNode) &&
              sizeof(NavJump) == sizeof(dtOffMeshConnection) && sizeof(dtLink) == 12 &&
              DT_NAVMESH_VERSION == 7);

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*release)(T*)) {
    if (object == nullptr) throw std::bad_alloc();
    return {object, release};
}

struct GroundKind {
    bool operator==(const GroundKind&) const = default;

    uint32_t area = kGroundNavArea;
    uint32_t gate = kNone;
};

class TileBuilder {
public:
    TileBuilder(const NavGrid& grid, glm::ivec2 tile, const NavTileContent& content)
        : grid_(grid), walker_(grid.walker), tile_(tile), content_(content) {}

    ByteVector run() {
        const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        if (!findOpenSpace(content_.triangles, *open)) return {};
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
        require(rcBuildCompactHeightfield(&context_, height, climb, *field, open));
        forEachSpan(open, [&](glm::vec3 point, unsigned char& area) {
            const auto blocks = [&](const NavVolume& volume) {
                return volume.blocks && holds(volume, point, 0);
            };
            if (std::ranges::any_of(content_.volumes, blocks)) area = RC_NULL_AREA;
        });
        require(rcErodeWalkableArea(&context_, grid_.radiusCells, open));
        forEachSpan(open, [&](glm::vec3 point, unsigned char& area) {
            area = glm::any(glm::greaterThan(point, grid_.bounds.max)) ? RC_NULL_AREA : findKind(point);
        });
        return open.spanCount > 0;
    }

    /// Visits those that can be walked on.
    template <class Visit>
    static void forEachSpan(rcCompactHeightfield& open, Visit visit) {
        for (int at = 0; at < open.width * open.height; ++at) {
            const glm::vec2 cell = glm::vec2(at % open.width, at / open.width) + 0.5F;
            for (unsigned span = open.cells[at].index;
                 span < unsigned(open.cells[at].index + open.cells[at].count); ++span) {
                if (open.areas[span] == RC_NULL_AREA) continue;
                visit(glm::vec3(open.bmin[0] + cell.x * open.cs,
                                open.bmin[1] + float(open.spans[span].y - 1) * open.ch,
                                open.bmin[2] + cell.y * open.cs),
                      open.areas[span]);
            }
        }
    }

    /// A box need only come within a step of the ground, and one thinner than a cell still counts.
    bool holds(const NavVolume& volume, glm::vec3 ground, float margin) const {
        return volume.reaches(ground, {margin + grid_.cell / 2, walker_.step, margin + grid_.cell / 2});
    }

    /// Recast keeps ground of different numbers in different polygons.
    unsigned char findKind(glm::vec3 ground) {
        GroundKind kind;
        for (const NavVolume& volume : content_.volumes) {
            // A walker must stop with its whole body short of a shut door.
            if (volume.gate != kNone && holds(volume, ground, walker_.radius)) kind.gate = volume.gate;
            if (volume.area != kGroundNavArea && holds(volume, ground, 0)) kind.area = volume.area;
        }
        const auto index = size_t(std::ranges::find(kinds_, kind) - kinds_.begin());
        if (index == kinds_.size()) kinds_.push_back(kind);
        if (index >= RC_WALKABLE_AREA) {
            const glm::vec3 corner = grid_.reachOf(tile_).min;
            throw InputError(walker_.line.place(),
                             "there are more than 62 gates and costs within {:.0f} m of x = {:.0f}, z = "
                             "{:.0f}; remove some",
                             grid_.tileSize(), corner.x, corner.z);
        }
        return static_cast<unsigned char>(RC_WALKABLE_AREA - index);
    }

    ByteVector pack(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail) const {
        std::vector<unsigned short> flags;
        std::vector<unsigned char> areas;
        for (const unsigned char number : std::span(polygons.areas, size_t(polygons.npolys))) {
            const GroundKind& kind = kinds_[size_t(RC_WALKABLE_AREA - number)];
            flags.push_back(uint16_t(kNavGround | (kind.gate + 1) << kNavGateShift));
            areas.push_back(uint8_t(kind.area));
        }
        std::vector<float> ends;
        std::vector<unsigned short> linkFlags;
        std::vector<unsigned char> bothWays;
        for (const NavLink& link : content_.links) {
            ends.insert(ends.end(), {link.from.x, link.from.y, link.from.z, link.to.x, link.to.y, link.to.z});
            linkFlags.push_back(uint16_t(link.kind));
            bothWays.push_back(uint8_t(link.bothWays));
        }
        const std::vector<float> linkRadii(content_.links.size(), walker_.radius);
        const std::vector<unsigned char> linkAreas(content_.links.size(), kLinkNavArea);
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
                                    .offMeshConVerts = ends.data(),
                                    .offMeshConRad = linkRadii.data(),
                                    .offMeshConFlags = linkFlags.data(),
                                    .offMeshConAreas = linkAreas.data(),
                                    .offMeshConDir = bothWays.data(),
                                    .offMeshConCount = int(content_.links.size()),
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
    const NavTileContent& content_;
    std::vector<GroundKind> kinds_{GroundKind{}};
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

bool NavVolume::reaches(glm::vec3 point, glm::vec3 halfSize) const {
    const glm::mat3 spread(glm::abs(toOwnAxes[0]), glm::abs(toOwnAxes[1]), glm::abs(toOwnAxes[2]));
    return overlaps(bounds, {point - halfSize, point + halfSize}) &&
           glm::all(glm::lessThanEqual(glm::abs(toOwnAxes * (point - middle)), half + spread * halfSize));
}

ByteVector buildNavTile(const NavGrid& grid, glm::ivec2 tile, const NavTileContent& content) {
    return TileBuilder(grid, tile, content).run();
}

} // namespace kiln
