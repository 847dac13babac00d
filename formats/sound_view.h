#pragma once

#include "formats/asset_table.h"
#include "formats/sound.h"

namespace kiln {

/// A baked sound, read in place. SoundStream, in runtime/audio, decodes it.
struct SoundView {
    static Result<SoundView> open(const ChunkFile& file);

    uint32_t packetCount() const { return seekTable.empty() ? 0 : uint32_t(seekTable.size() - 1); }
    Bytes packet(uint32_t index) const {
        return packets.subspan(seekTable[index], seekTable[index + 1] - seekTable[index]);
    }

    SoundInfo info;
    std::span<const int16_t> samples; ///< Interleaved, as OpenAL takes them. Empty for Opus.
    std::span<const uint32_t> seekTable;
    Bytes packets;
};

/// A baked sound bank, read in place.
struct SoundBankView {
    static Result<SoundBankView> open(const ChunkFile& file);

    /// Null if no cue's name has this hash.
    const Cue* findCue(uint64_t nameHash) const;
    /// Fails for a sound that lies in a pack.
    Result<SoundView> embeddedSound(const AssetEntry& sound) const;
    std::string_view text(const Name& name) const { return strings.substr(name.text.first, name.text.count); }

    std::span<const SoundCategory> categories;
    std::span<const Cue> cues;
    std::span<const CueVariation> variations;
    std::span<const AssetEntry> sounds;
    Bytes soundData;
    std::string_view strings;
};

} // namespace kiln
