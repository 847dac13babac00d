#pragma once

#include "tools/leveledit/model/entity_edits.h"

namespace kiln::leveledit {

/// XML of the things and their children, with what another level would need of this one: its includes, its
/// own prefabs, and the paths that the things follow. Empty if there is no whole thing among them.
std::string copyThings(Scene& scene, std::span<const Thing> things);

struct Pasted {
    std::vector<Thing> things;
    std::vector<std::string> lost; ///< Ids that they named, and that stayed behind in the other level.
};

/// References among the things lead to the copies. Throws InputError if the text is not from copyThings.
Pasted pasteThings(Scene& scene, std::string_view text);

} // namespace kiln::leveledit
