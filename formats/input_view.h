#pragma once

#include "formats/input.h"

namespace kiln {

/// A baked input file, read in place.
struct InputView {
    static Result<InputView> open(const ChunkFile& file);
    /// The built-in actions with their usual controls, for a game that has no input file.
    static InputView standard();

    /// Null if no action's name has this hash.
    const InputAction* findAction(uint64_t nameHash) const;
    const RumbleEffect* findRumble(uint64_t nameHash) const;
    std::string_view text(const Name& name) const { return strings.substr(name.text.first, name.text.count); }

    std::span<const InputAction> actions;
    std::span<const Name> formerNames;
    std::span<const InputBinding> bindings;
    std::span<const RumbleEffect> rumbles;
    std::span<const RumbleKey> rumbleKeys;
    std::string_view strings;
    LookSpeeds look;
};

} // namespace kiln
