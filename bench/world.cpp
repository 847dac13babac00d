#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <benchmark/benchmark.h>

#include "bench/bare_bullet.h"
#include "bench/bench_game.h"
#include "bench/benchmarks.h"
#include "bench/scale.h"
#include "bench/thread_time.h"

namespace kiln::bench {
namespace {

constexpr int kGroundSamples = 513;
const int kBodies = 500 * scale();
const int kWorldSteps = std::max(600 / scale(), 200);

/// Boxes and balls, in heaps of five.
glm::vec3 bodyPlace(int index, glm::vec2 corner) {
    const auto inRow = int(std::ceil(std::sqrt(kBodies / 5.0)));
    const glm::ivec2 heap(index / 5 % inRow, index / 5 / inRow);
    return {corner.x + 2 + 3 * float(heap.x) + 0.1F * float(index % 5), 0.6F + 1.1F * float(index % 5),
            corner.y + 2 + 3 * float(heap.y)};
}

/// A tenth of the movers run a script, and the rest follow paths.
std::string crowdXml(const std::string& prefix, glm::vec2 corner, int movers, int bodies) {
    std::string xml;
    Random random;
    for (int index = 0; index < movers; ++index) {
        const glm::vec2 at = corner + glm::vec2(random.between(2, 58), random.between(2, 58));
        xml += fmt::format(R"(<entity id="{}m{}" class="{}" position="{} 9 {}">)", prefix, index,
                           index % 10 == 0 ? "Scripted" : "Entity", at.x, at.y);
        xml +=
            index % 10 == 0
                ? "</entity>"
                : fmt::format(
                      R"(<set field="path" value="{0}p{1}"/></entity><path id="{0}p{1}" kind="timed" repeat="bounce"><point time="0" position="{2} 9 {3}"/><point time="2" position="{4} 9 {3}"/></path>)",
                      prefix, index, at.x, at.y, at.x + 3);
    }
    for (int index = 0; index < bodies; ++index) {
        const glm::vec3 at = bodyPlace(index, corner);
        xml += fmt::format(R"(<entity id="{}b{}" class="{}" position="{} {} {}"/>)", prefix, index,
                           index % 4 == 3 ? "Ball" : "Box", at.x, at.y, at.z);
    }
    return xml;
}

/// A level of flat terrain in cells of 64 m, with a player.
BenchLevel bakeOnPlain(const std::string& content) {
    const test::ScratchFolder folder;
    folder.write("ground.r16", std::string(size_t{2} * kGroundSamples * kGroundSamples, '\0'));
    folder.write("circle.lua", R"(data = {angle = 0}
            function onUpdate(self, seconds)
                local data = self.data
                data.angle = data.angle + self.pace * seconds
                self.position = self.position + vec(math.sin(data.angle), 0, math.cos(data.angle)) * seconds
            end)");
    folder.write("classes.xml", R"(<classes>
            <class name="Scripted"><field name="pace" type="float" default="2"/><set field="moves" value="true"/><set field="script" value="circle.lua"/></class>
            <class name="Box" base="Body"><set field="collision" value="box"/><set field="collisionSize" value="1 1 1"/></class>
            <class name="Ball" base="Box"><set field="collision" value="sphere"/></class></classes>)");
    return BenchLevel(
        folder,
        R"(<include file="classes.xml"/><terrain heightmap="ground.r16" spacing="1" height="1"/><grid cell="64"/>
            <entity id="hero" class="Character" position="125 0 125"><set field="seat" value="1"/><set field="speed" value="8"/></entity>)" +
            content);
}

/// Throws a few bodies up in each step, so that none falls asleep.
void stir(Game& game, int step) {
    for (int index = step % 100; index < kBodies; index += 100)
        game.physics.setVelocity(*game.world.find(game.world.level().findEntity(fmt::format("b{}", index))),
                                 {0, 3, 0});
}

/// The same bodies on the same terrain.
struct BarePlain {
    BarePlain() {
        bullet.add(ground, 0, {kGroundSamples / 2, 0, kGroundSamples / 2}).setFriction(1);
        for (int index = 0; index < kBodies; ++index) {
            btRigidBody& body = bullet.add(index % 4 == 3 ? static_cast<btCollisionShape&>(ball) : box, 10,
                                           bodyPlace(index, {64, 64}));
            body.setFriction(0.6F);
            body.setDamping(0, 0.1F);
        }
    }
    void stir(int step) {
        for (size_t index = size_t(step) % 100; index < size_t(kBodies); index += 100) {
            bullet.bodies[index + 1].activate();
            bullet.bodies[index + 1].setLinearVelocity({0, 3, 0});
        }
    }

    std::vector<float> heights = std::vector<float>(size_t{kGroundSamples} * kGroundSamples);
    btHeightfieldTerrainShape ground{kGroundSamples, kGroundSamples, heights.data(), -1.0F, 1.0F, 1, true};
    btBoxShape box{{0.5F, 0.5F, 0.5F}};
    btSphereShape ball{0.5F};
    BareBullet bullet{10};
};

const std::string& busyXml() {
    static const std::string kXml = crowdXml("", {64, 64}, 10'000 * scale(), kBodies);
    return kXml;
}

void stepAgainstBullet(benchmark::State& state) {
    const BenchLevel level = bakeOnPlain(busyXml());
    BenchGame own(level);
    BarePlain bare;
    own.game.world.removeSystem(own.game.physics);
    glm::dvec3 total(0);
    for (int step = 0; state.KeepRunning(); ++step) {
        stir(own.game, step);
        bare.stir(step);
        total.x += threadMilliseconds([&] { own.game.step(); });
        total.y += threadMilliseconds([&] { own.game.physics.step(); });
        total.z += threadMilliseconds([&] { bare.bullet.world.stepSimulation(kSimulationStep, 0); });
    }
    total /= kWorldSteps;
    state.counters = {{"step ms", total.x + total.y},
                      {"physics ms", total.y},
                      {"bare ms", total.z},
                      {"peak MB", own.peakMegabytes()}};
    state.SetLabel(fmt::format("{:.2f} times bare Bullet", total.y / total.z));
}

void stepWithSleepers(benchmark::State& state) {
    const auto withSleepers = [](int count) {
        std::string xml = busyXml();
        for (int index = 0; index < count; ++index) {
            xml += fmt::format(R"(<entity id="s{}" class="{}" position="{} 0.5 {}"/>)", index,
                               index % 20 == 0 ? "Box" : "Scripted", 0.5 * (index % 1000),
                               260 + 0.25 * std::floor(index / 1000.0));
        }
        return xml;
    };
    const BenchLevel fewLevel = bakeOnPlain(withSleepers(10'000));
    const BenchLevel manyLevel = bakeOnPlain(withSleepers(1'000'000));
    BenchGame few(fewLevel);
    BenchGame many(manyLevel);
    glm::dvec2 total(0);
    for (int step = 0; state.KeepRunning(); ++step) {
        stir(few.game, step);
        stir(many.game, step);
        total.x += threadMilliseconds([&] { few.game.step(); });
        total.y += threadMilliseconds([&] { many.game.step(); });
    }
    state.counters = {{"10k ms", total.x / kWorldSteps},
                      {"1M ms", total.y / kWorldSteps},
                      {"peak MB", many.peakMegabytes()}};
    state.SetLabel(fmt::format("{:+.1f}%", 100 * (total.y / total.x - 1)));
}

/// Each step's least time over several runs, which are the same game, leaves out the machine's own pauses.
void runThroughRooms(benchmark::State& state) {
    std::string xml;
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 8; ++row)
            xml += crowdXml(fmt::format("{}.{}", column, row), glm::vec2(column, row) * 64.0F, 1111 * scale(),
                            55 * scale());
    }
    const BenchLevel level = bakeOnPlain(xml);
    std::vector<double> least(2400, 1e9);
    Actions forward;
    forward.set(kMoveForward, 1);
    while (state.KeepRunning()) {
        BenchGame own(level);
        for (int step = 0; step < 5; ++step) own.game.step();
        for (double& best : least)
            best = std::min(best, threadMilliseconds([&] { own.game.step({&forward, 1}); }));
        state.counters = {{"peak MB", own.peakMegabytes()},
                          {"metres", own.game.world.findSeated(1)->position().z - 125}};
    }
    state.counters.insert({{"median ms", medianOf(least)}, {"longest ms", std::ranges::max(least)}});
    state.SetLabel(fmt::format("{:.2f} times the median", std::ranges::max(least) / medianOf(least)));
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerWorld() {
    benchmark::RegisterBenchmark("world/bullet", stepAgainstBullet)->Iterations(kWorldSteps);
    benchmark::RegisterBenchmark("world/sleepers", stepWithSleepers)->Iterations(kWorldSteps);
    benchmark::RegisterBenchmark("world/rooms", runThroughRooms)->Iterations(scale() > 1 ? 1 : 3);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
