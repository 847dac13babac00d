#include "formats/navmesh.h"

namespace kiln {

std::optional<NavTileView> NavTileView::open(Bytes tile) {
    constexpr size_t kLinkSize = 12;
    if (tile.size() < sizeof(NavTileHeader)) return std::nullopt;
    NavTileView view{viewAs<NavTileHeader>(tile)[0]};
    uint64_t used = sizeof(NavTileHeader);
    const auto take = [&]<class Record>(std::span<const Record>& records, uint64_t count) {
        if (fits(used, count * sizeof(Record), tile.size()))
            records = viewAs<Record>(tile.subspan(used, count * sizeof(Record)));
        used += count * sizeof(Record);
    };
    take(view.vertices, view.header.vertices);
    take(view.polygons, view.header.polygons);
    used += view.header.links * kLinkSize;
    take(view.details, view.header.detailMeshes);
    take(view.detailVertices, view.header.detailVertices);
    take(view.detailTriangles, view.header.detailTriangles);
    take(view.nodes, view.header.nodes);
    take(view.jumps, view.header.jumps);
    return used == tile.size() ? std::optional(view) : std::nullopt;
}

void NavTileView::forEachTriangle(
    const std::function<void(const std::array<glm::vec3, 3>&, glm::bvec3)>& visit) const {
    for (size_t polygon = 0; polygon < details.size(); ++polygon) {
        const NavPolygon& outline = polygons[polygon];
        const NavDetail& detail = details[polygon];
        const auto point = [&](uint8_t corner) {
            return corner < outline.vertexCount
                       ? vertices[outline.vertices[corner]]
                       : detailVertices[detail.firstVertex + corner - outline.vertexCount];
        };
        for (const glm::u8vec4 corners : detailTriangles.subspan(detail.firstTriangle, detail.triangleCount))
            visit({point(corners.x), point(corners.y), point(corners.z)},
                  glm::bvec3(corners.w & 1, corners.w & 4, corners.w & 16));
    }
}

} // namespace kiln
