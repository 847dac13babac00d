#include "runtime/audio/cue_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace kiln {

Status CueTable::add(const SoundBankView& view, AssetFinder* finder) {
    if (std::ranges::any_of(banks_,
                            [&](const Bank& bank) { return bank.view.cues.data() == view.cues.data(); }))
        return {};
    Bank bank{view, {}, std::vector(view.cues.size(), kNone)};
    for (const AssetEntry& entry : view.sounds) {
        const Result<ChunkFile> file = openAsset(entry, view.soundData, finder);
        const Result<SoundView> sound = file ? SoundView::open(*file) : file.error();
        if (!sound) return Error{fmt::format("for '{}', {}", view.text(entry.name), sound.error().message)};
        bank.sounds.push_back(*sound);
    }
    banks_.insert(banks_.begin(), std::move(bank));
    return {};
}

bool CueTable::has(uint64_t cueHash) const {
    return std::ranges::any_of(banks_,
                               [&](const Bank& bank) { return bank.view.findCue(cueHash) != nullptr; });
}

std::optional<DrawnCue> CueTable::draw(uint64_t cueHash) {
    for (Bank& bank : banks_) {
        const Cue* cue = bank.view.findCue(cueHash);
        if (cue == nullptr) continue;
        const auto variations = slice(bank.view.variations, cue->variations);
        uint32_t& last = bank.lastVariations[size_t(cue - bank.view.cues.data())];
        last = drawVariation(variations, cue->order, last);
        const SoundCategory& category = bank.view.categories[cue->category];
        return DrawnCue{cue, category.name.hash, bank.sounds[variations[last].sound],
                        drawBetween(cue->volume.least, cue->volume.most) * category.volume,
                        drawBetween(cue->pitch.least, cue->pitch.most)};
    }
    return std::nullopt;
}

uint32_t CueTable::drawVariation(std::span<const CueVariation> variations, VariationOrder order,
                                 uint32_t last) {
    if (order == VariationOrder::Sequence) return last == kNone ? 0 : (last + 1) % variations.size();
    uint32_t drawn = 0;
    float weightSoFar = 0;
    for (uint32_t index = 0; index < variations.size(); ++index) {
        if (order == VariationOrder::NoRepeat && index == last) continue;
        weightSoFar += variations[index].weight;
        if (drawBetween(0, weightSoFar) <= variations[index].weight) drawn = index;
    }
    return drawn;
}

float CueTable::drawBetween(float least, float most) {
    return least + (most - least) * (float(random_() >> 8) * 0x1p-24F);
}

} // namespace kiln
