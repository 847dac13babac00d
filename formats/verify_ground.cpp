#include <algorithm>

#include "formats/level_view.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

bool isSoundPolygon(const NavTileView& tile, const NavPolygon& polygon, const NavDetail& detail) {
    constexpr uint16_t kOnTileSide = 0x8000;
    if (polygon.vertexCount < 3 || polygon.vertexCount > 6 || polygon.areaAndType >> 6 != 0 ||
        !fits(detail.firstVertex, detail.vertexCount, tile.detailVertices.size()) ||
        !fits(detail.firstTriangle, detail.triangleCount, tile.detailTriangles.size())) {
        return false;
    }
    for (size_t corner = 0; corner < polygon.vertexCount; ++corner) {
        const uint16_t neighbour = polygon.neighbours[corner];
        if (polygon.vertices[corner] >= tile.vertices.size()) return false;
        if (neighbour >= kOnTileSide + 8 || (neighbour < kOnTileSide && neighbour > tile.details.size()))
            return false;
    }
    return std::ranges::all_of(
        tile.detailTriangles.subspan(detail.firstTriangle, detail.triangleCount), [&](glm::u8vec4 corners) {
            return std::max({corners.x, corners.y, corners.z}) < polygon.vertexCount + detail.vertexCount;
        });
}

bool isSoundJump(const NavTileView& tile, const NavJump& jump) {
    const NavPolygon& polygon = tile.polygons[jump.polygon];
    return polygon.vertexCount == 2 && polygon.areaAndType >> 6 == 1 && (polygon.flags & kNavGround) == 0 &&
           std::max(polygon.vertices[0], polygon.vertices[1]) < tile.vertices.size() &&
           polygon.neighbours[0] == 0 && polygon.neighbours[1] == 0 && (jump.side < 8 || jump.side == 255);
}

void verifyNavTile(const NavTileView& tile, Verifier& verifier) {
    constexpr uint32_t kDetourVersion = 7;
    const NavTileHeader& header = tile.header;
    verifier.finite(header.height, header.radius, header.step, header.bounds, header.nodeScale);
    if (!verifier.require(header.magic == fourCc("VAND") && header.version == kDetourVersion &&
                              header.links > 0 && header.firstJump == tile.details.size() && tile.details.size() + tile.jumps.size() == tile.polygons.size() && !tile.details.empty(),
                          "its header is unusable")) {
        return;
    }
    for (const std::span<const glm::vec3> points : {tile.vertices, tile.detailVertices}) {
        for (const glm::vec3& point : points) verifier.finite(point);
    }
    for (size_t index = 0; index < tile.jumps.size(); ++index) {
        const NavJump& jump = tile.jumps[index];
        verifier.finite(jump.from, jump.to, jump.radius);
        verifier.require(jump.polygon == header.firstJump + index && isSoundJump(tile, jump), "a jump is broken");
    }
    for (size_t index = 0; index < tile.details.size(); ++index) {
        verifier.require(isSoundPolygon(tile, tile.polygons[index], tile.details[index]),
                         "a polygon is broken");
    }
    for (size_t index = 0; index < tile.nodes.size(); ++index) {
        const int64_t value = tile.nodes[index].polygonOrSkip;
        verifier.require(value < 0 ? fits(index, uint64_t(-value), tile.nodes.size())
                                   : uint64_t(value) < tile.details.size(),
                         "its tree is broken");
    }
}

} // namespace

void verifyNavmeshes(const LevelView& level, Verifier& verifier) {
    uint64_t end = 0;
    verifier.each("navmesh tile", level.navTiles, [&](Range bytes) {
        if (!verifier.range(bytes, level.navBytes.size(), "bytes") ||
            !verifier.require(bytes.first % kChunkAlignment == 0 && bytes.first >= end,
                              "it is out of place")) {
            return;
        }
        end = uint64_t(bytes.first) + bytes.count;
        const std::optional<NavTileView> tile = NavTileView::open(slice(level.navBytes, bytes));
        if (verifier.require(tile.has_value(), "its counts do not match its size"))
            verifyNavTile(*tile, verifier);
    });
    verifier.each("walker", level.walkers, [&](const Walker& walker) {
        verifier.finite(walker.radius, walker.height, walker.step, walker.slope, walker.origin,
                        walker.tileSize);
        if (!verifier.range(walker.tiles, level.navTiles.size(), "tiles")) return;
        verifier.require(walker.tileSize >= 1e-3F && walker.radius > 0 &&
                             std::bit_width(walker.tiles.count - 1) + std::bit_width(walker.mostPolygons - 1) <= kNavReferenceBits,
                         "Detour cannot number its polygons");
        for (const Range tile : slice(level.navTiles, walker.tiles))
            verifier.require(level.navTile(tile).polygons.size() <= walker.mostPolygons,
                             "a tile is too full");
    });
    verifier.each("cost", level.navCosts, [&](float cost) {
        verifier.require(cost > 0.01F && cost < 1e6F && level.navCosts.size() <= kMostNavAreas, "it is out of range");
    });
    verifier.each("gate", level.navGates, [&](const NavGate& gate) {
        verifier.finite(gate.bounds);
        verifier.require(gate.entity < level.entities.size(), "its entity is missing");
    });
    verifier.each("air cell", level.airCells, [&](const AirCell& cell) {
        verifier.finite(cell.bounds);
        verifier.range(cell.neighbours, level.airNeighbours.size(), "neighbours");
        verifier.require(cell.gate == kNone || cell.gate < level.navGates.size(), "its gate is missing");
    });
    verifier.each("air neighbour", level.airNeighbours,
                  [&](uint32_t cell) { verifier.require(cell < level.airCells.size(), "it is missing"); });
}

void verifyTerrain(const LevelView& level, Verifier& verifier) {
    const auto isTexture = [&](uint32_t asset) {
        return asset == kNone ||
               (asset < level.assets.size() && level.assets[asset].kind == FileKind::Texture);
    };
    verifier.each("terrain", level.terrainInfos, [&](const TerrainInfo& info) {
        verifier.finite(info.origin, info.spacing, info.heightScale);
        if (!verifier.require(info.spacing > 0 && std::min(info.samples.x, info.samples.y) >= 2 &&
                                  std::max(info.samples.x, info.samples.y) <= kMaxTerrainSamples,
                              "its size is unusable")) {
            return;
        }
        const bool floats = (info.flags & kTerrainFloatHeights) != 0;
        verifier.require(
            level.heights.size() == size_t(info.samples.x) * info.samples.y * (floats ? 4 : 2) &&
                level.terrainTiles.size() == info.firstTileAt(info.levelCount()) &&
                (level.holes.empty() || level.holes.size() == size_t(info.holeRowBytes()) * info.cells().y),
            "its heights, tiles or holes do not match its size");
        verifier.require(isTexture(info.blendMap) && isTexture(info.normalMap), "a map is missing");
        for (const TerrainLayer& layer : info.layers) {
            verifier.finite(layer.color, layer.tileSize);
            verifier.require(isTexture(layer.texture), "a layer's texture is missing");
        }
        verifier.require(!floats || std::ranges::all_of(viewAs<float>(level.heights),
                                                        [](float height) { return std::isfinite(height); }),
                         "a height is not finite");
    });
    verifier.each("terrain tile", level.terrainTiles,
                  [&](const TerrainTile& tile) { verifier.finite(tile); });
}

} // namespace kiln
