#include "runtime/anim/root_motion.h"
#include "runtime/anim/sampling.h"
#include "runtime/core/transform_math.h"
#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"
#include "tests/support/scratch_folder.h"
#include "tools/modelconv/convert_model.h"

namespace kiln::test {
namespace {

/// Hips that go 2 m along X and turn a quarter between frames 30 and 90, and a hand 1 m in front of them.
FbxScene makeWalker(const std::string& prefix = "", bool underScaledGroup = false) {
    FbxScene scene;
    const double unit = underScaledGroup ? 100 : 1;
    const int64_t parent =
        underScaledGroup ? scene.addNode("Armature", {{"Lcl Scaling", {0.01, 0.01, 0.01}}}, 0, "Null") : 0;
    const int64_t hips = scene.addNode(prefix + "hips", {{"Lcl Translation", {0, unit, 0}}}, parent);
    scene.addNode(prefix + "hand", {{"Lcl Translation", {0, 0, unit}}}, hips);
    const int64_t layer = scene.addTake("Take 001", 1, 3);
    scene.animate(layer, hips, "Lcl Translation", "X", {{1, float(unit)}, {3, float(3 * unit)}});
    scene.animate(layer, hips, "Lcl Rotation", "Y", {{1, 0}, {3, 90}});
    return scene;
}

struct Project : ScratchFolder {
    Baked bake(const FbxScene& scene, const std::string& settings) {
        write("hero.FBX.xml", settings);
        return Baked(convertModel(write("hero.fbx", scene.write()), {}, conversion));
    }

    std::string errorsOf(const std::string& settings) {
        CHECK_THROWS_AS(bake(makeWalker(), settings), ErrorsReported);
        return messagesOf(conversion.diagnostics);
    }

    Conversion conversion;
};

glm::vec3 handAt(const Baked& model, float time) {
    return PosedModel(model, model.clips[0], time).matrices[findByName(model.nodes, "hand")][3];
}

} // namespace

TEST_CASE("clips are cut by the art tool's frame numbers") {
    const Baked model = Project().bake(makeWalker(), R"(<Model scale="2">
        <clip name="end" first="60" last="90" LOOP="Yes"><event name="b" frame="90"/><event name="a" frame="75"/></clip>
        <clip name="pose" take="Take 001" first="30" last="30"/></Model>)");
    REQUIRE(model.clips.size() == 2);
    CHECK(model.duration(model.clips[0]) == Approx(1));
    CHECK(model.clips[0].flags == kClipLoops);
    CHECK(handAt(model, 1) == Near({8, 2, 0}, 1e-3F));
    CHECK(model.text(model.events[0].name) == "a");
    CHECK(model.events[0].time == Approx(0.5));
}

TEST_CASE("clips come from other files by joint name, across namespaces and units") {
    Project project;
    project.write("Anims/walk.fbx", makeWalker("rig:", GENERATE(false, true)).write(FbxEncoding::Binary));
    FbxScene hero = makeWalker("", GENERATE(false, true));
    hero.addNode("tail");
    const Baked model = project.bake(
        hero, R"(<model keep-other-takes="false"><clip name="walk" file="anims\WALK.fbx"/></model>)");
    REQUIRE(model.clips.size() == 1);
    CHECK(handAt(model, 2) == Near({4, 1, 0}, 1e-3F));
    const uint32_t hand = findByName(model.nodes, "hand");
    CHECK(largestScale(PosedModel(model, model.clips[0], 1).matrices[hand]) ==
          Approx(largestScale(PosedModel(model).matrices[hand])));
    CHECK_THAT(messagesOf(project.conversion.diagnostics), Contains("no joints named 'tail'"));
    CHECK(project.conversion.files.filesRead().size() == 3);
}

TEST_CASE("a borrowed clip can keep the model's own proportions") {
    Project project;
    project.write("walk.fbx", makeWalker().write());
    FbxScene hero;
    hero.addNode("hand", {{"Lcl Translation", {0, 0, 5}}}, hero.addNode("hips"));
    CHECK(handAt(project.bake(hero,
                              R"(<model><clip name="w" file="walk.fbx" keep-proportions="true"/></model>)"),
                 2) == Near({8, 1, 0}, 1e-3F));
}

TEST_CASE("root motion leaves the pose in place and puts it back when applied") {
    const Baked model = Project().bake(makeWalker("", GENERATE(false, true)),
                                       R"(<model><clip name="walk" root-motion="xz yaw"/></model>)");
    Pose pose(model);
    std::vector<glm::mat4> matrices(model.nodes.size());
    sampleClip(model, model.clips[0], 2, pose);
    computeModelMatrices(model.nodes, pose.locals, matrices);
    CHECK(glm::vec3(matrices.back()[3]) == Near({1, 1, 1}, 1e-3F));
    CHECK(rootMotionBetween(model, model.clips[0], 0, 2).yaw == Approx(glm::radians(90.0F)));
    CHECK(handAt(model, 2) == Near({4, 1, 0}, 1e-3F));
}

TEST_CASE("sockets are in metres, UCX meshes collide, and materials can be overridden") {
    FbxScene scene = makeWalker("", true);
    const int64_t body = scene.addNode("body");
    scene.addMesh(body);
    scene.connect(scene.add("Material", "skin", ""), body);
    scene.addMesh(scene.addNode("UCX_body_01"));
    const Baked model = Project().bake(
        scene, R"(<model><socket name="grip" joint="hand" position="0 0.5 0" rotation="0 90 0"/>
        <material name="skin" alpha="cutout" cutoff="0.25" double-sided="false"/><budget triangles="1"/></model>)");
    const glm::mat4 grip =
        PosedModel(model).matrices[model.sockets[0].node] * toMatrix(model.sockets[0].offset);
    CHECK(transformPoint(grip, {0, 0, 1}) == Near({1, 1.5, 1}));
    CHECK(model.instances.size() == 1);
    CHECK(model.triangleCount(model.lods[0]) <= 2);
    REQUIRE(model.collisionShapes.size() == 1);
    CHECK(model.collisionShapes[0].points.count == 4);
    CHECK(model.materials[0].alphaCutoff == 0.25F);
    CHECK((model.materials[0].flags & kMaterialDoubleSided) == 0);
}

TEST_CASE("every mistake in a settings file is reported at its line") {
    CHECK_THAT(
        Project().errorsOf(
            "<model scale=\"1,5\">\n<clip nmae=\"a\"/>\n<soket/>\n<budget triangles=\"5 9\"/></model>"),
        Contains(":1: error: scale=\"1,5\" has a comma") &&
            Contains(":2: error: <clip> has no attribute 'nmae'; did you mean 'name'?") &&
            Contains(":3: error: <model> cannot hold <soket>; did you mean 'socket'?") &&
            Contains(":4: error: triangles must"));
    CHECK_THAT(
        Project().errorsOf("<model>\n<clip name=\"a\" first=\"0\"/>\n<clip name=\"b\" file=\"no.fbx\"/>\n"
                           "<socket name=\"s\" joint=\"hnad\"/>\n<clip name=\"c\"><event name=\"e\" "
                           "frame=\"5\"/></clip></model>"),
        Contains(":2: error: frames 0 to 90") && Contains("from 30 to 90") &&
            Contains(":3: error: 'no.fbx' was not found") &&
            Contains(":4: error: there is no joint 'hnad'; did you mean 'hand'?") &&
            Contains(":5: error: event 'e'"));
}

TEST_CASE("a borrowed clip works the blend shapes of the same name") {
    const auto face = [](bool isAnimated) {
        FbxScene scene = makeWalker();
        const int64_t shapes = scene.add("Deformer", "shapes", "BlendShape");
        scene.connect(shapes, scene.addMesh(scene.addNode("face")));
        for (const std::string name : {isAnimated ? "frown" : "blink", "smile"}) {
            const int64_t channel = scene.add("Deformer", name, "BlendShapeChannel");
            const int64_t shape = scene.add("Geometry", "", "Shape");
            scene.record(shape).children = {{"Indexes", {Ints{0}}}, {"Vertices", {Doubles{0, 0, 4}}}};
            scene.connect(channel, shapes);
            scene.connect(shape, channel);
            if (isAnimated)
                scene.animate(scene.addAnimationLayer({}), channel, "DeformPercent", "DeformPercent",
                              {{1, 0}, {3, 100}});
        }
        return scene;
    };
    Project project;
    project.write("talk.fbx", face(true).write());
    const Baked model = project.bake(
        face(false), R"(<model keep-other-takes="false"><clip name="talk" file="talk.fbx"/></model>)");
    CHECK(hasPoint(model.positions(1), {0, 0, 2}));
}

TEST_CASE("a clip from a stranger's skeleton, or root motion with no moving joint, is refused") {
    FbxScene prop;
    const int64_t lid = prop.addNode("lid", {}, 0, "Null");
    prop.addMesh(lid);
    prop.animate(prop.addTake("open", 0, 1), lid, "Lcl Rotation", "X", {{0, 0}, {1, 90}});
    Project project;
    project.write("prop.fbx", prop.write());
    CHECK_THAT(project.errorsOf(R"(<model><clip name="a" file="prop.fbx"/></model>)"),
               Contains("no joint in 'prop.fbx'"));
    project.conversion.diagnostics = {};
    CHECK_THROWS_AS(project.bake(prop, R"(<model><clip name="a" root-motion="xz"/></model>)"),
                    ErrorsReported);
    CHECK_THAT(messagesOf(project.conversion.diagnostics), Contains("no joint moves in clip 'a'"));
}

TEST_CASE("a mesh's own budget comes out of the model's, and up turns it") {
    FbxScene scene;
    for (const char* name : {"a", "b"}) scene.addMesh(scene.addNode(name));
    const std::string own = R"(<budget mesh="a" triangles="2"/>)";
    const Baked model =
        Project().bake(scene, R"(<model up="z">)" + own + R"(<budget triangles="4"/></model>)");
    CHECK(hasPoint(model.positions(), {1, 0, -1}));
    Project project;
    CHECK_THROWS_AS(project.bake(scene, "<model>" + own + R"(<budget triangles="2"/></model>)"),
                    ErrorsReported);
    CHECK_THAT(messagesOf(project.conversion.diagnostics), Contains("already take 2 triangles"));
}

} // namespace kiln::test
