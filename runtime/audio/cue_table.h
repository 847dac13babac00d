#pragma once

#include <random>
#include <vector>

#include "formats/sound_view.h"
#include "runtime/assets/asset_finder.h"

namespace kiln {

/// One play of a cue, with everything that chance decides.
struct DrawnCue {
    const Cue* cue = nullptr;
    uint64_t category = 0;
    SoundView sound;
    float volume = 1;
    float pitch = 1;
};

/// The cues of every bank that is loaded.
class CueTable {
public:
    explicit CueTable(uint32_t seed) : random_(seed) {}

    Status add(const SoundBankView& view, AssetFinder* finder);
    void clear() { banks_.clear(); }
    bool has(uint64_t cueHash) const;
    std::optional<DrawnCue> draw(uint64_t cueHash);

private:
    struct Bank {
        SoundBankView view;
        std::vector<SoundView> sounds;
        std::vector<uint32_t> lastVariations; ///< For each cue; kNone at first.
    };

    uint32_t drawVariation(std::span<const CueVariation> variations, VariationOrder order, uint32_t last);
    float drawBetween(float least, float most);

    std::vector<Bank> banks_; ///< The latest first.
    std::mt19937 random_;
};

} // namespace kiln
