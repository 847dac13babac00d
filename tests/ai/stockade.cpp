#include "tests/ai/play.h"
#include "tests/particles/heap_count.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"

// The sample level, and what needs a busy one.
namespace kiln::test {
namespace {

ByteVector bakeStockade() {
    const std::string path = KILN_SOURCE_DIR "/assets-src/stockade/level1.xml";
    Conversion conversion;
    EmbeddingBaker baker = makeEmbeddingBaker(path, conversion);
    return convertLevel(path, baker, conversion);
}

/// A player who runs about, and now and then rests by the lantern until the guards have gone back.
class Intruder {
public:
    explicit Intruder(uint64_t seed) : random_{seed} {}

    void steer(Play& play) {
        const uint32_t step = play.game.world.stepCount();
        const bool rests = step / kStepsPerSecond % 150 >= 60;
        if (rests && glm::distance(play.at("hero"), kShrine) > 2) play.put("hero", kShrine);
        if (step % 240 == 0) goal_ = {random_.between(-22, 22), 0, random_.between(-22, 20)};
        if (step % 1800 == 900 && !rests)
            play.put("hero", {random_.between(-4, 4), 0, random_.between(-4, 2)});
        play.player.setLook({exact::headingOf(goal_ - play.at("hero")), 0});
        play.player.set(kMoveForward, float(!rests));
        play.player.set(kJump, float(!rests && step % 200 < 5));
    }

private:
    static constexpr glm::vec3 kShrine{0, 0, 25};

    Random random_;
    glm::vec3 goal_{0};
};

/// Judges by places alone, and not by what agents think of themselves.
void requireNoneStuck(const LevelView& level, uint64_t seed, float minutes) {
    struct Track {
        glm::vec3 place{0};
        uint32_t since = 0;
        uint32_t reached = 0;
        uint32_t reachedAt = 0;
    };
    Play play(level, seed);
    Intruder intruder(seed);
    std::map<EntityId, Track> tracks;
    play.run(minutes * 60, [&] {
        intruder.steer(play);
        const uint32_t step = play.game.world.stepCount();
        if (step % 10 != 0) return;
        play.game.agents.forEachAwake([&](const Agent& agent) {
            Track& track = tracks[agent.entity->id];
            if (!agent.travel.isOnTheMove() || glm::distance(track.place, agent.position()) > 1)
                std::tie(track.place, track.since) = std::pair(agent.position(), step);
            if (agent.traits.path == kNone ||
                std::exchange(track.reached, agent.patrol.reached) != agent.patrol.reached)
                track.reachedAt = step;
            if (step - track.since > 10 * kStepsPerSecond || step - track.reachedAt > 200 * kStepsPerSecond)
                FAIL("seed " << seed << ", step " << step << ", at " << Near(agent.position(), 0) << "\n"
                             << play.explain(play.game.world.nameOf(*agent.entity)));
        });
    });
    size_t alive = 0;
    play.game.agents.forEachAwake([&](const Agent&) { ++alive; });
    CHECK(alive == 9);
}

ByteVector saveOf(Game& game) {
    PlainWriter out;
    game.save(out);
    return {out.bytes().begin(), out.bytes().end()};
}

} // namespace

TEST_CASE("In the stockade guards spot her, call help, chase her round the wall, lose her and go back") {
    const BakedLevel level(bakeStockade());
    Play play(level);
    play.run(2);
    std::map<std::string, std::set<std::string>> states;
    const auto note = [&] {
        for (const char* id : {"sentry", "cook", "porter"}) states[id].insert(play.state(id));
    };
    play.walkTo({0, 0, 13}, 1, note);
    play.until(3, [&] { return note(), play.state("sentry") == "chase"; });
    REQUIRE(states["sentry"].contains("alerted"));
    for (const glm::vec3 corner : {glm::vec3(-9, 0, 19), {-14, 0, 16}}) play.walkTo(corner, 0.7F, note);
    CHECK((states["cook"].contains("help") || states["porter"].contains("help")));
    CHECK(play.until(8, [&] { return glm::distance(play.at("sentry"), play.at("hero")) < 2.5F; }));
    CHECK(play.until(12, [&] { return play.at("porter").z > 6 || play.at("cook").z > 6; }));
    play.put("hero", {0, 0, 25});
    CHECK(play.untilState(5, "sentry", "search"));
    CHECK(play.untilState(15, "sentry", "patrol"));
    play.run(30);
    CHECK(play.at("sentry").z == Approx(9.5).margin(1.5));
    CHECK(play.at("cook").z < 3);
    CHECK(play.at("porter").z < 3);
}

TEST_CASE("In the stockade the falcon follows her through the arch") {
    const BakedLevel level(bakeStockade());
    Play play(level);
    for (const char* id :
         {"sentry", "sergeant", "corporal", "recruit1", "recruit2", "cook", "porter", "watchman"})
        play.game.world.destroy(play.entity(id));
    play.put("hero", {0, 0, 12});
    REQUIRE(play.untilState(40, "falcon", "circle"));
    std::optional<glm::vec3> crossing;
    const auto note = [&] {
        if (!crossing && play.at("falcon").z < 4) crossing = play.at("falcon");
    };
    play.walkTo({0, 0, -3}, 1, note);
    play.run(5, note);
    REQUIRE(crossing);
    CHECK(std::abs(crossing->x) < 1.2F);
    CHECK(crossing->y < 3);
    CHECK(glm::distance(play.at("falcon"), play.at("hero")) < 7);
}

TEST_CASE("In the stockade an animation machine plays the stroke that a script scores") {
    const BakedLevel level(bakeStockade());
    Play play(level);
    play.put("hero", {13, 0, -8});
    const auto shown = [&] {
        const Mind& mind = *play.agent("corporal").mind;
        return mind.brain().text(mind.animationState().name);
    };
    REQUIRE(play.untilState(6, "corporal", "strike"));
    play.run(0.1F);
    CHECK(shown() == "strike");
    CHECK(play.until(1, [&] { return play.game.mailboxes.read({play.entity("hero").id, "blow"}) == 1; }));
    CHECK(play.until(1, [&] { return shown() == "move"; }));
}

TEST_CASE("The same seed gives the same chase, a save goes on with it, and no steady step allocates") {
    const BakedLevel level(bakeStockade());
    const auto hunt = [](Play& play, Intruder& intruder, float seconds) {
        play.run(seconds, [&] { intruder.steer(play); });
        return play.game.stateHash();
    };
    Play first(level, 5);
    Play second(level, 5);
    std::array intruders{Intruder(5), Intruder(5)};
    REQUIRE(hunt(first, intruders[0], 20) == hunt(second, intruders[1], 20));

    Play loaded(level, 9, saveOf(first.game));
    REQUIRE(loaded.loaded);
    first.game.agents.forEachAwake([&](const Agent& agent) {
        PlainWriter before;
        PlainWriter after;
        first.game.agents.save(*agent.entity, before);
        loaded.game.agents.save(*loaded.game.world.find(agent.entity->id), after);
        CHECK(std::ranges::equal(before.bytes(), after.bytes()));
    });
    first.player = {};
    first.run(2);
    loaded.run(2);
    first.game.agents.forEachAwake([&](const Agent& agent) {
        const std::string_view id = first.game.world.nameOf(*agent.entity);
        CHECK(loaded.state(id) == first.state(id));
        CHECK(loaded.at(id) == Near(agent.position(), 0.05F));
    });

    const size_t allocations = heapAllocations();
    for (int step = 0; step < 3600; ++step) {
        intruders[1].steer(second);
        second.game.step({&second.player, 1});
    }
    CHECK(heapAllocations() == allocations);
}

TEST_CASE("A damaged save of an agent is refused, or else safe to run") {
    const BakedLevel level(LevelFolder().bake(
        yard() + wallWithDoorway() + airOverYard() + entityXml("guard", "Agent", {5, 0, -5}, "path=beat") +
        patrol("cycle", {"5 0 -5", "9 0 9"}) + entityXml("bird", "Flyer", {3, 3, -9}) + hero({0, 0, -2})));
    Play play(level);
    play.run(1.5F);
    int refused = 0;
    for (const char* id : {"guard", "bird"}) {
        PlainWriter saved;
        play.game.agents.save(play.entity(id), saved);
        for (size_t at = 0; at < saved.bytes().size(); ++at) {
            ByteVector bytes(saved.bytes().begin(), saved.bytes().end());
            bytes[at] ^= std::byte{0xff};
            Play other(level);
            bool damaged = false;
            PlainReader in(bytes, damaged);
            other.game.agents.load(other.entity(id), in);
            refused += int(damaged);
            if (!damaged) other.run(0.4F);
            if (!damaged && other.game.agents.find(other.entity(id)) != nullptr) other.explain(id);
        }
    }
    CHECK(refused > 20);
}

TEST_CASE("Five minutes of hunting leave no agent stuck") {
    requireNoneStuck(BakedLevel(bakeStockade()), 1, 5);
}

// This takes minutes, so it runs only when it is named.
TEST_CASE("An hour of hunting on ten seeds leaves no agent stuck", "[.soak]") {
    requireNoneStuck(BakedLevel(bakeStockade()), GENERATE(range(1, 11)), 60);
}

TEST_CASE("A playtest names each guard that gets stuck, falls or never reaches a point") {
    LevelFolder folder;
    const auto playtest = [&](const std::string& content) {
        folder.write("level1.xml", "<level>" + yard() + wallWithDoorway() +
                                       patrol("pace", {R"(0 0 -8|wait="900")", "0 0 8"}) + "\n" + content +
                                       "</level>");
        return folder.run("kiln-bake . --playtest -q --cache .cache");
    };
    const CommandResult good = playtest(entityXml("guard", "Agent", {}, "path=beat") + hero({9, 0, 9}));
    CHECK(good.out == "1 patrol walked, 0 failed\n");
    CHECK(good.exitCode == 0);

    const CommandResult bad = playtest(
        entityXml("troll", "Agent", {0, 0, -8}, "path=beat; radius=1.5; height=4") + "\n" +
        entityXml("ghost", "Agent", {30, 0, 0}, "path=beat") + "\n" + block("roof", {10, 0, 10}, {5, 3, 5}) +
        entityXml("marooned", "Agent", {10, 3, 10}, "path=beat") + "\n" +
        entityXml("statue", "Entity", {5, 0, 5}, "path=beat"));
    CHECK(bad.out == "3 patrols walked, 3 failed\n");
    CHECK(bad.exitCode == 1);
    CHECK_THAT(messagesAt(bad.err, "level1.xml:2"),
               Contains("'troll' gets stuck at") && Contains("point 2 of patrol 'beat'"));
    CHECK_THAT(messagesAt(bad.err, "level1.xml:3"), Contains("'ghost' falls from 30.0 0.0 0.0"));
    CHECK_THAT(messagesAt(bad.err, "level1.xml:4"), Contains("'marooned' never reaches point"));
    CHECK_THAT(messagesAt(bad.err, "level1.xml:5"), Contains("warning: 'statue' has a patrol but no brain"));
}

} // namespace kiln::test
