#include <random>

#include "runtime/world/rays.h"
#include "runtime/world/terrain_detail.h"
#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

using SampleTriangle = std::array<glm::uvec2, 3>;

void forEachTriangleOf(const TerrainPatch& patch, const TerrainInfo& info,
                       const std::function<void(const SampleTriangle&)>& visit) {
    for (uint32_t cell = 0; cell < kTileCells * kTileCells; ++cell) {
        const auto at = [&](uint32_t x, uint32_t z) {
            return patch.sampleAt(info, {cell % kTileCells + x, cell / kTileCells + z});
        };
        visit({at(0, 0), at(0, 1), at(1, 1)});
        visit({at(0, 0), at(1, 1), at(1, 0)});
    }
}

/// In a surface with no cracks, each edge away from the rim is run along once in each direction.
size_t countOpenEdges(const TerrainInfo& info, std::span<const TerrainPatch> patches) {
    std::unordered_map<uint64_t, int> balance;
    for (const TerrainPatch& patch : patches) {
        forEachTriangleOf(patch, info, [&](const SampleTriangle& corners) {
            for (size_t edge = 0; edge < 3; ++edge) {
                const glm::uvec2 from = corners[edge];
                const glm::uvec2 to = corners[(edge + 1) % 3];
                const auto onRim = [&](int axis) {
                    return from[axis] == to[axis] && from[axis] % info.cells()[axis] == 0;
                };
                if (from == to || onRim(0) || onRim(1)) continue;
                const uint64_t a = from.x << 16 | from.y;
                const uint64_t b = to.x << 16 | to.y;
                balance[std::min(a, b) << 32 | std::max(a, b)] += a < b ? 1 : -1;
            }
        });
    }
    return size_t(std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

std::set<std::array<float, 2>> scatteredPlaces(const BakedLevel& level) {
    std::set<std::array<float, 2>> places;
    for (const Placement& placement : level.placements)
        places.insert({placement.toWorld[3].x, placement.toWorld[3].z});
    return places;
}

} // namespace

TEST_CASE("patches of different detail leave no crack") {
    const glm::uvec2 size = GENERATE(glm::uvec2(513), glm::uvec2(700, 131), glm::uvec2(34, 1026));
    LevelFolder folder;
    // Rough ground beside flat ground puts the most different levels side by side.
    const auto ground = [](uint32_t column, uint32_t row) {
        return column < 250 && row < 500 ? roughGround(column, row) : 0;
    };
    const BakedLevel level(
        folder.bake(fmt::format(R"(<terrain {} spacing="1"/>)", folder.heights(size, ground))));
    const TerrainView terrain = *level.terrain();
    size_t stitched = 0;
    for (const glm::vec3 eye : {glm::vec3(3, 20, 3), {255, 5, 120}, {20, 150, 510}, {600, 9, -90}}) {
        for (const float tolerance : {0.002F, 0.2F}) {
            std::vector<TerrainPatch> patches;
            TerrainDetail(terrain, eye, tolerance)
                .forEachPatch([](const Bounds&) { return true; },
                              [&](const TerrainPatch& patch) { patches.push_back(patch); });
            CHECK(countOpenEdges(terrain.info, patches) == 0);
            for (const TerrainPatch& patch : patches)
                stitched += size_t(patch.edgeLevels != glm::uvec4(patch.level));
        }
    }
    CHECK(stitched > 10);
}

TEST_CASE("a tile's box and error hold for every sample under it") {
    LevelFolder folder;
    const BakedLevel level(
        folder.bake(fmt::format(R"(<terrain {} spacing="1"/>)", folder.heights({150, 77}, roughGround))));
    const TerrainView terrain = *level.terrain();
    REQUIRE(terrain.info.levelCount() == 4);
    size_t wrong = 0;
    for (uint32_t detail = 0; detail < 4; ++detail) {
        for (uint32_t index = 0; index < 149 * 76; ++index) {
            const glm::uvec2 at(index % 149, index / 149);
            const glm::uvec2 low = at >> detail << detail;
            const glm::uvec2 high = glm::min(low + (1U << detail), terrain.info.cells());
            const glm::vec2 share = glm::vec2(at - low) / glm::vec2(high - low);
            const float side =
                terrain.sample(share.x > share.y ? glm::uvec2(high.x, low.y) : glm::uvec2(low.x, high.y));
            const float drawn = terrain.sample(low) * (1 - std::max(share.x, share.y)) +
                                side * std::abs(share.x - share.y) +
                                terrain.sample(high) * std::min(share.x, share.y);
            const TerrainTile& tile = terrain.tile(detail, at / (kTileCells << detail));
            const float height = terrain.sample(at);
            wrong += size_t(std::abs(drawn - height) > tile.error + 1e-4F || height < tile.lowest ||
                            height > tile.highest);
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("height, normal and ray queries agree with a search of every triangle") {
    LevelFolder folder;
    const BakedLevel level(folder.bake(fmt::format(R"(<terrain {} spacing="1.5" position="-20 3 7"/>)",
                                                   folder.heights({70, 45}, roughGround))));
    const TerrainView terrain = *level.terrain();
    std::mt19937 random(1);
    const auto somewhere = [&](float height) {
        return glm::vec3{float(random() % 10300) / 100 - 20, height, float(random() % 6500) / 100 + 7.003F};
    };
    for (int trial = 0; trial < 200; ++trial) {
        const glm::vec3 from = somewhere(40);
        const Ray ray{from, glm::normalize(somewhere(0) - from)};
        float nearest = ray.reach;
        for (uint32_t cell = 0; cell < 69 * 44; ++cell) {
            for (const auto& [a, b, c] : cellTriangles(terrain, {cell % 69, cell / 69})) {
                const glm::dvec3 solved =
                    glm::inverse(glm::dmat3(b - a, c - a, -ray.direction)) * glm::dvec3(from - a);
                if (solved.x >= 0 && solved.y >= 0 && solved.x + solved.y <= 1)
                    nearest = std::min(nearest, float(solved.z));
            }
        }
        const RayHit hit = castRay(terrain, ray).value();
        const glm::vec3 point = ray.at(hit.distance);
        const Surface surface = terrainSurface(terrain, {point.x, point.z}).value();
        CHECK(hit.distance == Approx(nearest).margin(1e-3));
        CHECK(surface.height == Approx(point.y).margin(1e-3));
        CHECK(surface.normal == Near(hit.normal));
    }
    CHECK(terrainSurface(terrain, {83.5F, 73}).value().height ==
          Approx(roughGround(69, 44) + 3).margin(0.006));
    CHECK(!terrainSurface(terrain, {83.6F, 73}));
    CHECK(!castRay(terrain, {{0, 50, 20}, {0, -1, 0}, 5}));
}

TEST_CASE("scatter follows its density map, seed, slope and the ground") {
    LevelFolder folder;
    const std::string heights = folder.heights(
        {101, 101}, [](uint32_t, uint32_t row) { return row < 80 ? row * 0.1 : row * 2.0 - 152; });
    Image density(4, 1, Pixel(255));
    density.at(0, 0) = {0, 0, 0, 255};
    density.at(1, 0) = {64, 64, 64, 255};
    const auto bake = [&](int seed) {
        folder.writePng("density.png", density);
        return folder.bake(
            fmt::format(R"(<terrain {} spacing="1"><scatter model="cube.obj" density="density.png"
          per-square-metre="1" seed="{}" slope="30" scale="2 3"/></terrain>)",
                        heights, seed));
    };
    const BakedLevel level(bake(1));
    std::array<int, 4> counts{};
    size_t misplaced = 0;
    for (const Placement& placement : level.placements) {
        const glm::vec3 at = placement.toWorld[3];
        ++counts.at(size_t(at.x / 25));
        const float scale = placement.toWorld[1].y;
        misplaced += size_t(at.z > 80 || std::abs(at.y - at.z * 0.1F) > 0.01F || scale < 2 || scale > 3);
    }
    CHECK(misplaced == 0);
    CHECK(counts[0] == 0);
    CHECK(counts[1] == Approx(500).margin(70));
    CHECK(counts[3] == Approx(2000).margin(2));
    CHECK(bool(bake(1) == level.bytes));
    CHECK(bool(scatteredPlaces(BakedLevel(bake(2))) != scatteredPlaces(level)));
    density.at(0, 0) = Pixel(255);
    CHECK(std::ranges::includes(scatteredPlaces(BakedLevel(bake(1))), scatteredPlaces(level)));
}

TEST_CASE("holes let queries through and grow nothing") {
    LevelFolder folder;
    Image mask(2, 2, Pixel(255));
    mask.at(1, 0) = {0, 0, 0, 255};
    folder.writePng("holes.png", mask);
    const BakedLevel level(folder.bake(fmt::format(
        R"(<terrain {} spacing="1" holes="holes.png"><scatter model="cube.obj" per-square-metre="1"/></terrain>
        <entity id="caver" class="Entity" position="15 -5 5"/>)",
        folder.heights({21, 21}, [](uint32_t, uint32_t) { return 2; }))));
    CHECK(!terrainSurface(*level.terrain(), {10.1F, 9.9F}));
    CHECK(!castRay(level, {{10.1F, 9, 9.9F}}));
    CHECK(castRay(level, {{9.9F, 9, 9.9F}}).value().distance == Approx(7));
    CHECK(level.placements.size() == 300);
}

} // namespace kiln::test
