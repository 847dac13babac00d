#include <mutex>

#include "runtime/core/transform_math.h"
#include "tools/common/parallel.h"
#include "tools/levelconv/builder/level_build.h"
#include "tools/levelconv/builder/navmesh_tile.h"

namespace kiln {
namespace {

constexpr double kMostTiles = 65536;
/// Of a 32-bit reference, Detour leaves this many bits for the tile and the polygon together.
constexpr size_t kReferenceBits = 22;

void addTerrainTriangles(const TerrainView& terrain, const Bounds& box, std::vector<Triangle>& triangles) {
    const auto cellAt = [&](glm::vec3 point) {
        const glm::vec3 samples = (point - terrain.info.origin) / terrain.info.spacing;
        return glm::uvec2(
            glm::clamp(glm::vec2(samples.x, samples.z), glm::vec2(0), glm::vec2(terrain.info.cells() - 1U)));
    };
    if (!overlaps(box, terrainBounds(terrain))) return;
    const glm::uvec2 first = cellAt(box.min);
    const glm::uvec2 last = cellAt(box.max);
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

std::vector<Triangle> solidTriangles(const LevelBuild& build, const Bounds& box) {
    std::vector<Triangle> triangles;
    if (build.terrain()) addTerrainTriangles(*build.terrain(), box, triangles);
    const auto reaches = [&](const Bounds& other) { return overlaps(box, other); };
    searchBoxTree(build.placementTree, reaches, [&](uint32_t index) {
        const Placement& placement = build.placements[index];
        if (placement.shapes.count > 0 && reaches(placement.bounds))
            addShapeTriangles(build, placement, box, triangles);
    });
    return triangles;
}

std::vector<ByteVector> buildTiles(LevelBuild& build, const NavGrid& grid) {
    const glm::dvec3 count =
        glm::ceil(glm::dvec3(grid.bounds.max - grid.bounds.min) / double(grid.tileSize()));
    if (count.x * count.z > kMostTiles) {
        throw InputError(grid.walker.line.place(),
                         "the navmesh for '{}' would have {:.0f} tiles, and the limit is 65,536; shrink "
                         "<navigation>, or give the walker a larger radius",
                         grid.walker.name, count.x * count.z);
    }
    std::vector<ByteVector> tiles(size_t(count.x * count.z));
    std::mutex progressMutex;
    size_t done = 0;
    parallelFor(tiles.size(), [&](size_t index) {
        const glm::ivec2 tile(index % size_t(count.x), index / size_t(count.x));
        tiles[index] = buildNavTile(grid, tile, solidTriangles(build, grid.reachOf(tile)));
        const std::lock_guard lock(progressMutex);
        build.conversion.progress.update(fmt::format("Navmesh for {}", grid.walker.name), ++done,
                                         tiles.size());
    });
    std::erase_if(tiles, [](const ByteVector& tile) { return tile.empty(); });
    return tiles;
}

void addNavmesh(LevelBuild& build, const SourceWalker& source, Walker& walker) {
    const NavGrid grid(source, build.source.navigation->bounds);
    const std::vector<ByteVector> tiles = buildTiles(build, grid);
    for (const ByteVector& tile : tiles)
        walker.mostPolygons = std::max(walker.mostPolygons, NavTileView::open(tile)->header.polygons);
    if (tiles.empty()) {
        throw InputError(
            source.line.place(),
            "'{}' can walk nowhere inside <navigation>; check that its min and max hold the ground",
            source.name);
    }
    if (size_t(std::bit_width(tiles.size() - 1)) + size_t(std::bit_width(walker.mostPolygons - 1)) >
        kReferenceBits) {
        throw InputError(source.line.place(),
                         "the navmesh for '{}' has more polygons than Detour can number; shrink <navigation>",
                         source.name);
    }
    walker.origin = grid.bounds.min;
    walker.tileSize = grid.tileSize();
    walker.tiles = {uint32_t(build.navTiles.size()), uint32_t(tiles.size())};
    for (const ByteVector& tile : tiles)
        build.navTiles.push_back(
            {uint32_t(appendAligned(build.navBytes, tile, kChunkAlignment)), uint32_t(tile.size())});
}

} // namespace

void buildNavmeshes(LevelBuild& build) {
    const std::optional<SourceNavigation>& navigation = build.source.navigation;
    // Without its bounds or its ground, every patrol would fail for a reason that is already known.
    if (!navigation || navigation->bounds.min == navigation->bounds.max ||
        (build.source.terrain && !build.terrain()))
        return;
    for (const SourceWalker& source : navigation->walkers) {
        Walker& walker = build.walkers.emplace_back(Walker{build.table.names.add(source.name), source.radius,
                                                           source.height, source.step, source.slope});
        try {
            addNavmesh(build, source, walker);
        } catch (const InputError& error) {
            build.diagnostics.add(error);
        }
    }
}

} // namespace kiln
