#include <mutex>

#include "runtime/ai/corridor.h"
#include "runtime/core/transform_math.h"
#include "tools/common/parallel.h"
#include "tools/levelconv/builder/nav_marks.h"

namespace kiln {
namespace {

constexpr double kMostTiles = 65536;

/// The first and last of those under a box.
std::pair<glm::uvec2, glm::uvec2> terrainCellsIn(const TerrainView& terrain, const Bounds& box) {
    const auto cellAt = [&](glm::vec3 point) {
        const glm::vec3 samples = (point - terrain.info.origin) / terrain.info.spacing;
        return glm::uvec2(
            glm::clamp(glm::vec2(samples.x, samples.z), glm::vec2(0), glm::vec2(terrain.info.cells() - 1U)));
    };
    return {cellAt(box.min), cellAt(box.max)};
}

template <class Records>
Digest digest(const Records& records) {
    return Digest::of(std::as_bytes(std::span(records)));
}

template <class Visit>
void forEachSolidPlacement(const LevelBuild& build, const Bounds& box, Visit visit) {
    const auto reaches = [&](const Bounds& other) { return overlaps(box, other); };
    searchBoxTree(build.placementTree, reaches, [&](uint32_t index) {
        const Placement& placement = build.placements[index];
        if (placement.shapes.count > 0 && reaches(placement.bounds)) visit(placement);
    });
}

/// Stands for what solidTriangles gives, at a small part of its cost.
Digest digestSolids(const LevelBuild& build, const Bounds& box, std::span<const Digest> shapeDigests) {
    std::vector<Digest> parts;
    forEachSolidPlacement(build, box, [&](const Placement& placement) {
        parts.push_back(digest(std::array{digest(std::array{placement.toWorld}),
                                          digest(slice(shapeDigests, placement.shapes))}));
    });
    // Moving one thing may put all the others in a new order.
    std::ranges::sort(parts);
    if (const std::optional<TerrainView> terrain = build.terrain();
        terrain && overlaps(box, terrainBounds(*terrain))) {
        const TerrainInfo& info = terrain->info;
        const auto [first, last] = terrainCellsIn(*terrain, box);
        const size_t sampleSize = terrain->heights.size() / info.samples.x / info.samples.y;
        parts.push_back(
            digest(std::array{info.origin, glm::vec3(info.spacing, info.heightScale, sampleSize)}));
        for (size_t row = first.y; row <= last.y + 1; ++row) {
            parts.push_back(Digest::of(terrain->heights.subspan((row * info.samples.x + first.x) * sampleSize,
                                                                (last.x - first.x + 2) * sampleSize)));
            if (!terrain->holes.empty() && row <= last.y)
                parts.push_back(digest(terrain->holes.subspan(row * info.holeRowBytes() + first.x / 8,
                                                              last.x / 8 - first.x / 8 + 1)));
        }
    }
    return digest(parts);
}

void addTerrainTriangles(const TerrainView& terrain, const Bounds& box, std::vector<Triangle>& triangles) {
    if (!overlaps(box, terrainBounds(terrain))) return;
    const auto [first, last] = terrainCellsIn(terrain, box);
    for (uint32_t row = first.y; row <= last.y; ++row) {
        for (uint32_t column = first.x; column <= last.x; ++column) {
            if (!terrain.isHole({column, row}))
                std::ranges::copy(cellTriangles(terrain, {column, row}), std::back_inserter(triangles));
        }
    }
}

void addShapeTriangles(const LevelBuild& build, const Placement& placement, const Bounds& box,
                       std::vector<Triangle>& triangles) {
    const glm::mat4 toWorld(placement.toWorld);
    const Bounds boxInModel = transformBounds(glm::inverse(toWorld), box);
    const int second = isMirrored(toWorld) ? 2 : 1;
    for (const Shape& shape : slice(std::span(build.shapes), placement.shapes)) {
        const auto point = [&](uint32_t index) {
            return transformPoint(toWorld, build.shapePoints[shape.points.first + index]);
        };
        searchBoxTree(
            slice(std::span(build.shapeTrees), shape.nodes),
            [&](const Bounds& node) { return overlaps(node, boxInModel); },
            [&](uint32_t triangle) {
                const glm::uvec3 corners = build.shapeTriangles[shape.triangles.first + triangle];
                triangles.push_back({point(corners[0]), point(corners[second]), point(corners[3 - second])});
            });
    }
}

/// Bakes one walker's navmesh.
class NavmeshBuilder {
public:
    /// `cache` gets the tiles, and `old` has those of the last build.
    NavmeshBuilder(LevelBuild& build, const NavMarks& marks, const SourceWalker& source, NavTileCache* cache,
                   const NavTileCache& old)
        : build_(build),
          marks_(marks),
          source_(source),
          grid_(source, build.source.navigation->bounds),
          cache_(cache),
          old_(old) {}

    /// Fills the level's last walker, and marks the links that it can use.
    void run(std::vector<bool>& joined) {
        const glm::dvec3 count =
            glm::ceil(glm::dvec3(grid_.bounds.max - grid_.bounds.min) / double(grid_.tileSize()));
        if (count.x * count.z > kMostTiles) {
            throw InputError(source_.line.place(),
                             "the navmesh for '{}' would have {:.0f} tiles, and the limit is 65,536; shrink "
                             "<navigation>, or give the walker a larger radius",
                             source_.name, count.x * count.z);
        }
        for (const Shape& shape : cache_ != nullptr ? std::span(build_.shapes) : std::span<Shape>()) {
            shapeDigests_.push_back(
                digest(std::array{digest(slice(std::span(build_.shapePoints), shape.points)),
                                  digest(slice(std::span(build_.shapeTriangles), shape.triangles))}));
        }
        columns_ = size_t(count.x);
        tiles_.resize(size_t(count.x * count.z));
        const size_t tilesBefore = build_.navTiles.size();
        const size_t bytesBefore = build_.navBytes.size();
        buildTiles();
        storeTiles();
        // A link's ends are found on the navmesh, so its tiles are made twice.
        settleLinks(joined);
        if (links_.empty()) return;
        buildTiles();
        build_.navTiles.resize(tilesBefore);
        build_.navBytes.resize(bytesBefore);
        storeTiles();
    }

private:
    void buildTiles() {
        size_t done = 0;
        parallelFor(tiles_.size(), [&](size_t index) {
            const glm::ivec2 tile(index % columns_, index / columns_);
            const Bounds reach = grid_.reachOf(tile);
            NavTileContent content;
            std::ranges::copy_if(links_, std::back_inserter(content.links), [&](const NavLink& link) {
                return overlaps(reach, {link.from, link.from}) || overlaps(reach, {link.to, link.to});
            });
            if (content.links.empty() && !links_.empty()) return;
            std::ranges::copy_if(
                marks_.volumes, std::back_inserter(content.volumes), [&](const NavVolume& volume) {
                    return overlaps({reach.min - source_.radius, reach.max + source_.radius}, volume.bounds);
                });
            tiles_[index] = cache_ != nullptr ? findOrBuild(tile, content) : buildTile(tile, content);
            const std::lock_guard lock(mutex_);
            build_.conversion.progress.update(fmt::format("Navmesh for {}", source_.name), ++done,
                                              tiles_.size());
        });
    }

    ByteVector buildTile(glm::ivec2 tile, NavTileContent& content) const {
        content.triangles = solidTriangles(build_, grid_.reachOf(tile));
        return buildNavTile(grid_, tile, content);
    }

    ByteVector findOrBuild(glm::ivec2 tile, NavTileContent& content) {
        if (cache_->stop != nullptr && *cache_->stop) throw ErrorsReported();
        const Digest key =
            digest(std::array{digest(std::array{source_.radius, source_.height, source_.step, source_.slope}),
                              digest(std::array{grid_.bounds}), digest(std::array{tile}),
                              digestSolids(build_, grid_.reachOf(tile), shapeDigests_),
                              digest(content.volumes), digest(content.links)});
        const auto known = old_.tiles.find(key);
        ByteVector bytes = known != old_.tiles.end() ? known->second : buildTile(tile, content);
        const std::lock_guard lock(mutex_);
        cache_->rebuilt += size_t(known == old_.tiles.end());
        cache_->tiles[key] = bytes;
        return bytes;
    }

    void storeTiles() {
        Walker& walker = build_.walkers.back();
        walker.tiles = {};
        uint32_t count = 0;
        for (const ByteVector& tile : tiles_) {
            if (tile.empty()) continue;
            ++count;
            walker.mostPolygons = std::max(walker.mostPolygons, NavTileView::open(tile)->header.polygons);
        }
        if (count == 0) {
            throw InputError(
                source_.line.place(),
                "'{}' can walk nowhere inside <navigation>; check that its min and max hold the ground",
                source_.name);
        }
        if (std::bit_width(count - 1) + std::bit_width(walker.mostPolygons - 1) > kNavReferenceBits) {
            throw InputError(
                source_.line.place(),
                "the navmesh for '{}' has more polygons than Detour can number; shrink <navigation>",
                source_.name);
        }
        walker.origin = grid_.bounds.min;
        walker.tileSize = grid_.tileSize();
        walker.tiles = {uint32_t(build_.navTiles.size()), count};
        for (const ByteVector& tile : tiles_) {
            if (!tile.empty())
                build_.navTiles.push_back(
                    {uint32_t(appendAligned(build_.navBytes, tile, kChunkAlignment)), uint32_t(tile.size())});
        }
    }

    void settleLinks(std::vector<bool>& joined) {
        if (marks_.links.empty()) return;
        const NavMesh mesh(viewNavigation(build_), uint32_t(build_.walkers.size() - 1));
        for (size_t index = 0; index < marks_.links.size(); ++index) {
            const SourceLink& source = marks_.links[index];
            // A ladder's box may reach past the floors that it joins.
            const float sideways = source.depth / 2 + source_.radius * 2 + grid_.cell * 2;
            const glm::vec3 reach(
                sideways, source.link.kind == kNavLadder ? source_.height : source_.step * 2, sideways);
            const NavPlace from = mesh.nearest(source.link.from, reach);
            const NavPlace to = mesh.nearest(source.link.to, reach);
            if (!from || !to || from.polygon == to.polygon) continue;
            joined[index] = true;
            if (flatDistance(from.point, to.point) > grid_.tileSize()) {
                source.line.error(build_.diagnostics,
                                  "'{}' is longer than the {:.0f} m that '{}' can plan; shorten it",
                                  source.id, grid_.tileSize(), source_.name);
            }
            links_.push_back({from.point, to.point, source.link.kind, source.link.bothWays});
        }
    }

    LevelBuild& build_;
    const NavMarks& marks_;
    const SourceWalker& source_;
    NavGrid grid_;
    NavTileCache* cache_;
    const NavTileCache& old_;
    std::vector<Digest> shapeDigests_;
    size_t columns_ = 0;
    std::vector<ByteVector> tiles_;
    std::vector<NavLink> links_;
    std::mutex mutex_;
};

void reportLooseLinks(LevelBuild& build, const NavMarks& marks, const std::vector<bool>& joined) {
    for (size_t index = 0; index < joined.size(); ++index) {
        const SourceLink& source = marks.links[index];
        if (joined[index]) continue;
        if (source.link.kind == kNavJump) {
            source.line.error(
                build.diagnostics,
                "the jump '{}' does not join two places on a navmesh; put both its ends on open ground, "
                "with something between them",
                source.id);
        } else if (overlaps(build.source.navigation->bounds, {source.link.to, source.link.to})) {
            source.line.report(
                build.diagnostics, Severity::Warning,
                "no agent can use the ladder '{}'; make it reach from open ground to open ground", source.id);
        }
    }
}

} // namespace

std::vector<Triangle> solidTriangles(const LevelBuild& build, const Bounds& box) {
    std::vector<Triangle> triangles;
    if (build.terrain()) addTerrainTriangles(*build.terrain(), box, triangles);
    forEachSolidPlacement(
        build, box, [&](const Placement& placement) { addShapeTriangles(build, placement, box, triangles); });
    return triangles;
}

void buildNavmeshes(LevelBuild& build, const NavMarks& marks, NavTileCache* cache) {
    const std::optional<SourceNavigation>& navigation = build.source.navigation;
    // Without its bounds or its ground, every patrol would fail for a reason that is already known.
    if (!navigation || navigation->bounds.min == navigation->bounds.max ||
        (build.source.terrain && !build.terrain()))
        return;
    const NavTileCache old = cache != nullptr ? std::exchange(*cache, {.stop = cache->stop}) : NavTileCache{};
    std::vector<bool> joined(marks.links.size());
    for (const SourceWalker& source : navigation->walkers) {
        build.walkers.push_back(
            {build.table.names.add(source.name), source.radius, source.height, source.step, source.slope});
        try {
            NavmeshBuilder(build, marks, source, cache, old).run(joined);
        } catch (const InputError& error) {
            build.diagnostics.add(error);
        }
    }
    reportLooseLinks(build, marks, joined);
}

} // namespace kiln
