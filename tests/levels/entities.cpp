#include "runtime/world/rays.h"
#include "runtime/world/rooms.h"
#include "tests/levels/level_folder.h"

namespace kiln::test {
namespace {

std::set<std::string> neighboursOf(const BakedLevel& level, std::string_view room) {
    std::set<std::string> names;
    for (const uint32_t other : slice(level.lists, level.room(room).neighbours))
        names.emplace(level.text(level.rooms[other].name));
    return names;
}

} // namespace

TEST_CASE("transforms add up through parents, written before or after") {
    LevelFolder folder;
    const BakedLevel level(folder.bake(R"(<entity id="far" class="Entity" parent="child" position="0 1 0"/>
      <entity id="top" class="Group" position="10 0 0" rotation="0 90 0" scale="2">
        <entity id="child" class="Entity" position="0 0 1"/></entity>
      <entity id="turned" class="Camera" rotation="90 90 0"/>
      <settings><set field="title" value="Keep"/></settings>)"));
    CHECK(level.placeOf("child") == Near({12, 0, 0}));
    CHECK(level.placeOf("far") == Near({12, 2, 0}));
    CHECK(level.entity("far").parent == level.findEntity("child"));
    CHECK(level.entity("far").depth == 2);
    CHECK(level.entity("turned").toWorld[2] == Near({0, -1, 0}));
    CHECK(level.entity("turned").toWorld[1] == Near({1, 0, 0}));
    CHECK(level.text(level.value<Range>(level.info().settingsType, level.info().settings, "title")) ==
          "Keep");
    CHECK(level.findEntity("nobody") == kNone);
}

TEST_CASE("prefabs nest, the outermost override wins, and ids count from where they are written") {
    LevelFolder folder;
    const BakedLevel level(folder.bake(R"(
      <prefab name="lamp" class="Light" position="0 3 0"><set field="intensity" value="2"/>
        <entity id="eye" class="Camera"><set field="target" value="."/><set field="fieldOfView" value="10"/></entity>
      </prefab>
      <prefab name="bright" base="lamp"><set field="intensity" value="9"/></prefab>
      <prefab name="street">
        <entity id="left" prefab="lamp"><override entity="eye"><set field="fieldOfView" value="20"/></override></entity>
        <entity id="right" prefab="bright" position="5 0 0"/>
        <entity id="watch" class="Camera"><set field="target" value="right/eye"/></entity>
      </prefab>
      <entity id="right" class="Entity"/>
      <entity id="one" prefab="street" position="100 0 0"/>
      <entity id="two" prefab="street" position="200 0 0">
        <override entity="left/eye" position="0 0 1"><set field="fieldOfView" value="30"/></override>
        <override entity="watch"><set field="target" value="right"/></override>
      </entity>)"));
    CHECK(level.entities.size() == 13);
    CHECK(level.classOf("one") == "Group");
    CHECK(level.get<float>("one/left", "intensity") == 2);
    CHECK(level.get<float>("one/right", "intensity") == 9);
    for (const auto& [id, degrees] :
         {std::pair("one/right/eye", 10), {"one/left/eye", 20}, {"two/left/eye", 30}})
        CHECK(glm::degrees(level.get<float>(id, "fieldOfView")) == Approx(degrees));
    CHECK(level.placeOf("one/right/eye") == Near({105, 0, 0}));
    CHECK(level.placeOf("two/left/eye") == Near({200, 3, 1}));
    CHECK(level.get<uint32_t>("two/left/eye", "target") == level.findEntity("two/left"));
    CHECK(level.get<uint32_t>("one/watch", "target") == level.findEntity("one/right/eye"));
    CHECK(level.get<uint32_t>("two/watch", "target") == level.findEntity("right"));
}

TEST_CASE("prefabs that would expand without end are refused") {
    std::string content = R"(<entity id="e" prefab="p30"/><prefab name="p0"/>)";
    for (int depth = 1; depth <= 30; ++depth) {
        content += fmt::format(
            R"(<prefab name="p{0}"><entity id="a" prefab="p{1}"/><entity id="b" prefab="p{1}"/></prefab>)",
            depth, depth - 1);
    }
    CHECK_THAT(LevelFolder().errorsOf(content), Contains("passes 4 million entities"));
}

TEST_CASE("patrols keep their waits and actions, and move with their prefab") {
    LevelFolder folder;
    const BakedLevel level(folder.bake(R"(<prefab name="post">
        <path id="beat" kind="roam" walker="none"><point position="0 0 1" wait="2.5" action="look" facing="90"/>
          <point position="0 0 2"/></path></prefab>
      <entity id="p" prefab="post" position="10 0 0" rotation="0 90 0"/>)"));
    const std::span<const PathPoint> points = slice(level.pathPoints, level.path("p/beat").points);
    CHECK(level.path("p/beat").kind == PathKind::Roam);
    CHECK(points[0].position == Near({11, 0, 0}));
    CHECK(points[0].seconds == 2.5F);
    CHECK(level.text(points[0].action) == "look");
    CHECK(points[0].rotation * glm::vec3(0, 0, 1) == Near({0, 0, -1}));
    CHECK(points[1].flags == 0);
}

TEST_CASE("timed paths run once, loop, bounce and curve") {
    std::string content;
    for (const char* repeat : {"once", "loop", "bounce"}) {
        content += fmt::format(R"(<path id="{0}" kind="timed" repeat="{0}"><point time="0" position="0 0 0"/>
          <point time="2" position="4 0 0" rotation="0 90 0"/><point time="4" position="4 8 0"/></path>)",
                               repeat);
    }
    const BakedLevel level(LevelFolder().bake(content + R"(<path id="smooth" kind="timed" smooth="true">
      <point time="0" position="0 0 0"/><point time="4" position="32 0 0"/></path>)"));
    CHECK(level.onPath("once", 1).translation == Near({2, 0, 0}));
    CHECK(level.onPath("once", 5).translation == Near({4, 8, 0}));
    CHECK(level.onPath("loop", 4e6 + 1).translation == Near({2, 0, 0}));
    CHECK(level.onPath("bounce", 5).translation == Near({4, 4, 0}));
    CHECK(level.onPath("smooth", 1).translation == Near({5, 0, 0}));
    // The point that gives no rotation keeps the last.
    CHECK(level.onPath("once", 4).rotation * glm::vec3(0, 0, 1) == Near({1, 0, 0}));
    CHECK(level.pathPoints[0].flags == kPointHasRotation);
}

TEST_CASE("entities are sorted into rooms, with neighbours, assets and memory") {
    LevelFolder folder;
    const BakedLevel level(folder.bake(R"(<room name="hall" min="0 0 0" max="10 5 10"/>
      <room name="closet" min="1 0 1" max="3 3 3"/><room name="yard" min="10.4 0 0" max="20 5 10"/>
      <room name="moon" min="90 0 0" max="99 5 10" neighbours="yard, far side"/>
      <room name="far side" min="190 0 0" max="199 5 10"/>
      <entity id="a" class="Entity" position="15 0 5"><set field="model" value="cube.obj"/></entity>
      <entity id="b" class="Entity" position="2 0 2"/><entity id="c" class="Entity" position="16 0 5"/>
      <entity id="sky" class="Light" position="0 500 0"><set field="alwaysOn" value="true"/></entity>)"));
    const Room& yard = level.room("yard");
    REQUIRE(yard.entities.count == 2);
    CHECK(level.text(level.entities[yard.entities.first + 1].name) == "c");
    CHECK(&level.rooms[level.entity("b").room] == &level.room("closet"));
    CHECK(level.text(level.entities.back().name) == "sky");
    CHECK(level.entity("sky").room == kNone);
    CHECK(findRoom(level.rooms, level.roomTree, {50, 1, 5}) == kNone);
    CHECK(neighboursOf(level, "yard") == std::set<std::string>{"hall", "moon"});
    CHECK(neighboursOf(level, "hall") == std::set<std::string>{"closet", "yard"});
    CHECK(neighboursOf(level, "far side") == std::set<std::string>{"moon"});
    REQUIRE(yard.assets.count == 1);
    const AssetEntry& cube = level.assets[level.lists[yard.assets.first]];
    CHECK(level.text(cube.name) == "cube.obj");
    CHECK(yard.memory ==
          cube.size + 2 * (sizeof(Entity) + size_t{4} * level.types[level.entity("a").type].words));
    CHECK(level.room("hall").memory == 0);
}

TEST_CASE("a grid covers the terrain, and a model counts in each cell that it reaches") {
    LevelFolder folder;
    const BakedLevel level(folder.bake(fmt::format(
        R"(<terrain {} spacing="1"/><grid cell="10"/>
        <entity id="a" class="Entity" position="9.8 0 25"><set field="model" value="cube.obj"/></entity>)",
        folder.heights({31, 41}, [](uint32_t, uint32_t) { return 0; }))));
    CHECK(level.rooms.size() == 12);
    CHECK(neighboursOf(level, "cell_0_0") == std::set<std::string>{"cell_0_1", "cell_1_0", "cell_1_1"});
    CHECK(level.room("cell_0_2").entities.count == 1);
    CHECK(level.room("cell_1_2").assets.count == 1);
    CHECK(level.room("cell_2_2").assets.count == 0);
}

TEST_CASE("a room over its budget lists its largest assets first") {
    LevelFolder folder;
    folder.describe(
        R"(<class name="Shelf"><field name="books" type="list" of="asset" kind="data"/></class>)");
    folder.write("thin.txt", std::string(20'000, 'a'));
    folder.write("thick.txt", std::string(90'000, 'a'));
    const auto level = [](const char* budget) {
        return fmt::format(
            R"(<entity id="s" class="Shelf"><set field="books"><item value="thin.txt"/><item value="thick.txt"/></set></entity>
          <room name="study" min="-1 -1 -1" max="1 1 1" budget="{}"/>)",
            budget);
    };
    CHECK_THAT(folder.errorsOf(level("100 KB")),
               Contains("level.xml:2: error: room 'study' needs 110 KB, over its budget of 100 KB") &&
                   Contains("thick.txt (90 KB), thin.txt (20 KB)"));
    CHECK(BakedLevel(folder.bake(level("0.2mb"))).room("study").budget == 200'000);
}

TEST_CASE("rays find static things through the index, and pass what moves or has no collision") {
    std::string content;
    for (int index = 0; index < 300; ++index) {
        constexpr const char* kKinds[] = {
            R"(field="collision" value="mesh")", R"(field="collision" value="box")",
            R"(field="collision" value="none")", R"(field="moves" value="true")"};
        content += fmt::format(
            R"(<entity id="e{}" class="Entity" position="{} 0 {}" scale="-1 {} 1" rotation="0 30 0">
          <set field="model" value="cube.obj"/><set {}/></entity>)",
            index, index % 17 * 2, index / 17 * 2, index + 1, kKinds[index % 4]);
    }
    const BakedLevel level(LevelFolder().bake(content));
    CHECK(level.placements.size() == 225);
    CHECK(level.entity("e0").shapes.first == level.entity("e4").shapes.first);
    for (int index = 0; index < 300; ++index) {
        const std::string id = fmt::format("e{}", index);
        const std::optional<RayHit> hit = castRay(level, {level.placeOf(id) + glm::vec3(0.1F, 400, 0.2F)});
        REQUIRE(hit.has_value() == (index % 4 < 2));
        if (!hit) continue;
        CHECK(hit->placement == level.entity(id).placement);
        CHECK(hit->distance == Approx(399 - index).margin(0.02));
        CHECK(hit->normal == Near({0, 1, 0}));
    }
}

TEST_CASE("a UCX hull stands in for the mesh of its name alone") {
    const auto [hull, meshesLeft] = GENERATE(table<std::string, uint32_t>(
        {{"UCX_wall", 1}, {"UCX_wall_02", 1}, {"UCX_wall.001", 1}, {"UCX_wall2", 2}, {"UCX_wall_top", 2}}));
    LevelFolder folder;
    folder.write("hut.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\no wall\nf 1 2 3\no roof\nf 2 3 4\no " +
                                hull + "\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    const BakedLevel level(folder.bake(R"(<entity id="a" class="Entity"><set field="model" value="hut.obj"/>
        <set field="collision" value="scene"/></entity>)"));
    CHECK(level.shapeTriangles.size() == 4 + meshesLeft);
}

} // namespace kiln::test
