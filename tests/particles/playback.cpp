#include "runtime/particles/draw_lists.h"
#include "tests/particles/effects.h"
#include "tests/particles/heap_count.h"

namespace kiln::test {

TEST_CASE("a seed gives the same effect at any frame rate, and another seed another") {
    const BakedEffect effect(kBusyEffect);
    const auto play = [&](uint64_t seed, int frames) {
        EffectPlayer player(effect, 99);
        player.advance(0.7);
        player.restart(seed);
        for (int frame = 0; frame < frames; ++frame) player.advance(2.0 / frames);
        return everyParticle(player);
    };
    CHECK(play(5, 64).size() > 50);
    CHECK(play(5, 64) == play(5, 512));
    CHECK(play(5, 64) != play(6, 64));
    CHECK(play(5, 64) != play(5 + (uint64_t(1) << 32), 64));
    CHECK(BakedEffect(kBusyEffect).bytes == effect.bytes);
}

TEST_CASE("seeking either way gives what playing there does, on a moving effect") {
    const BakedEffect effect(kBusyEffect);
    const PreviewMotion motion(PreviewPath::Circle);
    EffectPlayer played(effect);
    EffectPlayer sought(effect);
    played.setMotion(&motion);
    sought.setMotion(&motion);
    for (int frame = 0; frame < 83; ++frame) played.advance(1.0 / 64);
    sought.seek(GENERATE(0.2, 1.299, 5.0));
    sought.seek(83.0 / 64);
    CHECK(everyParticle(sought) == everyParticle(played));
    CHECK(played.transform()[3].x > 0.5F);
}

TEST_CASE("a far seek skips what cannot matter") {
    const BakedEffect effect(kBusyEffect);
    EffectPlayer played(effect);
    for (int leap = 0; leap < 4; ++leap) played.advance(50);
    EffectPlayer sought(effect);
    sought.seek(200);
    CHECK(everyParticle(sought) == everyParticle(played));
    sought.seek(1e9);
    CHECK(sought.liveCount(0) > 10);
}

TEST_CASE("a stopped effect plays out and then is finished") {
    const BakedEffect effect(effectOf(GENERATE("rate='10' life='1'", "rate='10' life='1' space='local'")));
    EffectPlayer player(effect);
    player.advance(3.05);
    player.stop();
    player.advance(0.5);
    CHECK(player.liveCount(0) == 5);
    CHECK(!player.isFinished());
    player.advance(0.6);
    CHECK(player.liveCount(0) == 0);
    CHECK(player.isFinished());
}

TEST_CASE("baked pools hold every birth, with little to spare") {
    const BakedEffect busy(kBusyEffect);
    const PreviewMotion motion(PreviewPath::Circle);
    EffectPlayer player(busy, GENERATE(1, 2, 3));
    player.setMotion(&motion);
    player.advance(30);
    CHECK(player.droppedCount(0) + player.droppedCount(1) == 0);

    const BakedEffect steady(effectOf("rate='1000' life='2'"));
    CHECK(particlesAt(steady, 5).size() == Approx(2000).margin(17));
    CHECK(steady.emitters[0].capacity < 2050);
}

TEST_CASE("a full pool drops births and counts them") {
    const BakedEffect effect(R"(<effect><emitter name="a" rate="0" maxParticles="9"><burst count="50"/>
      <spawn on="birth" emitter="b" count="10"/></emitter><emitter name="b" maxParticles="17"/></effect>)");
    EffectPlayer player(effect);
    player.advance(0.5);
    CHECK(player.liveCount(0) == 9);
    CHECK(player.droppedCount(0) == 41);
    CHECK(player.liveCount(1) == 17);
    CHECK(player.droppedCount(1) == 73);
}

TEST_CASE("only making a player allocates, and all of it from the resource") {
    const BakedEffect effect(kBusyEffect);
    CountingMemory memory;
    EffectPlayer player(effect, 1, &memory);
    CHECK(memory.bytes == player.memoryBytes());
    DrawLists lists(&memory);
    const auto frame = [&] {
        player.advance(0.02);
        player.setTransform(movedTo({player.time(), 0, 0}));
        lists.strips(player, 0, glm::mat4(1));
        lists.particles(player, 1, glm::mat4(1));
    };
    frame();
    const size_t before = memory.allocations + heapAllocations();
    for (int count = 0; count < 300; ++count) frame();
    player.seek(1);
    player.restart(2);
    const size_t after = memory.allocations + heapAllocations();
    CHECK(after == before);
}

TEST_CASE("bounds hold what shows, and framing bounds its whole way") {
    const BakedEffect effect(singleParticle("speed='2' life='2' size='1'"));
    EffectPlayer player(effect);
    player.setTransform(movedTo({3, 0, 0}));
    player.seek(1);
    CHECK(player.bounds().min == Near({2.5F, 1.5F, -0.5F}));
    CHECK(player.bounds().max == Near({3.5F, 2.5F, 0.5F}));
    CHECK(player.framingBounds().max == Near({0.35F, 4.2F, 0.35F}, 0.2F));
    player.setHidden(1);
    CHECK(player.bounds().max == glm::vec3(0));
    CHECK(player.liveCount(0) == 1);
}

} // namespace kiln::test
