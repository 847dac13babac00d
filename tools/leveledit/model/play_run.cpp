#include "tools/leveledit/model/play_run.h"

#include "runtime/game/entity_state.h"

namespace kiln::leveledit {

std::vector<std::pair<std::string, std::string>> PlayRun::describeValues(const LiveEntity& entity) {
    std::vector<std::pair<std::string, std::string>> rows;
    visitEntityState(game, *game.world.findKnown(entity.id), false,
                     [&](std::string_view name, std::string_view value) { rows.emplace_back(name, value); });
    return rows;
}

} // namespace kiln::leveledit
