#include "formats/sound_view.h"
#include "formats/verifier.h"

namespace kiln {
namespace {

/// False for NaN too.
bool liesWithin(Interval interval, float least, float most) {
    return least <= interval.least && interval.least <= interval.most && interval.most <= most;
}

void verifyCue(const SoundBankView& bank, const Cue& cue, Verifier& verifier) {
    verifier.range(cue.variations, bank.variations.size(), "variations");
    verifier.require(cue.variations.count > 0, "it has no variation");
    verifier.require(cue.category < bank.categories.size(), "its category is out of range");
    verifier.require(cue.order <= VariationOrder::Sequence, "its order is unknown");
    verifier.require(cue.priority <= kMaxCuePriority, "its priority is out of range");
    verifier.require(liesWithin(cue.volume, 0, kMaxCueVolume), "its volume is out of range");
    verifier.require(liesWithin(cue.pitch, kMinCuePitch, kMaxCuePitch), "its pitch is out of range");
    verifier.finite(cue.distance);
    verifier.require(
        !(cue.flags & kCuePositional) || (cue.distance.least > 0 && cue.distance.least < cue.distance.most),
        "its distances are out of order");
}

void verifyCues(const SoundBankView& bank, Verifier& verifier) {
    const Cue* previous = nullptr;
    verifier.each("cue", bank.cues, [&](const Cue& cue) {
        verifyCue(bank, cue, verifier);
        verifier.require(previous == nullptr || previous->name.hash < cue.name.hash, "it is out of order");
        // Shared variations would let a small file describe a huge bank.
        const Range before = previous != nullptr ? previous->variations : Range{};
        verifier.require(cue.variations.first == before.first + before.count,
                         "its variations do not follow the last cue's");
        previous = &cue;
    });
}

} // namespace

Status verifySound(const ChunkFile& file) {
    const Result<SoundView> sound = SoundView::open(file);
    if (!sound) return sound.error();
    if (sound->seekTable.empty()) return {};
    // What is inside a packet needs no check: libopus takes any bytes safely.
    Verifier verifier({});
    uint32_t start = 0;
    verifier.each("packet", sound->seekTable.subspan(1), [&](uint32_t end) {
        verifier.require(end > start && end - start <= kMaxOpusPacketBytes, "its size is impossible");
        start = end;
    });
    return verifier.status();
}

Status verifySoundBank(const ChunkFile& file) {
    const Result<SoundBankView> bank = SoundBankView::open(file);
    if (!bank) return bank.error();
    Verifier verifier(bank->strings);
    // This comes first, so that banks inside banks are never followed.
    verifier.each("asset", bank->sounds, [&](const AssetEntry& sound) {
        verifier.require(sound.kind == FileKind::Sound, "it is not a sound");
    });
    verifier.assets(bank->sounds, bank->soundData);
    verifier.each("category", bank->categories, [&](const SoundCategory& category) {
        verifier.require(category.volume >= 0 && category.volume <= kMaxCueVolume,
                         "its volume is out of range");
    });
    verifier.each("variation", bank->variations, [&](const CueVariation& variation) {
        verifier.require(variation.sound < bank->sounds.size(), "its sound is out of range");
        verifier.finite(variation.weight);
        verifier.require(variation.weight > 0, "its weight is not above zero");
    });
    verifyCues(*bank, verifier);
    return verifier.status();
}

} // namespace kiln
