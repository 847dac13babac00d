#include "formats/vertex.h"
#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"

namespace kiln::test {
namespace {

/// Two squares that meet at a right angle along the edge from point 1 to point 2.
int64_t addFold(FbxScene& scene, int64_t node) {
    return scene.addMesh(node, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, -1, 1, 1, -1},
                         {0, 1, 2, ~3, 1, 4, 5, ~2});
}

} // namespace

TEST_CASE("every mapping of a layer reaches the right corner") {
    // Corner 7 is at point 2 of face 1.
    const auto [mapping, count, element] = GENERATE(table<std::string, int, int>({{"ByPolygonVertex", 8, 7},
                                                                                  {"ByVertice", 6, 2},
                                                                                  {"ByControlPoint", 6, 2},
                                                                                  {"ByPolygon", 2, 1},
                                                                                  {"AllSame", 1, 0},
                                                                                  {"ByPolygon", 8, 7}}));
    const bool indexed = GENERATE(false, true);
    FbxScene scene;
    const int64_t mesh = addFold(scene, scene.addNode("fold"));
    for (const auto& [kind, array, index, width] : {std::tuple("Normal", "Normals", "NormalsIndex", 3),
                                                    {"UV", "UV", "UVIndex", 2},
                                                    {"Color", "Colors", "ColorIndex", 4}}) {
        Doubles values;
        Ints reversed;
        for (int at = 0; at < count; ++at) {
            values.insert(values.end(), size_t(width), at);
            reversed.push_back(count - 1 - at);
        }
        scene.addLayer(mesh, kind, mapping, array, values, indexed ? index : "", reversed);
    }
    const SourceMesh read = scene.import().meshes[0];
    const auto expected = float(indexed ? count - 1 - element : element);
    CHECK(read.normals.at(read.corner(1, 3)).z == expected);
    CHECK(read.uvs[0].at(read.corner(1, 3)).y == expected);
    CHECK(read.colors.at(read.corner(1, 3)).a == expected);
}

TEST_CASE("two UV sets are kept, unmapped corners are allowed, and the rest is reported") {
    FbxScene scene;
    const int64_t mesh = scene.addMesh(scene.addNode("square"));
    for (int set = 0; set < 3; ++set) {
        scene.addLayer(mesh, "UV", "ByPolygonVertex", "UV", Doubles{double(set), 1}, "UVIndex", {0, 0, 0, -1})
            .add("Name", {fmt::format("map{}", set)});
    }
    scene.addLayer(mesh, "Normal", "ByPolygonVertex", "Normals", Doubles{0, 0, 1, 0, 0, 1});
    const SourceMesh read = scene.import().meshes[0];
    CHECK(read.uvs[1].at(read.corner(0, 0)) == glm::vec2(1, 1));
    CHECK(read.uvs[1].at(read.corner(0, 3)) == glm::vec2(0, 0));
    CHECK_THAT(messagesOf(scene.diagnostics),
               Contains("dropped UV set 'map2'") && Contains("LayerElementNormal of mesh 'square'"));
}

TEST_CASE("smoothing groups and soft edges decide missing normals") {
    const auto [mapping, values, vertices] = GENERATE(table<std::string, Ints, uint32_t>(
        {{"ByPolygon", {3, 6}, 6}, {"ByPolygon", {1, 6}, 8}, {"ByEdge", {0, 1}, 6}, {"ByEdge", {1, 0}, 8}}));
    FbxScene scene;
    const int64_t mesh = addFold(scene, scene.addNode("fold"));
    scene.record(mesh).add("Edges", {Ints{0, 1}});
    scene.addLayer(mesh, "Smoothing", mapping, "Smoothing", values);
    CHECK(Baked(scene.import()).meshes[0].vertexCount == vertices);
}

TEST_CASE("the file's tangents are kept, with their sign") {
    FbxScene scene;
    const int64_t mesh = scene.addMesh(scene.addNode("square"));
    scene.addLayer(mesh, "Normal", "AllSame", "Normals", Doubles{0, 0, 1});
    scene.addLayer(mesh, "UV", "AllSame", "UV", Doubles{0, 0});
    scene.addLayer(mesh, "Tangent", "AllSame", "Tangents", Doubles{0, 1, 0});
    scene.addLayer(mesh, "Binormal", "AllSame", "Binormals", Doubles{1, 0, 0});
    const Baked model(scene.import());
    CHECK(VertexReader(model.meshes[0], model.vertexBytes, 0).tangent() == glm::vec4(0, 1, 0, -1));
}

TEST_CASE("instances share a mesh and have their own materials") {
    const int version = GENERATE(6100, 7400);
    FbxScene scene(version);
    const int64_t first = scene.addNode("first");
    const int64_t second = scene.addNode("second", {}, 0, "Mesh");
    const int64_t mesh = addFold(scene, first);
    scene.addLayer(mesh, "Material", "ByPolygon", "Materials", Ints{1, 0});
    if (version >= 7000) scene.connect(mesh, second);
    for (const int64_t node : {first, second}) {
        scene.record(node).add("NodeAttributeName", {"Geometry::fold"});
        for (const char* name : {"side", "front"})
            scene.connect(scene.add("Material", fmt::format("{} {}", name, node), ""), node);
    }
    const Baked model(scene.import());
    CHECK(model.meshes.size() == 1);
    CHECK(namesOf(scene.import().materials) ==
          std::vector<std::string>{"side 1", "front 1", "side 2", "front 2"});
    CHECK(model.slots[model.instances[1].materials.first + 1] == findByName(model.materials, "front 2"));
    CHECK(VertexReader(model.meshes[0], model.vertexBytes,
                       model.index(model.meshes[0], model.parts[1].indices.first))
              .normal() == Near({0, 0, 1}));
}

TEST_CASE("a LOD group gives each level its distances, and only the finest is exported") {
    FbxScene scene;
    const int64_t group = scene.addNode("group", {}, 0, "LodGroup");
    scene.connect(scene.add("NodeAttribute", "", "LodGroup", {{"Thresholds|Level0", {12}}}), group);
    scene.addMesh(scene.addNode("fine", {{"Visibility", {0}}}, group));
    scene.addMesh(scene.addNode("coarse", {}, group));
    const Baked model(scene.import());
    CHECK(model.instances[0].visibility == kNone);
    CHECK(model.instances[0].farDistance == 12);
    CHECK(model.instances[1].nearDistance == 12);
    CHECK_THAT(exportObj(PosedModel(model)), Contains("o fine") && !Contains("o coarse"));
}

TEST_CASE("layers beyond Kiln's, one that is too short and a smooth preview are reported") {
    FbxScene scene;
    const int64_t mesh = scene.addMesh(scene.addNode("square"));
    scene.addLayer(mesh, "Color", "ByVertex", "Colors", Doubles{1, 0, 0, 1}, "ColorIndex", {0, -1, 0, 0});
    scene.addLayer(mesh, "Color", "AllSame", "Colors", Doubles{0, 1, 0, 1}).add("Name", {"wear"});
    scene.addLayer(mesh, "UV", "ByEdge", "UV", Doubles{0, 0});
    scene.record(mesh).add("Smoothness", {3});
    scene.record(mesh).add("PreviewDivisionLevels", {2});
    const SourceMesh square = scene.import().meshes.at(0);
    CHECK(square.colors.at(square.corner(0, 0)) == glm::vec4(1, 0, 0, 1));
    CHECK(square.colors.at(square.corner(0, 1)) == glm::vec4(1));
    CHECK_THAT(messagesOf(scene.diagnostics),
               Contains("colour set 'wear'") && Contains("does not cover it") && Contains("smooth preview"));
}

TEST_CASE("tangents that lack what they need are left to the baker") {
    const std::string lacking = GENERATE("nothing", "UV", "Normal", "Binormal", "index");
    FbxScene scene;
    const int64_t mesh = scene.addMesh(scene.addNode("square"));
    scene.addLayer(mesh, "Tangent", "AllSame", "Tangents", Doubles{1, 0, 0}, "TangentsIndex",
                   {lacking == "index" ? 5 : 0});
    if (lacking != "UV") scene.addLayer(mesh, "UV", "AllSame", "UV", Doubles{0, 0});
    if (lacking != "Normal") scene.addLayer(mesh, "Normal", "AllSame", "Normals", Doubles{0, 0, 1});
    if (lacking != "Binormal") scene.addLayer(mesh, "Binormal", "AllSame", "Binormals", Doubles{0, 1, 0});
    CHECK(scene.import().meshes.at(0).tangents.empty() == (lacking != "nothing"));
}

TEST_CASE("indices of any stored type are read, and the last face needs no end mark") {
    FbxScene scene;
    const int64_t mesh = scene.addMesh(scene.addNode("square"));
    scene.record(mesh)["PolygonVertexIndex"].values = {
        GENERATE(FbxValue(Longs{0, 1, 2, ~3}), FbxValue(Doubles{0, 1, 2, -4}), FbxValue(Floats{0, 1, 2, 3}))};
    const SourceMesh square = scene.import(GENERATE(FbxEncoding::Binary, FbxEncoding::Deflated)).meshes.at(0);
    CHECK(square.cornerPoints == std::vector<uint32_t>{0, 1, 2, 3});
    CHECK(square.faceCount() == 1);
    for (const FbxValue& huge : {FbxValue(Longs{0, 1, int64_t{1} << 32}),
                                 FbxValue(Longs{0, 1, -(int64_t{1} << 32)}), FbxValue(Doubles{0, 1, 1e30})}) {
        scene.record(mesh)["PolygonVertexIndex"].values = {huge};
        CHECK_THROWS_AS(scene.import(FbxEncoding::Binary), ErrorsReported);
    }
}

} // namespace kiln::test
