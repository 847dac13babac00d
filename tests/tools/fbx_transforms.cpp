#include "runtime/core/transform_math.h"
#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"
#include "tools/modelconv/fbx/node_transform.h"

namespace kiln::test {
namespace {

/// Where the last node puts a point.
glm::vec3 placed(FbxScene& scene, glm::vec3 point) {
    const SourceModel model = scene.import();
    return transformPoint(model.modelMatrices(model.restPose().locals).back(), point);
}

glm::vec3 placedBy(const FbxProperties& properties, glm::vec3 point) {
    FbxScene scene;
    scene.addNode("node", properties);
    return placed(scene, point);
}

} // namespace

TEST_CASE("every version and encoding gives the same model") {
    const auto bake = [](int version, FbxEncoding encoding) {
        FbxScene scene(version);
        const int64_t mesh = scene.addMesh(scene.addNode("né: à", {{"Lcl Translation", {1, 2, 3}}}));
        scene.addLayer(mesh, "UV", "ByPolygonVertex", "UV", Doubles{0, 0, 1, 0.5}, "UVIndex", {0, 1, 1, 0});
        return Baked(scene.import(encoding)).bytes;
    };
    const ByteVector baked = bake(
        GENERATE(6100, 7100, 7400, 7500, 7700),
        GENERATE(FbxEncoding::Ascii, FbxEncoding::Binary, FbxEncoding::BigEndian, FbxEncoding::Deflated));
    CHECK(baked == bake(7400, FbxEncoding::Ascii));
    CHECK(hasPoint(Baked(baked).positions(), {2, 3, 3}));
}

TEST_CASE("a template supplies what an object leaves out") {
    FbxScene scene;
    scene.set(scene.root["Definitions"].add("ObjectType", {"Model"}).add("PropertyTemplate", {"FbxNode"}),
              "Lcl Scaling", {2.0, 2.0, 2.0});
    scene.addNode("templated");
    CHECK(placed(scene, {1, 0, 0}) == Near({2, 0, 0}));
    scene.addNode("own", {{"Lcl Scaling", {3, 3, 3}}});
    CHECK(placed(scene, {1, 0, 0}) == Near({3, 0, 0}));
}

TEST_CASE("every rotation order turns about its axes in turn") {
    const std::string orders[] = {"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
    const int order = GENERATE(range(0, 6));
    const glm::vec3 degrees(20, -50, 110);
    glm::vec3 expected(1, 2, 3);
    for (const char axis : orders[order])
        expected = glm::angleAxis(glm::radians(degrees[axis - 'X']), glm::mat3(1)[axis - 'X']) * expected;
    CHECK(placedBy({{"Lcl Rotation", {20, -50, 110}}, {"RotationOrder", {double(order)}}}, {1, 2, 3}) ==
          Near(expected));

    for (const glm::dvec3 angles : {glm::dvec3(degrees), glm::dvec3(90, 90, 90)}) {
        const fbx::RotationOrder axes = fbx::rotationOrderOf(order);
        const glm::dquat rotation = fbx::fromEuler(angles, axes);
        CHECK(std::abs(glm::dot(fbx::fromEuler(fbx::toEuler(rotation, axes), axes), rotation)) == Approx(1));
    }
}

TEST_CASE("pivots, offsets and pre- and post-rotation") {
    CHECK(
        placedBy({{"Lcl Rotation", {0, 0, 90}}, {"RotationPivot", {1, 0, 0}}, {"RotationOffset", {0, 0, 5}}},
                 {2, 0, 0}) == Near({1, 1, 5}));
    CHECK(placedBy({{"Lcl Scaling", {3, 1, 1}},
                    {"ScalingPivot", {1, 0, 0}},
                    {"ScalingOffset", {0, 1, 0}},
                    {"Lcl Rotation", {0, 0, 90}}},
                   {2, 0, 0}) == Near({-1, 4, 0}));
    CHECK(placedBy({{"PreRotation", {90, 0, 0}}, {"Lcl Rotation", {0, 0, 90}}}, {1, 0, 0}) ==
          Near({0, 0, 1}));
    CHECK(placedBy({{"PostRotation", {0, 0, 90}}, {"Lcl Rotation", {90, 0, 0}}}, {1, 0, 0}) ==
          Near({0, 0, -1}));
    CHECK(placedBy({{"PreRotation", {0, 0, 90}}, {"RotationActive", {0}}}, {1, 0, 0}) == Near({1, 0, 0}));
}

TEST_CASE("the three ways to inherit scale keep the skeleton as it is") {
    const auto [type, expected] =
        GENERATE(table<double, glm::vec3>({{0, {2, 2, 0}}, {1, {2, 3, 0}}, {2, {2, 1, 0}}}));
    FbxScene scene;
    const int64_t parent = scene.addNode("parent", {{"Lcl Scaling", {2, 3, 1}}});
    scene.addNode("child",
                  {{"Lcl Translation", {1, 0, 0}}, {"Lcl Rotation", {0, 0, 90}}, {"InheritType", {type}}},
                  parent);
    CHECK(placed(scene, {1, 0, 0}) == Near(expected));
    CHECK(namesOf(scene.import().nodes) == std::vector<std::string>{"parent", "child"});
}

TEST_CASE("segment scale compensate skips only the parent's own scale") {
    FbxScene scene;
    const int64_t top = scene.addNode("top", {{"Lcl Scaling", {2, 5, 1}}});
    const int64_t middle = scene.addNode(
        "middle", {{"Lcl Scaling", {GENERATE(3.0, 0.0), 3, 3}}, {"InheritType", {GENERATE(0.0, 1.0)}}}, top);
    scene.addNode("end", {{"InheritType", {2}}}, middle);
    CHECK(placed(scene, {1, 1, 0}) == Near({2, 5, 0}));
}

TEST_CASE("a geometric transform moves the mesh but not the children") {
    FbxScene scene;
    const int64_t node =
        scene.addNode("node", {{"GeometricTranslation", {0, 0, 4}}, {"GeometricScaling", {-2, 1, 1}}});
    scene.addMesh(node);
    scene.addNode("child", {}, node);
    CHECK(placed(scene, {0, 0, 0}) == Near({0, 0, 0}));
    const Baked model(scene.import());
    CHECK(hasPoint(model.positions(), {-2, 1, 4}));
    CHECK_THAT(exportObj(PosedModel(model)), Contains("f 1//1 3//3 2//2"));
}

TEST_CASE("units and axes become metres with Y up, in clips too") {
    const double frontSign = GENERATE(-1.0, 1.0);
    FbxScene scene;
    for (const auto& [name, value] : std::map<std::string, double>{
             {"UpAxis", 2}, {"FrontAxis", 1}, {"FrontAxisSign", frontSign}, {"UnitScaleFactor", 2.54}}) {
        scene.set(scene.root["GlobalSettings"], name, {value});
    }
    const int64_t node = scene.addNode("node", {{"Lcl Translation", {100, 200, 300}}});
    scene.animate(scene.addTake("take", 0, 1), node, "Lcl Translation", "Z", {{0, 1000}});
    CHECK(placed(scene, {0, 0, 0}) == Near({2.54, 7.62, frontSign * 5.08}));
    const SourceModel model = scene.import();
    CHECK(glm::vec3(sourceMatrices(model, model.clips[0], 0).back()[3]) ==
          Near({2.54, 25.4, frontSign * 5.08}));
}

} // namespace kiln::test
