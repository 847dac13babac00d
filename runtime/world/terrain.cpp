#include "runtime/world/terrain.h"

namespace kiln {
namespace {

std::optional<Surface> surfaceAt(const TerrainView& terrain, glm::vec2 point, bool withHoles) {
    const TerrainInfo& info = terrain.info;
    const glm::vec2 origin(info.origin.x, info.origin.z);
    // The far edge is compared in metres, as position() gives it, so that rounding does not put it outside.
    const glm::vec2 end = origin + glm::vec2(info.cells()) * info.spacing;
    if (!(point.x >= origin.x && point.y >= origin.y && point.x <= end.x && point.y <= end.y))
        return std::nullopt;
    const glm::vec2 samples = glm::min((point - origin) / info.spacing, glm::vec2(info.cells()));
    const glm::uvec2 cell = glm::min(glm::uvec2(samples), info.cells() - 1U);
    if (withHoles && terrain.isHole(cell)) return std::nullopt;

    const glm::vec2 within = samples - glm::vec2(cell);
    const bool nearRow = within.x >= within.y;
    const float first = terrain.sample(cell);
    const float middle = terrain.sample(cell + (nearRow ? glm::uvec2(1, 0) : glm::uvec2(0, 1)));
    const float last = terrain.sample(cell + 1U);
    const glm::vec2 rise =
        nearRow ? glm::vec2(middle - first, last - middle) : glm::vec2(last - middle, middle - first);
    return Surface{first + glm::dot(rise, within), glm::normalize(glm::vec3(-rise.x, info.spacing, -rise.y))};
}

} // namespace

std::optional<Surface> terrainSurface(const TerrainView& terrain, glm::vec2 point) {
    return surfaceAt(terrain, point, true);
}

std::optional<Surface> terrainSurfaceIgnoringHoles(const TerrainView& terrain, glm::vec2 point) {
    return surfaceAt(terrain, point, false);
}

std::array<Triangle, 2> cellTriangles(const TerrainView& terrain, glm::uvec2 cell) {
    const glm::vec3 first = terrain.position(cell);
    const glm::vec3 last = terrain.position(cell + 1U);
    return {Triangle{first, terrain.position(cell + glm::uvec2(0, 1)), last},
            Triangle{first, last, terrain.position(cell + glm::uvec2(1, 0))}};
}

Bounds tileBounds(const TerrainView& terrain, uint32_t level, glm::uvec2 tile) {
    const TerrainInfo& info = terrain.info;
    const glm::vec2 low = glm::vec2(tile * (kTileCells << level)) * info.spacing;
    const glm::vec2 high =
        glm::vec2(glm::min((tile + 1U) * (kTileCells << level), info.cells())) * info.spacing;
    const TerrainTile& heights = terrain.tile(level, tile);
    return {{info.origin.x + low.x, heights.lowest, info.origin.z + low.y},
            {info.origin.x + high.x, heights.highest, info.origin.z + high.y}};
}

} // namespace kiln
