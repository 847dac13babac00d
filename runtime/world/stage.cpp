#include "runtime/world/stage.h"

namespace kiln {

LevelNames::LevelNames(World& world) : banks_(&world.memory()) {
    for (const uint32_t asset : slice(world.level().values, world.setting<Range>("banks"))) {
        if (const auto bank = world.openView<SoundBankView>(asset)) banks_.push_back(*bank);
    }
    input_ = world.openView<InputView>(world.setting("input", kNone)).value_or(input_);
}

bool LevelNames::hasCue(uint64_t hash) const {
    return std::ranges::any_of(banks_,
                               [&](const SoundBankView& bank) { return bank.findCue(hash) != nullptr; });
}

} // namespace kiln
