#include "tests/ai/play.h"

namespace kiln::test {
namespace {

/// The points that a guard reaches, counted from 0.
std::vector<uint32_t> pointsReached(Play& play, std::string_view id, size_t count, float seconds = 200) {
    std::vector<uint32_t> points;
    uint32_t reached = play.agent(id).patrol.reached;
    const std::span<const PathPoint> all = play.game.world.level().pathPoints;
    play.until(seconds, [&] {
        if (std::exchange(reached, play.agent(id).patrol.reached) == reached) return false;
        const auto distance = [&](const PathPoint& point) {
            return glm::distance(point.position, play.at(id));
        };
        const auto nearest = std::ranges::min_element(all, {}, distance);
        points.push_back(distance(*nearest) < 0.7F ? uint32_t(nearest - all.begin()) : kNone);
        return points.size() == count;
    });
    return points;
}

void sendTo(Play& play, std::string_view id, glm::vec3 goal) {
    Agent& agent = play.agent(id);
    agent.errand = goal;
    REQUIRE(agent.mind->order(Move::Push, findByName(agent.mind->brain().plans, "errand"), {}, false));
}

} // namespace

TEST_CASE("Guards pace, cycle and roam") {
    const auto walked = [](std::string_view kind, size_t count) {
        const BakedLevel level(LevelFolder().bake(yard() + block("hut", {3, 0, 3}, {2, 2, 2}) +
                                                  entityXml("guard", "Agent", {}, "path=beat") +
                                                  patrol(kind, {"0 0 0", "6 0 0", "6 0 6", "0 0 6"})));
        Play play(level);
        return pointsReached(play, "guard", count);
    };
    CHECK(walked("pace", 8) == std::vector<uint32_t>{0, 1, 2, 3, 2, 1, 0, 1});
    CHECK(walked("cycle", 6) == std::vector<uint32_t>{0, 1, 2, 3, 0, 1});
    const std::vector<uint32_t> roamed = walked("roam", 40);
    std::set<std::pair<uint32_t, uint32_t>> legs;
    for (size_t index = 1; index < roamed.size(); ++index) legs.emplace(roamed[index - 1], roamed[index]);
    CHECK(legs.size() >= 10);
    CHECK(
        std::ranges::none_of(legs, [](auto leg) { return leg.first == leg.second || leg.second == kNone; }));
}

TEST_CASE("At a point a guard waits, faces its way and tells of the action") {
    const BakedLevel level(
        LevelFolder().bake(yard() + entityXml("guard", "Agent", {}, "path=beat") +
                           patrol("pace", {"0 0 0", R"(6 0 0|wait="3" facing="180" action="salute")"})));
    Play play(level);
    uint64_t next = 0;
    std::string cues;
    REQUIRE(play.until(5, [&] {
        play.game.world.readEvents(
            next, [&](const Event& event) { cues += event.kind == EventKind::Cue ? event.name : ""; });
        return !cues.empty();
    }));
    CHECK(cues == "salute");
    play.run(2.9F);
    CHECK(play.at("guard") == Near({6, 0, 0}, 0.25F));
    CHECK(play.entity("guard").forward() == Near({0, 0, -1}, 0.05F));
    play.run(1.1F);
    CHECK(play.at("guard").x == Approx(4).margin(0.3));
}

TEST_CASE("Guards that share a path spread along it") {
    const BakedLevel level(LevelFolder().bake(yard() + entityXml("a", "Agent", {-7, 0, -8}, "path=beat") +
                                              entityXml("b", "Agent", {-6, 0, -8}, "path=beat") +
                                              entityXml("c", "Agent", {-5, 0, -8}, "path=beat") +
                                              entityXml("d", "Agent", {-4, 0, -8}, "path=beat") +
                                              patrol("cycle", {"-8 0 -8", "8 0 -8", "8 0 8", "-8 0 8"})));
    Play play(level);
    play.run(70);
    // A quarter of this square's lap apart, they are at least 11.3 m from each other.
    for (const auto& [one, other] : {std::pair("a", "b"), {"b", "c"}, {"c", "d"}, {"d", "a"}})
        CHECK(glm::distance(play.at(one), play.at(other)) > 9.5F);
}

TEST_CASE("Followers keep up with their leader, each in its own place") {
    std::string squad = entityXml("chief", "Agent", {0, 0, -6}, "path=beat") +
                        patrol("pace", {"0 0 -12", R"(-8 0 12|wait="2")"});
    for (int index = 0; index < 4; ++index)
        squad += entityXml(fmt::format("f{}", index), "Agent", {index + 1, 0, -4}, "leader=chief");
    const BakedLevel level(LevelFolder().bake(yard() + wallWithDoorway() + squad));
    Play play(level);
    play.run(4);
    float farthest = 0;
    play.run(60, [&] {
        for (const char* id : {"f0", "f1", "f2", "f3"})
            farthest = std::max(farthest, glm::distance(play.at(id), play.at("chief")));
    });
    CHECK(farthest < 7);
    CHECK(play.agent("chief").patrol.reached >= 4);
    CHECK(play.agent("f3").task.rank == 3);
}

TEST_CASE("A crowd crosses a circle without walking through each other") {
    constexpr int kCount = 16;
    std::string crowd;
    const auto placeOf = [](int index) {
        return exact::alongHeading(glm::two_pi<float>() * float(index) / kCount) * 9.0F;
    };
    for (int index = 0; index < kCount; ++index)
        crowd += entityXml(std::to_string(index), "Agent", placeOf(index));
    const BakedLevel level(LevelFolder().bake(yard() + crowd));
    Play play(level);
    for (int index = 0; index < kCount; ++index) play.agent(std::to_string(index)).home = -placeOf(index);
    int touches = 0;
    play.run(18, [&] {
        for (int one = 0; one < kCount; ++one) {
            for (int other = 0; other < one; ++other)
                touches +=
                    int(glm::distance(play.at(std::to_string(one)), play.at(std::to_string(other))) < 0.69F);
        }
    });
    CHECK(touches < 250);
    for (int index = 0; index < kCount; ++index)
        CHECK(play.at(std::to_string(index)) == Near(-placeOf(index), 0.4F));
}

TEST_CASE("Two crowds get through one narrow door") {
    constexpr int kCount = 12;
    std::string crowd;
    const auto placeOf = [](int index) { return glm::vec3(index - 6, 0, index % 2 == 0 ? 5 : -5); };
    for (int index = 0; index < kCount; ++index)
        crowd += entityXml(std::to_string(index), "Agent", placeOf(index));
    const BakedLevel level(LevelFolder().bake(yard() + wallWithDoorway(1.5F) + crowd));
    Play play(level, GENERATE(1, 2, 3));
    for (int index = 0; index < kCount; ++index) play.agent(std::to_string(index)).home = -placeOf(index);
    play.run(40);
    for (int index = 0; index < kCount; ++index)
        CHECK(play.at(std::to_string(index)) == Near(-placeOf(index), 1));
}

TEST_CASE("Guards who all make for one spot in a corner get as near as they can, and none is stuck") {
    std::string level = yard() + block("south", {0, 0, 4}, {20, 4, 1}) + block("east", {4, 0, 0}, {1, 4, 20});
    const std::array<glm::vec3, 4> starts = {{{2.6F, 0, -3}, {-3, 0, 2.6F}, {-1, 0, -1.5F}, {-2.5F, 0, -1}}};
    for (size_t index = 0; index < starts.size(); ++index)
        level += entityXml(std::to_string(index), "Agent", starts[index]);
    const BakedLevel baked(LevelFolder().bake(level));
    Play play(baked);
    play.run(0.5F);
    // She was last seen in mid-jump.
    for (const char* id : {"0", "1", "2", "3"})
        Perception::alert(play.agent(id), nullptr, {3.15F, 1.2F, 3.15F});
    std::set<std::string> arrived;
    play.run(8, [&] {
        for (const char* id : {"0", "1", "2", "3"}) {
            if (play.state(id) == "search") arrived.insert(id);
        }
    });
    CHECK(arrived.size() == 4);
}

TEST_CASE("A guard climbs a ladder, jumps a gap, and comes back") {
    const BakedLevel level(LevelFolder().bake(
        yard() + block("tower", {0, 0, 0}, {4, 5, 4}) + block("stage", {6, 0, 0}, {4, 5.5F, 4}) +
        entityXml("ladder", "Trigger", {0, 2.5F, 2.3F}, "size=1 5 0.6; medium=ladder") +
        entityXml("leap", "JumpLink", {1.4F, 5, 0}, "end=3.2 0.5 0") +
        entityXml("guard", "Agent", {3, 0, 8}, "path=beat") + patrol("pace", {"3 0 8", "6 5.5 0"})));
    Play play(level);
    CHECK(pointsReached(play, "guard", 5) == std::vector<uint32_t>{0, 1, 0, 1, 0});
    float fastestFall = 0;
    play.run(25, [&] { fastestFall = std::max(fastestFall, -play.agent("guard").motion.velocity.y); });
    CHECK(fastestFall < 7);
    CHECK(play.agent("guard").patrol.missed == 0);
}

TEST_CASE("An agent stops at a shut gate, says so, and goes on when it opens") {
    const BakedLevel level(LevelFolder().bake(yard() + wallWithDoorway() +
                                              entityXml("gate", "NavGate", {0, 1.5F, 0}, "openWhile=door") +
                                              entityXml("guard", "Agent", {0, 0, 10})));
    Play play(level);
    play.run(0.5F);
    play.put("guard", {-5, 0, -10});
    play.run(15);
    CHECK(play.at("guard").z == Approx(-0.8).margin(0.4));
    CHECK_THAT(play.explain("guard"), Contains("which it cannot reach"));
    play.game.mailboxes.send({kNone, "door"}, 1, kNone);
    play.run(8);
    CHECK(play.at("guard") == Near({0, 0, 10}, 0.3F));
}

TEST_CASE("An agent walks round a crate, and notices a door that its navmesh lacks") {
    const BakedLevel level(LevelFolder().bake(
        yard() + wallWithDoorway() + entityXml("crate", "Body", {0, 0, -6}, "model=cube.obj; mass=500") +
        entityXml("door", "Entity", {0, 1.5F, 0}, "collision=box; collisionSize=3 3 0.2; moves=true") +
        entityXml("guard", "Agent", {0, 0, -12})));
    Play play(level);
    sendTo(play, "guard", {0, 0, 10});
    CHECK(play.until(4, [&] { return play.at("guard").z > -1; }));
    CHECK(play.at("crate") == Near({0, 0, -6}, 0.05F));
    CHECK(play.untilState(5, "guard", "sidestep"));
    play.game.world.destroy(play.entity("door"));
    CHECK(play.until(6, [&] { return play.at("guard").z > 9.5F; }));
}

TEST_CASE("Searches share a fixed number of nodes a step") {
    std::string content =
        R"(<settings><set field="searchNodes" value="50"/></settings>)" + yard() + wallWithDoorway();
    for (int index = 0; index < 10; ++index)
        content += entityXml(std::to_string(index), "Agent", {-18 + index, 0, -15});
    const BakedLevel level(LevelFolder().bake(content));
    Play play(level);
    for (int index = 0; index < 10; ++index) sendTo(play, std::to_string(index), {-18 + index, 0, 15});
    uint32_t most = 0;
    int busySteps = 0;
    play.run(0.5F, [&] {
        most = std::max(most, play.game.agents.ways().nodesSpent());
        busySteps += int(play.game.agents.ways().nodesSpent() > 0);
    });
    CHECK(most <= 50);
    CHECK(busySteps >= 4);
    for (int index = 0; index < 10; ++index) CHECK(play.agent(std::to_string(index)).travel.hasWay);
}

TEST_CASE("Flyers whose ways cross keep clear of each other, and still get there") {
    const auto [turnRate, leastSpeed] = GENERATE(std::pair(120.0F, 2.0F), std::pair(360.0F, 0.0F));
    constexpr int kCount = 6;
    std::string flock = yard() + airOverYard();
    for (int index = 0; index < kCount; ++index) {
        const float heading = 360.0F * float(index) / kCount;
        const glm::vec3 out = exact::alongHeading(glm::radians(heading)) * 12.0F;
        flock +=
            entityXml(std::to_string(index), "Flyer", out + glm::vec3(0, 3.75F, 0),
                      fmt::format("path=p{}; turnRate={}; leastSpeed={}", index, turnRate, leastSpeed),
                      fmt::format(R"(rotation="0 {} 0")", heading + 180)) +
            fmt::format(
                R"(<path id="p{}" kind="pace" walker="none"><point position="{} 4 {}"/><point position="{} 4 {}"/></path>)",
                index, out.x, out.z, -out.x, -out.z);
    }
    const BakedLevel level(LevelFolder().bake(flock));
    Play play(level);
    float nearest = 100;
    play.run(120, [&] {
        for (int one = 0; one < kCount; ++one) {
            for (int other = 0; other < one; ++other)
                nearest = std::min(
                    nearest, glm::distance(play.at(std::to_string(one)), play.at(std::to_string(other))));
        }
    });
    CAPTURE(leastSpeed);
    // They touch at 0.5.
    CHECK(nearest > 0.55F);
    for (int index = 0; index < kCount; ++index) {
        const Patrol& patrol = play.agent(std::to_string(index)).patrol;
        CHECK((patrol.reached >= 10 && patrol.missed == 0));
    }
}

TEST_CASE("Two that hover and are sent to one place both come to rest there") {
    const std::string values = "path=beat; leastSpeed=0";
    const BakedLevel level(LevelFolder().bake(yard() + airOverYard() +
                                              entityXml("a", "Flyer", {-4, 4, 0}, values) +
                                              entityXml("b", "Flyer", {-12, 4, 0}, values) +
                                              patrol("cycle", {R"(0 4 0|wait="60")"}, R"(walker="none")")));
    Play play(level);
    play.run(10);
    CHECK((play.agent("a").travel.arrived && play.agent("b").travel.arrived));
    CHECK(
        (glm::distance(play.at("a"), play.at("b")) > 0.55F && glm::distance(play.at("a"), play.at("b")) < 2));
}

TEST_CASE("A flyer takes an arch without touching it, within its turn rate and above its least speed") {
    const auto [turnRate, leastSpeed] =
        GENERATE(std::pair(120.0F, 2.0F), std::pair(60.0F, 3.0F), std::pair(360.0F, 0.0F));
    // Touches are told only to one that has a script.
    LevelFolder folder;
    folder.write("bird.lua", "");
    const BakedLevel level(folder.bake(
        yard() + wallWithDoorway(2.4F, 12) + airOverYard() +
        entityXml(
            "bird", "Flyer", {-9, 4, -9},
            fmt::format("path=beat; script=bird.lua; turnRate={}; leastSpeed={}", turnRate, leastSpeed)) +
        patrol("cycle", {"-9 4 -9", "-8 5 9", "9 2 7", R"(7 3 -6|wait="3")"}, R"(walker="none")")));
    Play play(level);
    play.run(0.2F);
    float slowest = 100;
    float sharpest = 0;
    float heading = exact::headingOf(play.entity("bird").forward());
    int touches = 0;
    uint64_t next = 0;
    play.run(120, [&] {
        slowest = std::min(slowest, glm::length(play.agent("bird").motion.velocity));
        const float before = std::exchange(heading, exact::headingOf(play.entity("bird").forward()));
        sharpest =
            std::max(sharpest, glm::degrees(std::abs(exact::wrapAngle(heading - before))) * kStepsPerSecond);
        play.game.world.readEvents(
            next, [&](const Event& event) { touches += int(event.kind == EventKind::Touch); });
    });
    CAPTURE(turnRate);
    CHECK(play.agent("bird").patrol.reached >= 12);
    CHECK(play.agent("bird").patrol.missed == 0);
    CHECK(touches == 0);
    CHECK(slowest >= leastSpeed * 0.99F);
    CHECK(sharpest <= turnRate * 1.01F);
}

} // namespace kiln::test
