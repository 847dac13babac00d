#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "tools/levelconv/builder/level_build.h"

namespace kiln {
namespace {

/// Tells which places of one navmesh are joined.
class Islands {
public:
    Islands(const LevelBuild& build, const Walker& walker) : walker_(walker) {
        const dtNavMeshParams grid{{walker.origin.x, walker.origin.y, walker.origin.z},
                                   walker.tileSize,
                                   walker.tileSize,
                                   int(walker.tiles.count),
                                   int(walker.mostPolygons)};
        require(mesh_.init(&grid));
        for (const Range range : slice(std::span(build.navTiles), walker.tiles)) {
            // Detour writes its links into the tile.
            const Bytes baked = slice(std::span(build.navBytes), range);
            ByteVector& tile = tiles_.emplace_back(baked.begin(), baked.end());
            require(mesh_.addTile(reinterpret_cast<unsigned char*>(tile.data()), int(tile.size()), 0, 0,
                                  nullptr));
        }
        constexpr int kSearchNodes = 64;
        require(query_.init(&mesh_, kSearchNodes));
    }

    /// A number that joined places share. Nothing if the walker cannot stand there.
    std::optional<dtPolyRef> islandAt(glm::vec3 point) {
        const glm::vec3 reach(walker_.radius * 1.5F, walker_.height / 2 + walker_.step,
                              walker_.radius * 1.5F);
        const dtQueryFilter anywhere;
        dtPolyRef polygon = 0;
        glm::vec3 nearest;
        require(query_.findNearestPoly(&point.x, &reach.x, &anywhere, &polygon, &nearest.x));
        if (polygon == 0 || glm::any(glm::greaterThan(glm::abs(nearest - point), reach))) return std::nullopt;
        if (!islands_.contains(polygon)) flood(polygon);
        return islands_[polygon];
    }

private:
    static void require(dtStatus status) {
        if (dtStatusFailed(status)) throw std::runtime_error("Detour refuses the navmesh");
    }

    void flood(dtPolyRef start) {
        islands_[start] = start;
        for (std::vector<dtPolyRef> pending{start}; !pending.empty();) {
            const dtMeshTile* tile = nullptr;
            const dtPoly* polygon = nullptr;
            mesh_.getTileAndPolyByRefUnsafe(pending.back(), &tile, &polygon);
            pending.pop_back();
            for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
                if (islands_.try_emplace(tile->links[link].ref, start).second)
                    pending.push_back(tile->links[link].ref);
            }
        }
    }

    const Walker& walker_;
    std::vector<ByteVector> tiles_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    std::unordered_map<dtPolyRef, dtPolyRef> islands_;
};

void checkPatrol(LevelBuild& build, size_t index, Islands& islands) {
    const Path& path = build.paths[index];
    const SourcePath& source = *build.expansion.paths[index].source;
    const std::string_view walker = build.source.navigation->walkers[path.walker].name;
    std::optional<dtPolyRef> previous;
    for (uint32_t point = 0; point < path.points.count; ++point) {
        const glm::vec3 at = build.pathPoints[path.points.first + point].position;
        const std::optional<dtPolyRef> island = islands.islandAt(at);
        if (island && (!previous || island == previous)) {
            previous = island;
            continue;
        }
        const bool isInside = overlaps(build.source.navigation->bounds, {at, at});
        const char* problem = isInside ? "it is in the air, in the ground, too steep or too near an "
                                         "obstacle; move it onto open ground"
                                       : "it is outside <navigation>; move it, or grow min and max";
        source.points[point].line.error(
            build.diagnostics,
            "point {} of patrol '{}', at {:.2f} {:.2f} {:.2f}, cannot be reached by '{}': {}", point + 1,
            build.expansion.nameOf(path.name), at.x, at.y, at.z, walker,
            island ? "no way leads there from the point before; move it, or open a way" : problem);
        if (island) previous = island;
    }
}

} // namespace

void checkPatrols(LevelBuild& build) {
    std::map<uint32_t, Islands> byWalker;
    for (size_t path = 0; path < build.paths.size(); ++path) {
        const uint32_t walker = build.paths[path].walker;
        if (walker >= build.walkers.size() || build.walkers[walker].tiles.count == 0) continue;
        checkPatrol(build, path, byWalker.try_emplace(walker, build, build.walkers[walker]).first->second);
    }
}

} // namespace kiln
