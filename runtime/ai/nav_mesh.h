#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <memory_resource>
#include <vector>

#include "formats/level_view.h"
#include "runtime/ai/geometry.h"
#include "runtime/ai/nav_islands.h"
#include "runtime/assets/asset_finder.h"
#include "runtime/core/file_pages.h"

namespace kiln {

/// How a search for a way ended.
enum class WayEnd : uint32_t {
    Goal,
    Nearest,  ///< The goal cannot be reached, and the way ends as near to it as it can.
    CutShort, ///< The way is too long to hold at once. Search again from near its end.
};

struct FoundWay {
    uint32_t polygonCount = 0;
    NavPlace last;
    WayEnd end = WayEnd::Nearest;
};

struct Route {
    float length() const;

    std::vector<glm::vec3> corners; ///< From the start. Empty if that is nowhere near the navmesh.
    bool reachesGoal = false;
};

/// One walker's navmesh, with its gates all open at first. `abilities` are sums of NavFlags.
class NavMesh {
public:
    static constexpr uint16_t kAllAbilities = kNavGround | kNavJump | kNavLadder;

    /// Detour writes its links all over the tiles, so each NavMesh has its own view of them. That is
    /// a private mapping if `finder` has mapped the level, and otherwise a copy in `memory`.
    NavMesh(const LevelChunks<RecordSpan>& level, uint32_t walker,
            std::pmr::memory_resource* memory = std::pmr::get_default_resource(),
            const AssetFinder* finder = nullptr);

    /// The most that it takes from `memory`.
    static size_t memoryNeeded(const LevelChunks<RecordSpan>& level, uint32_t walker);

    const Walker& walker() const { return walker_; }
    const dtNavMesh& mesh() const { return mesh_; }
    const dtNavMeshQuery& query() const { return query_; }
    const dtQueryFilter& filter(uint16_t abilities) const { return filters_[abilities >> 1 & 3]; }
    float costOf(uint32_t polygon) const;

    void setGate(uint32_t gate, bool open);

    /// The nearest open ground in a box of this half size.
    NavPlace nearest(glm::vec3 point, glm::vec3 reach) const;
    /// Where the walker stands if it is put at this point: within a step or so.
    NavPlace standAt(glm::vec3 point) const;
    /// Looks ever farther, up to 64 m.
    NavPlace locate(glm::vec3 point) const;
    /// Walks straight toward `to`, and stops at the first wall.
    NavPlace walkToward(const NavPlace& from, glm::vec3 to) const;
    /// A short move toward `to`, which slides along walls.
    glm::vec3 slide(const NavPlace& from, glm::vec3 to) const;
    /// The polygons on a straight walk, or 0 if it meets a wall or ground that costs more than `mostCost`.
    size_t crossStraight(const NavPlace& from, glm::vec3 to, float mostCost,
                         std::span<uint32_t> crossed) const;

    /// One search runs at a time. `goal` need not be on the navmesh.
    void beginSearch(const NavPlace& from, glm::vec3 goal, uint16_t abilities);
    /// Looks at up to `nodes` polygons, and takes those off `nodes`. Returns whether the search has ended.
    bool continueSearch(uint32_t& nodes);
    FoundWay finishSearch(std::span<uint32_t> polygons);

    /// Whether the polygon is this navmesh's. A saved one need not be.
    bool has(uint32_t polygon) const { return mesh_.isValidPolyRef(polygon); }

    /// The whole way at once, for tools. It allocates, and ends any search.
    Route route(glm::vec3 from, glm::vec3 to, uint16_t abilities = kAllAbilities);

private:
    void addCorners(const NavPlace& from, const FoundWay& way, std::span<const uint32_t> polygons,
                    std::vector<glm::vec3>& corners) const;

    Walker walker_;
    std::span<const NavGate> gates_;
    PrivatePages pages_;
    std::pmr::vector<std::byte> copy_;
    NavIslands islands_;
    std::pmr::vector<uint32_t> found_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    std::array<dtQueryFilter, 4> filters_;
    NavPlace searchFrom_;
    NavPlace searchTo_;
    glm::vec3 searchGoal_{0};
    dtStatus searchStatus_ = DT_FAILURE;
};

} // namespace kiln
