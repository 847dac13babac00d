#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"

namespace kiln::test {
namespace {

/// One joint, and a take of a second.
struct OldScene : FbxScene {
    OldScene() : FbxScene(6100) {
        addNode("joint");
        root["Takes"].add("Take", {"old"}).add("LocalTime", {int64_t{0}, kFbxSecond});
        root["Takes"]["Take"].add("Model", {ObjectName{"Model", "joint"}}).add("Channel", {"Transform"});
    }

    FbxRecord& addChannel(const char* kind) {
        return root["Takes"]["Take"]["Model"]["Channel"].add("Channel", {kind});
    }

    Transform localAt(double time) {
        const SourceModel model = import();
        SourcePose pose = model.restPose();
        model.clips.at(0).evaluate(time, pose);
        return pose.locals[0];
    }
};

/// From 0 to 8 in a second. `shape` follows the first key's value.
float oldCurveAt(std::vector<FbxValue> shape, double time) {
    shape.insert(shape.begin(), {int64_t{0}, 0.0});
    shape.insert(shape.end(), {kFbxSecond, 8.0, 'L'});
    OldScene scene;
    scene.addChannel("T").add("Channel", {"X"}).add("Key", shape);
    return scene.localAt(time).translation.x;
}

} // namespace

TEST_CASE("version 6 spells each kind of key in letters") {
    CHECK(oldCurveAt({'C', 's'}, 0.5) == 0);
    CHECK(oldCurveAt({'C'}, 0.5) == 0);
    CHECK(oldCurveAt({'C', 'n'}, 0.5) == 8);
    CHECK(oldCurveAt({'U', 's', 16.0, 0.0, 'n'}, 0.5) == Approx(6));
    CHECK(oldCurveAt({'U', 'b', 0.0, 16.0, 'n'}, 0.5) == Approx(2));
    // These are automatic, so the slope that is written for the first key is not used.
    for (const char tangent : {'p', 'q'}) CHECK(oldCurveAt({'U', tangent, 16.0, 0.0, 'n'}, 0.5) == Approx(4));
    CHECK(oldCurveAt({'U', 't', 0.0, 0.0, 0.0}, 0.5) == Approx(5));
    CHECK(oldCurveAt({'U', 't', 1.0, 0.0, 0.0}, 0.5) == Approx(4));
}

TEST_CASE("version 6 weights either handle or both") {
    // Each time is that of the Bezier curve's middle.
    CHECK(oldCurveAt({'U', 's', 0.0, 0.0, 'a', 0.9, 0.1}, 0.8) == Approx(4));
    CHECK(oldCurveAt({'U', 's', 0.0, 0.0, 'r', 1.0}, 0.75) == Approx(4));
    CHECK(oldCurveAt({'U', 's', 0.0, 0.0, 'l', 1.0}, 0.25) == Approx(4));
}

TEST_CASE("version 6 turns and scales, and holds what has no keys") {
    OldScene scene;
    scene.addChannel("R").add("Channel", {"Z"}).add("Key", {int64_t{0}, 0.0, 'L', kFbxSecond, 180.0, 'L'});
    scene.addChannel("S").add("Channel", {"Y"}).add("Default", {3.0});
    scene.root["Takes"]["Take"]["Model"].add("Version", {1.1});
    const Transform local = scene.localAt(0.5);
    CHECK(local.rotation * glm::vec3(1, 0, 0) == Near({0, 1, 0}));
    CHECK(local.scale == Near({1, 3, 1}));
}

TEST_CASE("version 6 keys that are cut short are refused") {
    OldScene scene;
    scene.addChannel("T")
        .add("Channel", {"X"})
        .add("Key", GENERATE(std::vector<FbxValue>{int64_t{0}, 0.0, 'U', 's', 1.0},
                             std::vector<FbxValue>{int64_t{0}, 0.0, 'U', 's', 'n'}));
    CHECK_THROWS_WITH(scene.import(), Contains("cut short or of an unknown kind"));
}

} // namespace kiln::test
