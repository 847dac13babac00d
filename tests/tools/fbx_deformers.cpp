#include "runtime/core/transform_math.h"
#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"

namespace kiln::test {
namespace {

/// A square with a skin of one joint, and a blend shape that lifts two corners by 2.
struct DeformedSquare : FbxScene {
    DeformedSquare() {
        connect(skin, mesh);
        connect(shapes, mesh);
        connect(channel, shapes);
        connect(shape, channel);
        record(shape).children = {{"Indexes", {Ints{0, 1}}}, {"Vertices", {Doubles{0, 0, 2, 0, 0, 2}}}};
        record(channel).add("DeformPercent", {100.0});
    }

    std::string refusal() {
        try {
            import();
        } catch (const InputError& error) {
            return error.what();
        } catch (const ErrorsReported&) {
            return messagesOf(diagnostics);
        }
        return "";
    }

    int64_t mesh = addMesh(addNode("square"));
    int64_t skin = add("Deformer", "skin", "Skin");
    int64_t cluster = addCluster(skin, addNode("joint"), {0, 1, 2, 3}, {1, 1, 1, 1});
    int64_t shapes = add("Deformer", "shapes", "BlendShape");
    int64_t channel = add("Deformer", "lift", "BlendShapeChannel");
    int64_t shape = add("Geometry", "", "Shape");
};

} // namespace

TEST_CASE("a skin moves from its bind pose to the saved pose") {
    FbxScene scene(GENERATE(6100, 7400));
    const int64_t joint = scene.addNode("joint", {{"Lcl Translation", {0, 0, 7}}}, 0, "Null");
    const int64_t mesh = scene.addMesh(
        scene.addNode("body", {{"Lcl Translation", {50, 0, 0}}, {"GeometricTranslation", {0, 3, 0}}}));
    const int64_t skin = scene.add("Deformer", "skin", "Skin");
    scene.connect(skin, mesh);
    scene.addCluster(skin, joint, {0, 1, 2}, {1, 0.25, 1}, toMatrix({.translation = {0, 0, -2}}));
    const Baked model(scene.import());
    CHECK(hasPoint(model.positions(), {1, 3, 5}));
    CHECK(hasPoint(model.positions(), {50, 4, 0}));
    CHECK(model.nodes[0].flags == kNodeJoint);
}

TEST_CASE("dual quaternions keep the volume that linear skinning loses") {
    const auto [method, radius] =
        GENERATE(table<std::string, float>({{"Linear", 0.5F}, {"DualQuaternion", 1}, {"Blend", 0.625F}}));
    FbxScene scene;
    const int64_t mesh = scene.addMesh(scene.addNode("arm"));
    const int64_t skin = scene.add("Deformer", "skin", "Skin");
    scene.record(skin).children = {
        {"SkinningType", {method}}, {"Indexes", {Ints{3}}}, {"BlendWeights", {Doubles{0.25}}}};
    scene.connect(skin, mesh);
    for (const double twist : {60, -60}) {
        const int64_t joint =
            scene.addNode("joint", {{"Lcl Rotation", {twist, 0, 0}}, {"Lcl Translation", {0, 0, 4}}});
        scene.addCluster(skin, joint, {0, 1, 2, 3}, {0.5, 0.5, 0.5, 0.5});
    }
    CHECK(hasPoint(Baked(scene.import()).positions(), {0, radius, 4}));
}

TEST_CASE("in-betweens are passed through, and carried on beyond the ends") {
    FbxScene scene;
    const int64_t deformer = scene.add("Deformer", "shapes", "BlendShape");
    scene.connect(deformer, scene.addMesh(scene.addNode("face")));
    const int64_t channel = scene.add("Deformer", "smile", "BlendShapeChannel", {{"DeformPercent", {25}}});
    scene.record(channel).add("FullWeights", {Doubles{50, 100}});
    scene.connect(channel, deformer);
    for (const double z : {4, 2}) {
        const int64_t shape = scene.add("Geometry", "", "Shape");
        scene.record(shape).children = {{"Indexes", {Ints{0}}}, {"Vertices", {Doubles{0, 0, z}}}};
        scene.connect(shape, channel);
    }
    scene.animate(scene.addTake("take", 0, 4), channel, "DeformPercent", "DeformPercent",
                  {{0, -50}, {4, 150}});
    const Baked model(scene.import());
    CHECK(hasPoint(model.positions(), {0, 0, 2}));
    for (const auto& [time, z] : {std::pair(0.0F, -4), {1, 0}, {2, 4}, {2.5F, 3}, {3, 2}, {4, 0}})
        CHECK(hasPoint(model.positions(time), {0, 0, z}));
}

TEST_CASE("version 6 keeps shapes in the mesh and curves in the take") {
    FbxScene scene(6100);
    const int64_t node = scene.addMesh(scene.addNode("face", {{"smile", {50}}}));
    scene.record(node).add("Shape", {"smile"}).children = {{"Indexes", {Ints{0}}},
                                                           {"Vertices", {Doubles{0, 0, 2}}}};
    FbxRecord& take = scene.root["Takes"].add("Take", {"old"});
    take.add("LocalTime", {int64_t{0}, 3 * kFbxSecond});
    FbxRecord& owner = take.add("Model", {ObjectName{"Model", "face"}});
    owner.add("Channel", {"smile"})
        .add("Key", {int64_t{0}, 0.0, 'C', 's', kFbxSecond, 100.0, 'L', 3 * kFbxSecond, 0.0, 'L'});
    owner.add("Channel", {"Transform"})
        .add("Channel", {"T"})
        .add("Channel", {"Y"})
        .add("Key", {int64_t{0}, 0.0, 'U', 's', 8.0, 0.0, 'n', kFbxSecond, 0.0, 'U', 'a', 'n', 3 * kFbxSecond,
                     4.0, 'U', 'a', 'n'});
    const Baked model(scene.import(GENERATE(FbxEncoding::Ascii, FbxEncoding::Binary)));
    CHECK(hasPoint(model.positions(), {0, 0, 1}));
    CHECK(hasPoint(model.positions(0.5F), {0, 1, 0}));
    CHECK(hasPoint(model.positions(1.5F), {0, 0.625, 1.5}));
}

TEST_CASE("a lone shape is full at 100, whatever FullWeights lacks, and follows the unit") {
    DeformedSquare scene;
    if (GENERATE(false, true)) scene.record(scene.channel).add("FullWeights", {Doubles{0}});
    scene.root["GlobalSettings"] = {"GlobalSettings"};
    scene.set(scene.root["GlobalSettings"], "UnitScaleFactor", {50.0});
    CHECK(hasPoint(Baked(scene.import()).positions(), {0.5, 0, 1}));
}

TEST_CASE("Blender's FullWeights mask a shape by its vertex group") {
    DeformedSquare scene;
    scene.root["FBXHeaderExtension"].add("Creator", {"Blender (stable FBX IO)"});
    scene.root.add("Creator", {"Blender (stable FBX IO)"});
    scene.record(scene.channel).add("FullWeights", {Doubles{100, 25}});
    const std::vector<glm::vec3> points = Baked(scene.import()).positions();
    CHECK(hasPoint(points, {0, 0, 2}));
    CHECK(hasPoint(points, {1, 0, 0.5}));
}

TEST_CASE("a shape's normals are kept only if there is one for each vertex") {
    const auto [normals, kept] =
        GENERATE(table<Doubles, size_t>({{Doubles{1, 0, 0, 1, 0, 0}, 2}, {Doubles{1, 0, 0}, 0}}));
    DeformedSquare scene;
    scene.record(scene.shape).add("Normals", {normals});
    CHECK(scene.import().meshes[0].shapes.at(0).normalOffsets.size() == kept);
}

TEST_CASE("a left-handed file keeps its skin") {
    DeformedSquare scene;
    scene.set(scene.root["GlobalSettings"], "CoordAxisSign", {-1});
    const Baked model(scene.import());
    CHECK(hasPoint(model.positions(), {-1, 0, 2}));
    CHECK(hasPoint(model.positions(), {-1, 1, 0}));
}

TEST_CASE("a joint that was not exported, a second skin and a cache are reported") {
    DeformedSquare scene;
    scene.addCluster(scene.skin, scene.add("Pose", "stray", ""), {0}, {1});
    scene.connect(scene.add("Deformer", "second", "Skin"), scene.mesh);
    scene.connect(scene.add("Deformer", "cloth", "VertexCacheDeformer"), scene.mesh);
    CHECK(scene.import().meshes[0].joints.size() == 1);
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("select the whole skeleton") &&
                                                  Contains("a second skin") && Contains("geometry cache"));
}

TEST_CASE("a broken skin or shape says what is wrong with it") {
    const double nan = std::nan("");
    const auto [inShape, record, values, message] =
        GENERATE_COPY(table<bool, std::string, FbxValue, std::string>({
            {false, "Weights", Doubles{1}, "vertices and weights that do not match"},
            {false, "Weights", Doubles{1, 1, nan, 1}, "a skin weight is NaN"},
            {false, "Indexes", Ints{0, 1, 2, 9}, "weights vertex 9"},
            {false, "Transform", Doubles{1}, "no bind matrix"},
            {false, "Transform", Doubles(16, nan), "the bind pose has NaN"},
            {true, "Indexes", Ints{0}, "vertices and offsets that do not match"},
        }));
    DeformedSquare scene;
    scene.record(inShape ? scene.shape : scene.cluster)[record].values = {values};
    CHECK_THAT(scene.refusal(), Contains(message));
}

} // namespace kiln::test
