#include "runtime/anim/sampling.h"

#include "runtime/anim/reference.h"
#include "runtime/core/transform_math.h"
#include "tests/support/checks.h"
#include "tools/common/text.h"

namespace kiln::test {
namespace {

template <class Array>
bool sameBits(const Array& a, const Array& b) {
    return asText(std::as_bytes(std::span(a))) == asText(std::as_bytes(std::span(b)));
}

} // namespace

TEST_CASE("every instruction set gives the reference's bits") {
    SourceModel source = makeWavingSkeleton(GENERATE(3, 8, 21), 2.5);
    source.channels = {{"smile"}};
    source.nodes[2].flags |= kNodeCompensatesScale;
    source.clips[0].evaluate = [wave = source.clips[0].evaluate](double time, SourcePose& pose) {
        wave(time, pose);
        pose.locals[1].scale = {1 + time, 1, 2};
        pose.locals[2].rotation = glm::angleAxis(float(time * 5), glm::vec3(0, 1, 0));
        pose.channels[0] = float(std::sin(time));
    };
    const Baked model(source);
    REQUIRE(model.clips[0].blocksPerGroup() > 2);

    const InstructionSet instructions = GENERATE(InstructionSet::Baseline, bestInstructionSet());
    Pose plain(model);
    Pose fast(model);
    std::vector<glm::mat4> plainMatrices(model.nodes.size());
    std::vector<glm::mat4> fastMatrices(model.nodes.size());
    std::vector<float> times(model.clipTimes.begin(), model.clipTimes.end());
    for (int step = -3; step < 300; ++step) times.push_back(float(step) * 0.00917F);
    for (const float time : times) {
        reference::sampleClip(model, model.clips[0], time, plain);
        reference::computeModelMatrices(model.nodes, plain.locals, plainMatrices);
        sampleClip(model, model.clips[0], time, fast, instructions);
        computeModelMatrices(model.nodes, fast.locals, fastMatrices, instructions);
        INFO("at " << time);
        REQUIRE((sameBits(plain.locals, fast.locals) && sameBits(plain.channels, fast.channels) &&
                 sameBits(plainMatrices, fastMatrices)));
    }
}

TEST_CASE("times outside a clip are clamped") {
    const Baked model(makeWavingSkeleton(6, 1));
    const auto rootAt = [&](float time) {
        return PosedModel(model, model.clips[0], time).pose.locals[0].translation;
    };
    CHECK(rootAt(-5) == rootAt(0));
    CHECK(rootAt(std::nanf("")) == rootAt(0));
    CHECK(rootAt(1e30F) == Near({0.3, 0.05 * std::sin(6), 0}, 1e-3F));
}

TEST_CASE("a transform survives the trip through a matrix") {
    const glm::vec3 scale = GENERATE(glm::vec3(1, 2, 3), glm::vec3(1, -2, 3), glm::vec3(0, 2, 3),
                                     glm::vec3(1, 0, 3), glm::vec3(0));
    const glm::mat4 matrix = toMatrix({glm::quat(glm::vec3(0.3, 1, -2)), {4, 5, 6}, scale});
    CHECK(transformPoint(toMatrix(toTransform(matrix)), {1, 2, 3}) ==
          Near(transformPoint(matrix, {1, 2, 3})));
}

} // namespace kiln::test
