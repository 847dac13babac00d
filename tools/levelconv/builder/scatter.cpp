#include "runtime/core/random.h"
#include "runtime/core/transform_math.h"
#include "runtime/world/terrain.h"
#include "tools/common/parallel.h"
#include "tools/levelconv/builder/level_build.h"
#include "tools/levelconv/builder/terrain_maps.h"

namespace kiln {
namespace {

constexpr double kMostCandidates = 200e6;
constexpr double kMostPlacements = 4e6;

/// The ground is cut into squares that each hold at most one.
struct Scatterer {
    std::optional<Transform> placeIn(size_t column, size_t row) const {
        // They depend on one square alone, so that repainting elsewhere moves nothing here.
        Random random{Random::mix(Random::mix(source.seed) + (row << 32 | column))};
        const glm::vec2 offset =
            glm::vec2{float(column) + random.unit(), float(row) + random.unit()} * squareSize;
        if (random.unit() >= (density ? greyAt(*density, offset / extent) : 1)) return std::nullopt;
        const glm::vec2 point = glm::vec2(terrain.info.origin.x, terrain.info.origin.z) + offset;
        const std::optional<Surface> ground = terrainSurface(terrain, point);
        if (!ground || ground->normal.y < std::cos(source.steepest)) return std::nullopt;
        const glm::vec3 up(0, 1, 0);
        const glm::quat lean(up, glm::normalize(glm::mix(up, ground->normal, source.tilt)));
        const float scale = glm::mix(source.scale.x, source.scale.y, random.unit());
        return Transform{lean * glm::angleAxis(random.unit() * glm::two_pi<float>(), up),
                         {point.x, ground->height - source.sink * scale, point.y},
                         glm::vec3(scale)};
    }

    double meanDensity() const {
        if (!density) return 1;
        double sum = 0;
        for (const Pixel pixel : density->pixels) sum += (pixel.r + pixel.g + pixel.b) * pixel.a;
        return sum / (3.0 * 255 * 255 * double(density->pixels.size()));
    }

    const SourceScatter& source;
    TerrainView terrain;
    std::optional<Image> density;
    float squareSize = float(1 / std::sqrt(source.perSquareMetre));
    glm::vec2 extent = glm::vec2(terrain.info.cells()) * terrain.info.spacing;
};

void scatterModel(LevelBuild& build, const SourceScatter& source) {
    const std::optional<std::string> name = build.table.assets.locate(source.model, source.line.place());
    std::optional<Image> density = readTerrainMap(source.densityMap, source.line, build.conversion);
    if (!name || build.terrainInfos.empty() || (source.densityMap && !density)) return;
    const Scatterer scatterer{source, *build.terrain(), std::move(density)};
    const glm::dvec2 squares = glm::ceil(scatterer.extent / scatterer.squareSize);
    const double expected = squares.x * squares.y * scatterer.meanDensity();
    if (squares.x * squares.y > kMostCandidates ||
        double(build.placements.size()) + expected > kMostPlacements) {
        return source.line.error(
            build.diagnostics,
            "this would try {:.0f} places and fill about {:.0f}, but 200 million can be tried "
            "and a level holds 4 million; lower per-square-metre",
            squares.x * squares.y, expected);
    }
    const uint32_t model = build.table.assets.add(FileKind::Model, *name, source.line.place());
    const Range shapes = source.trunkRadius > 0 ? build.models.trunk(model, source.trunkRadius)
                                                : build.models.shapes({model, enumNumber(source.collision)});
    std::vector<std::vector<Transform>> rows(size_t(squares.y));
    parallelFor(rows.size(), [&](size_t row) {
        for (size_t column = 0; column < size_t(squares.x); ++column) {
            if (const std::optional<Transform> place = scatterer.placeIn(column, row))
                rows[row].push_back(*place);
        }
    });
    const size_t first = build.placements.size();
    for (const std::vector<Transform>& row : rows) {
        for (const Transform& place : row)
            build.addPlacement(toMatrix(place), model, shapes, kNone, source.drawDistance);
    }
    for (Placement& placement : std::span(build.placements).subspan(first)) placement.sway = source.sway;
}

} // namespace

void scatterModels(LevelBuild& build) {
    if (!build.source.terrain) return;
    for (const SourceScatter& scatter : build.source.terrain->scatters) scatterModel(build, scatter);
}

} // namespace kiln
