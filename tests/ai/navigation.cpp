#include "runtime/ai/air_space.h"
#include "runtime/ai/patrol_lap.h"
#include "runtime/world/rays.h"
#include "tests/ai/yard.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"

namespace kiln::test {
namespace {

bool hitsNothing(const LevelView& level, const Route& route) {
    for (size_t corner = 1; corner < route.corners.size(); ++corner) {
        const glm::vec3 from = route.corners[corner - 1] + glm::vec3(0, 0.1F, 0);
        if (castRay(level, {from, route.corners[corner] - route.corners[corner - 1], 1})) return false;
    }
    return true;
}

} // namespace

TEST_CASE("A route is straight in the open, and hugs a doorway") {
    const BakedLevel level(LevelFolder().bake(yard() + wallWithDoorway()));
    NavMesh mesh(level, 0);
    CHECK(mesh.route({-18, 0, -18}, {17, 0, -3}).length() == Approx(std::hypot(35, 15)).epsilon(0.01));
    const Route through = mesh.route({-10, 0, -10}, {-10, 0, 10});
    CHECK(through.reachesGoal);
    CHECK(through.length() == Approx(2 * std::hypot(9.2, 9.3) + 1.4).epsilon(0.03));
    CHECK(hitsNothing(level, through));
}

TEST_CASE("Walkers go round dear ground, and out of their way for cheap ground") {
    LevelFolder folder;
    const auto widestOf = [&](const std::string& area) {
        const BakedLevel level(folder.bake(yard() + area));
        const Route route = NavMesh(level, 0).route({0, 0, -15}, {0, 0, 15});
        REQUIRE(route.reachesGoal);
        return std::abs(std::ranges::max(route.corners, {}, [](glm::vec3 at) { return std::abs(at.x); }).x);
    };
    CHECK(widestOf("") < 0.1F);
    CHECK(widestOf(thing("bog", "CostArea", {}, "size=8 2 8;cost=20")) > 3.9F);
    CHECK(widestOf(thing("road", "CostArea", {5, 0, 0}, "size=2 2 34;cost=0.1")) > 3.8F);
    CHECK(widestOf(thing("pit", "BlockedArea", {}, "size=8 2 8")) > 4.2F);
}

TEST_CASE("A goal that cannot be reached gives the nearest point that can") {
    const BakedLevel level(LevelFolder().bake(yard() + wallWithDoorway() + thing("gate", "NavGate", {0, 1.5F, 0}) + block("roof", {10, 0, 10}, {6, 2.5F, 6})));
    NavMesh mesh(level, 0);
    const Route toRoof = mesh.route({10, 0, -10}, {10, 2.5F, 12});
    CHECK(!toRoof.reachesGoal);
    CHECK(toRoof.corners.back() == Near({10, 0, 13.5F}, 0.4F));
    CHECK(!mesh.route({0, 0, -10}, {1e8F, 0, 0}).reachesGoal);

    mesh.setGate(0, false);
    const Route shutOut = mesh.route({0, 0, -10}, {0, 0, 10});
    CHECK(!shutOut.reachesGoal);
    CHECK(shutOut.corners.back().z == Approx(-0.8).margin(0.3));
    mesh.setGate(0, true);
    CHECK(mesh.route({0, 0, -10}, {0, 0, 10}).reachesGoal);
}

TEST_CASE("Jumps and ladders serve those who can use them, in the right direction") {
    const BakedLevel level(LevelFolder().bake(
        yard() + block("tower", {0, 0, 0}, {4, 3, 4}) + block("stage", {10, 0, 0}, {4, 2.5F, 4}) +
        thing("ladder", "Trigger", {0, 1.5F, 2.3F}, "size=1 3 0.6;medium=ladder") + thing("drop", "JumpLink", {10, 2.5F, 1.4F}, "end=0 -2.5 2;bothWays=false")));
    NavMesh mesh(level, 0);
    CHECK(mesh.route({0, 0, 10}, {0, 3, 0}).reachesGoal);
    CHECK(mesh.route({0, 3, 0}, {0, 0, 10}).reachesGoal);
    CHECK(!mesh.route({0, 0, 10}, {0, 3, 0}, kNavGround | kNavJump).reachesGoal);
    CHECK(mesh.route({10, 2.5F, 0}, {0, 0, 10}).reachesGoal);
    CHECK(!mesh.route({0, 0, 10}, {10, 2.5F, 0}).reachesGoal);
}

TEST_CASE("Air routes pass through an arch, keep their clearance, and heed gates") {
    const BakedLevel level(LevelFolder().bake(yard() + wallWithDoorway(2.4F, 9) + airOverYard() + thing("gate", "NavGate", {0, 1.5F, 0})));
    AirSpace air(level);
    const Route route = air.route({-10, 6, -10}, {-10, 6, 10});
    CHECK(route.reachesGoal);
    CHECK(hitsNothing(level, route));
    CHECK(route.corners.size() <= 6);
    CHECK(route.length() < 33);
    CHECK(air.cellAt({-10, 4, 0.6F}) == kNone);
    air.setGate(0, false);
    CHECK(!air.route({-10, 6, -10}, {-10, 6, 10}).reachesGoal);
}

TEST_CASE("A lap gives its time, and where a guard is") {
    const BakedLevel level(LevelFolder().bake(yard() + R"(<path id="beat" kind="pace"><point position="0 0 0" wait="2" facing="180"/>
        <point position="10 0 0" wait="1"/><point position="10 0 6"/></path>)"));
    NavMesh mesh(level, 0);
    const PatrolLap lap(PathKind::Pace, level.pathPoints, [&](glm::vec3 from, glm::vec3 to) { return mesh.route(from, to); });
    CHECK(lap.legs().size() == 4);
    CHECK(lap.seconds(2) == Approx(16 + 4).margin(0.05));
    CHECK(lap.poseAt(7, 2).position == Near({10, 0, 2}, 0.2F));
    CHECK(lap.poseAt(20 + 15.5F, 2).position == Near({5, 0, 0}, 0.2F));
    CHECK(std::abs(lap.poseAt(-1, 2).heading) == Approx(glm::pi<float>()));
    CHECK(lap.secondsNearest({4, 0, 3}, 2) == Approx(2).margin(0.05));
}

TEST_CASE("The baker reports ways and agents that cannot work") {
    LevelFolder folder;
    folder.write("orc.xml", R"(<brain><attribute name="rage"/><strategy name="hit"/><table name="easy"><rule then="hit"/></table></brain>)");
    const std::string errors = folder.errorsOf(
        yard() + airOverYard() + "\n" + thing("leap", "JumpLink", {0, 6, 0}) + "\n" + thing("orc", "Agent", {}, "brain=orc.xml;tables=esy;walker=persn;leader=orc") +
        "\n" + R"(<path id="sky" kind="cycle" walker="none"><point position="0 4 0"/><point position="0 40 0"/></path>)");
    CHECK_THAT(messagesAt(errors, "level.xml:2"), Contains("the jump 'leap' does not join"));
    CHECK_THAT(messagesAt(errors, "level.xml:3"), Contains("no table 'esy'; did you mean 'easy'") && Contains("no walker 'persn'") && Contains("its own leader") && Contains("attribute 'rage'"));
    CHECK_THAT(messagesAt(errors, "level.xml:4"), Contains("point 2 of patrol 'sky'") && Contains("not in free air"));
}

TEST_CASE("With a tile cache, an edit rebuilds only the tiles that it touches") {
    LevelFolder folder;
    NavTileCache cache;
    const auto rebuild = [&](float x) {
        const ByteVector fresh = folder.bake(yard() + block("crate", {x, 0, -12}, {1, 1, 1}));
        Conversion conversion;
        EmbeddingBaker baker = makeEmbeddingBaker(folder / "level.xml", conversion);
        LevelSource source = readLevelSource(folder / "level.xml", conversion);
        CHECK((buildLevel(source, baker, conversion, {.navTiles = &cache}) == fresh));
        return cache.rebuilt;
    };
    CHECK(rebuild(-12) == 4);
    CHECK(rebuild(-10) == 1);
    const std::atomic<bool> stop = true;
    cache.stop = &stop;
    CHECK_THROWS_AS(rebuild(-8), ErrorsReported);
}

} // namespace kiln::test
