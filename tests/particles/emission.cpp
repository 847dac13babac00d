#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"
#include "tests/particles/effects.h"

namespace kiln::test {
namespace {

std::vector<Particle> launched(std::string_view emitter) {
    return particlesAt(
        ArtFolder().bake(effectOf(fmt::format("rate='0' speed='2' {}", emitter), "<burst count='4000'/>")),
        0);
}

template <class Measure>
glm::vec3 leastMeanMost(const std::vector<Particle>& particles, Measure measure) {
    glm::vec3 found(1e9F, 0, -1e9F);
    for (const Particle& particle : particles) {
        const float value = measure(particle);
        found = {std::min(found.x, value), found.y + value / float(particles.size()),
                 std::max(found.z, value)};
    }
    return found;
}

float distanceOut(const Particle& particle) {
    return glm::length(particle.position);
}

float degreesFromUp(const Particle& particle) {
    return glm::degrees(std::acos(std::min(particle.velocity.y / 2, 1.0F)));
}

} // namespace

TEST_CASE("rates and bursts give their counts, with state and without") {
    const std::string space = GENERATE("world", "local");
    const auto count = [&](std::string_view emitter, std::string_view inside, std::string_view effect,
                           double time) {
        const BakedEffect baked(
            effectOf(fmt::format("life='100' space='{}' {}", space, emitter), inside, effect));
        REQUIRE(baked.emitters[0].has(kEmitterStateless) == (space == "local"));
        return particlesAt(baked, time).size();
    };
    CHECK(count("rate='10'", "", "", 0.95) == 10);
    CHECK(count("rate='0.3'", "", "duration='2'", 31) == 10);
    CHECK(count("rate='10'", "", "duration='2' loop='false'", 9) == 20);
    CHECK(count("rate='10'", "", "prewarm='1.95'", 0) == 20);
    CHECK(count("rate='10' delay='1' duration='0.5'", "", "", 0.9) == 0);
    CHECK(count("rate='10' delay='1' duration='0.5'", "", "", 4.9) == 10);
    CHECK(count("rate='1000' rateOverTime='0 0; 1 1'", "", "loop='false'", 1) == Approx(250).margin(5));
    const char* bursts = "<burst time='0.1' count='7' times='3' interval='0.5'/>";
    CHECK(count("rate='0'", bursts, "", 0.09) == 0);
    CHECK(count("rate='0'", bursts, "", 0.1) == 7);
    CHECK(count("rate='0'", bursts, "", 1.9) == 21);
    CHECK(count("rate='0'", bursts, "", 2.7) == 35);
}

TEST_CASE("emission by distance is evenly spaced at any speed, and a teleport leaves none") {
    const BakedEffect effect(effectOf("rate='0' perMetre='4' shape='point' speed='0' life='9'"));
    EffectPlayer player(effect);
    player.advance(0.1);
    player.setTransform(movedTo({2.6F, 0, 0}));
    player.advance(GENERATE(1.0 / 60, 0.5));
    const std::vector<Particle> wake = particlesOf(player);
    REQUIRE(wake.size() == 10);
    for (size_t at = 0; at < wake.size(); ++at)
        CHECK(wake[at].position == Near({0.25F * float(at + 1), 0, 0}));
    player.teleport(movedTo({50, 0, 0}));
    player.advance(0.1);
    CHECK(player.liveCount(0) == 10);
}

TEST_CASE("each shape is filled evenly, and aims as it says") {
    CHECK(launched("shape='point' position='1 2 3' rotation='0 0 -90'")[9].position == Near({1, 2, 3}));
    CHECK(launched("shape='point' rotation='0 0 -90'")[9].velocity == Near({2, 0, 0}));
    CHECK(leastMeanMost(launched("shape='point' spread='60'"), [](auto& one) { return one.velocity.y; }) ==
          Near({1, 1.5F, 2}, 0.02F));

    const std::vector<Particle> ball = launched("shape='sphere' radius='2'");
    CHECK(leastMeanMost(ball, distanceOut).y == Approx(1.5).margin(0.02));
    CHECK(leastMeanMost(ball, [](auto& one) { return one.velocity.y; }) == Near({-2, 0, 2}, 0.06F));
    CHECK(ball[5].velocity == Near(glm::normalize(ball[5].position) * 2.0F));
    CHECK(leastMeanMost(launched("shape='sphere' radius='2' thickness='0'"), distanceOut) ==
          Near({2, 2, 2}, 1e-3F));

    const std::vector<Particle> box = launched("shape='box' boxSize='1 2 4'");
    CHECK(leastMeanMost(box, [](auto& one) { return one.position.z; }) == Near({-2, 0, 2}, 0.06F));
    CHECK(leastMeanMost(box, [](auto& one) { return one.position.x; }) == Near({-0.5F, 0, 0.5F}, 0.02F));

    CHECK(leastMeanMost(launched("shape='cone' coneAngle='30'"), degreesFromUp) == Near({0, 20, 30}, 1));
    const std::vector<Particle> ring = launched("shape='ring' radius='2' thickness='0.5'");
    CHECK(leastMeanMost(ring, distanceOut) == Near({1, 14.0F / 9, 2}, 0.02F));
    CHECK(ring[5].velocity == Near(ring[5].position / distanceOut(ring[5]) * 2.0F));
    CHECK(launched("shape='ring' aimUp='true'")[5].velocity == Near({0, 2, 0}));
}

TEST_CASE("a mesh shape emits by area, along its normals") {
    const std::vector<Particle> all = launched("shape='mesh' shapeModel='two.fbx'");
    CHECK(leastMeanMost(all, [](auto& one) { return float(one.position.x < 0); }).y ==
          Approx(0.25).margin(0.02));
    CHECK(leastMeanMost(all, [](auto& one) { return one.position.y; }) == Near({0, 1.0F / 3, 1}, 0.04F));
    CHECK(all[7].velocity == Near({0, 0, 2}));
}

TEST_CASE("life and speed are drawn evenly from their ranges") {
    const BakedEffect effect(
        effectOf("rate='0' life='1 3' speed='4 6'", "<burst count='4000'/>", "loop='false'"));
    CHECK(particlesAt(effect, 0.98).size() == 4000);
    CHECK(particlesAt(effect, 2.5).size() == Approx(1000).margin(80));
    CHECK(particlesAt(effect, 3.02).empty());
    CHECK(leastMeanMost(particlesAt(effect, 0), [](auto& one) { return glm::length(one.velocity); }) ==
          Near({4, 5, 6}, 0.03F));
}

TEST_CASE("local particles follow the effect, and those in the world stay") {
    const bool isLocal = GENERATE(true, false);
    const BakedEffect effect(
        singleParticle(isLocal ? "space='local' speed='1' life='9'" : "speed='1' life='9'"));
    EffectPlayer player(effect);
    player.setTransform(glm::scale(movedTo({5, 0, 0}), glm::vec3(2)));
    player.advance(0.5);
    player.setTransform(glm::scale(movedTo({7, 0, 0}), glm::vec3(2)));
    player.advance(0.5);
    CHECK(transformPoint(player.toWorld(0), particlesOf(player).at(0).position) ==
          Near({isLocal ? 7 : 5, 2, 0}));
}

TEST_CASE("particles inherit a share of the emitter's velocity") {
    const BakedEffect effect(effectOf("speed='0' inheritVelocity='0.5'"));
    EffectPlayer player(effect);
    player.advance(0.1);
    player.setTransform(movedTo({0, 0, 3}));
    player.advance(0.5);
    CHECK(particlesOf(player).back().velocity == Near({0, 0, 3}, 1e-3F));
}

TEST_CASE("sub-emitters start where a parent is born, strikes and dies") {
    const BakedEffect effect(R"(<effect loop="false">
      <emitter name="born" shape="point" speed="0" life="9" inheritVelocity="0.25"/>
      <emitter name="a" position="0 1 0" rotation="0 0 -90" rate="0" shape="point" speed="2" life="2"
               ground="bounce" bounce="0" friction="0">
        <burst count="1"/> <force strength="2"/>
        <spawn on="birth" emitter="born" count="2"/> <spawn on="impact" emitter="struck" count="3"/>
        <spawn on="death" emitter="died" count="4"/>
      </emitter>
      <emitter name="struck" shape="point" speed="0" life="9"/>
      <emitter name="died" space="local" position="0 0 1" shape="point" speed="0" life="9"/>
    </effect>)");
    EffectPlayer player(effect);
    player.setTransform(movedTo({10, 0, 0}));
    player.seek(3);
    CHECK(std::vector{player.liveCount(0), player.liveCount(1), player.liveCount(2), player.liveCount(3)} ==
          std::vector<uint32_t>{2, 0, 3, 4});
    CHECK(particlesOf(player, 0).at(0).position == Near({11.5F, 1, 0}, 1e-3F));
    CHECK(particlesOf(player, 2).at(0).position == Near({12, 0, 0}, 0.04F));
    CHECK(particlesOf(player, 3).at(0).position == Near({4, 0, 1}, 0.04F));
    CHECK(effect.info().settling == Approx(11).margin(0.02));
}

TEST_CASE("a spawn happens by its chance") {
    const BakedEffect effect(R"(<effect><emitter name="b"/><emitter name="a" rate="0">
      <burst count="2000"/><spawn on="birth" emitter="b" chance="0.25"/></emitter></effect>)");
    CHECK(particlesAt(effect, 0).size() == Approx(500).margin(50));
}

TEST_CASE("quality keeps a share of the same particles, but no less than an emitter asks for") {
    const std::string space = GENERATE("space='world'", "space='local'");
    const auto at = [&](std::string_view more, float quality) {
        const BakedEffect effect(
            effectOf(fmt::format("rate='0' {} {}", space, more), "<burst count='400'/>"));
        EffectPlayer player(effect);
        player.setQuality(quality);
        player.advance(0.5);
        return particlesOf(player);
    };
    const std::vector<Particle> all = at("", 1);
    const std::vector<Particle> few = at("", 0.25F);
    CHECK(few.size() == Approx(100).margin(2));
    CHECK(std::ranges::all_of(few, [&](const Particle& one) { return std::ranges::count(all, one) == 1; }));
    EffectPlayer::setGlobalQuality(0.5F);
    CHECK((at("", 0.5F) == few));
    EffectPlayer::setGlobalQuality(1);
    CHECK(at("", 0).empty());
    CHECK(at("leastQuality='0.5'", 0).size() == Approx(200).margin(2));
}

} // namespace kiln::test
