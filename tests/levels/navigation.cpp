#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

/// Asks Detour for a way, on the baked tiles as a game would load them.
bool canWalk(const BakedLevel& level, std::string_view name, glm::vec3 from, glm::vec3 to) {
    const Walker& walker = level.walkers[findByName(level.walkers, name)];
    const dtNavMeshParams grid{{walker.origin.x, walker.origin.y, walker.origin.z},
                               walker.tileSize,
                               walker.tileSize,
                               int(walker.tiles.count),
                               int(walker.mostPolygons)};
    std::vector<uint8_t> writable(viewAs<uint8_t>(level.navBytes).begin(),
                                  viewAs<uint8_t>(level.navBytes).end());
    dtNavMesh mesh;
    REQUIRE(mesh.init(&grid) == DT_SUCCESS);
    for (const Range tile : slice(level.navTiles, walker.tiles))
        REQUIRE(mesh.addTile(&writable[tile.first], int(tile.count), 0, 0, nullptr) == DT_SUCCESS);
    dtNavMeshQuery query;
    query.init(&mesh, 65535);
    const dtQueryFilter anywhere;
    const auto polygonAt = [&](glm::vec3 point) {
        const glm::vec3 reach(0.3F, 0.8F, 0.3F);
        dtPolyRef polygon = 0;
        query.findNearestPoly(&point.x, &reach.x, &anywhere, &polygon, nullptr);
        return polygon;
    };
    std::vector<dtPolyRef> way(4096);
    int length = 0;
    query.findPath(polygonAt(from), polygonAt(to), &from.x, &to.x, &anywhere, way.data(), &length,
                   int(way.size()));
    return length > 0 && way[size_t(length - 1)] == polygonAt(to);
}

std::string block(const char* id, const char* position, const char* scale, const char* more = "") {
    return fmt::format(
        R"(<entity id="{}" class="Entity" position="{}" scale="{}"><set field="model" value="cube.obj"/>{}</entity>)",
        id, position, scale, more);
}

} // namespace

TEST_CASE("each walker gets a navmesh that suits its width, height and step") {
    const std::string content = R"(<navigation min="0 -2 0" max="60 9 20">
        <walker name="person"/><walker name="wide" radius="1.5"/><walker name="tall" height="3"/>
        <walker name="cart" step="0.15"/></navigation>)" +
                                block("floor", "40 -1 10", "80 1 20") + block("left", "15 0 4", "1 5 10") +
                                block("right", "15 0 16", "1 5 10") + block("beam", "30 2.3 10", "1 3 22") +
                                block("kerb", "50 0 10", "10 0.35 22") +
                                block("door", "15 0 10", "1 5 3", R"(<set field="moves" value="true"/>)");
    const BakedLevel level(LevelFolder().bake(content));
    CHECK(canWalk(level, "person", {5, 0, 5}, {58, 0, 5}));
    CHECK(!canWalk(level, "person", {5, 0, 5}, {65, 0, 5}));
    CHECK(canWalk(level, "wide", {20, 0, 5}, {50, 0.35F, 5}));
    CHECK(!canWalk(level, "wide", {5, 0, 5}, {20, 0, 5}));
    CHECK(canWalk(level, "tall", {5, 0, 5}, {25, 0, 5}));
    CHECK(!canWalk(level, "tall", {25, 0, 5}, {35, 0, 5}));
    CHECK(canWalk(level, "cart", {5, 0, 5}, {40, 0, 5}));
    CHECK(!canWalk(level, "cart", {40, 0, 5}, {50, 0.35F, 5}));
}

TEST_CASE("a walker climbs slopes up to its own limit") {
    const double degrees = GENERATE(25, 43, 58);
    const double rise = std::tan(glm::radians(degrees));
    LevelFolder folder;
    const BakedLevel level(folder.bake(fmt::format(
        R"(<terrain {} spacing="1"/><navigation min="0 -1 0" max="30 30 10"><walker name="person"/>
        <walker name="cart" slope="30"/><walker name="goat" slope="60"/></navigation>)",
        folder.heights({31, 11}, [&](uint32_t column, uint32_t) {
            return (std::clamp(column, 10U, 20U) - 10) * rise;
        }))));
    for (const auto& [walker, limit] : {std::pair("cart", 30), {"person", 45}, {"goat", 60}}) {
        INFO(walker << " on " << degrees);
        CHECK(canWalk(level, walker, {5, 0, 5}, {25, 10 * rise, 5}) == (degrees < limit));
    }
}

TEST_CASE("the sample's person walks from the camp into the ruin and up the tower") {
    const LevelFolder folder;
    const CommandResult result =
        folder.run("levelconv --strict '" KILN_SOURCE_DIR "/assets-src/showcase/level1.xml' -o level");
    REQUIRE(result.err.empty());
    const BakedLevel level(folder.read("level"));
    const glm::vec3 top = level.placeOf("ruin/tower_checkpoint");
    CHECK(top.y > level.placeOf("captain").y + 3);
    CHECK(canWalk(level, "person", level.placeOf("start"), level.placeOf("captain")));
    CHECK(canWalk(level, "person", level.placeOf("start"), top));
    CHECK(!canWalk(level, "troll", level.placeOf("start"), top));
}

} // namespace kiln::test
