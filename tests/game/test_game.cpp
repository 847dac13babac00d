#include "tests/game/test_game.h"

namespace kiln::test {

std::string entityXml(std::string_view id, std::string_view type, glm::vec3 position, std::string_view values,
                      std::string_view more, std::string_view children) {
    std::string xml = fmt::format(R"(<entity id="{}" class="{}" position="{} {} {}" {}>{})", id, type,
                                  position.x, position.y, position.z, more, children);
    while (!values.empty()) {
        const std::string_view value = values.substr(0, values.find("; "));
        values.remove_prefix(std::min(value.size() + 2, values.size()));
        xml += fmt::format(R"(<set field="{}" value="{}"/>)", value.substr(0, value.find('=')),
                           value.substr(value.find('=') + 1));
    }
    return xml + "</entity>";
}

std::string boxXml(std::string_view id, glm::vec3 position, glm::vec3 size, std::string_view values,
                   std::string_view more, std::string_view type) {
    const bool isBox = values.find("collision=") == std::string_view::npos;
    return entityXml(id, type, position,
                     fmt::format("{}collisionSize={} {} {}; {}", isBox ? "collision=box; " : "", size.x,
                                 size.y, size.z, values),
                     more);
}

void TestGame::begin(const std::string& content, GameOptions options) {
    end();
    if (!content.empty()) level = std::make_unique<BakedLevel>(bake(content));
    options.stage = &stage;
    memory = std::make_unique<GameMemory>(level->info().budgets);
    game = std::make_unique<Game>(*level, nullptr, *memory, options);
}

void TestGame::end() {
    game.reset();
    if (!memory) return;
    for (const MemoryPool* pool : memory->all()) {
        if (pool->use().used != 0) FAIL_CHECK(pool->use().name << " leaked " << pool->use().used);
    }
}

void TestGame::start(const std::string& content, GameOptions options) {
    begin(content, options);
    game->start();
}

std::string TestGame::saveAndLoad(const std::string& content) {
    PlainWriter saved;
    game->save(saved);
    begin(content, {});
    std::set<std::string> notes;
    orThrow(game->resume(saved.bytes(), notes), "save");
    return fmt::format("{}", fmt::join(notes, "\n"));
}

void TestGame::run(int steps) {
    for (int step = 0; step < steps; ++step) game->step({&actions, 1});
    if (!expectsProblems && !game->world.problems.empty()) FAIL(problems());
}

void TestGame::hold(int steps, glm::vec2 rightAndForward, bool jumps, float rise) {
    actions.set(kMoveRight, rightAndForward.x);
    actions.set(kMoveForward, rightAndForward.y);
    actions.set(kJump, float(jumps));
    actions.set(kRise, rise);
    run(steps);
    actions.values = {};
}

std::string TestGame::runLua(const std::string& lua, const std::string& content, int steps) {
    write("self.lua", "function onStart(self) " + lua + "\nprint('done') end");
    stage.printed.clear();
    start(entityXml("self", "Entity", {0, 0, 0}, "script=self.lua; moves=true; alwaysOn=true") + content);
    run(steps);
    if (expectsProblems) return problems();
    REQUIRE_THAT(stage.printed, Catch::EndsWith("done\n"));
    return stage.printed.substr(0, stage.printed.size() - 5);
}

LiveEntity& TestGame::entity(std::string_view id) const {
    LiveEntity* found = game->world.find(level->findEntity(id));
    if (found == nullptr) throw std::runtime_error(fmt::format("'{}' is gone", id));
    return *found;
}

} // namespace kiln::test
