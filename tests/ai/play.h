#pragma once

#include "runtime/ai/agent_debug.h"
#include "runtime/game/game.h"
#include "tests/ai/yard.h"

namespace kiln::test {

/// A running level, with a player whom the test steers.
class Play {
public:
    explicit Play(const LevelView& level, uint64_t seed = 1, Bytes saved = {})
        : memory(level.info().budgets), game(level, nullptr, memory, {.seed = seed}) {
        std::set<std::string> notes;
        saved.empty() ? game.start() : void(loaded = bool(game.resume(saved, notes)));
    }

    LiveEntity& entity(std::string_view id) { return *game.world.find(game.world.level().findEntity(id)); }
    Agent& agent(std::string_view id) { return *game.agents.find(entity(id)); }
    glm::vec3 at(std::string_view id) { return entity(id).position(); }
    std::string state(std::string_view id) {
        return std::string(agent(id).mind->brain().text(agent(id).mind->state().name));
    }
    std::string explain(std::string_view id) {
        return fmt::format("{}", fmt::join(describeAgent(game.world, agent(id)), "\n"));
    }

    template <class T>
    void set(std::string_view id, std::string_view field, T value) {
        game.world.setWords(entity(id), game.world.level().findField(entity(id).type, field)->offset,
                            std::array{std::bit_cast<uint32_t>(value)});
    }
    void put(std::string_view id, glm::vec3 place) {
        game.world.teleport(entity(id), {entity(id).place.rotation, place});
    }

    /// Returns whether `isOver`, which is asked after each step, came true in that time.
    bool until(float seconds, const std::function<bool()>& isOver) {
        for (uint32_t left = stepsIn(seconds); left > 0; --left) {
            game.step({&player, 1});
            if (!game.world.problems.empty()) throw std::runtime_error(game.world.problems[0]);
            if (isOver()) return true;
        }
        return false;
    }
    void run(
        float seconds, const std::function<void()>& afterStep = [] {}) {
        until(seconds, [&] { return afterStep(), false; });
    }
    bool untilState(float seconds, std::string_view id, std::string_view wanted) {
        return until(seconds, [&] { return state(id) == wanted; });
    }
    /// The player goes straight there, and stops. Returns whether she got there.
    bool walkTo(
        glm::vec3 goal, float share = 1, const std::function<void()>& afterStep = [] {}) {
        const bool isThere = until(30, [&] {
            afterStep();
            player.setLook({exact::headingOf(goal - at("hero")), 0});
            player.set(kMoveForward, share);
            return flatDistance(goal, at("hero")) < 0.3F;
        });
        player = {};
        return isThere;
    }

    GameMemory memory;
    Game game;
    Actions player;
    bool loaded = false;
};

inline std::string hero(glm::vec3 at, const std::string& values = "") {
    return thing("hero", "Character", at, "seat=1;" + values);
}

/// Each point is "x y z", and may go on with XML attributes after a bar.
inline std::string patrol(std::string_view kind, std::initializer_list<std::string_view> points,
                          std::string_view more = "") {
    std::string text = fmt::format(R"(<path id="beat" kind="{}" {}>)", kind, more);
    for (const std::string_view point : points) {
        const size_t bar = std::min(point.find('|'), point.size());
        text += fmt::format(R"(<point position="{}" {}/>)", point.substr(0, bar),
                            point.substr(std::min(bar + 1, point.size())));
    }
    return text + "</path>";
}

} // namespace kiln::test
