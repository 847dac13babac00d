#include "tests/game/screen.h"

namespace kiln::test {
namespace {

std::string playersXml(uint32_t count) {
    std::string xml = overheadXml("mode=above; distance=20; lag=0.1");
    for (uint32_t seat = 1; seat <= count; ++seat)
        xml += entityXml(fmt::format("p{}", seat), "Entity", {seat, 0, 0},
                         fmt::format("moves=true; seat={}; drawAs=box; glow=1; tint={}", seat,
                                     seat == 1 ? "#ff0000" : "#00ff00"));
    return xml;
}

float sizeOf(glm::vec4 area) {
    return std::max(area.z - area.x, 0.0F) * std::max(area.w - area.y, 0.0F);
}

struct Players {
    Players(uint32_t count, const std::string& more = "") {
        test.start(playersXml(count) + more);
        split.emplace(*test.game, count);
        pass(1);
    }
    void put(uint32_t seat, glm::vec3 place) {
        test.game->world.place(test.entity(fmt::format("p{}", seat)), {.translation = place});
    }
    void pass(int frames) {
        while (frames-- > 0) split->update(kSimulationStep, 1, looks);
    }

    TestGame test;
    std::optional<SplitScreen> split;
    std::array<glm::vec2, 4> looks{};
};

} // namespace

TEST_CASE("a view splits off toward its player, and standing on the line does not make it flicker") {
    const glm::vec3 way =
        GENERATE(glm::vec3(1, 0, 0), glm::vec3(-1, 0, 0), glm::vec3(0, 0, 1), glm::vec3(0, 0, -1));
    Players players(2);
    players.put(1, {});
    int changes = 0;
    size_t count = 1;
    for (int frame = 0; frame < 600; ++frame) {
        players.put(2, way * (std::min(float(frame) / 10, 10.0F) + std::sin(float(frame) / 7)));
        players.pass(1);
        changes += int(std::exchange(count, players.split->panes().size()) != players.split->panes().size());
    }
    REQUIRE((changes == 1 && count == 2));
    const Pane& second = players.split->panes()[1];
    CHECK(glm::vec3(second.area.x + second.area.z - 1, 0, second.area.y + second.area.w - 1) ==
          Near(way / 2.0F, 1e-5F));
    CHECK(second.seats == 2);
    players.put(2, way * 6.0F);
    players.pass(200);
    REQUIRE(players.split->panes().size() == 1);
    CHECK(players.split->panes()[0].seats == 3);
    CHECK(players.split->panes()[0].camera.eye * glm::vec3(1, 0, 1) == Near(way * 3.0F, 0.05F));
}

TEST_CASE("however four players wander, their views tile the window and never jump") {
    Players players(4);
    Random random;
    std::array<glm::vec3, 4> goals{};
    std::set<size_t> counts;
    float worstTiling = 0;
    float worstJump = 0;
    int lostSeats = 0;
    Pane first = players.split->panes()[0];
    for (int frame = 0; frame < 30000; ++frame) {
        for (uint32_t seat = 1; seat <= 4; ++seat) {
            const glm::vec3 at = players.test.at(fmt::format("p{}", seat));
            glm::vec3& goal = goals[seat - 1];
            if (glm::distance(at, goal) < 1) goal = {random.between(-16, 16), 0, random.between(-16, 16)};
            players.put(seat, at + (goal - at) * (0.1F / std::max(glm::distance(at, goal), 0.1F)));
        }
        players.pass(1);
        float covered = 0;
        uint32_t seats = 0;
        for (const Pane& pane : players.split->panes()) {
            covered += sizeOf(pane.area);
            seats += pane.seats;
            for (const Pane* other = players.split->panes().data(); other != &pane; ++other)
                worstTiling = std::max(
                    worstTiling,
                    sizeOf({glm::max(glm::vec2(pane.area), glm::vec2(other->area)),
                            std::min(pane.area.z, other->area.z), std::min(pane.area.w, other->area.w)}));
        }
        worstTiling = std::max(worstTiling, std::abs(covered - 1));
        lostSeats += int(seats != 15);
        const Pane before = std::exchange(first, players.split->panes()[0]);
        worstJump = std::max({worstJump, glm::distance(before.area, first.area),
                              glm::distance(before.camera.eye, first.camera.eye) / 20});
        counts.insert(players.split->panes().size());
    }
    CHECK(counts == std::set<size_t>{1, 2, 3, 4});
    CHECK(worstTiling < 1e-5F);
    CHECK(worstJump < 0.1F);
    CHECK(lostSeats == 0);
}

TEST_CASE("fixed splits go by the seat, each view has its own tint, and any entity can have an inset") {
    Screen screen;
    screen.write("director.lua", R"(function onStart(self)
        view.tint({r = 1, g = 0, b = 0}, 0, 3)
        wait(1) view.inset("topRight", self) view.split("shared") end)");
    screen.show(darkXml("splitScreen=sideBySide;horizonColor=#808080;skyColor=#808080") + playersXml(3) +
                    entityXml("far", "Entity", {500, 0, 0},
                              "script=director.lua; drawAs=box; drawSize=4 4 4; glow=1; tint=#0000ff"),
                3);
    for (const Quality quality : {Quality::Lowest, Quality::Medium}) {
        screen.shoot(quality);
        const std::span<const ScreenView> views = screen.view->views();
        REQUIRE(views.size() == 3);
        CHECK((views[1].corner == glm::ivec2(120, 0) && views[2].size == glm::ivec2(240, 80)));
        CHECK(screen.pixel({60, 40}).r > 200);
        CHECK(screen.pixel({180, 40}).g > 200);
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {239, 0}, {118, 78}, {121, 78}})
            CHECK(screen.pixel(corner) == Near(glm::vec3(128), 3));
        for (const glm::ivec2 corner : {glm::ivec2(0, 81), {239, 159}})
            CHECK(screen.pixel(corner) == Near({128, 0, 0}, 3));
    }
    screen.pass(120);
    screen.shoot(Quality::Medium);
    REQUIRE(screen.view->views().size() == 2);
    CHECK(screen.view->views()[0].seats == 7);
    CHECK(screen.pixel(screen.pixelOf({500, 1, 0}, 1)).b > 200);
    CHECK(screen.view->views()[1].corner.x > 160);
}

} // namespace kiln::test
