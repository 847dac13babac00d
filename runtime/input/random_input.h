#pragma once

#include "formats/actions.h"
#include "formats/input_view.h"
#include "runtime/core/random.h"

namespace kiln {

/// A restless player, for soak tests: it works every action of a game at random, and never stops looking
/// round.
class RandomInput {
public:
    /// Each seat plays in another way.
    RandomInput(uint64_t seed, uint32_t seat) : random_{Random::mix(seed) + Random::mix(seat)} {}

    /// Once a step.
    Actions take(const InputView& input);

private:
    bool happensEvery(uint32_t steps) { return random_.below(steps) == 0; }

    Random random_;
    Actions held_;
    glm::ivec2 turning_{0};
};

} // namespace kiln
