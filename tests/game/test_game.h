#pragma once

#include "runtime/game/game.h"
#include "tests/levels/level_folder.h"

namespace kiln::test {

/// An <entity>. `values` is "field=value; field=value", and `more` goes into its tag.
std::string entityXml(std::string_view id, std::string_view type, glm::vec3 position,
                      std::string_view values = "", std::string_view more = "",
                      std::string_view children = "");
/// A box with no model, around `position`.
std::string boxXml(std::string_view id, glm::vec3 position, glm::vec3 size, std::string_view values = "",
                   std::string_view more = "", std::string_view type = "Entity");
inline std::string bodyXml(std::string_view id, glm::vec3 position, glm::vec3 size,
                           std::string_view values = "") {
    return boxXml(id, position, size, values, "", "Body");
}
/// Its top is at 0.
inline std::string floorXml() {
    return boxXml("floor", {0, -0.5, 0}, {100, 1, 100});
}

/// Writes down what a game asks for.
struct NotingStage : Stage {
    void print(std::string_view line) override { printed += std::string(line) + "\n"; }
    void playSound(const SoundRequest& request) override { cues.push_back(request.cue); }
    void rumble(int32_t, uint64_t effect, float) override { cues.push_back(effect); }

    std::string printed;
    std::vector<uint64_t> cues;
};

/// Bakes a level and runs it. It checks that nothing is left in the pools.
class TestGame : public LevelFolder {
public:
    ~TestGame() { end(); }

    void start(const std::string& content, GameOptions options = {});
    /// Saves, bakes `content` unless it is empty, and resumes in a new game. Returns the notes.
    std::string saveAndLoad(const std::string& content = "");
    /// Fails the test at any problem, unless `expectsProblems`.
    void run(int steps);
    /// The first player holds these meanwhile: forward is +Z.
    void hold(int steps, glm::vec2 rightAndForward, bool jumps = false, float rise = 0);
    /// Runs Lua as the onStart of the entity "self", in `content`, and returns what it printed.
    std::string runLua(const std::string& lua, const std::string& content = "", int steps = 2);

    LiveEntity& entity(std::string_view id) const;
    glm::vec3 at(std::string_view id) const { return entity(id).position(); }
    bool lives(std::string_view id) const { return game->world.find(level->findEntity(id)) != nullptr; }
    double mail(std::string_view name) const { return game->mailboxes.read({kNone, name}); }
    std::string problems() const { return fmt::format("{}", fmt::join(game->world.problems, "\n")); }

    bool expectsProblems = false;
    Actions actions;
    NotingStage stage;
    std::unique_ptr<BakedLevel> level;
    std::unique_ptr<GameMemory> memory;
    std::unique_ptr<Game> game;

private:
    void begin(const std::string& content, GameOptions options);
    void end();
};

} // namespace kiln::test
