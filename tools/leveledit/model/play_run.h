#pragma once

#include "runtime/game/game.h"
#include "tools/leveledit/model/live_bake.h"

namespace kiln::leveledit {

/// A game that runs on a bake with no errors. It needs no window.
struct PlayRun {
    /// Then call start() or resume() of its game.
    PlayRun(std::shared_ptr<BakedLevel> level, const GameOptions& options)
        : baked(std::move(level)),
          memory(baked->view->info().budgets),
          game(*baked->view, &baked->assets, memory, options) {}

    /// Null if it has gone, or the bake does not have it.
    LiveEntity* find(std::string_view id) { return game.world.find(baked->view->findEntity(id)); }
    /// Each field that has a plain value, with what that is now.
    std::vector<std::pair<std::string, std::string>> describeValues(const LiveEntity& entity);

    std::shared_ptr<BakedLevel> baked;
    GameMemory memory;
    Game game;
};

} // namespace kiln::leveledit
