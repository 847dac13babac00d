#include "runtime/particles/draw_lists.h"
#include "runtime/particles/reference.h"
#include "tests/particles/effects.h"

namespace kiln::test {
namespace {

Particle after(double seconds, std::string_view emitter, std::string_view forces) {
    return particlesAt(BakedEffect(singleParticle(fmt::format("life='4' {}", emitter), forces)), seconds)
        .at(0);
}

glm::vec3 accelerationAt(glm::vec3 place, std::string_view force) {
    const std::string emitter = fmt::format("speed='0' position='{} {} {}'", place.x, place.y, place.z);
    return after(1.0 / 60, emitter, force).velocity * 60.0F;
}

} // namespace

TEST_CASE("gravity, drag and wind follow their equations, with state and without") {
    const std::string emitter = GENERATE("speed='3'", "speed='3' space='local'");
    CHECK(after(2, emitter, "<force kind='gravity'/>").position == Near({0, 6 - 19.62F, 0}, 1e-3F));
    CHECK(after(1, emitter, "<force kind='drag' strength='2'/>").position ==
          Near({0, 1.5F * (1 - std::exp(-2.0F)), 0}));
    CHECK(after(1, emitter, "<force kind='wind' direction='9 0 0' strength='5' grip='3'/>").velocity ==
          Near({5 * (1 - std::exp(-3.0F)), 3 * std::exp(-3.0F), 0}));
    CHECK(after(0.51, emitter, "").position == Near({0, 1.53F, 0}));
}

TEST_CASE("attractors pull and vortices whirl, as far as their radius") {
    CHECK(accelerationAt({3, 0, 0}, "<force kind='attractor' position='3 4 0' strength='2'/>") ==
          Near({0, 2, 0}, 2e-3F));
    CHECK(accelerationAt({2, 0, 0}, "<force kind='attractor' strength='4' radius='4'/>") ==
          Near({-3, 0, 0}, 5e-3F));
    CHECK(accelerationAt({5, 0, 0}, "<force kind='attractor' radius='4'/>") == Near({0, 0, 0}));
    CHECK(accelerationAt({4, 7, 0}, "<force kind='vortex' direction='0 1 0' strength='2' pull='1'/>") ==
          Near({-1, 0, -2}, 2e-3F));
}

TEST_CASE("fields in world space move with the effect") {
    const BakedEffect effect(
        singleParticle("speed='0'", "<force kind='attractor' position='0 9 0' strength='1'/>"));
    EffectPlayer player(effect);
    player.setTransform(movedTo({40, 0, 0}));
    player.advance(1);
    CHECK(particlesOf(player).at(0).position == Near({40, 0.5F, 0}, 1e-3F));
}

TEST_CASE("noise is bounded by its strength, repeats by its scale, and has no divergence") {
    const char* noise = "<force kind='noise' strength='3' scale='2'/>";
    const glm::vec3 here = accelerationAt({0.3F, 0.9F, 1.4F}, noise);
    CHECK(glm::length(here) > 0.5F);
    CHECK(std::max({std::abs(here.x), std::abs(here.y), std::abs(here.z)}) <= 3.001F);
    const glm::vec3 beside = accelerationAt({1.1F, 0.9F, 1.4F}, noise);
    CHECK(beside.x == here.x);
    CHECK(std::abs(beside.z - here.z) > 0.1F);
    CHECK(accelerationAt({0.6F, 1.8F, 2.8F}, "<force kind='noise' strength='3' scale='4'/>") == Near(here));
}

TEST_CASE("a speed curve scales the distance covered") {
    CHECK(after(2, "speed='1' speedOverLife='0 0; 0.5 4'", "").position == Near({0, 4, 0}, 0.04F));
}

TEST_CASE("the ground turns a particle back, slows it or ends it") {
    const char* falling = "position='0 3 0' rotation='0 0 -135' speed='2.828427' groundHeight='1'";
    const Particle bounced =
        after(1.5, fmt::format("{} ground='bounce' bounce='0.5' friction='0.25'", falling), "");
    CHECK(bounced.velocity == Near({1.5F, 1, 0}));
    CHECK(bounced.position == Near({2.75F, 1.5F, 0}, 0.03F));

    const BakedEffect effect(singleParticle(fmt::format("{} life='9' ground='die'", falling)));
    EffectPlayer player(effect);
    player.setGroundHeight(-2);
    player.seek(1.95);
    CHECK(player.liveCount(0) == 1);
    player.seek(2.05);
    CHECK(player.liveCount(0) == 0);
}

TEST_CASE("every instruction set gives the reference's bits") {
    std::string xml(kBusyEffect);
    // Enough for several blocks, and for the fetching ahead.
    xml.replace(xml.find("37"), 2, "1337");
    const BakedEffect effect(xml);
    EffectPlayer plain(effect);
    EffectPlayer fast(effect);
    plain.setStepFunction(reference::stepParticles);
    fast.setStepFunction(GENERATE(stepFunctionFor(InstructionSet::Baseline),
                                  stepFunctionFor(bestInstructionSet()), fastestStepFunction()));
    size_t events = 0;
    for (int step = 0; step < 300; ++step) {
        plain.advance(kEffectStep);
        fast.advance(kEffectStep);
        REQUIRE(everyParticle(plain) == everyParticle(fast));
        REQUIRE(plain.pool(0).events == fast.pool(0).events);
        events += plain.pool(0).events.size();
    }
    CHECK(events > 300);
}

TEST_CASE("a stateless emitter has the particles of a simulated one") {
    const auto bake = [](std::string_view space) {
        return BakedEffect(
            effectOf(fmt::format("space='{}' rate='90' spread='20' life='0.5 1.5'", space),
                     "<burst time='0.31' count='20' times='3'/><force/><force kind='drag' strength='1'/>"));
    };
    const BakedEffect stateless = bake("local");
    const BakedEffect simulated = bake("world");
    CHECK(EffectPlayer(stateless).memoryBytes() < 256);
    std::vector<Particle> exact = particlesAt(stateless, 6.75);
    std::vector<Particle> stepped = particlesAt(simulated, 6.75);
    REQUIRE(exact.size() > 100);
    REQUIRE(exact.size() == stepped.size());
    std::ranges::sort(exact, {}, &Particle::seed);
    std::ranges::sort(stepped, {}, &Particle::seed);
    for (size_t at = 0; at < exact.size(); ++at) {
        REQUIRE(exact[at].position == Near(stepped[at].position));
        REQUIRE(exact[at].share == Approx(stepped[at].share).margin(1e-5));
    }
}

TEST_CASE("the baker gives state to each emitter that needs it") {
    const auto isStateless = [](std::string_view emitter, std::string_view inside = "") {
        return BakedEffect(effectOf(fmt::format("space='local' {}", emitter), inside))
            .emitters[0]
            .has(kEmitterStateless);
    };
    CHECK(isStateless("blend='alpha' sort='age' render='mesh'", "<force kind='wind'/>"));
    for (const char* emitter :
         {"blend='alpha'", "sort='distance'", "perMetre='1'", "ground='die'", "render='ribbon'",
          "render='trail'", "speedOverLife='0 2'", "maxParticles='5'"}) {
        INFO(emitter);
        CHECK(!isStateless(emitter));
    }
    CHECK(!isStateless("", "<force kind='noise'/>"));
}

TEST_CASE("each trail runs back along its own particle's way, also after others have died") {
    const BakedEffect effect(
        effectOf("rate='0' shape='sphere' radius='0' speed='2' life='0.2 2' render='trail' trailTime='0.5'",
                 "<burst count='40'/>"));
    EffectPlayer player(effect);
    player.seek(GENERATE(0.3, 1.01));
    DrawLists lists;
    size_t tails = 0;
    for (const StripPoint& point : lists.strips(player, 0, glm::mat4(1))) {
        if (point.along < 0) continue;
        tails += size_t(point.along == 1);
        const auto out = float(2 * (player.time() - point.along * std::min(player.time(), 0.5)));
        REQUIRE(point.particle.position == Near(point.particle.velocity * out, 2e-3F));
    }
    CHECK(tails == player.liveCount(0));
    CHECK((tails > 10 && tails < 40));
}

TEST_CASE("sorted particles come from far to near") {
    const BakedEffect effect(effectOf("blend='alpha' shape='sphere'"));
    EffectPlayer player(effect);
    player.seek(1);
    DrawLists lists;
    const std::span<const Particle> drawn = lists.particles(player, 0, glm::mat4(1));
    CHECK(drawn.size() == 41);
    CHECK(std::ranges::is_sorted(drawn, {}, [](const Particle& one) { return one.position.z; }));
}

} // namespace kiln::test
