#include "tests/support/checks.h"
#include "tests/support/fbx_scene.h"

namespace kiln::test {
namespace {

SourcePose poseAt(FbxScene& scene, double time, FbxEncoding encoding = FbxEncoding::Ascii) {
    const SourceModel model = scene.import(encoding);
    SourcePose pose = model.restPose();
    model.clips.at(0).evaluate(time, pose);
    return pose;
}

double curveAt(const std::vector<FbxKey>& keys, double time, char extrapolation = 'C', int repetitions = -1) {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    const int64_t curve = scene.animate(scene.addTake("take", 0, 10), node, "Lcl Translation", "X", keys);
    for (const char* side : {"Pre-Extrapolation", "Post-Extrapolation"}) {
        scene.record(curve).add(side).children = {{"Type", {extrapolation}}, {"Repetition", {repetitions}}};
    }
    const float value = poseAt(scene, time).locals[0].translation.x;
    CHECK(poseAt(scene, time, FbxEncoding::Deflated).locals[0].translation.x == value);
    return value;
}

} // namespace

TEST_CASE("stepped, linear and cubic keys") {
    CHECK(curveAt({{0, 1, kFbxHold}, {2, 5}}, 1.99) == 1);
    CHECK(curveAt({{0, 1, kFbxHold}, {2, 5}}, 2) == 5);
    CHECK(curveAt({{0, 1, kFbxHoldNext}, {2, 5}}, 0) == 1);
    CHECK(curveAt({{0, 1, kFbxHoldNext}, {2, 5}}, 0.01) == 5);
    CHECK(curveAt({{0, 1}, {2, 5}}, 0.5) == 2);
    CHECK(curveAt({{0, 0, kFbxCubicUser, {3, -1}}, {2, 0}}, 1) == Approx(1));
}

TEST_CASE("weighted tangents bend time") {
    // Halfway along the Bezier curve, whose time handles lie at 0.9 and 0.9.
    CHECK(curveAt({{0, 0, kFbxCubicWeighted, {0, 0}, {0.9F, 0.1F}}, {1, 8}}, 0.8) == Approx(4).margin(0.01));
}

TEST_CASE("automatic tangents follow their neighbours") {
    const auto keys = [](int32_t flags) {
        return std::vector<FbxKey>{{0, 0, flags}, {1, 4, flags}, {2, 4, flags}, {3, 0, flags}};
    };
    CHECK(curveAt(keys(kFbxCubicAuto), 1.5) == Approx(4.5));
    CHECK(curveAt(keys(kFbxCubicClamped), 1.5) == Approx(4));
    CHECK(curveAt(keys(kFbxCubicClamped), 0.25) == Approx(0.625));
    CHECK(curveAt(keys(kFbxCubicTcb), 1.5) == Approx(4.5));
}

TEST_CASE("curves extrapolate on both sides") {
    const std::vector<FbxKey> keys{{4, 1}, {6, 3}};
    const auto [type, before, after] = GENERATE(table<char, double, double>(
        {{'C', 1, 3}, {'K', 0.5, 3.5}, {'R', 2.5, 1.5}, {'M', 1.5, 2.5}, {'A', 0.5, 3.5}}));
    CHECK(curveAt(keys, 3.5, type) == Approx(before));
    CHECK(curveAt(keys, 6.5, type) == Approx(after));
    CHECK(curveAt(keys, 99, 'A', 2) == Approx(7));
}

TEST_CASE("steps and repeats survive baking") {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    const int64_t curve = scene.animate(scene.addTake("take", 0.25, 3), node, "Lcl Translation", "X",
                                        {{0, 0, kFbxHold}, {0.31, 2}, {0.77, 3}});
    scene.record(curve).add("Post-Extrapolation").add("Type", {'R'});
    const Baked model(scene.import());
    const auto x = [&](float time) {
        return PosedModel(model, model.clips[0], time - 0.25F).matrices[0][3].x;
    };
    CHECK(x(1.539F) == Approx(3).margin(0.01));
    CHECK(x(1.541F) == Approx(0).margin(0.01));
    CHECK(x(1.849F) == Approx(0).margin(0.01));
    CHECK(x(1.85F) == Approx(2).margin(0.01));
}

TEST_CASE("layers add, override and fade by their weight") {
    const auto [properties, expected] =
        GENERATE(table<FbxProperties, float>({{FbxProperties{{"BlendMode", {0}}}, 13},
                                              {FbxProperties{{"BlendMode", {1}}}, 6},
                                              {FbxProperties{{"BlendMode", {2}}}, 8},
                                              {FbxProperties{{"Mute", {1}}}, 10}}));
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    const int64_t base = scene.addTake("take", 0, 2);
    const int64_t layer = scene.addAnimationLayer(properties);
    scene.animate(base, node, "Lcl Translation", "X", {{0, 10}});
    scene.animate(layer, node, "Lcl Translation", "X", {{0, 6}});
    scene.animate(base, layer, "Weight", "Weight", {{0, 0}, {2, 100}});
    CHECK(poseAt(scene, 1).locals[0].translation.x == Approx(expected));
    CHECK(scene.diagnostics.warningCount() == 0);
}

TEST_CASE("additive layers compose rotations and multiply scales unless told otherwise") {
    const double byChannel = GENERATE(0.0, 1.0);
    FbxScene scene;
    const int64_t node = scene.addNode("node", {{"Lcl Rotation", {90, 0, 0}}, {"Lcl Scaling", {3, 3, 3}}});
    scene.addTake("take", 0, 1);
    const int64_t layer = scene.addAnimationLayer(
        {{"RotationAccumulationMode", {byChannel}}, {"ScaleAccumulationMode", {byChannel}}});
    scene.animate(layer, node, "Lcl Rotation", "Z", {{0, 90}});
    scene.animate(layer, node, "Lcl Scaling", "X", {{0, 2}});
    const Transform local = poseAt(scene, 0).locals[0];
    CHECK(local.rotation * glm::vec3(1, 0, 0) ==
          Near(byChannel != 0 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1)));
    CHECK(local.scale == Near({byChannel != 0 ? 5 : 6, 3, 3}));
}

TEST_CASE("angles that wrap between two frames do not spin the joint") {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    scene.animate(scene.addTake("take", 0, 2), node, "Lcl Rotation", "Z",
                  {{0, 170}, {1.0 / 30, -170}, {1 + 1.0 / 30, 170}});
    CHECK(poseAt(scene, 0.5 / 30).locals[0].rotation * glm::vec3(1, 0, 0) == Near({-1, 0, 0}));
    CHECK(poseAt(scene, 0.5 + 1.0 / 30).locals[0].rotation * glm::vec3(1, 0, 0) == Near({1, 0, 0}));
}

TEST_CASE("each take is a clip, visibility is inherited, and other curves are reported") {
    FbxScene scene;
    const int64_t group = scene.addNode("group", {}, 0, "Null");
    scene.addMesh(scene.addNode("lid", {}, group));
    scene.animate(scene.addTake("blink", 1, 3), group, "Visibility", "Visibility",
                  {{0, 1, kFbxHold}, {2, 0}});
    scene.addTake("empty", 0, 5);
    const int64_t unranged = scene.addTake("unranged", 0, 0);
    scene.animate(unranged, group, "RotationPivot", "X", {{4, 0}, {7, 1}});
    scene.animate(unranged, group, "mood", "mood", {{4, 0}, {7, 1}});
    const SourceModel model = scene.import();
    REQUIRE(namesOf(model.clips) == std::vector<std::string>{"blink", "unranged"});
    CHECK(model.clips[1].end - model.clips[1].start == Approx(3));
    CHECK(poseAt(scene, 1.9).channels[model.instances[0].visibility] == 1);
    CHECK(poseAt(scene, 2.1).channels[model.instances[0].visibility] == 0);
    CHECK_THAT(messagesOf(scene.diagnostics), Contains("dropped the animation of 'group.mood'"));
}

TEST_CASE("automatic tangents can be clamped, biased and weighted by spacing") {
    constexpr int32_t kFlatBesideEqual = kFbxCubicAuto | 0x1000;
    for (const int32_t flags : {kFlatBesideEqual, int32_t{kFbxCubicClamped}}) {
        CHECK(curveAt({{0, 0, flags}, {1, 4, flags}, {2, 4, flags}, {3, 9, flags}}, 1.5) == Approx(4));
        CHECK(curveAt({{0, 0, flags}, {1, 1, flags}, {2, 2, flags}, {3, 3, flags}}, 1.25) == Approx(1.25));
    }
    // With a full bias, the middle key's slope is that of the span after it.
    CHECK(curveAt({{0, 0, kFbxCubicAuto}, {1, 0, kFbxCubicAuto, {100, 0}}, {2, 4, kFbxCubicAuto}}, 1.25) ==
          Approx(1));
    CHECK(curveAt({{1, 7, kFbxCubicAuto}}, 3, 'K') == 7);
}

TEST_CASE("a curve goes on along its end's slope, and one key or no repeats stand still") {
    CHECK(curveAt({{4, 1, kFbxCubicUser, {3, 0}}, {6, 3}}, 3, 'K') == Approx(-2));
    CHECK(curveAt({{4, 1, kFbxHold}, {6, 3}}, 3, 'K') == 1);
    CHECK(curveAt({{4, 1}}, 9, GENERATE('K', 'R')) == 1);
    CHECK(curveAt({{4, 1}, {6, 3}}, 6.5, 'R', 0) == 3);
    CHECK(curveAt({{4, 1}, {6, 3}}, 8.5, 'M') == Approx(1.5));
    CHECK(curveAt({{4, 1}, {6, 3}}, 6.5, '?') == 3);
    CHECK(curveAt({{1, 0}, {2, 1}, {2, 5}, {3, 5}}, 2) == 5);
}

TEST_CASE("a solo layer silences all others but the base, and a weightless one does nothing") {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    scene.animate(scene.addTake("take", 0, 1), node, "Lcl Translation", "X", {{0, 1}});
    scene.animate(scene.addAnimationLayer({{"Solo", {1}}}), node, "Lcl Translation", "X", {{0, 10}});
    scene.animate(scene.addAnimationLayer({}), node, "Lcl Translation", "X", {{0, 100}});
    scene.animate(scene.addAnimationLayer({{"Solo", {1}}, {"Weight", {0}}}), node, "Lcl Translation", "X",
                  {{0, 1000}});
    CHECK(poseAt(scene, 0).locals[0].translation.x == 11);
}

TEST_CASE("an overriding layer blends rotation and scale by its weight") {
    const float weight = GENERATE(0.5F, 1.0F);
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    scene.animate(scene.addTake("take", 0, 1), node, "Lcl Rotation", "Z", {{0, 0}});
    const int64_t layer = scene.addAnimationLayer({{"BlendMode", {2}}, {"Weight", {100 * weight}}});
    scene.animate(layer, node, "Lcl Rotation", "Z", {{0, 90}});
    scene.animate(layer, node, "Lcl Scaling", "X", {{0, 4}});
    const Transform local = poseAt(scene, 0).locals[0];
    CHECK(glm::degrees(glm::angle(local.rotation)) == Approx(90 * weight));
    CHECK(local.scale.x == Approx(4 * weight));
}

TEST_CASE("a take with no range of its own has that of the list of takes") {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    scene.animate(scene.addTake("take", 0, 0), node, "Lcl Translation", "X", {{0, 0}, {9, 9}});
    scene.root["Takes"].add("Current", {"take"});
    scene.root["Takes"].add("Take", {"other"}).add("LocalTime", {int64_t{0}, kFbxSecond});
    scene.root["Takes"]
        .add("Take", {"take"})
        .add(GENERATE("LocalTime", "ReferenceTime"), {2 * kFbxSecond, 5 * kFbxSecond});
    const SourceModel model = scene.import();
    CHECK(model.clips.at(0).start == 2);
    CHECK(model.clips.at(0).end == 5);
}

TEST_CASE("frame rates and the newer clock are followed") {
    FbxScene scene;
    const int64_t node = scene.addNode("node");
    scene.animate(scene.addTake("take", 0, 1), node, "Lcl Translation", "X", {{0, 0}, {1, 1}});
    scene.root["GlobalSettings"]["Properties70"].children.pop_back();
    scene.set(scene.root["GlobalSettings"], "TimeMode", {GENERATE(14, 99)}, "enum");
    scene.set(scene.root["GlobalSettings"], "CustomFrameRate", {12.5});
    scene.root["FBXHeaderExtension"].add("FBXHeaderVersion", {1004});
    CHECK(scene.import().clips.at(0).frameRate == 12.5);
    CHECK(scene.import().clips.at(0).end == 1);
    scene.root["FBXHeaderExtension"]["OtherFlags"].add("TCDefinition", {0});
    CHECK(scene.import().clips.at(0).end == Approx(double(kFbxSecond) / 141'120'000));
}

} // namespace kiln::test
