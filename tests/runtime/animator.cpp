#include "runtime/anim/animator.h"

#include <numbers>

#include "tests/support/checks.h"

namespace kiln::test {
namespace {

enum TestClip : uint32_t { kSlow, kQuick, kRise, kCircle };

/// A body and an arm. "slow" holds both at x = 1 for 2 s, and "quick" at x = 3 for 1 s.
SourceModel makeAnimatorModel() {
    SourceModel model{
        .nodes = {{"body", kNone, kNodeJoint}, {"arm", 0, kNodeJoint, {.translation = {0, 0, 2}}}}};
    const auto hold = [](float x) {
        return [x](double time, SourcePose& pose) {
            for (Transform& local : pose.locals) local.translation.x = x;
            pose.rootMotion.translation.z = x * float(time);
        };
    };
    model.clips = {
        clipOf("slow", 2, hold(1)), clipOf("quick", 1, hold(3)),
        clipOf("rise", 1,
               [](double time, SourcePose& pose) { pose.locals[1].translation.y = float(5 + time); }),
        clipOf("circle", 1, [](double time, SourcePose& pose) {
            pose.rootMotion = {{0, 0, time}, float(time * std::numbers::pi / 2)};
        })};
    model.clips[kSlow].events = {{"start", 0}, {"step", 0.9}, {"end", 2}};
    model.clips[kQuick].events = {{"step", 0.55}};
    for (SourceClip& clip : model.clips) clip.loops = clip.hasRootMotion = true;
    return model;
}

struct EventCounter : EventListener {
    explicit EventCounter(const ModelView& view) : model(view) {}
    void onEvent(const Clip& /*clip*/, const ClipEvent& event) override {
        ++counts[std::string(model.text(event.name))];
    }

    const ModelView& model;
    std::map<std::string, int> counts;
};

} // namespace

TEST_CASE("events fire exactly once a cycle, whatever the step") {
    const Baked model(makeAnimatorModel());
    const int steps = GENERATE(1, 3, 21, 105, 1260, 9973);
    Animator animator(model);
    EventCounter events(model);
    animator.play(kSlow);
    for (int step = 0; step < steps; ++step) {
        animator.advance(21.0 / steps, &events);
        animator.advance(0, &events);
    }
    CHECK(events.counts == std::map<std::string, int>{{"start", 11}, {"step", 11}, {"end", 10}});
}

TEST_CASE("a clip that does not loop fires its last event once and stays at its end") {
    const Baked model(makeAnimatorModel());
    Animator animator(model);
    EventCounter events(model);
    animator.play(kSlow, {.loops = false});
    for (int step = 0; step < 5; ++step) animator.advance(1.5, &events);
    CHECK(events.counts == std::map<std::string, int>{{"start", 1}, {"step", 1}, {"end", 1}});
    CHECK(animator.current(0).finished());
}

TEST_CASE("a blend mixes poses and lengths, and repeats no footstep as its parameter swings") {
    const Baked model(makeAnimatorModel());
    Animator animator(model);
    const BlendPoint points[] = {{kSlow, 10}, {kQuick, 20}};
    animator.playBlend(points);
    for (const auto& [parameter, x] : {std::pair(0.0F, 1.0), {12.5F, 1.5}, {99.0F, 3.0}}) {
        animator.setParameter(0, parameter);
        CHECK(animator.evaluate().locals[0].translation.x == Approx(x));
    }
    EventCounter events(model);
    animator.setParameter(0, 12.5F);
    animator.advance(0.875, &events);
    CHECK(animator.current(0).phase() == Approx(0.5));
    animator.setParameter(0, 20);
    animator.advance(0.4, &events);
    CHECK(events.counts["step"] == 1);
}

TEST_CASE("a cross-fade is smooth, even when it is interrupted") {
    const Baked model(makeAnimatorModel());
    Animator animator(model);
    const auto x = [&] { return animator.evaluate().locals[0].translation.x; };
    animator.play(kSlow);
    animator.play(kQuick, {.fadeSeconds = 1});
    CHECK(x() == Approx(1));
    animator.advance(0.25);
    CHECK(x() == Approx(1.5));
    for (uint32_t interruption = 0; interruption < 20; ++interruption) {
        const float before = x();
        animator.play(interruption % 2, {.fadeSeconds = 1});
        CHECK(x() == Approx(before).margin(0.1));
        animator.advance(0.05);
    }
    animator.advance(1);
    CHECK(x() == Approx(3));
    animator.stop(0, 1);
    animator.advance(0.5);
    CHECK(x() == Approx(1.5));
}

TEST_CASE("layers are masked, weighted and added") {
    const Baked model(makeAnimatorModel());
    Animator animator(model, 3);
    animator.play(kSlow);
    animator.play(kQuick, {.layer = 1});
    animator.setMask(1, kNone, 0);
    animator.setMask(1, findByName(model.nodes, "arm"), 1);
    animator.play(kRise, {.layer = 2});
    animator.setLayer(2, LayerMode::Add, 0.5F);
    animator.advance(0.5);
    CHECK(animator.evaluate().locals[0].translation == Near({1, 0, 0}));
    CHECK(animator.evaluate().locals[1].translation == Near({3, 0.25, 2}, 1e-3F));
}

TEST_CASE("root motion adds up across loops") {
    const Baked model(makeAnimatorModel());
    Animator animator(model);
    animator.play(kQuick);
    CHECK(animator.advance(2.5).translation == Near({0, 0, 7.5}));
    animator.play(kCircle);
    const RootMotion twoSides = animator.advance(2);
    CHECK(twoSides.translation == Near({1, 0, 1}));
    CHECK(twoSides.yaw == Approx(std::numbers::pi));
}

TEST_CASE("an animator allocates only when it is made") {
    const Baked model(makeAnimatorModel());
    struct Counting : std::pmr::monotonic_buffer_resource {
        void* do_allocate(size_t size, size_t alignment) override {
            ++calls;
            return monotonic_buffer_resource::do_allocate(size, alignment);
        }
        int calls = 0;
    } memory;
    Animator animator(model, 2, &memory);
    const int afterMaking = memory.calls;
    for (uint32_t step = 0; step < 50; ++step) {
        animator.play(step % 4, {.layer = step % 2, .fadeSeconds = 0.3F});
        animator.advance(0.02);
        animator.evaluate();
    }
    CHECK(afterMaking > 0);
    CHECK(memory.calls == afterMaking);
}

} // namespace kiln::test
