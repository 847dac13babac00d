#pragma once

#include <vector>

#include "formats/sound_view.h"

namespace kiln {

/// Decodes any stretch of an Opus sound. Reading on from the last stretch decodes each packet once.
class OpusReader {
public:
    /// The only call that allocates.
    explicit OpusReader(uint32_t maxChannels);

    void start(const SoundView& sound);

    /// Fills `out` with whole frames from `frame` on. Those of the lead-in have negative numbers.
    void read(int64_t frame, std::span<float> out);

    /// Whether libopus has refused a packet since start(). Such a packet reads as silence.
    bool damaged() const { return damaged_; }

private:
    void decodeThrough(uint32_t packet);
    void decodeNext();

    SoundView sound_;
    std::vector<std::max_align_t> state_;
    std::vector<float> decoded_; ///< The packet before nextPacket_.
    uint32_t nextPacket_ = 0;
    bool damaged_ = false;
};

} // namespace kiln
