#include <random>

#include "runtime/core/transform_math.h"
#include "tests/support/checks.h"

namespace kiln::test {
namespace {

/// The furthest that any of `points`, on any node from `firstNode`, strays at times the compressor never saw.
float worstError(const SourceModel& source, const Baked& model, size_t firstNode,
                 const std::vector<glm::vec3>& points) {
    std::mt19937 generator(7);
    float worst = 0;
    for (int look = 0; look < 1500; ++look) {
        const float time =
            std::uniform_real_distribution<float>(0, model.duration(model.clips[0]))(generator);
        const std::vector<glm::mat4> truth = sourceMatrices(source, source.clips[0], time);
        const PosedModel posed(model, model.clips[0], time);
        for (size_t node = firstNode; node < truth.size(); ++node) {
            for (const glm::vec3 point : points) {
                worst = std::max(worst, glm::distance(transformPoint(truth[node], point),
                                                      transformPoint(posed.matrices[node], point)));
            }
        }
    }
    return worst;
}

} // namespace

TEST_CASE("with no skin the bound holds 10 cm from every joint") {
    const SourceModel source = makeWavingSkeleton(41, 3);
    const Baked model(source);
    const glm::vec3 size = model.bounds[0].max - model.bounds[0].min;
    const float error =
        worstError(source, model, 0, {{0.1, 0, 0}, {0, -0.1, 0}, {0, 0, 0.1}, {-0.0577, 0.0577, -0.0577}});
    CHECK(error <= 0.0005F * size.x);
    CHECK(error > 0.0002F);
    CHECK(model.keyBytes.size() < sizeof(glm::quat) * 41 * 90 / 4);
}

TEST_CASE("the bound holds at the skin, however far that is from its joint") {
    const float radius = GENERATE(0.01F, 8.0F);
    SourceModel source = modelOf(makeTorus(4, radius));
    source.nodes.push_back({"spinner", 0, kNodeJoint});
    source.meshes[0].joints = {{1}};
    for (uint32_t point = 0; point < source.meshes[0].points.size(); ++point)
        source.meshes[0].influences.push_back({point, 0, 1});
    source.clips = {clipOf("spin", 2, [](double time, SourcePose& pose) {
        pose.locals[1].rotation = glm::quat(glm::vec3(0.2 * std::sin(time * 3), time * 4, 0));
        pose.locals[1].scale.y = float(1 + 0.5 * std::sin(time * 2));
    })};
    CHECK(worstError(source, Baked(source), 1, source.meshes[0].points) <=
          std::min(0.001F, 0.0005F * 2.6F * radius));
}

TEST_CASE("a clip that draws a scattered model together is as exact as the gathered model needs") {
    SourceModel source = modelOf(makeTorus(4, 0.01F));
    source.nodes.push_back({"other", kNone, 0, {.translation = {1, 0, 0}}});
    source.instances.push_back({1, 0});
    source.clips = {clipOf("gather", 1, [](double time, SourcePose& pose) {
        pose.locals[1].translation.x = float(time * time);
    })};
    CHECK(worstError(source, Baked(source), 1, {{0, 0, 0}}) < 0.0001F);
}

TEST_CASE("a jump stays a jump, and what does not move costs no keys") {
    SourceModel source = makeWavingSkeleton(6, 1);
    source.clips = {clipOf("jump", 1, [](double time, SourcePose& pose) {
        pose.locals[0].translation.x = time >= 0.41 ? 5 : 0;
        pose.locals[1].scale = glm::vec3(2);
    })};
    source.clips[0].stepTimes = {0.41};
    const Baked model(source);
    const auto x = [&](float time) { return PosedModel(model, model.clips[0], time).matrices[0][3].x; };
    CHECK(x(0.4099F) == Approx(0).margin(1e-3));
    CHECK(x(0.41F) == Approx(5).margin(1e-3));
    CHECK(model.trackGroups.size() == 1);
    CHECK(model.constantTracks.size() == 1);
}

TEST_CASE("clips that cannot be baked are refused or flagged") {
    SourceModel source = makeWavingSkeleton(6, 1e4);
    for (int key = 0; key < 600'000; ++key) source.clips[0].keyTimes.push_back(key / 60.0 * 0.999);
    source.nodes.resize(200);
    CHECK_THROWS_WITH(Baked(source), Contains("shorten the take"));
    source.nodes.resize(6);
    source.clips = {clipOf("endless", 1e7, [](double time, SourcePose& pose) {
        pose.locals[2].translation.x = float(time / 1e7);
    })};
    CHECK(Baked(source).clips[0].error < 0.001F);
    source.clips = {clipOf("broken", 1, [](double time, SourcePose& pose) {
        pose.locals[2].translation.x = float(std::sqrt(0.5 - time));
    })};
    CHECK_THROWS_WITH(Baked(source), Contains("'joint2' is NaN"));
    source.clips = {clipOf("noise", 0.2, [](double time, SourcePose& pose) {
        pose.locals[2].translation.x = float(std::sin(time * 1e7));
    })};
    CHECK_THAT(messagesOf(Baked(source).conversion.diagnostics), Contains("strays by up to"));
}

} // namespace kiln::test
