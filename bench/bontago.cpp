#include <benchmark/benchmark.h>

#include "bench/bare_bullet.h"
#include "bench/bench_game.h"
#include "bench/benchmarks.h"
#include "bench/thread_time.h"

// The real game, with all its scripts and 32 seats, against its bodies alone in Bullet.
namespace kiln::bench {
namespace {

constexpr int kSettlingSteps = 300;
constexpr int kDiscSteps = 600;

BenchLevel bakeFullDisc(const char* tags) {
    const test::ScratchFolder folder;
    return {folder, fmt::format(R"(<include file="{0}/assets-src/bontago/prefabs.xml"/><settings class="Sky"/>
        <prefab name="late_arena" base="arena" spawnable="true"/>
        <entity id="staging" class="Entity">
          <set field="script" value="{0}/bench/full_disc.lua"/><set field="tags" value="{1}"/><set field="alwaysOn" value="true"/>
        </entity>)",
                                KILN_SOURCE_DIR, tags)};
}

btTransform placeInBullet(const Transform& place, glm::vec3 centre = glm::vec3(0)) {
    const glm::vec3 at = place.translation + place.rotation * centre;
    return btTransform({place.rotation.x, place.rotation.y, place.rotation.z, place.rotation.w},
                       {at.x, at.y, at.z});
}

std::vector<const LiveEntity*> blocksOf(const World& world) {
    std::vector<const LiveEntity*> blocks;
    for (const LiveEntity* entity : world.awake()) {
        if (world.isA(*entity, world.findClass("Block"))) blocks.push_back(entity);
    }
    return blocks;
}

const LiveEntity& discOf(const World& world) {
    const Attribute<float> mirror = world.attribute("Entity", "mirror", 0.0F);
    return **std::ranges::find_if(world.awake(),
                                  [&](const LiveEntity* entity) { return entity->get(mirror) > 0; });
}

/// A copy of the game's blocks, on a disc that tilts as the game's does.
struct BareDisc {
    static constexpr float kHalfThickness = 0.65F;

    explicit BareDisc(Game& game)
        : own(discOf(game.world)),
          cylinder({24 * own.place.scale.x, kHalfThickness, 24 * own.place.scale.x}) {
        disc.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        disc.setFriction(1);
        bullet.world.addRigidBody(&disc);
        for (const LiveEntity* block : blocksOf(game.world)) {
            const glm::vec3 half = block->place.scale / 2.0F;
            btRigidBody& body = bullet.add(boxes.emplace_back(btVector3(half.x, half.y, half.z)),
                                           game.physics.mass(*block), block->position());
            body.setCenterOfMassTransform(placeInBullet(block->place));
            body.setFriction(0.85F);
            body.setDamping(0.02F, 0.15F);
        }
    }
    void step() {
        const btTransform place = placeInBullet(own.place, {0, -kHalfThickness, 0});
        disc.forceActivationState(place == disc.getWorldTransform() ? ISLAND_SLEEPING : ACTIVE_TAG);
        disc.setWorldTransform(place);
        bullet.world.stepSimulation(kSimulationStep, 0);
    }

    const LiveEntity& own;
    btCylinderShape cylinder;
    btRigidBody disc{btRigidBody::btRigidBodyConstructionInfo(0, nullptr, &cylinder)};
    std::deque<btBoxShape> boxes;
    BareBullet bullet{18};
};

void stepFullDisc(benchmark::State& state, const char* tags) {
    const BenchLevel level = bakeFullDisc(tags);
    BenchGame own(level);
    for (int step = 0; step < kSettlingSteps; ++step) own.game.step();
    if (!own.game.world.problems.empty()) return state.SkipWithError(own.game.world.problems[0].c_str());
    BareDisc bare(own.game);
    bare.disc.setCenterOfMassTransform(placeInBullet(bare.own.place, {0, -BareDisc::kHalfThickness, 0}));
    glm::dvec2 total(0);
    const auto stepBoth = [&] {
        return glm::dvec2{threadMilliseconds([&] { own.game.step(); }),
                          threadMilliseconds([&] { bare.step(); })};
    };
    for (int step = 0; step < kSettlingSteps; ++step) stepBoth();
    while (state.KeepRunning()) total += stepBoth() / double(kDiscSteps);
    const std::vector<const LiveEntity*> blocks = blocksOf(own.game.world);
    const auto isAwake = [&](const LiveEntity* block) { return !own.game.physics.isResting(*block); };
    state.counters = {
        {"step ms", total.x},
        {"bare ms", total.y},
        {"blocks", double(blocks.size())},
        {"awake", double(std::ranges::count_if(blocks, isAwake))},
        {"bare awake", double(std::ranges::count_if(bare.bullet.bodies, &btRigidBody::isActive))},
        {"peak MB", own.peakMegabytes()}};
    state.SetLabel(fmt::format("{:.2f} times bare Bullet", total.x / total.y));
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
void registerBontago() {
    benchmark::RegisterBenchmark("bontago/towers", stepFullDisc, "tilting")->Iterations(kDiscSteps);
    benchmark::RegisterBenchmark("bontago/rubble", stepFullDisc, "rubble tilting")->Iterations(kDiscSteps);
    benchmark::RegisterBenchmark("bontago/asleep", stepFullDisc, "")->Iterations(kDiscSteps);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace kiln::bench
