#include "runtime/ai/nav_mesh.h"

#include <DetourNode.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/ai/detour_memory.h"

namespace kiln {
namespace {

constexpr size_t kMostFoundPolygons = 4096;

Range bytesOfWalker(const LevelChunks<RecordSpan>& level, const Walker& walker) {
    if (walker.tiles.count == 0) return {};
    const std::span<const Range> tiles = slice(level.navTiles, walker.tiles);
    return {tiles[0].first, tiles.back().first + tiles.back().count - tiles[0].first};
}

/// Enough to look at every polygon, as far as Detour can number them.
size_t searchNodesFor(const Walker& walker) {
    return std::clamp<size_t>(size_t{walker.tiles.count} * walker.mostPolygons + 1, 64, 65535);
}

} // namespace

float Route::length() const {
    float sum = 0;
    for (size_t corner = 1; corner < corners.size(); ++corner)
        sum += glm::distance(corners[corner - 1], corners[corner]);
    return sum;
}

NavMesh::NavMesh(const LevelChunks<RecordSpan>& level, uint32_t walker, std::pmr::memory_resource* memory,
                 const AssetFinder* finder)
    : walker_(level.walkers[walker]),
      gates_(level.navGates),
      copy_(memory),
      islands_(memory),
      found_(std::min(kMostFoundPolygons, searchNodesFor(walker_)), memory) {
    const DetourMemoryScope scope(memory);
    const Range own = bytesOfWalker(level, walker_);
    const Bytes baked = slice(level.navBytes, own);
    if (finder != nullptr && finder->isMapped(baked)) pages_ = PrivatePages(baked);
    if (pages_.bytes().empty()) copy_.assign(baked.begin(), baked.end());
    const std::span<std::byte> tiles = copy_.empty() ? pages_.bytes() : std::span(copy_);
    const dtNavMeshParams grid{{walker_.origin.x, walker_.origin.y, walker_.origin.z},
                               walker_.tileSize,
                               walker_.tileSize,
                               int(std::max(walker_.tiles.count, 1U)),
                               int(std::max(walker_.mostPolygons, 1U))};
    // The verifier has made sure that Detour takes these.
    mesh_.init(&grid);
    for (const Range tile : slice(level.navTiles, walker_.tiles)) {
        mesh_.addTile(reinterpret_cast<unsigned char*>(&tiles[tile.first - own.first]), int(tile.count), 0, 0,
                      nullptr);
    }
    islands_.find(mesh_);
    query_.init(&mesh_, int(searchNodesFor(walker_)));
    // The search finds the cheapest way only if no metre costs less than 1.
    const float leastCost = level.navCosts.empty() ? 1 : std::ranges::min(level.navCosts);
    for (size_t index = 0; index < filters_.size(); ++index) {
        filters_[index].setIncludeFlags(uint16_t(kNavGround | index << 1));
        filters_[index].setExcludeFlags(kNavShut);
        for (size_t area = 0; area < level.navCosts.size(); ++area)
            filters_[index].setAreaCost(int(area), level.navCosts[area] / leastCost);
    }
}

size_t NavMesh::memoryNeeded(const LevelChunks<RecordSpan>& level, uint32_t walker) {
    const Walker& own = level.walkers[walker];
    constexpr size_t kBytesForEachNode = sizeof(dtNode) + sizeof(dtNode*) + 2 * sizeof(dtNodeIndex);
    return size_t{bytesOfWalker(level, own).count} * 9 / 8 + searchNodesFor(own) * kBytesForEachNode +
           own.tiles.count * (sizeof(dtMeshTile) + 2 * sizeof(dtMeshTile*)) + kMostFoundPolygons * 4 + 8192;
}

float NavMesh::costOf(uint32_t polygon) const {
    unsigned char area = 0;
    mesh_.getPolyArea(polygon, &area);
    return filters_[0].getAreaCost(area);
}

void NavMesh::setGate(uint32_t gate, bool open) {
    const glm::vec3 margin(2 * walker_.radius, walker_.height, 2 * walker_.radius);
    const Bounds reach{gates_[gate].bounds.min - margin, gates_[gate].bounds.max + margin};
    for (int index = 0; index < mesh_.getMaxTiles(); ++index) {
        const dtMeshTile& tile = *std::as_const(mesh_).getTile(index);
        if (tile.header == nullptr ||
            !overlaps(reach, loadUnaligned<Bounds>(reinterpret_cast<const std::byte*>(tile.header) +
                                                   offsetof(NavTileHeader, bounds))))
            continue;
        for (dtPoly& polygon : std::span(tile.polys, size_t(tile.header->polyCount))) {
            if (gateOfNavFlags(polygon.flags) == gate)
                polygon.flags = uint16_t(open ? polygon.flags & ~kNavShut : polygon.flags | kNavShut);
        }
    }
}

NavPlace NavMesh::nearest(glm::vec3 point, glm::vec3 reach) const {
    // Detour turns the box into tile numbers, which must fit an int.
    if (!glm::all(glm::lessThan(glm::abs(point), glm::vec3(1e7F)))) return {};
    NavPlace place;
    query_.findNearestPoly(&point.x, &reach.x, filters_.data(), &place.polygon, &place.point.x);
    return glm::all(glm::lessThanEqual(glm::abs(place.point - point), reach)) ? place : NavPlace{};
}

NavPlace NavMesh::standAt(glm::vec3 point) const {
    return nearest(point, {walker_.radius * 1.5F, walker_.height / 2 + walker_.step, walker_.radius * 1.5F});
}

NavPlace NavMesh::locate(glm::vec3 point) const {
    NavPlace place = standAt(point);
    for (const float reach : {4.0F, 16.0F, 64.0F}) {
        if (!place) place = nearest(point, glm::vec3(reach));
    }
    return place;
}

NavPlace NavMesh::walkToward(const NavPlace& from, glm::vec3 to) const {
    std::array<uint32_t, 64> crossed;
    float share = 0;
    glm::vec3 normal;
    int count = 0;
    query_.raycast(from.polygon, &from.point.x, &to.x, filters_.data(), &share, &normal.x, crossed.data(),
                   &count, int(crossed.size()));
    if (count == 0) return from;
    const glm::vec3 end = glm::mix(from.point, to, std::min(share * 0.98F, 1.0F));
    NavPlace place{crossed[size_t(count - 1)]};
    query_.closestPointOnPoly(place.polygon, &end.x, &place.point.x, nullptr);
    return place;
}

glm::vec3 NavMesh::slide(const NavPlace& from, glm::vec3 to) const {
    std::array<uint32_t, 16> visited;
    int count = 0;
    glm::vec3 reached = from.point;
    query_.moveAlongSurface(from.polygon, &from.point.x, &to.x, filters_.data(), &reached.x, visited.data(),
                            &count, int(visited.size()));
    return reached;
}

size_t NavMesh::crossStraight(const NavPlace& from, glm::vec3 to, float mostCost,
                              std::span<uint32_t> crossed) const {
    float share = 0;
    glm::vec3 normal;
    int count = 0;
    const dtStatus status = query_.raycast(from.polygon, &from.point.x, &to.x, filters_.data(), &share,
                                           &normal.x, crossed.data(), &count, int(crossed.size()));
    if (status != DT_SUCCESS || share < 0.999F || count == 0) return 0;
    // The ray takes no heed of height, so it may have ended on another floor.
    glm::vec3 end;
    query_.closestPointOnPoly(crossed[size_t(count - 1)], &to.x, &end.x, nullptr);
    const auto isDear = [&](uint32_t polygon) { return costOf(polygon) > mostCost; };
    if (std::abs(end.y - to.y) > walker_.height / 2 ||
        std::ranges::any_of(crossed.first(size_t(count)), isDear))
        return 0;
    return size_t(count);
}

void NavMesh::beginSearch(const NavPlace& from, glm::vec3 goal, uint16_t abilities) {
    searchFrom_ = from;
    searchGoal_ = goal;
    searchTo_ = standAt(goal);
    // A search for another island would look at every polygon of this one before it gave up.
    if (!searchTo_ || islands_.of(searchTo_.polygon) != islands_.of(from.polygon))
        searchTo_ = islands_.nearest(query_, filters_[0], from, goal);
    // The edge of the navmesh on the way to a distant goal is the best guess that costs little.
    if (!searchTo_ && glm::distance(from.point, goal) < 1e7F) searchTo_ = walkToward(from, goal);
    searchStatus_ = query_.initSlicedFindPath(from.polygon, searchTo_.polygon, &from.point.x,
                                              &searchTo_.point.x, &filter(abilities));
}

bool NavMesh::continueSearch(uint32_t& nodes) {
    if (dtStatusInProgress(searchStatus_) && nodes > 0) {
        int done = 0;
        searchStatus_ = query_.updateSlicedFindPath(int(std::min(nodes, 1U << 30)), &done);
        nodes -= uint32_t(done);
    }
    return !dtStatusInProgress(searchStatus_);
}

FoundWay NavMesh::finishSearch(std::span<uint32_t> polygons) {
    int count = 0;
    const dtStatus status =
        dtStatusFailed(searchStatus_)
            ? searchStatus_
            : query_.finalizeSlicedFindPath(polygons.data(), &count, int(polygons.size()));
    if (dtStatusFailed(status) || count == 0) {
        polygons[0] = searchFrom_.polygon;
        return {1, searchFrom_, WayEnd::Nearest};
    }
    if (polygons[size_t(count - 1)] == searchTo_.polygon) {
        const glm::vec3 miss = glm::abs(searchTo_.point - searchGoal_);
        const bool isThere =
            std::max(miss.x, miss.z) <= walker_.radius * 2 && miss.y <= walker_.height / 2 + walker_.step;
        return {uint32_t(count), searchTo_, isThere ? WayEnd::Goal : WayEnd::Nearest};
    }
    // A way must not end in the middle of a jump.
    if (count > 1 && mesh_.getOffMeshConnectionByRef(polygons[size_t(count - 1)]) != nullptr) --count;
    FoundWay way{uint32_t(count), {polygons[size_t(count - 1)]}};
    query_.closestPointOnPoly(way.last.polygon, &searchGoal_.x, &way.last.point.x, nullptr);
    if (dtStatusDetail(status, DT_BUFFER_TOO_SMALL) || (dtStatusDetail(status, DT_OUT_OF_NODES) && count > 8))
        way.end = WayEnd::CutShort;
    return way;
}

void NavMesh::addCorners(const NavPlace& from, const FoundWay& way, std::span<const uint32_t> polygons,
                         std::vector<glm::vec3>& corners) const {
    const size_t most = polygons.size() * 2 + 2;
    std::vector<glm::vec3> points(most);
    std::vector<unsigned char> kinds(most);
    std::vector<uint32_t> entered(most);
    int count = 0;
    query_.findStraightPath(&from.point.x, &way.last.point.x, polygons.data(), int(polygons.size()),
                            &points[0].x, kinds.data(), entered.data(), &count, int(most));
    // A walker skips the corners that it can see past, as Corridor::shorten does.
    NavPlace at = from;
    std::array<uint32_t, 32> crossed;
    for (size_t index = 1; index < size_t(count); ++index) {
        const bool isAtLink = ((kinds[index] | kinds[index - 1]) & DT_STRAIGHTPATH_OFFMESH_CONNECTION) != 0;
        if (index + 1 < size_t(count) && !isAtLink &&
            crossStraight(at, points[index + 1], std::min(costOf(at.polygon), costOf(entered[index])),
                          crossed) > 0)
            continue;
        corners.push_back(points[index]);
        at = {entered[index], points[index]};
    }
}

Route NavMesh::route(glm::vec3 from, glm::vec3 to, uint16_t abilities) {
    constexpr int kMostParts = 64;
    NavPlace at = locate(from);
    if (!at) return {};
    Route route{{at.point}};
    FoundWay way{.end = WayEnd::CutShort};
    for (int part = 0; part < kMostParts && way.end == WayEnd::CutShort; ++part) {
        uint32_t nodes = kNone;
        beginSearch(at, to, abilities);
        continueSearch(nodes);
        way = finishSearch(found_);
        addCorners(at, way, std::span(found_).first(way.polygonCount), route.corners);
        at = way.last;
    }
    route.reachesGoal = way.end == WayEnd::Goal;
    return route;
}

} // namespace kiln
