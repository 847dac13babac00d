#include "runtime/world/rays.h"
#include "tests/levels/level_folder.h"
#include "tests/support/fbx_scene.h"

namespace kiln::test {
namespace {

int64_t addLocator(FbxScene& scene, const std::string& name, const Doubles& position,
                   const std::map<std::string, std::string>& properties) {
    const int64_t node = scene.addNode(name, {{"Lcl Translation", position}}, 0, "Null");
    for (const auto& [key, value] : properties) scene.set(scene.record(node), key, {value}, "KString", "U");
    return node;
}

} // namespace

TEST_CASE("an FBX scene gives geometry, entities, lights, cameras and timed paths") {
    FbxScene scene;
    scene.addMesh(scene.addNode("wall"));
    const int64_t start = addLocator(scene, "start", {1, 2, 3}, {{"class", "SpawnPoint"}});
    scene.set(scene.record(start), "player", {3}, "int", "A+U");
    addLocator(scene, "kit", {0, 0, 0}, {{"prefab", "kit"}});
    addLocator(scene, "helper", {0, 0, 0}, {});
    const int64_t take = scene.addTake("motion", 0, 2);
    scene.animate(take, addLocator(scene, "lift", {0, 0, 0}, {{"Class", "Entity"}}), "Lcl Translation", "Y",
                  {{0, 0}, {2, 6}});
    scene.animate(take, addLocator(scene, "rail", {0, 0, 0}, {}), "Lcl Translation", "X",
                  {{0, 0}, {1, 4}, {2, 0}});
    scene.connect(scene.add("NodeAttribute", "", "Camera",
                            {{"ApertureMode", {3}}, {"FilmHeight", {1}}, {"FocalLength", {12.7}}}),
                  scene.addNode("eye", {}, 0, "Camera"));
    const int64_t spot = scene.addNode("spot", {}, 0, "Light");
    scene.set(scene.record(spot), "class", {"Light"}, "KString", "U");
    scene.connect(scene.add("NodeAttribute", "", "Light",
                            {{"LightType", {2}}, {"Intensity", {250}}, {"OuterAngle", {50}}}),
                  spot);
    LevelFolder folder;
    folder.write("art/keep.fbx", scene.write());
    const BakedLevel level(folder.bake(R"(<prefab name="kit"><entity id="part" class="Trigger"/></prefab>
      <scene id="keep" file="art/keep.fbx" position="10 0 0">
        <override entity="spot"><set field="outerRadius" value="30"/></override></scene>)"));
    CHECK(castRay(level, {{10.5F, 0.5F, 4}, {0, 0, -1}}).value().distance == Approx(4).margin(1e-3));
    CHECK(level.placeOf("keep/start") == Near({11, 2, 3}));
    CHECK(level.get<int>("keep/start", "player") == 3);
    CHECK(level.classOf("keep/kit/part") == "Trigger");
    CHECK(level.findEntity("keep/helper") == kNone);
    CHECK(glm::degrees(level.get<float>("keep/eye", "fieldOfView")) == Approx(90));
    // In FBX a camera looks along +X, and a light shines along -Y.
    CHECK(level.entity("keep/eye").toWorld[2] == Near({1, 0, 0}));
    CHECK(level.entity("keep/eye").toWorld[1] == Near({0, 1, 0}));
    CHECK(level.entity("keep/spot").toWorld[2] == Near({0, -1, 0}));
    CHECK(level.get<uint32_t>("keep/spot", "kind") == enumNumber("spot"));
    CHECK(level.get<float>("keep/spot", "intensity") == 2.5F);
    CHECK(level.get<float>("keep/spot", "outerRadius") == 30);
    CHECK(glm::degrees(level.get<float>("keep/spot", "outerAngle")) == Approx(25));
    CHECK(&level.paths[level.get<uint32_t>("keep/lift", "path")] == &level.path("keep/lift.path"));
    CHECK(level.onPath("keep/lift.path", 0.5).translation == Near({10, 1.5F, 0}, 0.01F));
    CHECK(level.path("keep/lift.path").repeat == PathRepeat::Once);
    CHECK(level.onPath("keep/rail", 2.5).translation == Near({12, 0, 0}, 0.01F));
}

TEST_CASE("a glTF node's extras are its values") {
    LevelFolder folder;
    folder.describe(R"(<class name="Door"><field name="locked" type="bool"/><field name="floor" type="int"/>
      <field name="speed" type="float" max="0.1"/><field name="key" type="entity"/></class>)");
    const std::array<float, 17> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 4, 0, 0, 4, 2, 0};
    folder.write("hall.bin", asText(std::as_bytes(std::span(numbers))));
    folder.write("hall.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 2]}],
      "nodes": [{"name": "floor", "mesh": 0}, {"name": "key", "extras": {"class": "Entity"}},
        {"name": "door", "translation": [4, 0, 0],
         "extras": {"class": "Door", "locked": true, "floor": -2, "speed": 0.10000000149011612, "key": "key"}}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "animations": [{"name": "open", "samplers": [{"input": 1, "output": 2}],
                      "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}],
      "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
        {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [2]},
        {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 68}], "buffers": [{"uri": "hall.bin", "byteLength": 68}]})");
    const BakedLevel level(folder.bake(R"(<scene id="hall" file="hall.gltf"/>)"));
    CHECK(level.get<uint32_t>("hall/door", "locked") == 1);
    CHECK(level.get<int>("hall/door", "floor") == -2);
    CHECK(level.get<float>("hall/door", "speed") == 0.1F);
    CHECK(level.get<uint32_t>("hall/door", "key") == level.findEntity("hall/key"));
    CHECK(level.onPath("hall/door.path", 1).translation == Near({4, 1, 0}, 0.01F));
}

TEST_CASE("a mistake in a scene names its node") {
    FbxScene scene;
    addLocator(scene, "a", {0, 0, 0}, {{"class", "SpawnPiont"}});
    addLocator(scene, "b", {0, 0, 0}, {{"class", "SpawnPoint"}, {"player", "99"}, {"plugin", "x"}});
    addLocator(scene, "c", {0, 0, 0}, {{"class", "Light"}, {"prefab", "kit"}});
    LevelFolder folder;
    folder.write("keep.fbx", scene.write());
    CHECK_THAT(folder.errorsOf(R"(<prefab name="kit"/><scene id="keep" file="keep.fbx"/>)"),
               Contains("keep.fbx: error: node 'a': there is no class 'SpawnPiont'") &&
                   Contains("error: node 'b': player=\"99\" is out of range") &&
                   Contains("warning: node 'b': SpawnPoint has no field 'plugin'") &&
                   Contains("error: node 'c': it has both a class and a prefab"));
}

} // namespace kiln::test
