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
        if (neighbour >= kOnTileSide + 8 || (neighbour < kOnTileSide && neighbour > tile.polygons.size()))
            return false;
    }
    return std::ranges::all_of(
        tile.detailTriangles.subspan(detail.firstTriangle, detail.triangleCount), [&](glm::u8vec4 corners) {
            return std::max({corners.x, corners.y, corners.z}) < polygon.vertexCount + detail.vertexCount;
        });
}

void verifyNavTile(const NavTileView& tile, Verifier& verifier) {
    constexpr uint32_t kDetourVersion = 7;
    const NavTileHeader& header = tile.header;
    verifier.finite(header.height, header.radius, header.step, header.bounds, header.nodeScale);
    if (!verifier.require(header.magic == fourCc("VAND") && header.version == kDetourVersion &&
                              header.links > 0 && tile.details.size() == tile.polygons.size(),
                          "its header is unusable")) {
        return;
    }
    for (const std::span<const glm::vec3> points : {tile.vertices, tile.detailVertices}) {
        for (const glm::vec3& point : points) verifier.finite(point);
    }
    for (size_t index = 0; index < tile.polygons.size(); ++index) {
        verifier.require(isSoundPolygon(tile, tile.polygons[index], tile.details[index]),
                         "a polygon is broken");
    }
    for (size_t index = 0; index < tile.nodes.size(); ++index) {
        const int64_t value = tile.nodes[index].polygonOrSkip;
        verifier.require(value < 0 ? fits(index, uint64_t(-value), tile.nodes.size())
                                   : uint64_t(value) < tile.polygons.size(),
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
        for (const Range tile : slice(level.navTiles, walker.tiles))
            verifier.require(level.navTile(tile).polygons.size() <= walker.mostPolygons,
                             "a tile is too full");
    });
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
