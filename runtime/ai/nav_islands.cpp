#include "runtime/ai/nav_islands.h"

namespace kiln {
namespace {

class NearestOnIsland : public dtPolyQuery {
public:
    NearestOnIsland(const NavIslands& islands, const dtNavMeshQuery& query, uint32_t island, glm::vec3 goal)
        : islands_(islands), query_(query), island_(island), goal_(goal) {}

    void process(const dtMeshTile*, dtPoly**, dtPolyRef* polygons, int count) override {
        for (const uint32_t polygon : std::span(polygons, size_t(count))) {
            if (islands_.of(polygon) != island_) continue;
            NavPlace place{polygon};
            query_.closestPointOnPoly(polygon, &goal_.x, &place.point.x, nullptr);
            if (glm::distance(place.point, goal_) >= distance) continue;
            distance = glm::distance(place.point, goal_);
            best = place;
        }
    }

    NavPlace best;
    float distance = INFINITY;

private:
    const NavIslands& islands_;
    const dtNavMeshQuery& query_;
    uint32_t island_;
    glm::vec3 goal_;
};

} // namespace

uint32_t NavIslands::rootOf(uint32_t index) {
    while (islands_[index] != index) index = islands_[index] = islands_[islands_[index]];
    return index;
}

void NavIslands::find(const dtNavMesh& mesh) {
    mesh_ = &mesh;
    uint32_t count = 0;
    firstOfTile_.reserve(size_t(mesh.getMaxTiles()));
    for (int index = 0; index < mesh.getMaxTiles(); ++index) {
        const dtMeshHeader* header = mesh.getTile(index)->header;
        firstOfTile_.push_back(count);
        count += header != nullptr ? uint32_t(header->polyCount) : 0;
    }
    islands_.resize(count);
    std::iota(islands_.begin(), islands_.end(), 0);
    for (size_t index = 0; index < firstOfTile_.size(); ++index) {
        const dtMeshTile& tile = *mesh.getTile(int(index));
        for (int polygon = 0; tile.header != nullptr && polygon < tile.header->polyCount; ++polygon) {
            for (uint32_t link = tile.polys[polygon].firstLink; link != DT_NULL_LINK;
                 link = tile.links[link].next) {
                const uint32_t own = rootOf(firstOfTile_[index] + uint32_t(polygon));
                const uint32_t other = rootOf(indexOf(tile.links[link].ref));
                islands_[std::max(own, other)] = std::min(own, other);
            }
        }
    }
    for (uint32_t index = 0; index < count; ++index) islands_[index] = rootOf(index);
}

NavPlace NavIslands::nearest(const dtNavMeshQuery& query, const dtQueryFilter& filter, const NavPlace& from,
                             glm::vec3 goal) const {
    // Detour turns the box into tile numbers, which must fit an int.
    if (!glm::all(glm::lessThan(glm::abs(goal), glm::vec3(1e7F)))) return {};
    NearestOnIsland search(*this, query, of(from.polygon), goal);
    for (const float reach : {4.0F, 16.0F, 64.0F}) {
        const glm::vec3 half(reach);
        query.queryPolygons(&goal.x, &half.x, &filter, &search);
        if (search.distance <= reach) break;
    }
    return search.best;
}

} // namespace kiln
