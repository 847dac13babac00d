#include "runtime/world/stage.h"

namespace kiln {
namespace {

template <class View>
std::optional<View> openView(World& world, uint32_t asset) {
    const std::optional<ChunkFile> file = asset != kNone ? world.openAsset(asset) : std::nullopt;
    const Result<View> view = file ? View::open(*file) : Error{};
    if (file && !view) world.report("error: " + view.error().message);
    return view ? std::optional(*view) : std::nullopt;
}

} // namespace

LevelNames::LevelNames(World& world) : banks_(&world.memory()) {
    for (const uint32_t asset : slice(world.level().values, world.setting<Range>("banks"))) {
        if (const auto bank = openView<SoundBankView>(world, asset)) banks_.push_back(*bank);
    }
    input_ = openView<InputView>(world, world.setting("input", kNone)).value_or(input_);
}

bool LevelNames::hasCue(uint64_t hash) const {
    return std::ranges::any_of(banks_,
                               [&](const SoundBankView& bank) { return bank.findCue(hash) != nullptr; });
}

} // namespace kiln
